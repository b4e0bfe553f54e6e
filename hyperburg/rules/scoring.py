"""The scoring table and majorities: the one place that turns a feature into points."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.rules.features import Chip, Standing
from hyperburg.rules.terrain import Terrain

RATES = {
    Terrain.ROAD: (1, 1),
    Terrain.RIVER: (1, 1),
    Terrain.CITY: (1, 2),
    Terrain.SEA: (1, 2),
    Terrain.MONASTERY: (1, 1),
}
"""Points for each unit (see `units`) of an unfinished feature, and of a complete one."""

COMPLETE_MONASTERY = 7


class Score(NamedTuple):
    """A feature that scored: each of `players` got `points`."""

    terrain: Terrain
    points: int
    players: tuple[int, ...]
    complete: bool


class Award(NamedTuple):
    """A score with its reasons, for the log and the preview."""

    score: Score
    units: int
    chips: tuple[Chip, ...]


def units(feature: Standing) -> int:
    """What a feature is paid for: a sea's ports, and the size of anything else."""
    return feature.ports if feature.terrain is Terrain.SEA else feature.size


def points(feature: Standing, complete: bool) -> int:
    """What a feature is worth as it stands, or once complete without growing."""
    if complete and feature.terrain is Terrain.MONASTERY:
        return COMPLETE_MONASTERY
    return RATES[feature.terrain][complete] * units(feature)


def leaders(chips: Sequence[Chip]) -> tuple[int, ...]:
    """The players with the most chips on a feature."""
    owners = [chip.player for chip in chips]
    if len(owners) < 2:
        return tuple(owners)
    most = max(map(owners.count, owners))
    return tuple(sorted({owner for owner in owners if owners.count(owner) == most}))


def award(feature: Standing, chips: tuple[Chip, ...]) -> Award:
    complete = not feature.open
    score = Score(feature.terrain, points(feature, complete), leaders(chips), complete)
    return Award(score, units(feature), chips)
