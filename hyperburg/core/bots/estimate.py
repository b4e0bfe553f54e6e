"""A feature as the evaluation sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.kinds import FeatureKind
from hyperburg.core.engine.space import Cell


class Stake(NamedTuple):
    """What a set of chips means for me. Each number is positive when it is in my favor."""

    lead: float  # What each of the feature's points does to my lead.
    foothold: float  # The same for those who are a chip short, should they catch up.
    chips: float  # What the chips would be worth, back in their owners' hands.


@dataclass(eq=False, slots=True)
class FeatureEstimate:
    """A feature, real or foreseen, with the empty cells that it ends on."""

    kind: FeatureKind
    size: int
    extras: int
    hope: float  # What a meadow may get from cities that are still open.
    points: float  # Its points unfinished, and that hope.
    bonus: float  # What completing it would add.
    chips: tuple[Chip, ...]
    stake: Stake
    cells: tuple[Cell, ...] = ()
    alike: "FeatureEstimate | None" = None
    """The same with no cells, which an appraisal makes only once; None in that one."""

    def ending_on(self, cells: tuple[Cell, ...]) -> "FeatureEstimate":
        points = self.hope, self.points, self.bonus
        return FeatureEstimate(
            self.kind, self.size, self.extras, *points, self.chips, self.stake, cells, self
        )


Ends = dict[Cell, float]
"""The cells that a feature ends on, each with the odds that a tile fits it."""

Partners = Mapping[FeatureEstimate, float]
"""The other features that end where one does, with the summed odds of the cells that they share."""
