import random

from hypothesis import given, settings
from hypothesis import strategies as st
from support.flood_fill import PlainGame
from support.games import everything_about, knotted_game, knotted_move

from hyperburg import Game, Tile
from hyperburg.rules.game import deal

# Tiles with several pieces of one terrain, which make rings and features that share a cell.
TANGLING = ["RRRRRR/C", "RRRRPP/C", "RPRPPP/P", "VVVVVV/S", "VVVVPP/V", "CCPPPP/P", "SSCCPP/P"]
TANGLING += ["CCCCPP/P", "CPCPSS/P", "SSSSVV/S", "SPSPPP/M", "CCRRRR/C"]


@settings(max_examples=24)
@given(st.integers(0, 10**6), st.integers(2, 5), st.booleans())
def test_every_move_agrees_with_a_plain_flood_fill(seed, players, tangled):
    game, plain, rng = Game(players, 50, seed), PlainGame(players), random.Random(seed)
    while not game.over:
        tile = Tile.parse(rng.choice(TANGLING))
        if tangled and plain.placements(str(tile)):
            deal(game, tile)
        if game.turn % 10 == 0:
            found = [(str(move.tile), move.at) for move in game.placements()]
            assert sorted(found) == sorted(plain.placements(str(game.tile)))
        move = knotted_move(game, rng)
        assert [claim.chip for claim in game.claims(move)] == plain.claims(str(move.tile), move.at)
        scored, expected = game.play(move), plain.play(str(move.tile), move.at, move.chip)
        if game.over:
            expected += map(plain.value, plain.held())
        assert sorted(scored) == sorted(expected)
        assert (game.chips, game.projected) == (plain.chips, plain.projected())
        assert game.scores == (plain.projected() if game.over else tuple(plain.scores))


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_undo_restores_everything(seed):
    game, rng, before = Game(3, 40, seed), random.Random(seed), []
    while not game.over:
        before.append(everything_about(game))
        game.pass_turn() if rng.random() < 0.1 else game.play(knotted_move(game, rng))
    while before:
        game.undo()
        assert everything_about(game) == before.pop()


def test_moves_taken_back_leave_no_trace():
    game, rng = Game(3, 200, seed=1), random.Random(5)
    straight = knotted_game(60)
    for move in straight.history:
        for _ in range(3):
            game.play(knotted_move(game, rng))
        for _ in range(3):
            game.undo()
        game.play(move)
    assert everything_about(game) == everything_about(straight)
