"""How long the window takes to answer a move, against a frame while the field is dragged."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.window import Window
from measures import LONGEST, by_world, medians, random_game, row, seconds
from measures.windows import (
    come_to_rest,
    dragged_frame,
    one_frame,
    quiet_window,
    show,
    stop_grouping,
)

_WORLDS = "classic", "canyons", "discovery", "hyperbolic", "hexagons"
_MOVES = 7
_PAUSE_SECONDS = 0.6
"""The longest that the player waits between two keys."""


def _act_and_draw(window: Window, action: Action) -> None:
    window.app.act(action)
    one_frame(window)


def _move_seconds(window: Window, screen: GameScreen) -> float:
    """Make a move, and return the slower of its steps: putting the tile down, and ending it."""
    turn = screen.table.game.turn
    times = []
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        times.append(seconds(partial(_act_and_draw, window, action)))
        stop_grouping(screen)
        come_to_rest(window, _PAUSE_SECONDS)
    assert screen.table.game.turn == turn + 1
    return max(times[1:])


def _longer_than_a_dragged_frame(window: Window, world: str, turns: int) -> str:
    """Measure how much longer the frame after a move takes than a frame of a drag."""
    screen = show(window, random_game(turns, world))
    rounds = []
    for _ in range(_MOVES):  # They take turns, so that a slow spell of the machine slows both.
        plain = dragged_frame(window, screen, perf_counter)
        rounds.append((plain, _move_seconds(window, screen)))
    more, move = medians((move - plain, move) for plain, move in rounds)
    return f"{more * 1e3:+.0f} ms ({move * 1e3:.0f} ms)"


def rows() -> Iterator[str]:
    """Yield a row for a small field and one for the largest."""
    window = quiet_window()
    for tiles, turns in ((200, 199), (LONGEST, LONGEST - 10)):
        measured = {each: _longer_than_a_dragged_frame(window, each, turns) for each in _WORLDS}
        measure = f"From a move's input to its frame, {tiles:,} tiles, against a dragged frame"
        yield row(measure, by_world(measured))
    window.close()
