"""The surfaces' `Locator` and `Picker`: where things are in the window, and what is at a point."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.scene.land import picking
from hyperburg.graphics.scene.land.meshes import border_points
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.gui.screens.land.markers import LandMarkers
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Hand
from hyperburg.storage.settings import Settings

# The corners of a strip along an edge, as shares of the way along it and of the way out to it.
_STRIP_ALONG = np.array([0.08, 0.92, 0.92, 0.08])
_STRIP_OUTWARD = np.array([1, 1, 0.72, 0.72])


class LandLocator:
    """Says where things on a surface are in the window. A cell too small to see has no place."""

    def __init__(
        self, viewport: LandViewport, markers: LandMarkers, hand: Callable[[], Hand | None]
    ) -> None:
        self._viewport = viewport
        self._markers = markers
        self._hand = hand
        self._polygon = viewport.stage.polygon

    @property
    def rect(self) -> Rect:
        """The part of the window that shows the board."""
        return self._viewport.rect

    @property
    def stamp(self) -> Hashable:
        """A cache key that changes whenever the picture, the panels or the ghost does."""
        viewport = self._viewport
        loose = viewport.highlight.tile
        # The screen follows the hand's own tile by itself.
        shown = (loose.cell, loose.tile) if loose and not self._hand() else None
        return viewport.visible.stamp, self.rect, tuple(viewport.panels), shown

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        """Return a dict from each cell that is in view and not too small to its middle's point."""
        viewport = self._viewport
        visible = viewport.visible
        if not visible.has_room_for_signs:  # A huge board has thousands of cells to ask about.
            return {}
        rows = visible.rows_of(viewport.stage.numbers_of(cells), viewport.chart.min_for_signs)
        rows = rows[visible.in_picture[rows]]
        known = viewport.stage.tree.cells
        found = zip(visible.numbers[rows].tolist(), visible.middles[rows].tolist(), strict=True)
        return {known[number]: viewport.to_window(middle) for number, middle in found}

    def is_visible(self, cell: Cell) -> bool:
        """Return whether a cell is in the picture, readable, and not under a panel."""
        return self._viewport.is_readable(cell)

    def point_of(self, cell: Cell) -> Point | None:
        """Return a cell's middle in the window, or None if it is out of view or too small."""
        row = self._row_of(cell)
        if row is None:
            return None
        return self._viewport.to_window(complex(self._viewport.visible.middles[row]))

    def size_of(self, cell: Cell) -> float:
        """Return roughly how many points wide a cell is; 0 if it is out of view or too small."""
        row = self._row_of(cell)
        return 0 if row is None else float(self._viewport.visible.sizes[row])

    def corners_of(self, cell: Cell) -> list[Point]:
        """Return a cell's corners in the window, pulled in a little if they lie at infinity."""
        # A cusp reaches the rim, and whatever is attached to a corner should stay near the cell.
        share = 0.9 if self._viewport.chart.has_cusps else 1
        return self._project(cell, self._polygon.corners * share)

    def edges_of(self, cell: Cell, size: float = 1) -> list[list[Point]]:
        """Return each of a cell's edges as a line of points, scaled by `size` about the middle."""
        middle = self.point_of(cell)
        if middle is None:
            return []
        chart = self._viewport.chart
        segments = max(int(chart.edge_segments(np.array([self.size_of(cell)]))[0]), 1)
        border = self._project(cell, border_points(self._polygon, segments, chart.has_cusps))
        x, y = middle
        ring = [(x + (a - x) * size, y + (b - y) * size) for a, b in (*border, border[0])]
        return [ring[first : first + segments + 1] for first in range(0, len(border), segments)]

    def face_point(self, cell: Cell, face: int) -> Point | None:
        """Return the middle of a cell's edge in the window, or None if it is not in view."""
        points = self._project(cell, self._polygon.middles[[face]])
        return points[0] if points else None

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        """Return the window's four corners of a strip along a cell's edge; none if not in view."""
        return self._project(cell, self._polygon.along(face, _STRIP_ALONG) * _STRIP_OUTWARD)

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        """Return the window's point where a chip on a piece would stand.

        If no tile shown there has the piece, this is the cell's middle. Out of view, it is None.
        """
        pieces_of = self._viewport.stage.position.rules.tiles.pieces
        tile = next((tile for tile in self._tiles_shown_on(cell) if piece in pieces_of(tile)), None)
        row = self._row_of(cell)
        if tile is None or row is None:
            return self.point_of(cell)
        (point,) = self._viewport.visible.piece_points(np.array([row]), [(tile, piece.zones[0])])
        return self._viewport.to_window(complex(point))

    def chip_point(self, chip: Chip) -> Point | None:
        """Return the window's point where a chip is drawn, or for a scored one where it stood."""
        if marker := self._markers.chips.get(chip):
            return self._viewport.to_window(marker.point)
        tiles = self._viewport.stage.position.rules.tiles
        for tile in self._tiles_shown_on(chip.cell):
            if piece := tiles.pieces_by_zone(tile)[chip.zone]:
                return self.piece_point(chip.cell, piece)
        return self.point_of(chip.cell)

    def _tiles_shown_on(self, cell: Cell) -> list[Tile]:
        """Return every tile that is drawn on a cell: laid, put down, the ghost, or flying."""
        tiles = [self._viewport.stage.position.field.tiles.get(cell)]
        hand = self._hand()
        if hand and hand.down and hand.down.at == cell:
            tiles.append(hand.down.tile)
        for shown in (hand.ghost if hand else None, self._viewport.highlight.tile):
            if shown and shown.cell == cell:
                tiles.append(shown.tile)
        return [tile for tile in tiles if tile]

    def _row_of(self, cell: Cell) -> int | None:
        """Return a cell's index among the visible cells, or None if it is too small to see."""
        return self._viewport.visible.row_of(cell, self._viewport.chart.min_visible)

    def _project(self, cell: Cell, points: Points) -> list[Point]:
        """Return where some points of a cell are in the window, or nothing if it is not in view."""
        row = self._row_of(cell)
        if row is None:
            return []
        projected = self._viewport.visible.project(row, points)
        return [self._viewport.to_window(point) for point in projected.tolist()]


