"""The two levels that have no evaluation: `random` and `easy`."""

from random import Random

from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import leaders
from hyperburg.core.engine.tile import Tile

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
            cell = rng.choice([*position.gaps.ends(feature)] or [feature.pieces[0][0]])
            need = position.field.needs.get(cell)
            if need and (ways := position.rules.matching.fitting(tile, need)):
                seen.append(Move(rng.choice(ways), cell))
    moves = [move for each in seen for move in (each, *position.claims(each.tile, each.at))]
    return max(moves, key=lambda move: _points_gained(position, move))


def _points_gained(position: Position, move: Move) -> float:
    joins, step = position.preview(move)
    scored = sum(position.current in award.score.players for award in step.awards)
    gained = position.projected_change(joins, step.awards)[position.current] + scored * _CHIP_BACK
    stays = step.chip and not any(step.chip in award.chips for award in step.awards)
    return gained - tuning_for(position.rules).easy_chip * bool(stays)
