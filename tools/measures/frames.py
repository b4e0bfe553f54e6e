"""The speed of the cubes' picture, and of finding what is under the pointer."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.window.window import Window
from measures import medians, random_game, row, seconds, typical
from measures.windows import SIZE, dragged_frame, quiet_window, show, viewport_of


def _turning(window: Window, screen: GameScreen, paint: Callable[[], object]) -> float:
    viewport_of(screen).drag((3, 0), Drag.TURN)
    return seconds(lambda: (paint(), window.app.painter.finish()))  # type: ignore[func-returns-value]


def _frame_row(window: Window, screen: GameScreen) -> str:
    from measures.baseline import Baseline

    field = viewport_of(screen)
    baseline = Baseline(screen.table.shown.field)
    whole = dragged_frame(window, screen, perf_counter)
    field.place(Rect(0, 0, *SIZE))
    field.frame_all()
    field.camera.arrive()
    ways = field.paint, lambda: baseline.paint(field.lens)
    ours, plain = medians([[_turning(window, screen, way) for way in ways] for _ in range(16)][4:])
    field.drop()
    tiles = len(screen.table.shown.field)
    measure = f"The field while it turns, {tiles:,} tiles, against one call a tile"
    measured = f"{plain / ours:.1f}× as fast ({ours * 1e3:.0f} and {plain * 1e3:.0f} ms"
    return row(measure, f"{measured}; the whole window {whole * 1e3:.0f} ms)")


def _pointing_row(screen: GameScreen) -> str:
    rng = random.Random(1)
    slowest = []
    for screen.interaction.inspecting in (False, True):
        rect = screen.field.locator.rect.centered(400, 400)
        points = [(rect.x + 400 * rng.random(), rect.y + 400 * rng.random()) for _ in range(200)]
        slowest.append(sorted(typical(partial(screen.target_at, p), 3) for p in points)[-2])
    measured = f"{slowest[0] * 1e3:.1f} ms, inspecting {slowest[1] * 1e3:.1f} ms (99th percentile)"
    return row("What is under the pointer, 10,000 tiles", measured)


def rows() -> Iterator[str]:
    window = quiet_window()
    yield _frame_row(window, show(window, random_game(199)))
    screen = show(window, random_game(9_990))
    yield _frame_row(window, screen)
    yield _pointing_row(screen)
    window.close()
