"""The two levels that have no evaluation: `random` and `easy`."""

from random import Random

from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import leaders
from hyperburg.core.engine.tile import Tile

_RANDOM_PLACEMENTS = 3
_ODDS_OF_NOTICING_OWN_FEATURE = 0.4
_POINTS_FOR_A_CHIP_BACK = 0.5


def random_move(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
    """Return a random placement, with a random one of its claims or none."""
    move = rng.choice(Placements(position.field, tile))
    return rng.choice([move, *position.claims(move.tile, move.at)])


def easy_move(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
    """Return the `easy` bot's move: the one that gains most points now, of a few that it tries.

    It tries some random placements, and now and then one at a feature that it leads, each with all
    its claims.
    """
    placements = Placements(position.field, tile)
    seen = [rng.choice(placements) for _ in range(_RANDOM_PLACEMENTS)]
    for feature in position.held():
        is_own = position.current in leaders(feature.chips)
        if is_own and rng.random() < _ODDS_OF_NOTICING_OWN_FEATURE:
            # A feature with no gaps still takes a random number, from its own filled cell.
            cell = rng.choice(list(position.gaps.ends(feature)) or [feature.pieces[0][0]])
            need = position.field.needs.get(cell)
            if need and (ways := position.rules.matching.fitting(tile, need)):
                seen.append(Move(rng.choice(ways), cell))
    moves = [move for each in seen for move in (each, *position.claims(each.tile, each.at))]
    return max(moves, key=lambda move: _points_gained(position, move))


def _points_gained(position: Position, move: Move) -> float:
    """Return what a move adds to the mover's projected points, adjusted for chips used or freed."""
    mover = position.current
    joins, step = position.preview(move)
    features_scored = sum(mover in award.score.players for award in step.awards)
    points = position.projected_change(joins, step.awards)[mover]
    gained = points + features_scored * _POINTS_FOR_A_CHIP_BACK
    if step.chip and not any(step.chip in award.chips for award in step.awards):
        gained -= tuning_for(position.rules).easy_chip_price
    return gained
