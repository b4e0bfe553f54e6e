"""Between the cubes and the window: where each thing is, and what lies under a point."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import compress
from math import dist, inf

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import FACES
from hyperburg.graphics.scene.cubes import picking
from hyperburg.graphics.scene.cubes.forms import AXES
from hyperburg.graphics.scene.cubes.parts import anchor_of, square
from hyperburg.graphics.scene.cubes.rays import passes_through
from hyperburg.graphics.scene.cubes.stars import SeenStar
from hyperburg.graphics.scene.geometry import Floats, unit
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.spread import spread
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

_FACE_CORNERS = np.array([square(face, 0.5) for face in FACES])
_CORNERS = _FACE_CORNERS[:2].reshape(-1, 3)
_SMALLEST_VISIBLE = 16
"""A cell that is fewer points wide than this cannot be made out."""
_PIECES_APART = 34
"""The points of a tile's pieces are kept this far apart, so that each can be clicked."""
_SLACK = 3
"""The pointer may miss a road or a river by so many points."""


class CubeLocator:
    """The cubes' `Locator`."""

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport
        self._visible: dict[Cell, bool] = {}
        self._visible_for: object = None

    @property
    def rect(self) -> Rect:
        """The part of the window that shows the board."""
        return self._viewport.rect

    @property
    def stamp(self) -> Hashable:
        """A cache key that changes whenever the camera, the board or the ghost does."""
        viewport = self._viewport
        stage = viewport.stage
        lone = viewport.lone and (viewport.lone.tile, viewport.lone.cell)
        camera = viewport.lens, viewport.camera.goal, viewport.dragging
        return camera, viewport.rect, stage, stage.revision, lone

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        """Return a dict from each cell that is in the picture and the slice to its middle's point.

        A cell that other tiles hide is included.
        """
        lens = self._viewport.lens
        rect = self.rect
        if slab := self._viewport.stage.chunks.slab:
            cells = list(filter(slab.contains, cells))
        seen = lens.project(np.reshape(cells, (-1, 3)))
        points = seen[:, :2] / frame.scale + rect.start
        inside = ((points >= rect.start) & (points < rect.end)).all(axis=1)
        shown = inside & (seen[:, 2] >= lens.near / 2)
        shown_points = [(x, y) for x, y in points[shown].tolist()]
        return dict(zip(compress(cells, shown), shown_points, strict=True))

    def is_visible(self, cell: Cell) -> bool:
        """Whether a cell will be in the picture, large and unhidden, once the camera rests.

        That takes a while to find out, so during a drag the answers stay as they were.
        """
        viewport = self._viewport
        stage = viewport.stage
        lens = Lens(viewport.camera.goal, viewport.lens.size)
        if not viewport.dragging and self._visible_for != (lens, stage, stage.revision):
            self._visible_for = lens, stage, stage.revision
            self._visible = {}
        if cell not in self._visible:
            slab = stage.chunks.slab
            width = lens.focal / max(lens.project(cell)[2], lens.near) / frame.scale
            in_picture = lens.sees(cell) and width >= _SMALLEST_VISIBLE
            is_shown = in_picture and (not slab or slab.contains(cell))
            self._visible[cell] = is_shown and picking.is_unhidden(cell, lens, stage)
        return self._visible[cell]

    def point_of(self, cell: Cell) -> Point | None:
        """Return a cell's middle in the window, or None if it is behind the eye or too near."""
        return self._viewport.point_of(cell)

    def size_of(self, cell: Cell) -> float:
        """Return roughly how many points wide a cell is in the picture."""
        lens = self._viewport.lens
        return lens.focal / frame.scale / max(float(lens.project(cell)[2]), lens.near)

    def corners_of(self, cell: Cell) -> list[Point]:
        """Return a cube's eight corners in the window, or none if any is too near the eye."""
        return self._viewport.points_of(_CORNERS + cell) or []

    def edges_of(self, cell: Cell, size: float = 1) -> set[tuple[Point, Point]]:
        """Return the window's line segments that outline a cube's faces toward the viewer.

        `size` scales the cube about its middle.
        """
        corners = self._viewport.points_of(_FACE_CORNERS * size + cell)
        if not corners:
            return set()
        toward_eye = AXES @ (self._viewport.lens.eye - cell) > size / 2
        ends = [
            (corners[4 * face + edge], corners[4 * face + (edge + 1) % 4])
            for face in np.flatnonzero(toward_eye).tolist()
            for edge in range(4)
        ]
        return {(min(pair), max(pair)) for pair in ends}

    def face_point(self, cell: Cell, face: int) -> Point | None:
        """Return the middle of a cell's face in the window, or None if it is too near the eye."""
        return self._viewport.point_of(AXES[face] / 2 + cell)

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        """Return a face's four corners in the window, or none if any is too near the eye."""
        return self._viewport.points_of(_FACE_CORNERS[face] * 0.98 + cell) or []

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        """Return the window's point in the middle of a piece's visible part, or None.

        The points of one tile's pieces are kept a little apart, so that each can be clicked.
        """
        viewport = self._viewport
        lone = viewport.lone
        tile = viewport.stage.position.field.tiles.get(cell)
        if tile is None and lone and lone.cell == cell:
            tile = lone.tile
        # The direction is rounded, so that turning the board seldom has to search the tile again.
        toward_eye = unit(Lens(viewport.camera.goal, viewport.lens.size).eye - cell).round(1)
        middles = _middles(tile, cell, tuple(toward_eye), viewport.stage.plain) if tile else {}
        if piece not in middles:  # Its tile has yet to be painted.
            return viewport.point_of(anchor_of(piece) + cell)
        pieces = [each for each in middles if each.takes_chip or each == piece]
        points = viewport.points_of([middles[each] for each in pieces])
        if not points:
            return None
        apart = min(_PIECES_APART, self.size_of(cell) / 2)
        return spread(points, apart, (-inf, -inf, inf, inf))[pieces.index(piece)]

    def chip_point(self, chip: Chip) -> Point | None:
        """Return the middle of a chip's star, or where the chip would stand if it has no star."""
        viewport = self._viewport
        for seen in _stars_of(viewport):
            if seen.star.chip == chip:
                return self.rect.x + seen.x / frame.scale, self.rect.y + seen.y / frame.scale
        return viewport.point_of(viewport.stage.point_of(chip))


