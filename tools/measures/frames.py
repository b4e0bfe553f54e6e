"""The speed of the picture, and of the window's answers, in a real window of 1280×720."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import sleep

from hyperburg import Game
from hyperburg.app.launch import make_window
from hyperburg.app.window import Window
from hyperburg.records import Record
from hyperburg.screens.cubes.cube_view import CubeView
from hyperburg.screens.cubes.viewport import Viewport
from hyperburg.screens.tile_game.game_screen import GameScreen
from hyperburg.ui.actions import Action, Drag
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect
from measures import random_game, row, seconds, typical

SIZE = 1280, 720


def quiet_window() -> Window:
    window = make_window()
    window.native.set_size(*SIZE)
    window.native.set_vsync(False)
    window.app.settings.sound = False
    return window


def one_frame(window: Window) -> None:
    window.native.dispatch_events()
    window.wake()
    window.tick()
    window.app.painter.finish()


def come_to_rest(window: Window) -> None:
    window.app.notes.shown.clear()
    for _ in range(4):
        one_frame(window)
        window.app.advance(1.0)
        sleep(0.05)  # A fine picture is begun only after a moment of rest.
        while window.tick():
            pass


def show(window: Window, game: Game) -> GameScreen:
    window.app.play(Record(game, {}))
    come_to_rest(window)
    assert isinstance(window.app.screen, GameScreen)
    return window.app.screen


def viewport_of(screen: GameScreen) -> Viewport:
    assert isinstance(screen.field, CubeView)
    return screen.field.viewport


def _turning(window: Window, screen: GameScreen, paint: Callable[[], object]) -> float:
    viewport_of(screen).drag((3, 0), Drag.TURN)
    return seconds(lambda: (paint(), window.app.painter.finish()))  # type: ignore[func-returns-value]


def _frame_row(window: Window, screen: GameScreen, wanted: int) -> tuple[str, float]:
    """The row, and the time of a frame of the whole window, panels and all."""
    from measures.baseline import Baseline

    field, baseline = viewport_of(screen), Baseline(screen.table.shown.field)
    whole = median(_turning(window, screen, partial(one_frame, window)) for _ in range(15))
    field.place(Rect(0, 0, *SIZE))
    field.frame_all()
    field.camera.arrive()
    ways = field.paint, lambda: baseline.paint(field.lens)
    times = [[_turning(window, screen, way) for way in ways] for _ in range(24)][4:]
    ours, plain = (median(column) for column in zip(*times, strict=True))
    field.drop()
    tiles = len(screen.table.shown.field)
    measure = f"The field while it turns, {tiles:,} tiles, against one call a tile"
    measured = f"{plain / ours:.1f}× faster ({ours * 1e3:.0f} and {plain * 1e3:.0f} ms"
    measured += f"; the whole window {whole * 1e3:.0f} ms)"
    return row(measure, f"{wanted}× faster", measured, plain >= wanted * ours), whole


def _move_seconds(window: Window, screen: GameScreen) -> float:
    """The slower of a move's two steps: putting the tile down, and ending the move."""

    def step(action: Action) -> None:
        window.app.act(action)
        one_frame(window)

    step(Action.NEXT)
    come_to_rest(window)
    put_down = seconds(partial(step, Action.CONFIRM))
    come_to_rest(window)
    return max(put_down, seconds(partial(step, Action.SKIP)))


def rows() -> Iterator[str]:
    window = quiet_window()
    yield _frame_row(window, show(window, random_game(199)), 3)[0]
    screen = show(window, random_game(9_990))
    line, plain = _frame_row(window, screen, 8)
    yield line

    rng, slowest = random.Random(1), []
    for screen.interaction.inspecting in (False, True):
        rect = screen.field.locator.rect.centered(400, 400)
        points = [(rect.x + 400 * rng.random(), rect.y + 400 * rng.random()) for _ in range(200)]
        slowest.append(sorted(typical(partial(screen.target_at, p), 3) for p in points)[-2])
    screen.interaction.inspecting, frame.pointer = False, None
    measured = f"{slowest[0] * 1e3:.1f} ms, inspecting {slowest[1] * 1e3:.1f} ms (99th percentile)"
    yield row(
        "What is under the pointer, 10,000 tiles", "under 4 ms", measured, max(slowest) < 0.004
    )

    late = median(_move_seconds(window, screen) for _ in range(9))
    measured = f"{(late - plain) * 1e3:.0f} ms more ({late * 1e3:.0f} and {plain * 1e3:.0f} ms)"
    measure = "From a move's input to its frame, 10,000 tiles, against a frame while turning"
    yield row(measure, "at most 100 ms more", measured, late - plain <= 0.1)
    window.close()
