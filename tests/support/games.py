"""Games to test on."""

import random

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.core.rules import RULE_SETS
from support.saved import CASES

WORLDS = tuple(RULE_SETS)
WORLDS_WITH_BLOCKS = tuple(world for world in WORLDS if world != "hyperbolic-infinite")
"""In that one world no gap ever has a second neighbor, so nothing can be blocked or invaded."""


def knotted_move(game, rng):
    """A random move that keeps the field tight, so that features meet, ring and complete."""
    placements = game.placements()
    sample = [rng.choice(placements) for _ in range(12)]
    remoteness = RULE_SETS[game.rules].space.remoteness
    move = min(sample, key=lambda move: remoteness(move.at, game.field))
    return rng.choice([move, *game.claims(move)])


def knotted_game(turns, players=3, moves=200, seed=1, rules="classic"):
    game = TileGame(players, moves, seed, rules)
    rng = random.Random(seed)
    cells = RULE_SETS[rules].space.size
    if cells and cells < 30:  # It would be full long before the shortest game ends.
        for _ in range(turns - cells // 3):
            game.pass_turn()
    while game.turn < turns and not game.over:
        game.play(knotted_move(game, rng))
    return game


def played(name, turn):
    """A saved game of Canyons or Discovery, such as "canyons-1", after some of its moves."""
    game = load_game(CASES / "solids" / f"played-{name}.hyperburg")
    while game.turn > turn:
        game.undo()
    return game


def staged_game(*turns, players=2, moves=20):
    """A game of chosen tiles: each turn is (text, cell) or (text, cell, zone), or None to pass."""
    game = TileGame(players, moves, seed=1)
    for turn in turns:
        game.replay(turn and Move(Tile.parse(turn[0]), *turn[1:]))
    return game


def everything_about(game):
    return (
        (game.turn, game.current, game.over, game.tile, tuple(game.history), dict(game.field)),
        (game.scores, game.projected, game.chips, list(game.placements())),
        [game.claims(move) for move in game.placements()[::7]],
    )
