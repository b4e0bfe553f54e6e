"""A feature as the evaluation sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.space import Cell


class Stake(NamedTuple):
    """What a feature's chips mean for the mover. A positive number is in the mover's favor."""

    point_value: float
    """What each of the feature's points does to the mover's lead."""
    foothold: float
    """The same for the players who are one chip short, weighted by their odds of catching up."""
    chips_value: float
    """What the chips would be worth, back in their owners' hands."""


@dataclass(eq=False, slots=True)
class FeatureEstimate:
    """A feature, real or foreseen, with what it is expected to pay and to whom."""

    kind: FeatureKind
    size: int
    extras: int
    from_cities: float
    """The points that a meadow is expected to get from cities that are still open."""
    points: float
    """The feature's points while unfinished, including `from_cities`."""
    bonus: float
    """The points that completing the feature would add."""
    chips: tuple[Chip, ...]
    stake: Stake
    gaps: tuple[Cell, ...] = ()
    without_gaps: "FeatureEstimate | None" = None
    """The estimate that this one was copied from. Equal features share it, so it is a cache key."""

    def with_gaps(self, gaps: tuple[Cell, ...]) -> "FeatureEstimate":
        """Return a copy of this estimate, for a feature that leads to these empty cells."""
        return FeatureEstimate(
            self.kind,
            self.size,
            self.extras,
            self.from_cities,
            self.points,
            self.bonus,
            self.chips,
            self.stake,
            gaps,
            self,
        )


GapOdds = dict[Cell, float]
"""A feature's gaps, each with the odds that a drawn tile fits there."""

Partners = Mapping[FeatureEstimate, float]
"""The other features that share gaps with a feature, each with the summed odds of those gaps."""
