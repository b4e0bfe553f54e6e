"""The two levels that do not plan: `random` and `easy`."""

from random import Random

from hyperburg.rules.matching import fitting
from hyperburg.rules.move import Move
from hyperburg.rules.placements import Placements
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders, points
from hyperburg.rules.space import across
from hyperburg.rules.tile import Tile

_GLANCES = 3
_NOTICING = 0.4  # The odds that it looks at one of its own features.
_CHIP_BACK = 0.5


def random_move(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
    """Any placement, then any of its claims or none."""
    move = rng.choice(Placements(position.field, tile))
    return rng.choice([move, *position.claims(move.tile, move.at)])


def easy_move(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
    """The most points now, among a few placements and an end of some features of its own."""
    placements = Placements(position.field, tile)
    seen = [rng.choice(placements) for _ in range(_GLANCES)]
    for feature in position.held():
        if position.current in leaders(feature.chips) and rng.random() < _NOTICING:
            cell, _ = across(*rng.choice(list(position.features.ends(feature))))
            if ways := fitting(tile, position.field.needs[cell]):
                seen.append(Move(rng.choice(ways), cell))
    moves = [move for each in seen for move in (each, *position.claims(each.tile, each.at))]
    return max(moves, key=lambda move: _points_gained(position, move))


def _points_gained(position: Position, move: Move) -> float:
    gained = 0.0
    for join in position.preview(move)[0]:
        if position.current in leaders(join.chips):
            gained += points(join, not join.open) + (0 if join.open else _CHIP_BACK)
        for part in join.parts:
            if position.current in leaders(part.chips):
                gained -= points(part, False)
    return gained
