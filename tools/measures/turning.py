"""Turns a field of 200 tiles, or lets it rest, for each word on its input, and prints the times.

It is run as a script against release 1.0 too, so it uses only what both have.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

from measures import random_game

try:
    from measures import windows as frames
except ImportError:  # Release 1.0 has those functions in this module.
    from measures import frames  # type: ignore[no-redef]

_SIZE = 1280, 800
_FRAMES_A_TURN = 5
_REST_SECONDS = 2.5


def _timed(work: Callable[[], object]) -> tuple[float, float]:
    """By the clock, and in the processor's time on all threads."""
    started = time.perf_counter()
    used = time.process_time()
    work()
    return time.perf_counter() - started, time.process_time() - used


def _tick(window: Any) -> None:
    """What input would have to wait for: a frame, a slice of the fine picture, or nothing."""
    window.tick()
    window.app.painter.finish()


def main() -> None:
    window = frames.quiet_window()
    window.native.set_size(*_SIZE)
    screen = frames.show(window, random_game(199))
    for line in sys.stdin:
        times = []
        window.native.set_visible(True)  # On top of the other, since a hidden frame costs less.
        if line.strip() == "turn":
            for _ in range(_FRAMES_A_TURN):
                screen.drag((640, 400), (3, 0), vars(frames)["Drag"].TURN)  # Its module differs.
                times.append(_timed(lambda: frames.one_frame(window)))
        else:
            screen.drop()
            started = time.perf_counter()
            while time.perf_counter() < started + _REST_SECONDS:
                times.append(_timed(lambda: _tick(window)))
                time.sleep(0.001)
        window.native.set_visible(False)
        print(json.dumps(times), flush=True)
    window.close()


if __name__ == "__main__":
    main()
