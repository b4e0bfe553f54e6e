"""A real window that a measure drives frame by frame."""

from math import inf
from statistics import median
from time import perf_counter, sleep

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.gui.screens.cubes.cube_view import CubeView
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.window.launch import make_window
from hyperburg.gui.window.window import Window
from measures import Clock, seconds

SIZE = 1280, 720
_SWING = 10
"""A drag goes one way for so many frames, and then back."""


def quiet_window(size: tuple[int, int] = SIZE) -> Window:
    """Open a window with no sound and no waiting for the screen's refresh."""
    window = make_window()
    window.native.set_size(*size)
    window.native.set_vsync(False)
    window.app.settings.sound = False
    return window


def one_frame(window: Window) -> None:
    """Handle the waiting events, draw a frame, and wait until the driver has finished it."""
    window.native.dispatch_events()
    window.wake()
    window.tick()
    window.app.painter.finish()


def come_to_rest(window: Window, most_seconds: float = inf) -> None:
    """Skip the notes and the animations, and draw until nothing changes."""
    deadline = perf_counter() + most_seconds
    window.app.notes.clear_passing()
    for _ in range(2):
        one_frame(window)
        window.app.advance(2.0)
        window.tick()
        sleep(0.08)  # A fine picture is begun only after a moment of rest.
        while perf_counter() < deadline and (window.tick() or window.refining):
            pass


def stop_grouping(screen: GameScreen) -> None:
    """Stop the list of placements from growing between frames, which takes long in a vast field."""
    if screen.hand and screen.hand.choices:
        vars(screen.hand.choices)["advance"] = lambda: False


def show(window: Window, game: TileGame) -> GameScreen:
    """Open a game in the window, and return its screen once nothing moves."""
    window.app.play(SavedGame(game, {}))
    screen = window.app.screen
    assert isinstance(screen, GameScreen)
    stop_grouping(screen)
    come_to_rest(window)
    return screen


def viewport_of(screen: GameScreen) -> CubeViewport:
    """Return the viewport of a game of cubes."""
    assert isinstance(screen.view, CubeView)
    return screen.view.viewport


def dragged_frame(window: Window, screen: GameScreen, clock: Clock, swings: int = 2) -> float:
    """Return the median time of a frame while the field is dragged to and fro."""
    times = []
    for number in range(swings * _SWING):
        by = 6 - number // _SWING % 2 * 12, 0
        screen.drag(screen.view.locator.rect.middle, by, Drag.TURN)
        times.append(seconds(lambda: one_frame(window), clock))
    screen.drop()
    return median(times)
