"""The speed of the cubes' picture, and of finding what is under the pointer."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter, sleep

from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.window.window import Window
from measures import medians, random_game, row, seconds, typical
from measures.windows import SIZE, dragged_frame, quiet_window, show, viewport_of

_REST_SECONDS = 2.5


def _finished_seconds(window: Window, draw: Callable[[], object]) -> float:
    """Return the time of a call that draws, until the graphics driver has finished its work."""
    return seconds(draw) + seconds(window.app.painter.finish)


def _turning_frame_seconds(
    window: Window, screen: GameScreen, paint: Callable[[], object]
) -> float:
    """Turn the camera a little, and return the time that `paint` takes to draw the field."""
    screen.view.camera.drag((0, 0), (3, 0), Drag.TURN)
    return _finished_seconds(window, paint)


def _frame_row(window: Window, screen: GameScreen) -> str:
    """Measure a frame of the turning field against the baseline."""
    from measures.baseline import Baseline  # PyOpenGL must find a context.

    field = viewport_of(screen)
    baseline = Baseline(screen.table.shown.field)
    whole = dragged_frame(window, screen, perf_counter)
    field.place(Rect(0, 0, *SIZE))
    field.frame_all()
    field.camera.arrive()
    ways = field.paint, lambda: baseline.paint(field.lens)
    ours, plain = medians(
        [[_turning_frame_seconds(window, screen, way) for way in ways] for _ in range(16)][4:]
    )
    tiles = len(screen.table.shown.field)
    measure = f"The field while it turns, {tiles:,} tiles, against one call a tile"
    measured = f"{plain / ours:.1f}× as fast ({ours * 1e3:.0f} and {plain * 1e3:.0f} ms"
    return row(measure, f"{measured}; the whole window {whole * 1e3:.0f} ms)")


def _longest_tick(window: Window, screen: GameScreen) -> float:
    """Turn the field and let go, and return the longest tick while the full picture is drawn."""
    dragged_frame(window, screen, perf_counter, swings=1)
    deadline = perf_counter() + _REST_SECONDS
    longest = 0.0
    while perf_counter() < deadline:
        longest = max(longest, _finished_seconds(window, window.tick))
        sleep(0.001)
    return longest


def _waiting_row() -> str:
    """Measure how long input can be kept waiting after the field has been turned."""
    window = quiet_window((1280, 800))
    screen = show(window, random_game(199))
    longest = median(_longest_tick(window, screen) for _ in range(5))
    window.close()
    measure = "The longest that input waits while the full picture of 200 tiles is drawn"
    return row(measure, f"{longest * 1e3:.0f} ms")


def _pointing_row(screen: GameScreen) -> str:
    """Measure how long it takes to find what is under the pointer."""
    rng = random.Random(1)
    slowest = []
    for screen.interaction.inspecting in (False, True):
        rect = screen.view.locator.rect.centered(400, 400)
        points = [(rect.x + 400 * rng.random(), rect.y + 400 * rng.random()) for _ in range(200)]
        slowest.append(sorted(typical(partial(screen.layer.target_at, p), 3) for p in points)[-2])
    measured = f"{slowest[0] * 1e3:.1f} ms, inspecting {slowest[1] * 1e3:.1f} ms (99th percentile)"
    return row("What is under the pointer, 10,000 tiles", measured)


def rows() -> Iterator[str]:
    """Yield the rows on turning the cubes and pointing at them."""
    yield _waiting_row()
    window = quiet_window()
    yield _frame_row(window, show(window, random_game(199)))
    screen = show(window, random_game(9_990))
    yield _frame_row(window, screen)
    yield _pointing_row(screen)
    window.close()
