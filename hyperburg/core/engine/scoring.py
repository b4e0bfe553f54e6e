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
    """A score with its reasons: the feature's extent, and the chips that return to their owners."""

    score: Score
    extent: Extent
    chips: tuple[Chip, ...]


def leaders(chips: Sequence[Chip]) -> tuple[int, ...]:
    """Return the indices of the players who have the most of these chips; empty with no chips."""
    if len(chips) < 2:
        return (chips[0].player,) if chips else ()
    owners = [chip.player for chip in chips]
    most = max(map(owners.count, owners))
    return tuple(sorted({owner for owner in owners if owners.count(owner) == most}))


def lead_of(points: Sequence[float], player: int) -> float:
    """Return one player's points minus the mean of the other players' points."""
    return points[player] - (sum(points) - points[player]) / (len(points) - 1)


def award(feature: FeatureState, chips: tuple[Chip, ...], complete: bool) -> Award:
    """Return the `Award` that a feature gives the players who have the most of these chips.

    `complete` says whether it is scored as finished. Nothing is paid yet.
    """
    score = feature.kind.terrain, feature.points(complete), leaders(chips), complete
    return new_tuple(Award, (new_tuple(Score, score), feature.extent, chips))
