"""The surfaces in a real window of 1280×800, against the cubic game in the same window."""

import os
import random
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from hyperburg import Game, save
from hyperburg.app.window import Window
from hyperburg.ui.actions import Action, Drag
from measures import frames, random_move, row
from measures.process import until_first_frame

_WORLDS = "hyperbolic", "hyperbolic-infinite", "cube-5", "hexagons"
_SWING = 15
"""A drag goes one way for so many frames, and then back."""


def _game(rules: str, turns: int) -> Game:
    """Random moves, but for the last few of a planet, so that there is still a move to make."""
    game, rng = Game(3, 10_000, 1, rules), random.Random(1)
    while game.turn < turns and not game.over:
        random_move(game, rng)
    while game.over:
        game.undo()
    return game


def _dragging(window: Window, game: Game) -> float:
    """A frame's processor time, on all threads, with as much of the field in sight as can be."""
    screen, times = frames.show(window, game), []
    window.app.act(Action.FRAME)
    frames.come_to_rest(window)
    for number in range(4 * _SWING):
        used = time.process_time()
        screen.drag(screen.field.locator.rect.middle, (6 - number // _SWING % 2 * 12, 0), Drag.TURN)
        frames.one_frame(window)
        times.append(time.process_time() - used)
    screen.drop()
    return median(times)


def _ratio_row(measure: str, limit: float, ours: dict[str, float], base: dict[str, float]) -> str:
    ratios = {rules: ours[rules] / base[rules] for rules in ours}
    each = (f"{rules} {ratio:.2f}× ({ours[rules] * 1e3:.0f} ms)" for rules, ratio in ratios.items())
    return row(measure, f"at most {limit}×", ", ".join(each), max(ratios.values()) <= limit)


def _idle_row(window: Window) -> str:
    frames.show(window, _game("hyperbolic", 199))
    for _ in range(2):  # The first wait lets the fine picture come.
        drawn, end = 0, time.perf_counter() + 2
        while time.perf_counter() < end:
            drawn += window.tick()
            time.sleep(0.02)
    return row("Frames that an untouched plane draws in two seconds", "none", str(drawn), not drawn)


def _start_row() -> str:
    folder, starts = Path(os.environ["HYPERBURG_HOME"]), {}
    for rules in ("classic", "hyperbolic", "hexagons"):
        save(_game(rules, 199), path := folder / f"{rules}.hyperburg")
        starts[rules] = partial(until_first_frame, "open", str(path))
    rounds = [[start() for start in starts.values()] for _ in range(4)]
    cubes, *others = (median(column) for column in zip(*rounds[1:], strict=True))
    measured = ", ".join(
        f"{n} {t - cubes:+.2f} s" for n, t in zip([*starts][1:], others, strict=True)
    )
    measure = "Opening 200 tiles on a surface, to the first picture, against cubes"
    return row(
        measure, "at most 1 s more", f"{measured} (cubes {cubes:.2f} s)", max(others) <= cubes + 1
    )


def rows() -> Iterator[str]:
    window = frames.quiet_window()
    window.native.set_size(1280, 800)
    cubes = _dragging(window, _game("classic", 199))
    small = {rules: _dragging(window, _game(rules, 199)) for rules in _WORLDS}
    measure = f"Dragging a surface of 200 tiles, against turning the cubes ({cubes * 1e3:.0f} ms)"
    yield _ratio_row(measure, 1.5, small, dict.fromkeys(small, cubes))
    large = {rules: _dragging(window, _game(rules, 9_990)) for rules in ("hyperbolic", "hexagons")}
    yield _ratio_row("Dragging a surface of 10,000 tiles, against 200", 2, large, small)
    yield _idle_row(window)
    window.close()
    yield _start_row()
