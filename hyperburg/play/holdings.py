"""What a player wants to know of a feature: whose it is, what it is worth, what would finish it."""

from typing import NamedTuple

from hyperburg.rules.features import Feature
from hyperburg.rules.matching import fit_odds
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import RATES, leaders, points, units
from hyperburg.rules.space import Cell, across
from hyperburg.rules.terrain import Terrain


class Gap(NamedTuple):
    """An empty cell that a feature looks onto, and the odds that a drawn tile fits it."""

    cell: Cell
    odds: float


class Facts(NamedTuple):
    feature: Feature
    terrain: Terrain
    units: int
    holders: tuple[int, ...]
    """Those who would score it. Others may have fewer chips on it."""
    now: int
    if_completed: int
    """The least it can be worth once complete: the tiles that close it count too."""
    gaps: tuple[Gap, ...]

    @property
    def complete(self) -> bool:
        return not self.gaps

    @property
    def doomed(self) -> bool:
        return any(gap.odds == 0 for gap in self.gaps)


def gap_cells(position: Position, feature: Feature) -> list[Cell]:
    return sorted({across(cell, face)[0] for cell, face in position.features.ends(feature)})


def facts_of(position: Position, feature: Feature) -> Facts:
    needs, terrain = position.field.needs, feature.terrain
    gaps = tuple(Gap(cell, fit_odds(needs[cell])) for cell in gap_cells(position, feature))
    paid_by_cell = terrain not in (Terrain.SEA, Terrain.MONASTERY)
    if_completed = points(feature, True) + paid_by_cell * RATES[terrain][True] * len(gaps)
    now = points(feature, not gaps)
    return Facts(feature, terrain, units(feature), leaders(feature.chips), now, if_completed, gaps)


def holdings(position: Position) -> list[list[Facts]]:
    """For each player, the features that hold one of their chips, the most valuable first."""
    held = sorted((facts_of(position, each) for each in position.held()), key=lambda f: -f.now)
    return [
        [facts for facts in held if any(chip.player == player for chip in facts.feature.chips)]
        for player in range(position.players)
    ]
