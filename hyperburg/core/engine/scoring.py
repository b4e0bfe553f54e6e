"""Who gets a feature's points."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Extent, FeatureState
from hyperburg.core.engine.tables import new_tuple


class Score(NamedTuple):
    """A feature that scored: each of `players` got `points`."""

    terrain: str
    points: int
    players: tuple[int, ...]
    complete: bool


class Award(NamedTuple):
    """A score with its reasons, for the log and the preview."""

    score: Score
    extent: Extent
    chips: tuple[Chip, ...]


def leaders(chips: Sequence[Chip]) -> tuple[int, ...]:
    """The players with the most chips on a feature."""
    if len(chips) < 2:
        return (chips[0].player,) if chips else ()
    owners = [chip.player for chip in chips]
    most = max(map(owners.count, owners))
    return tuple(sorted({owner for owner in owners if owners.count(owner) == most}))


def lead_of(points: Sequence[float], player: int) -> float:
    """One player's points, less the mean of the others'."""
    return points[player] - (sum(points) - points[player]) / (len(points) - 1)


def award(feature: FeatureState, chips: tuple[Chip, ...], complete: bool) -> Award:
    """What a feature pays to the leaders among some of its chips."""
    score = feature.kind.terrain, feature.points(complete), leaders(chips), complete
    return new_tuple(Award, (new_tuple(Score, score), feature.extent, chips))
