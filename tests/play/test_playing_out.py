import pytest
from support.games import knotted_game

from hyperburg.core.formats import SavedGame
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.session import Play
from hyperburg.play.table import Table

MOVES = [(column, row) for row in range(3) for column in range(3) if (column, row) != (1, 1)]


def table_of(game, state):
    return Table(SavedGame(game, state), BotProcess(), saved=False)


@pytest.mark.parametrize(
    ("bots", "start", "after_undo"),
    [
        ((None, None), 3, 3),
        ((None, "easy"), 4, 4),
        ((None, "easy"), 3, 2),
        (("easy", "easy"), 3, 3),
    ],
)
def test_a_game_played_out_is_one_step_also_after_loading(bots, start, after_undo):
    game = PaperGame(3)
    game.reseat([Seat("Name", bot) for bot in bots])
    table = table_of(game, {})
    for move in MOVES[:start]:
        table.session.submit_now(Play(move))
    table.history.play_out(MOVES[start:])
    table = table_of(game, table.window_state())
    table.history.undo()
    assert game.turn == after_undo
    table.history.redo()
    assert list(game.history) == MOVES


def test_moves_made_by_hand_afterwards_are_taken_back_one_by_one():
    table = table_of(PaperGame(3), {})
    table.history.play_out(MOVES)
    table.history.undo()
    for move in MOVES:
        table.session.submit_now(Play(move))
    table.history.undo()
    assert table.game.turn == len(MOVES) - 1


def test_hyperburg_is_never_played_out():
    assert table_of(knotted_game(9), {"played_out_from": 2}).history.moves_to_undo() == 1
