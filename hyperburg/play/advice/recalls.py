"""What a player's chips would score if taken back, and what is lost by leaving them too long."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Extent, FeatureState, Join
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.play.advice.holdings import Gap, gaps_after

_NOTICE = 2
"""How many moves before it is too late a player is warned."""


class Recall(NamedTuple):
    """One of the mover's chips, and its feature once the tile is down."""

    chip: Chip
    extent: Extent
    points: int
    gaps: tuple[Gap, ...]


class RecallStake(NamedTuple):
    """What a chip on a complete feature pays if it is recalled, and if it is left to the end."""

    recalled: int
    left: int

    @property
    def loss(self) -> int:
        """The points that are lost by leaving the chip until the end."""
        return self.recalled - self.left


def stake_in(feature: FeatureState) -> RecallStake:
    """Return what a chip on a feature pays if it is taken back now, and if it is left."""
    return RecallStake(feature.points(feature.complete), feature.points(False))


def recalls_with(position: Position, placement: Move) -> list[Recall]:
    """Return a `Recall` for each chip that the mover could take back with a placement.

    The best paid comes first. The list is empty in a world with no recalls.
    """
    recalls = [
        Recall(chip, join.extent, stake_in(join).recalled, gaps_after(position, placement, join))
        for chip, join in _own_chips(position, placement)
    ]
    return sorted(recalls, key=lambda recall: (-recall.points, bool(recall.gaps)))


def stakes(position: Position, placement: Move | None, moves_left: int) -> list[RecallStake]:
    """Return what each of the mover's chips on a finished region pays now, and at the end.

    The chip that loses most by staying comes first. The list is empty until few moves are left
    to take the chips back, at one chip a move.
    """
    found = [stake_in(join) for _, join in _own_chips(position, placement)]
    found = sorted((each for each in found if each.loss > 0), key=lambda each: -each.loss)
    return found if moves_left <= len(found) + _NOTICE else []


def _own_chips(position: Position, placement: Move | None) -> list[tuple[Chip, Join]]:
    """Return the mover's chips on the board, each with its feature after any placement.

    The list is empty in a world with no recalls.
    """
    if not position.rules.recalls:
        return []
    joins = position.joins(placement.tile, placement.at) if placement else []
    joined = {chip: join for join in joins for chip in join.chips}
    own = (chip for chip in position.placed() if chip.player == position.current)
    return [(chip, joined.get(chip) or Join.of(position.features.under(chip))) for chip in own]
