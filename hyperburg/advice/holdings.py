"""What a player wants to know of a feature: whose it is, what it is worth, what would finish it."""

from collections.abc import Mapping
from typing import NamedTuple

from hyperburg.rules.features import Feature, Join
from hyperburg.rules.matching import fit_odds, needed, needs_beside
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import RATES, leaders, points, units
from hyperburg.rules.space import FACES, Cell, across, around
from hyperburg.rules.terrain import Terrain


class Gap(NamedTuple):
    """An empty cell that a feature looks onto, the faces that a tile must have to lie there, and
    the odds that a drawn one does."""

    cell: Cell
    faces: tuple[Terrain, ...]
    odds: float


class Facts(NamedTuple):
    feature: Feature
    terrain: Terrain
    units: int
    holders: tuple[int, ...]
    """Those who would score it, or did. Others may have fewer chips on it."""
    now: int
    if_completed: int
    """The least it can be worth once complete: the tiles that close it count too."""
    gaps: tuple[Gap, ...]
    """The hardest to fill first, since that is the one that decides."""

    @property
    def complete(self) -> bool:
        return not self.gaps

    @property
    def doomed(self) -> bool:
        return any(gap.odds == 0 for gap in self.gaps)


def faces_needed(need: int) -> tuple[Terrain, ...]:
    return tuple(filter(None, (needed(need, face) for face in FACES)))


def scored_by(position: Position, feature: Feature) -> tuple[int, ...]:
    """Who got the points of a complete feature, if anyone did."""
    awards = (award for step in position.steps for award in step.awards)
    at = position.features.at
    return next((a.score.players for a in awards if at(*a.chips[0][:2]) is feature), ())


def gap_cells(position: Position, feature: Feature) -> list[Cell]:
    return sorted({across(cell, face)[0] for cell, face in position.features.ends(feature)})


def _gaps(needs: Mapping[Cell, int]) -> tuple[Gap, ...]:
    found = (Gap(cell, faces_needed(need), fit_odds(need)) for cell, need in needs.items())
    return tuple(sorted(found, key=lambda gap: (gap.odds, gap.cell)))


def new_gap_cells(position: Position, cell: Cell, join: Join) -> set[Cell]:
    """The empty cells that a join's own pieces look onto, from the cell where the tile goes."""
    monastery = join.terrain is Terrain.MONASTERY
    faces = [face for piece in join.pieces for face in (FACES if monastery else piece.faces)]
    beside = (across(cell, face)[0] for face in faces)
    return {other for other in beside if other not in position.field.tiles}


def gaps_after(position: Position, move: Move, join: Join) -> tuple[Gap, ...]:
    """The gaps that one of a placement's joins would have, once the tile lies there."""
    old = (gap_cells(position, part) for part in join.parts)
    cells = new_gap_cells(position, move.at, join).union(*old) - {move.at}
    asked = {cell: needs_beside(move.tile)[face] for face, (cell, _) in enumerate(around(move.at))}
    return _gaps({cell: position.field.needs.get(cell, 0) | asked.get(cell, 0) for cell in cells})


def facts_of(position: Position, feature: Feature) -> Facts:
    terrain = feature.terrain
    gaps = _gaps({cell: position.field.needs[cell] for cell in gap_cells(position, feature)})
    paid_by_cell = terrain not in (Terrain.SEA, Terrain.MONASTERY)
    if_completed = points(feature, True) + paid_by_cell * RATES[terrain][True] * len(gaps)
    now = points(feature, not gaps)
    holders = leaders(feature.chips) if gaps else scored_by(position, feature)
    return Facts(feature, terrain, units(feature), holders, now, if_completed, gaps)


def holdings(position: Position) -> list[list[Facts]]:
    """For each player, the features that hold one of their chips, the most valuable first."""
    held = sorted((facts_of(position, each) for each in position.held()), key=lambda f: -f.now)
    return [
        [facts for facts in held if any(chip.player == player for chip in facts.feature.chips)]
        for player in range(position.players)
    ]
