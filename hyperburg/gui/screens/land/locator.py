"""Between a surface and the window: where each thing is, and what lies under a point."""

from collections.abc import Callable, Hashable, Sequence
from math import dist

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.meshes import border_of
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Hand

_STRIP = np.array([0.08, 0.92, 0.92, 0.08]), np.array([1, 1, 0.72, 0.72])
"""The corners of a strip along an edge: the shares along it, and of the way out to it."""


class LandLocator:
    """The surfaces' `Locator`. A cell that is too small to see has no place."""

    def __init__(self, viewport: LandViewport, hand: Callable[[], Hand | None]) -> None:
        self._viewport = viewport
        self._hand = hand
        self._polygon = viewport.stage.polygon

    @property
    def rect(self) -> Rect:
        return self._viewport.rect

    @property
    def stamp(self) -> Hashable:
        return self._viewport.sight.stamp, self.rect

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        viewport = self._viewport
        sight = self._viewport.sight
        if not sight.has_signs:  # A huge field has thousands of holes to be asked about.
            return {}
        rows = sight.rows_of(viewport.stage.numbers_of(cells), viewport.chart.signed_from)
        rows = rows[sight.inside[rows]]
        known = viewport.stage.tree.cells
        found = zip(sight.numbers[rows].tolist(), sight.middles[rows].tolist(), strict=True)
        return {known[number]: viewport.in_window(middle) for number, middle in found}

    def is_visible(self, cell: Cell) -> bool:
        return bool(self.in_sight([cell]))

    def point_of(self, cell: Cell) -> Point | None:
        row = self._row_of(cell)
        return None if row is None else self._viewport.in_window(self._viewport.sight.middles[row])

    def size_of(self, cell: Cell) -> float:
        row = self._row_of(cell)
        return 0 if row is None else float(self._viewport.sight.sizes[row])

    def corners_of(self, cell: Cell) -> list[Point]:
        # A cusp reaches the rim, and what hangs on it should stay near the cell.
        return self._points(cell, self._polygon.corners * (0.9 if self._has_cusps else 1))

    def edges_of(self, cell: Cell, size: float = 1) -> list[list[Point]]:
        if (middle := self.point_of(cell)) is None:
            return []
        cuts = max(int(self._viewport.chart.cuts(np.array([self.size_of(cell)]))[0]), 1)
        border = self._points(cell, border_of(self._polygon, cuts, self._has_cusps))
        x, y = middle
        ring = [(x + (a - x) * size, y + (b - y) * size) for a, b in (*border, border[0])]
        return [ring[first : first + cuts + 1] for first in range(0, len(border), cuts)]

    def face_point(self, cell: Cell, face: int) -> Point | None:
        return next(iter(self._points(cell, self._polygon.middles[[face]])), None)

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        return self._points(cell, self._polygon.along(face, _STRIP[0]) * _STRIP[1])

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        return self._spot(cell, piece.zones[0])

    def chip_point(self, chip: Chip) -> Point | None:
        """Its star; or where it stood, if it has none."""
        seen = self._viewport.sight.chips.get(chip)
        return self._viewport.in_window(seen.point) if seen else self._spot(chip.cell, chip.zone)

    @property
    def _has_cusps(self) -> bool:
        return self._viewport.chart.has_cusps

    def _row_of(self, cell: Cell) -> int | None:
        return self._viewport.sight.row_of(cell, self._viewport.chart.smallest)

    def _points(self, cell: Cell, points: Points) -> list[Point]:
        viewport = self._viewport
        row = self._row_of(cell)
        seen = [] if row is None else viewport.sight.points_on(row, points).tolist()
        return list(map(viewport.in_window, seen))

    def _spot(self, cell: Cell, zone: int) -> Point | None:
        """Where a chip stands on the tile that lies on a cell, or is shown there."""
        stage = self._viewport.stage
        hand = self._hand()
        tile = stage.position.field.tiles.get(cell)
        if not tile and hand and hand.down and hand.down.at == cell:
            tile = hand.down.tile
        elif not tile and hand and hand.ghost and hand.ghost.cell == cell:
            tile = hand.ghost.tile
        if not tile or (row := self._row_of(cell)) is None:
            return self.point_of(cell)
        (spot,) = self._viewport.sight.spots_on(np.array([row]), [(tile, zone)]).tolist()
        return self._viewport.in_window(spot)


class LandPicker:
    """The surfaces' `Picker`."""

    always_inspects = True

    def __init__(self, viewport: LandViewport) -> None:
        self._viewport = viewport
        self._asked: Hashable = None
        self._found: tuple[Cell, complex] | None = None

    def chip_at(self, point: Point) -> Chip | None:
        viewport = self._viewport
        on_top_first = reversed(viewport.sight.chips.values())
        hit = (s for s in on_top_first if dist(point, viewport.in_window(s.point)) <= s.radius)
        return next((seen.chip for seen in hit), None)

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None:
        stage = self._viewport.stage
        under = self._under(point)
        if not (under and (tile := stage.position.field.tiles.get(under[0]))):
            return None
        pieces = stage.position.rules.tiles.pieces_by_zone(tile)
        piece = pieces[stage.gallery.zone_at(tile, under[1])]
        return (under[0], piece) if piece else None

    def cell_at(self, point: Point) -> Cell | None:
        under = self._under(point)
        needs = self._viewport.stage.position.field.needs
        return under[0] if under and under[0] in needs else None

    def is_over(self, point: Point, cell: Cell) -> bool:
        under = self._under(point)
        return bool(under and under[0] == cell)

    def _under(self, point: Point) -> tuple[Cell, complex] | None:
        viewport = self._viewport
        if self._asked != (asked := (point, viewport.rect, viewport.sight.stamp)):
            self._asked = asked
            self._found = viewport.sight.under(viewport.in_chart(point))
        return self._found
