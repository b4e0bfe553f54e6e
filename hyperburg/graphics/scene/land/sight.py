"""What one chart shows at one moment: its cells, their places, and what lies under a point."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.meshes import Cells, cell_mesh
from hyperburg.graphics.scene.land.polygon import Numbers, Points
from hyperburg.graphics.scene.land.projection import in_plane
from hyperburg.graphics.scene.land.stage import EMPTY

_CANDIDATES = 10
"""A point lies in one of the cells whose middles are nearest, measured by their sizes."""
_STAR_RADII = 8.5, 19.0


class SeenChip(NamedTuple):
    chip: Chip
    point: complex
    radius: float
    is_farmer: bool


def stamp_of(chart: Chart) -> Hashable:
    """A value that changes whenever a sight of this chart would."""
    return chart.name, chart.stamp, chart.stage.revision, len(chart.stage.tree), chart.stage.chips


class Sight:
    """What a chart shows at one moment.

    Its arrays have a row for each known cell that may show. Points count as a chart's do. It holds
    only as long as its `stamp` is its chart's. Cells below `least` points are left out.
    """

    def __init__(self, chart: Chart, least: float = 2.2) -> None:
        self.chart = chart
        self.stamp = stamp_of(chart)
        self.least = least
        self._stage = stage = chart.stage
        self.numbers, frames = chart.in_sight(least)
        spins = stage.polygon.turns[stage.turns[self.numbers]]
        nowhere = np.zeros(len(frames), complex)
        scales, self._easts, normals = stance = chart.stance(frames, nowhere, nowhere + 1)
        self._prominence = chart.prominence(stance)
        self.cells = Cells(frames, scales, stage.kinds[self.numbers], spins, self.numbers * 0)
        self.middles = in_plane(chart.project(frames, nowhere))
        self.sizes = scales * np.clip(1.3 * normals[:, 2], 0, 1)
        """Less than the scales where the ground turns away."""
        width, height = (side / 2 for side in chart.size)
        self.inside = (abs(self.middles.real) < width) & (abs(self.middles.imag) < height)
        self._rows = np.full(len(stage.tree), -1)
        self._rows[self.numbers] = np.arange(len(frames))

    @cached_property
    def tiles(self) -> Cells:
        return self.cells.only(self.cells.kinds != EMPTY)

    @cached_property
    def kinds(self) -> set[int]:
        """The kinds of the tiles."""
        return set(np.flatnonzero(np.bincount(self.tiles.kinds)).tolist())

    @cached_property
    def has_signs(self) -> bool:
        """Whether any cell is large enough for one."""
        return bool((self._prominence > self.chart.signed_from).any())

    def rows_of(self, numbers: Numbers, least: float = 0) -> Numbers:
        """The rows of those cells that show, more prominent than `least`."""
        rows = self._rows[numbers]
        return np.asarray((rows := rows[rows >= 0])[self._prominence[rows] > least])

    def row_of(self, cell: Cell, least: float = 0) -> int | None:
        number = self._stage.number_of(cell)
        row = -1 if number is None else int(self._rows[number])
        return row if row >= 0 and self._prominence[row] > least else None

    def shows(self, cell: Cell, least: float, wholly: bool = False) -> bool:
        """Whether a cell is prominent enough, and its middle or all of it is in the picture."""
        if (row := self.row_of(cell, least)) is None:
            return False
        middle = self.middles[row]
        reach = 0.6 * self.sizes[row] * wholly
        width, height = (side / 2 - reach for side in self.chart.size)
        return bool(abs(middle.real) < width and abs(middle.imag) < height)

    def points_on(self, row: int, points: Points) -> Points:
        """Where some of a cell's own points are."""
        return in_plane(self.chart.project(self.cells.frames[row], points))

    def spots_on(self, rows: Numbers, zones: Sequence[tuple[Tile, int]]) -> Points:
        """Where a chip stands on a zone of the tile in each row: a monk in front of his house."""
        spots = np.array([self._stage.gallery.spot_of(*each) for each in zones], complex)
        centers = np.array([zone == self._stage.surface.center for _, zone in zones])
        points = in_plane(self.chart.project(self.cells.frames[rows], spots))
        return np.asarray(points - 0.22j * self.sizes[rows] * centers)

    def heading_of(self, row: int) -> complex:
        """The way that a cell's own x points."""
        return complex(*self._easts[row, :2])

    def lying(self, tile: Tile, row: int) -> Cells:
        """A tile as it would lie on a cell."""
        kind, turn = self._stage.gallery.lying(tile)
        cell = self.cells.only(np.array([row]))
        return cell._replace(kinds=np.array([kind]), spins=self._stage.polygon.turns[[turn]])

    def under(self, point: complex) -> tuple[Cell, complex] | None:
        """The known cell at a point of the picture, and its own point that lies there."""
        chart = self.chart
        polygon = self._stage.polygon
        remoteness = abs(self.middles - point) / self.cells.scales + (self.sizes <= 0)
        rows = np.argsort(remoteness)[:_CANDIDATES]
        mesh = cell_mesh(polygon, int(chart.cuts(np.array([100.0]))[0]), chart.has_cusps)
        places = in_plane(chart.project(self.cells.frames[rows, None], mesh.points)) - point
        a, b, c = np.moveaxis(places[:, mesh.triangles], -1, 0)
        weights = np.stack([(p.conj() * q).imag for p, q in ((b, c), (c, a), (a, b))], axis=-1)
        # A triangle on the far side of a planet goes round the other way, so none is hit.
        for row, triangle in np.argwhere((weights >= 0).all(axis=-1) & weights.any(axis=-1))[:1]:
            shares = weights[row, triangle] / weights[row, triangle].sum()
            own = complex(shares @ mesh.points[mesh.triangles[triangle]])
            return self._stage.tree.cells[self.numbers[rows[row]]], own
        return None

    @cached_property
    def chips(self) -> dict[Chip, SeenChip]:
        """The chips on cells that are large enough to show them, the smallest first."""
        position = self._stage.position
        rows = {chip: self.row_of(chip.cell, self.chart.smallest) for chip in self._stage.chips}
        shown = {chip: row for chip, row in rows.items() if row is not None}
        on = np.array(list(shown.values()), np.intp)
        points = self.spots_on(on, [(position.field.tiles[each.cell], each.zone) for each in shown])
        radii = np.clip(7 + 0.065 * self.sizes[on], *_STAR_RADII)
        seen = [
            SeenChip(chip, point, radius, position.features.under(chip).kind.counts_borders)
            for chip, point, radius in zip(shown, points.tolist(), radii.tolist(), strict=True)
        ]
        return {each.chip: each for each in sorted(seen, key=lambda each: each.radius)}
