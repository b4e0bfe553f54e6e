"""A real window that a measure drives frame by frame."""

from math import inf
from time import perf_counter, sleep

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.window.launch import make_window
from hyperburg.gui.window.window import Window


def quiet_window(size: tuple[int, int] = (1280, 720)) -> Window:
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


def stop_the_advisor(screen: GameScreen) -> None:
    """Stop the Advisor from ranking places between frames, which takes long on a vast board."""
    if screen.hand and screen.hand.choices:
        vars(screen.hand.choices)["advance"] = lambda: False


def show(window: Window, game: TileGame) -> GameScreen:
    """Open a game in the window, and return its screen once nothing moves."""
    window.app.play(SavedGame(game, {}))
    screen = window.app.screen
    assert isinstance(screen, GameScreen)
    stop_the_advisor(screen)
    come_to_rest(window)
    return screen
