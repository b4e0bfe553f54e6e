"""How quickly the window answers: a drag of the board, a move, and a jump in Review."""

from collections.abc import Iterator
from functools import partial
from statistics import median
from time import process_time

from pyglet.window import mouse

from hyperburg.core.engine.collector import long_lived_objects_frozen
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.window import Window
from measures import LONGEST, by_world, random_game, row, seconds
from measures.windows import come_to_rest, one_frame, quiet_window, show, stop_the_advisor

_MEASURES = (
    "A frame while the board is dragged",
    "From a move's key to its frame",
    "A long jump back in Review",
    "A long jump forward in Review",
)
_WORLDS = "classic", "hyperbolic", "hexagons"
_SHORT_GAME = 100
_LONG_GAME = LONGEST - 10
_DRAGGED_FRAMES = 40
_MOVES = 7
_PAUSE_SECONDS = 0.6
"""The longest that the player waits between two inputs."""
_TENTHS_JUMPED_TO = 5, 9, 4, 8, 3, 7
"""From the end of a game, these are three jumps back and three forward."""


def _dragged_frame_seconds(window: Window) -> float:
    """Drag the board to and fro with the mouse, and return the median time of a frame."""
    x = window.native.width // 2
    y = window.native.height // 2

    def drag_and_draw(step: int) -> None:
        window.input.on_mouse_drag(x + 6 * abs(step % 20 - 10), y)
        window.tick()
        window.app.painter.finish()

    window.input.on_mouse_press(x, y, mouse.LEFT, 0)
    times = [seconds(partial(drag_and_draw, step)) for step in range(_DRAGGED_FRAMES)]
    window.input.on_mouse_release(x, y, mouse.LEFT, 0)
    window.input.on_mouse_leave()
    return median(times)


def _move_seconds(window: Window, screen: GameScreen) -> float:
    """Make a move by keys, and return the slower of putting the tile down and ending the move."""

    def act_and_draw(action: Action) -> None:
        window.app.act(action)
        one_frame(window)

    turn = screen.table.game.turn
    times = []
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        times.append(seconds(partial(act_and_draw, action)))
        stop_the_advisor(screen)
        come_to_rest(window, _PAUSE_SECONDS)
    assert screen.table.game.turn == turn + 1
    return max(times[1:])


def _jump_seconds(window: Window, screen: GameScreen) -> tuple[float, float]:
    """Return the median processor time of a long jump back in Review, and of one forward."""
    screen.table.start_review()
    review = screen.table.review
    assert review

    def jump_and_draw(tenths: int) -> None:
        review.seek(review.length * tenths // 10)
        one_frame(window)

    times = []
    for tenths in _TENTHS_JUMPED_TO:
        come_to_rest(window, _PAUSE_SECONDS)
        times.append(seconds(partial(jump_and_draw, tenths), process_time))
    return median(times[::2]), median(times[1::2])


def _time_a_game(window: Window, world: str, turns: int) -> list[float]:
    """Open a random game, and return the seconds that each of `_MEASURES` takes in it."""
    screen = show(window, random_game(turns, world))
    dragging = _dragged_frame_seconds(window)
    moving = median(_move_seconds(window, screen) for _ in range(_MOVES))
    return [dragging, moving, *_jump_seconds(window, screen)]


def rows() -> Iterator[str]:
    """Yield a row for each of `_MEASURES`, which compares a long game with a short one."""
    window = quiet_window()
    table: dict[str, dict[str, str]] = {measure: {} for measure in _MEASURES}
    with long_lived_objects_frozen():  # As in the game's own main loop.
        for world in _WORLDS:
            short_times = _time_a_game(window, world, _SHORT_GAME)
            long_times = _time_a_game(window, world, _LONG_GAME)
            for measure, short, long in zip(_MEASURES, short_times, long_times, strict=True):
                times = f"{short * 1e3:.0f} and {long * 1e3:.0f} ms"
                table[measure][world] = f"{times} ({long / short:.1f}×)"
    window.close()
    for measure, figures in table.items():
        yield row(f"{measure}, at 100 and at 10,000 moves", by_world(figures))
