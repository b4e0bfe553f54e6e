"""The cubes in a rectangle of the window, with their camera and their view."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hyperburg.core.engine.position import Position
from hyperburg.graphics.render.cubes.field_picture import FieldPicture
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LitPieces, LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import (
    Camera,
    framing,
    in_frame,
)
from hyperburg.graphics.scene.cubes.picking import Ray
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import VIEWS
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.gui.widgets.actions import VIEW_KEYS
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.settings import Settings

VIEW_ACTIONS = dict(zip(VIEW_KEYS, VIEWS, strict=True))

_FEW_TILES = 30
_OVERHANG = 0.5
"""Round so few tiles, the margin is too small for signs that stand half a cell off the field."""
_VISIBLE = 400.0
_NEIGHBORHOOD = 12
"""From farther than this a cell is a speck, and the camera follows only so many cells round the
newest tile instead."""


class CubeViewport:
    """A stage and the camera on it. The main menu shows one by itself."""

    def __init__(
        self, painter: Painter, settings: Settings, position: Position, state: dict[str, Any]
    ) -> None:
        self._painter = painter
        self._settings = settings
        self.stage = CubeStage(position, settings.plain_style)
        view = state.get("view")
        self.view = view if isinstance(view, str) and view in VIEWS else "focus"
        self.camera = Camera()
        self.sink = 0.0
        """How far a wide field is framed below the middle, from 0 to 1."""
        self.rect = Rect(0, 0, 1, 1)
        self._wants_all = False
        self._picture = FieldPicture(painter)
        self._overlay = CubeOverlay(painter)
        self._lens = Lens(self.camera.pose, (1, 1))
        self._lens_for: object = None

    @property
    def lens(self) -> Lens:
        made_for = self.camera.pose, self.rect, frame.scale, frame.area
        if made_for != self._lens_for:  # Every sign asks, and its matrices are dear.
            self._lens = Lens(self.camera.pose, frame.pixels(self.rect)[2:])
            self._lens_for = made_for
        return self._lens

    @property
    def cell_size(self) -> float:
        """How large a cell is at the middle of the picture, in points."""
        return self.lens.focal / frame.scale / self.camera.pose.distance

    def place(self, rect: Rect) -> None:
        self.stage.restyle(self._settings.plain_style)
        self.rect = rect

    def points_of(self, places: ArrayLike) -> list[Point] | None:
        """Where places in space are in the window; None if any is behind the cutaway."""
        seen = self.lens.project(places).reshape(-1, 3)
        if seen[:, 2].min() < self.lens.near / 2:
            return None
        return [(x, y) for x, y in (seen[:, :2] / frame.scale + self.rect.start).tolist()]

    def point_of(self, place: ArrayLike) -> Point | None:
        points = self.points_of(place)
        return points[0] if points else None

    def ray(self, point: Point) -> Ray:
        return self.lens.ray(*self.pixel_of(point))

    def pixel_of(self, point: Point) -> Point:
        return (point[0] - self.rect.x) * frame.scale, (point[1] - self.rect.y) * frame.scale

    def frame_all(self, however_small: bool = False) -> None:
        """Frame the board from the present direction. A huge one is framed around its last tile."""
        self._wants_all = however_small
        self.camera.glide_to(framing(self._to_frame(), self.camera.goal, self.aspect, self.sink))

    def keep_in_frame(self) -> None:
        """Frame a board that has outgrown the picture, or is lost in it."""
        if self.rect.height > 1:
            seen = self._to_frame(), self.camera.goal, self.aspect
            if not in_frame(*seen) or framing(*seen).distance < 0.82 * self.camera.goal.distance:
                self.frame_all(self._wants_all)

    @property
    def aspect(self) -> float:
        return self.rect.width / self.rect.height

    def _to_frame(self) -> Floats:
        points = self.stage.chunks.points_in_sight()
        if len(points) <= _FEW_TILES and not self.stage.chunks.slab:
            points = np.vstack([*self._signs_around(points), points])
        if self._wants_all or framing(points, self.camera.goal, self.aspect).distance < _VISIBLE:
            return points
        return np.array(points[np.abs(points - points[-1]).max(axis=1) <= _NEIGHBORHOOD])

    def _signs_around(self, tiles: Floats) -> list[Floats]:
        """Places that leave room in the frame for the chips' tags, and for the gaps' marks."""
        position = self.stage.position
        gaps = [gap for feature in position.held() for gap in position.gaps.of(feature)]
        low, high = tiles.min(axis=0) - _OVERHANG, tiles.max(axis=0) + _OVERHANG
        chips = [np.add(chip.cell, (0, _OVERHANG, 0)) for chip in position.placed()]
        return [*chips, *(np.clip(gap, low, high) for gap in gaps)]

    def advance(self, seconds: float) -> bool:
        moving = self.camera.moving
        self.camera.advance(seconds)
        return moving

    @property
    def has_news(self) -> bool:
        return self._picture.has_news

    def refine(self) -> bool:
        return self._picture.refine()

    @property
    def drafts_motion(self) -> bool:
        """Whether the last picture was a draft, because the camera moves on a slow renderer."""
        return self._picture.in_motion

    def paint(
        self, lone: LoneTile | None = None, lit: LitPieces | None = None, dim: float = 1
    ) -> None:
        """Paint the field. `dim` is how much of the field is left behind what is lit."""
        picture = self._picture
        lens = self.lens
        box = frame.pixels(self.rect)
        picture.follow(self.stage, lens, self.view, frame.scale)
        self._overlay.paint(lens, frame.scale, lone, lit, self.stage.plain)
        picture.lay(box, dim)
        if self._overlay.box:
            self._painter.lay(self._overlay.canvas, box, only=self._overlay.box)

    def release(self) -> None:
        self._picture.release()
        self._overlay.release()
