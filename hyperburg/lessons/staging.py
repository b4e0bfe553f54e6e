"""Positions written by hand, for the tutorial and for the pictures in the rules."""

from collections.abc import Sequence

from hyperburg.engine.game import LENGTHS, Game, replay
from hyperburg.engine.move import Move
from hyperburg.engine.registry import DEFAULT_RULES
from hyperburg.engine.tile import Tile
from hyperburg.seats import Seat, reseat


def moves_in(script: str, world: str = DEFAULT_RULES) -> list[Move]:
    """The moves in text such as "RPPPPP/C -1,0,0 +x; PPPPPP/P 0,0,-1": tile, cell, any chip."""
    moves = []
    for tile, cell, *chip in filter(None, map(str.split, script.split(";"))):
        at = tuple(map(int, cell.split(",")))
        moves.append(Move(Tile.parse(tile, world), at, chip[0] if chip else None))
    return moves


def staged(
    moves: Sequence[Move],
    names: Sequence[str],
    length: int = LENGTHS.start,
    world: str = DEFAULT_RULES,
) -> Game:
    """A game in which the players have made these moves in turn, under the real rules."""
    game = Game(len(names), length, seed=0, rules=world)
    reseat(game, map(Seat, names))
    for move in moves:
        replay(game, move)
    return game
