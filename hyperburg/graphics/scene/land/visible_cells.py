"""The cells that a chart shows at one moment, and where they are in the picture."""

from collections.abc import Hashable, Sequence
from functools import cached_property

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.meshes import PlacedCells
from hyperburg.graphics.scene.land.polygon import Numbers, Points
from hyperburg.graphics.scene.land.projection import to_2d
from hyperburg.graphics.scene.land.stage import EMPTY


def stamp_of(chart: Chart, hidden: Cell | None) -> Hashable:
    """Return a cache key that changes whenever the chart's camera, tiles or chips do."""
    stage = chart.stage
    return chart.name, chart.stamp, stage.revision, len(stage.tree), stage.chips, hidden


class VisibleCells:
    """A snapshot of what a chart shows, valid while its `stamp` equals `stamp_of` the chart.

    Its arrays have one *row* for each known cell that may be in the picture. Cells smaller than
    `min_size` are left out, and the `hidden` cell is shown without its tile.
    """

    def __init__(self, chart: Chart, min_size: float = 2.2, hidden: Cell | None = None) -> None:
        stage = chart.stage
        self.chart = chart
        self.stage = stage
        self.stamp = stamp_of(chart, hidden)
        self.min_size = min_size
        self.hidden = hidden
        self.numbers, frames = chart.cells_in_view(min_size)
        origins = np.zeros(len(frames), complex)
        axes = chart.axes(frames, origins, origins + 1)
        kinds = stage.kinds[self.numbers]
        if hidden is not None:
            kinds[self.numbers == stage.number_of(hidden)] = EMPTY
        spins = stage.polygon.turns[stage.turns[self.numbers]]
        self.cells = PlacedCells(frames, axes.scale, kinds, spins, np.zeros_like(kinds))
        self.middles = to_2d(chart.project(frames, origins))
        self.sizes = axes.scale * np.clip(1.3 * axes.normal[:, 2], 0, 1)
        """How large each cell looks. This is less than its scale where the ground turns away."""
        self.in_picture = chart.contains(self.middles)
        self._easts = axes.east
        self._prominence = chart.prominence(axes)
        self._row_by_number = np.full(len(stage.tree), -1)
        self._row_by_number[self.numbers] = np.arange(len(frames))

    @cached_property
    def tiles(self) -> PlacedCells:
        """The visible cells that have tiles, ready to draw."""
        return self.cells.select(self.cells.kinds != EMPTY)

    @cached_property
    def kinds(self) -> set[int]:
        """The numbers of the paintings that the visible tiles need."""
        return set(np.flatnonzero(np.bincount(self.tiles.kinds)).tolist())

    @cached_property
    def has_room_for_signs(self) -> bool:
        """Whether any cell is large enough to carry a sign."""
        return bool((self._prominence > self.chart.min_for_signs).any())

    def rows_of(self, numbers: Numbers, min_prominence: float = 0) -> Numbers:
        """Return the indices in these arrays of the cells that have some numbers in the stage.

        A cell that is out of view, or no more prominent than `min_prominence`, is left out.
        """
        rows = self._row_by_number[numbers]
        rows = rows[rows >= 0]
        return np.asarray(rows[self._prominence[rows] > min_prominence])

    def row_of(self, cell: Cell, min_prominence: float = 0) -> int | None:
        """Return a cell's index in these arrays, or None if it is out of view or too small."""
        number = self.stage.number_of(cell)
        row = -1 if number is None else int(self._row_by_number[number])
        return row if row >= 0 and self._prominence[row] > min_prominence else None

    def shows(self, cell: Cell, min_prominence: float, wholly: bool = False) -> bool:
        """Return whether a cell is large enough, with its middle (or all of it) in the picture."""
        row = self.row_of(cell, min_prominence)
        if row is None:
            return False
        margin = 0.6 * self.sizes[row] if wholly else 0
        return bool(self.chart.contains(self.middles[row], margin))

    def project(self, row: int, points: Points) -> Points:
        """Return where some points of the cell at index `row` are in the picture."""
        return to_2d(self.chart.project(self.cells.frames[row], points))

    def piece_points(self, rows: Numbers, zones: Sequence[tuple[Tile, int]]) -> Points:
        """Return the picture's points at which chips would stand on some pieces.

        Each piece is given by its cell's index in `rows`, and its tile and zone in `zones`.
        """
        spots = np.array(
            [self.stage.paintings.spot_of(tile, zone) for tile, zone in zones], complex
        )
        return to_2d(self.chart.project(self.cells.frames[rows], spots))

    def east_of(self, row: int) -> complex:
        """Return the direction in the picture of the x axis of the cell at index `row`.

        It is a complex number of length 1, or shorter where the axis tilts out of the picture.
        """
        return complex(*self._easts[row, :2])

    def with_tile(self, row: int, tile: Tile) -> PlacedCells:
        """Return a `PlacedCells` of just the cell at index `row`, as if a tile lay on it."""
        kind, turn = self.stage.paintings.kind_and_turn(tile)
        cell = self.cells.select(np.array([row]))
        return cell._replace(kinds=np.array([kind]), spins=self.stage.polygon.turns[[turn]])
