import copy
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support.games import everything_about, knotted_game, knotted_move, staged_game

from hyperburg import IllegalMoveError, Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules.classic import CLASSIC


@pytest.mark.parametrize(
    "wrong",
    [{"players": 1}, {"players": 6}, {"players": 2.0}, {"moves": 19}, {"moves": 10_001},
     {"moves": "60"}, {"seed": -1}, {"seed": 2**53}, {"seed": True}],
)  # fmt: skip
def test_values_out_of_range_are_refused_by_name(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        TileGame(**wrong)


def test_an_illegal_move_says_why_and_changes_nothing():
    game = knotted_game(30)
    before = everything_about(game)
    legal = game.placements()[0]
    other = next(
        t
        for t in map(Tile.parse, ["PPPPPP/P", "PPPPPP/M"])
        if t is not CLASSIC.tiles.upright(game.tile)
    )
    for move, reason in [
        (legal._replace(at=(0, 0, 0)), "taken"),
        (legal._replace(at=(50, 0, 0)), "shares no face"),
        (legal._replace(at=(1.0, 0, 0)), "three whole numbers"),
        (legal._replace(at=None), "three whole numbers"),
        (legal._replace(chip="top"), "a chip goes on one of"),
        (legal._replace(tile=other), "not the tile in hand"),
        (legal._replace(tile="RRCVVP/R"), "is a Tile"),
        (None, "is a Move"),
    ]:
        for call in (game.play, game.claims):
            with pytest.raises(IllegalMoveError, match=reason):
                call(move)
    assert everything_about(game) == before


def test_the_ends_of_a_game():
    game = TileGame(2, 20, seed=3)
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()
    game = knotted_game(20, moves=20)
    assert (game.over, game.tile, len(game.placements())) == (True, None, 0)
    assert game.scores == game.projected
    for call in (game.pass_turn, lambda: game.play(game.history[-1])):
        with pytest.raises(IllegalMoveError, match="over"):
            call()


def test_a_last_pass_returns_the_final_scoring():
    game = staged_game(("PCPCPP/P", (0, 1, 0), "-y"), *[None] * 18)
    assert game.pass_turn() == (("city", 2, (0,), False),)
    assert (game.scores, game.chips) == ((2, 0), (7, 8))


def test_placements_never_change_once_given():
    game = knotted_game(30)
    rng = random.Random(1)
    lazy = game.placements()
    expected = list(game.placements())
    walked = []
    for move in game.placements():
        walked.append(move)
        if len(walked) < 5:
            game.play(knotted_move(game, rng))
    for _ in range(10):
        game.undo()
    assert walked == list(lazy) == [lazy[i] for i in range(len(lazy))] == expected
    assert lazy[-1] == expected[-1] and list(lazy[2:9:3]) == expected[2:9:3]
    assert expected[3] in lazy and expected[3]._replace(at=(0, 0, 0)) not in lazy
    with pytest.raises(IndexError):
        lazy[len(lazy)]


def test_the_field_is_live_and_read_only():
    game = TileGame(seed=1)
    field = game.field
    move = game.placements()[0]
    game.play(move)
    assert field[move.at] is move.tile
    with pytest.raises(TypeError):
        field[9, 9, 9] = move.tile


@pytest.mark.parametrize(
    "duplicate", [TileGame.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_equal_and_independent(duplicate):
    game = knotted_game(30)
    before = everything_about(game)
    twin = duplicate(game)
    assert everything_about(twin) == before
    twin.undo()
    twin.pass_turn()
    assert everything_about(game) == before


def test_a_reseeded_copy_keeps_only_the_tile_in_hand():
    game = knotted_game(10)
    twin = game.copy(seed=99)
    tiles = []
    for _ in range(6):
        tiles.append(game.tile is twin.tile)
        game.pass_turn()
        twin.pass_turn()
    assert tiles == [True] + [False] * 5


def test_undo_returns_a_recorded_tile():
    game = staged_game(("PRPPPP/M", (1, 0, 0)))
    game.undo()
    assert str(game.tile) == "PRPPPP/M"


def test_a_game_can_be_lengthened_after_its_end():
    game = knotted_game(25, moves=25)
    game.set_length(30)
    assert everything_about(game) == everything_about(knotted_game(25, moves=30))
    with pytest.raises(ValueError, match="from 25"):
        game.set_length(24)


def test_one_road_of_ten_thousand_cells():
    game = TileGame(2, 10_000, seed=1)
    straight = Tile.parse("RRPPPP/R")
    for turn in range(10_000):
        x = (turn // 2 + 1) * (1, -1)[turn % 2]
        game.replay(Move(straight, (x, 0, 0), None if turn else "+x"))
    assert copy.deepcopy(game).scores == (10_001, 0)


def test_games_in_several_threads_do_not_disturb_each_other():
    # In a new process, since the danger is in filling the tables that the games share.
    program = """
import sys
from concurrent.futures import ThreadPoolExecutor
from hyperburg import Game

def play(way):
    game = Game(2, 300, seed=7)
    while not game.over:
        game.play(game.placements()[way])

sys.setswitchinterval(1e-5)
list(ThreadPoolExecutor(4).map(play, [0, -1, 0, -1]))
"""
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
