import itertools
import pickle

import numpy as np
import pytest
from support.school import RED_WINS, played, random_positions

import hyperburg.school
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat


def plain_moves(game):
    """The rule, written with sets."""
    center = (game.size // 2, game.size // 2)
    owned = {center, *game.history[game.current :: 2]}
    touching = {
        (column + right, row + down)
        for column, row in owned
        for right, down in itertools.product((-1, 0, 1), repeat=2)
    }
    board = set(itertools.product(range(game.size), repeat=2))
    return touching & board - {center, *game.history}


def state(game):
    return game.history, game.turn, game.current, game.over, game.winner, game.legal_moves()


def test_public_names():
    def public(thing):
        return {name for name in dir(thing) if not name.startswith("_")}

    assert sorted(hyperburg.school.__all__) == ["SchoolBot", "SchoolGame"]
    assert public(hyperburg.school.SchoolBot("easy")) == {"choose"}
    assert public(hyperburg.school.SchoolGame()) == {
        *("legal_moves", "play", "undo", "copy", "size", "history"),
        *("turn", "current", "over", "winner", "names"),
    }


def test_a_new_game():
    game = PaperGame()
    assert (game.size, game.names) == (9, ("Red", "Blue"))
    ring = ((3, 3), (4, 3), (5, 3), (3, 4), (5, 4), (3, 5), (4, 5), (5, 5))
    assert state(game) == ((), 0, 0, False, None, ring)


@pytest.mark.parametrize(
    ("size", "reason"),
    [(8, "odd"), (1, "3 to 19"), (21, "3 to 19"), (-3, "3 to 19")]
    + [(size, "whole number") for size in (True, 9.0, "9", None)],
)
def test_a_bad_size_is_refused(size, reason):
    with pytest.raises(ValueError, match=reason):
        PaperGame(size)


@pytest.mark.parametrize("size", range(3, 20, 2))
def test_the_rules_agree_with_a_plain_version(size):
    for game in random_positions(size, seed=size):
        expected = plain_moves(game)
        assert sorted(game.legal_moves()) == sorted(expected)
        assert game.over == (not expected)
    full = game.turn == size * size - 1
    assert game.winner == (None if full else 1 - game.turn % 2)


def test_a_full_board_is_a_draw():
    game = played(3, PaperGame(3).legal_moves())
    assert (game.over, game.winner, game.turn) == (True, None, 8)


def test_a_player_with_no_move_loses():
    game = played(5, RED_WINS)
    assert (game.over, game.winner, game.legal_moves()) == (True, 0, ())
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play((2, 0))


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ((4, 4), "center"),
        ((3, 3), r"\(3, 3\) is already filled by Red"),
        ((5, 5), "already filled by Blue"),
        ((6, 6), "does not touch any of Red's squares"),
        *[(square, "off the board") for square in ((9, 3), (3, 9), (-1, 4), (4, -1))],
        *[
            (square, "two whole numbers")
            for square in (None, 7, "34", (3,), (3, 4, 0), (3.0, 4), (True, 2), {3, 4}, {"a": 3})
        ],
    ],
)
def test_an_illegal_square_is_refused_and_changes_nothing(square, reason):
    game = played(9, [(3, 3), (5, 5)])
    before = state(game)
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(square)
    assert state(game) == before


def test_any_pair_of_integers_is_kept_as_a_plain_tuple():
    assert repr(played(np.int64(9), [[3, 3], np.array([5, 5])]).history) == "((3, 3), (5, 5))"


def test_undo_restores_every_earlier_position():
    *earlier, game = random_positions(7, seed=1)
    for expected in reversed(earlier):
        game.undo()
        assert state(game) == state(expected)
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize("clone", [PaperGame.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_keeps_the_seats_and_is_independent(clone):
    game = played(9, [(3, 3)])
    seats = (Seat("Ann"), Seat("Bot", "hard"))
    game.reseat(seats)
    before = state(game)
    twin = clone(game)
    assert (state(twin), twin.seats) == (before, seats)
    twin.play((5, 5))
    twin.reseat(reversed(seats))
    assert (state(game), game.seats) == (before, seats)