class CubePicker:
    """The cubes' `Picker`."""

    always_inspects = False

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport

    def chip_at(self, point: Point) -> Chip | None:
        """Return the chip of the topmost star under a point, if there is one."""
        pixel = self._viewport.pixel_of(point)
        topmost_first = reversed(_stars_of(self._viewport))
        hit = (seen for seen in topmost_first if dist(pixel, (seen.x, seen.y)) <= seen.radius)
        return next((seen.star.chip for seen in hit), None)

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None:
        """Return the piece that is seen at or very near a point, with its cell, if there is one."""
        viewport = self._viewport
        return picking.piece_under(viewport.ray(point), viewport.stage, _SLACK / viewport.cell_size)

    def cell_at(self, point: Point) -> Cell | None:
        """Return the empty cell where a click on a point would put the tile, if there is one."""
        viewport = self._viewport
        stage = viewport.stage
        cell = picking.cell_to_build_on(viewport.ray(point), stage, _SLACK / viewport.cell_size)
        return None if cell in stage.position.field.tiles else cell

    def is_over(self, point: Point, cell: Cell) -> bool:
        """Return whether a point is within a cell's outline, whatever lies in front."""
        return passes_through(self._viewport.ray(point), cell)


def _stars_of(viewport: CubeViewport) -> list[SeenStar]:
    """Return the chips' stars with their places in a viewport's picture, in drawing order."""
    return viewport.stage.stars_seen(viewport.lens, frame.scale)


@lru_cache(maxsize=16)
def _middles(
    tile: Tile, cell: Cell, toward_eye: tuple[float, ...], plain: bool
) -> dict[Piece, Floats]:
    """Return a cached dict from a tile's pieces to their visible parts' middles, in space."""
    return picking.visible_middles(tile, cell, unit(toward_eye), plain)
