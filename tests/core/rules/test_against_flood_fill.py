"""The engine gives the same moves and scores as the plain second versions of the rules."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import plain_surfaces
from support.flood_fill import PlainGame
from support.games import WORLDS, everything_about, knotted_game, knotted_move
from support.plain_solids import PlainCanyons, PlainDiscovery

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import kind_of

# Tiles with several pieces of one terrain, which make rings and features that share a cell.
TANGLING = ["RRRRRR/C", "RRRRPP/C", "RPRPPP/P", "VVVVVV/S", "VVVVPP/V", "CCPPPP/P", "SSCCPP/P"]
TANGLING += ["CCCCPP/P", "CPCPSS/P", "SSSSVV/S", "SPSPPP/M", "CCRRRR/C"]


def as_saved_turn(game, move):
    notation = kind_of(game).notation(game.rules)
    notation.skip(game.history)
    return notation.write(move)


def play_beside(game, plain, rng, tangled=False):
    """Play the same random moves in both games, and compare them after each.

    With `tangled`, tiles that make rings and shared cells are dealt wherever they fit.
    """
    while not game.over:
        if tangled and plain.placements(text := rng.choice(TANGLING)):
            game.deal(Tile.parse(text))
        if game.turn % 10 == 0:
            found = [(str(move.tile), move.at) for move in game.placements()]
            assert sorted(found) == sorted(plain.placements(str(game.tile)))
        move = knotted_move(game, rng)
        offered = [claim.chip or claim.recall for claim in game.claims(move)]
        assert offered == plain.claims(str(move.tile), move.at) + plain.recalls()
        scored = game.play(move)
        expected = plain.play(str(move.tile), *move[1:])
        assert sorted(scored) == sorted(expected + plain.final_scoring() * game.over)
        assert (game.chips, game.projected) == (plain.chips, plain.projected())
        assert game.scores == (plain.projected() if game.over else tuple(plain.scores))


@settings(max_examples=16)
@given(st.integers(0, 10**6), st.integers(2, 5), st.booleans())
def test_every_move_agrees_with_a_plain_flood_fill(seed, players, tangled):
    play_beside(TileGame(players, 50, seed), PlainGame(players), random.Random(seed), tangled)


@pytest.mark.parametrize(
    ("rules", "plain"), [("canyons", PlainCanyons), ("discovery", PlainDiscovery)]
)
@settings(max_examples=5)
@given(st.integers(0, 10**6), st.integers(2, 5))
def test_canyons_and_discovery_agree_with_their_plain_versions(rules, plain, seed, players):
    play_beside(TileGame(players, 50, seed, rules), plain(players), random.Random(seed))


def test_every_world_has_a_plain_twin():
    assert set(WORLDS) == {"classic", "canyons", "discovery", *plain_surfaces.WORLDS}


@pytest.mark.parametrize("rules", plain_surfaces.WORLDS)
@settings(max_examples=2)
@given(st.integers(0, 10**6), st.integers(2, 5))
def test_every_surface_agrees_with_its_plain_version(rules, seed, players):
    game = TileGame(players, 54 if rules == "cube-3" else 36, seed, rules)
    rng = random.Random(seed)
    plain = plain_surfaces.PlainSurfaceGame(rules, players)
    while not game.over:
        if game.turn % 8 == 0:
            assert len(game.placements()) == plain.count_placements([str(game.tile)])
        move = knotted_move(game, rng)
        saved = as_saved_turn(game, move)
        chips = [as_saved_turn(game, claim) for claim in game.claims(move)]
        free = plain.put_down(saved)
        offered = [plain.feature(*plain.place_of(each["chip"])) for each in chips]
        assert set(offered) == free and len(offered) == len(free)
        scored = game.play(move)
        expected = plain.finish(saved)
        expected += map(plain.value, plain.held() if game.over else ())
        assert sorted(scored) == sorted(expected)
        assert (game.chips, game.projected) == (plain.chips, plain.projected())
    assert game.turn == game.moves or not plain.count_placements(plain.deck)


@pytest.mark.parametrize("rules", WORLDS)
@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_undo_restores_everything(rules, seed):
    game = TileGame(3, 50, seed, rules)
    rng = random.Random(seed)
    before = []
    while not game.over:
        before.append(everything_about(game))
        game.pass_turn() if rng.random() < 0.1 else game.play(knotted_move(game, rng))
    while before:
        game.undo()
        assert everything_about(game) == before.pop()


@pytest.mark.parametrize("rules", ["classic", "discovery", "hyperbolic", "hexagons"])
def test_moves_taken_back_leave_no_trace(rules):
    game = TileGame(3, 200, 1, rules)
    rng = random.Random(5)
    straight = knotted_game(60, rules=rules)
    for move in straight.history:
        for _ in range(3):
            game.play(knotted_move(game, rng))
        for _ in range(3):
            game.undo()
        game.play(move)
    assert everything_about(game) == everything_about(straight)
