"""Between the cubes and the window: where each thing is, and what lies under a point."""

from collections.abc import Hashable, Sequence
from itertools import compress
from math import dist

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.cubic import FACES
from hyperburg.graphics.scene.cubes.parts import AXES, square
from hyperburg.graphics.scene.cubes.picking import cell_to_build_on, passes_through, piece_under
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

_FACE_CORNERS = np.array([square(face, 0.5) for face in FACES])
_CORNERS = _FACE_CORNERS[:2].reshape(-1, 3)


class CubeLocator:
    """The cubes' `Locator`."""

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport
        self._seen: tuple[object, dict[Chip, Point]] = None, {}

    @property
    def rect(self) -> Rect:
        return self._viewport.rect

    @property
    def stamp(self) -> Hashable:
        viewport = self._viewport
        return viewport.lens, viewport.rect, viewport.stage.revision

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        viewport = self._viewport
        rect = self.rect
        if slab := viewport.stage.chunks.slab:
            cells = list(filter(slab.holds, cells))
        seen = viewport.lens.project(np.reshape(cells, (-1, 3)))
        points = seen[:, :2] / frame.scale + rect.start
        inside = ((points >= rect.start) & (points < rect.end)).all(axis=1)
        shown = inside & (seen[:, 2] >= viewport.lens.near / 2)
        return dict(
            zip(compress(cells, shown), zip(*points[shown].T.tolist(), strict=True), strict=True)
        )

    def is_visible(self, cell: Cell) -> bool:
        return bool(self.in_sight([cell]))

    def point_of(self, cell: Cell) -> Point | None:
        return self._viewport.point_of(cell)

    def size_of(self, cell: Cell) -> float:
        return self._viewport.cell_size

    def corners_of(self, cell: Cell) -> list[Point]:
        return self._viewport.points_of(_CORNERS + cell) or []

    def edges_of(self, cell: Cell, size: float = 1) -> set[tuple[Point, Point]]:
        """The edges of the faces that look toward the eye."""
        corners = self._viewport.points_of(_FACE_CORNERS * size + cell) or []
        toward_eye = AXES @ (self._viewport.lens.eye - cell) > 0.5
        ends = [
            (corners[4 * face + edge], corners[4 * face + (edge + 1) % 4])
            for face in (np.flatnonzero(toward_eye).tolist() if corners else [])
            for edge in range(4)
        ]
        return {(min(pair), max(pair)) for pair in ends}

    def face_point(self, cell: Cell, face: int) -> Point | None:
        return self._viewport.point_of(AXES[face] / 2 + cell)

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        return self._viewport.points_of(_FACE_CORNERS[face] * 0.98 + cell) or []

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        return self._viewport.point_of(self._viewport.stage.spot_on(cell, piece))

    def chip_point(self, chip: Chip) -> Point | None:
        """Its star; or where it stood, if it has none."""
        viewport = self._viewport
        return self._stars().get(chip) or viewport.point_of(viewport.stage.point_of(chip))

    def _stars(self) -> dict[Chip, Point]:
        viewport = self._viewport
        (left, top) = self.rect.start
        scale = frame.scale
        if self._seen[0] != (stamp := self.stamp):  # Every tag asks.
            seen = viewport.stage.stars_seen(viewport.lens)
            self._seen = stamp, {s.chip: (left + s.x / scale, top + s.y / scale) for s in seen}
        return self._seen[1]


class CubePicker:
    """The cubes' `Picker`."""

    always_inspects = False

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport

    def chip_at(self, point: Point) -> Chip | None:
        viewport = self._viewport
        pixel = self._viewport.pixel_of(point)
        nearest_first = reversed(viewport.stage.stars_seen(viewport.lens))
        hit = (s for s in nearest_first if dist(pixel, (s.x, s.y)) <= s.radius * 0.9)
        return next((star.chip for star in hit), None)

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None:
        viewport = self._viewport
        stage = self._viewport.stage
        in_front = stage.is_in_front if viewport.view == "focus" else lambda cell, piece: False
        return piece_under(viewport.ray(point), stage.chunks, in_front, 4 / viewport.cell_size)

    def cell_at(self, point: Point) -> Cell | None:
        return cell_to_build_on(self._viewport.ray(point), self._viewport.stage.chunks)

    def is_over(self, point: Point, cell: Cell) -> bool:
        return passes_through(self._viewport.ray(point), cell)
