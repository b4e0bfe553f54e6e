"""Prints the times of frames while a field of 200 tiles is turned, and of those that follow.

It is run as a script against release 1.0 too, so it uses only what both have.
"""

import json
import sys
import time
from statistics import median
from typing import Any

from measures import random_game

try:
    from measures import windows as frames
except ImportError:  # Release 1.0 has those functions in this module.
    from measures import frames  # type: ignore[no-redef]

_SIZE = 1280, 800


def _timed_frame(window: Any) -> tuple[float, float]:
    """By the clock, and in the processor's time on all threads."""
    started, used = time.perf_counter(), time.process_time()
    frames.one_frame(window)
    return time.perf_counter() - started, time.process_time() - used


def main(whole_window: bool) -> None:
    window = frames.quiet_window()
    window.native.set_size(*_SIZE)
    screen = frames.show(window, random_game(199))
    if whole_window:  # The field goes on under the panels, whatever room their layout leaves it.
        viewport = frames.viewport_of(screen)
        viewport.place(viewport.rect._replace(x=0, y=0, width=_SIZE[0], height=_SIZE[1]))
        vars(viewport)["place"] = lambda rect: None
        viewport.frame_all()
        frames.come_to_rest(window)
    turning = []
    for _ in range(45):
        screen.drag((640, 400), (3, 0), vars(frames)["Drag"].TURN)  # Its module differs.
        turning.append(_timed_frame(window))
    screen.drop()
    started, resting = time.perf_counter(), []
    while time.perf_counter() < started + 2.5:
        resting.append(_timed_frame(window))
    window.close()
    clock, processor = (median(column) for column in zip(*turning[5:], strict=True))
    longest = [max(column) for column in zip(*resting, strict=True)]
    print(json.dumps([clock, processor, *longest]))


if __name__ == "__main__":
    main(sys.argv[1:] == ["whole"])