class LandPicker:
    """Says what the player sees of a surface under a point of the window."""

    always_inspects = True

    def __init__(self, viewport: LandViewport, markers: LandMarkers, settings: Settings) -> None:
        self._viewport = viewport
        self._markers = markers
        self._settings = settings
        # A pointer that rests is asked about in every frame.
        self._ground_at = lru_cache(maxsize=1)(picking.ground_at)
        self._piece_at = lru_cache(maxsize=1)(picking.piece_at)

    def chip_at(self, point: Point) -> Chip | None:
        """Return the topmost chip that is drawn at or very near a point, if there is one."""
        at = self._viewport.to_picture(point)
        for marker in reversed(self._markers.chips.values()):  # The topmost comes first.
            if abs(marker.point - at) <= marker.radius + 2:
                return marker.chip
        return None

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None:
        """Return the laid piece whose ground or building is at a point, with its cell, if any."""
        viewport = self._viewport
        with_props = not self._settings.plain_style
        return self._piece_at(viewport.visible, viewport.to_picture(point), with_props)

    def cell_at(self, point: Point) -> Cell | None:
        """Return the cell under a point if it is empty and beside a tile, and otherwise None."""
        cell = self._cell_under(point)
        return cell if cell in self._viewport.stage.position.field.needs else None

    def is_over(self, point: Point, cell: Cell) -> bool:
        """Return whether a cell's ground is under a point."""
        return self._cell_under(point) == cell

    def _cell_under(self, point: Point) -> Cell | None:
        """Return the known cell, empty or not, under a point of the window; or None."""
        ground = self._ground_at(self._viewport.visible, self._viewport.to_picture(point))
        return ground[0] if ground else None
