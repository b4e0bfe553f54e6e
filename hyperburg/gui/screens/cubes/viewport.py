"""The cubes in a rectangle of the window, with their camera and their view."""

from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hyperburg.core.engine.position import Position
from hyperburg.graphics.render.cubes.board_picture import BoardPicture
from hyperburg.graphics.render.cubes.overlay import LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import (
    OrbitCamera,
    cells_fit_picture,
    covers_corner,
    pose_clear_of_corner,
    pose_framing_cells,
)
from hyperburg.graphics.scene.cubes.excerpt_stage import ExcerptStage
from hyperburg.graphics.scene.cubes.mesh import PieceGroup
from hyperburg.graphics.scene.cubes.rays import Ray
from hyperburg.graphics.scene.cubes.stage import BaseStage, CubeStage
from hyperburg.graphics.scene.cubes.views import USUAL_VIEW, VIEWS
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens, Pose, basis_of
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.storage.settings import Settings

TURN_PER_POINT = 0.008
"""How many radians the board turns for each point that it is dragged."""

_OVERHANG = 0.5
"""In cells. A chip needs this much more room in the picture than its tile."""
_GAP_INSET = 0.3
"""In cells. A gap's small mark needs this much less room than a tile."""
_MOST_GAPS_FRAMED = 12
_FARTHEST_USEFUL = 400.0
_NEIGHBORHOOD = 12
"""From farther than that a cell is a speck, and only so many around the newest tile are framed."""
_TOO_LOOSE = 0.82
"""A board is framed again once it could be seen whole from this share of the distance."""


class CubeViewport:
    """The board or a close-up, and the camera on it. The main menu shows one by itself."""

    def __init__(
        self, painter: Painter, settings: Settings, position: Position, state: dict[str, Any]
    ) -> None:
        self._settings = settings
        self.board = CubeStage(position, settings.plain_style)
        self.close_up: ExcerptStage | None = None
        view = state.get("view")
        self.view = view if isinstance(view, str) and view in VIEWS else USUAL_VIEW
        self.camera = OrbitCamera()
        self.dragging = False
        self.rect = Rect(0, 0, 1, 1)
        self.covered_corner = 0.0, 0.0
        """The width and height of a panel over the top left corner, which framing avoids."""
        self.lone: LoneTile | None = None
        """The tile that was last painted over the board."""
        self._frames_all = False
        self._picture = BoardPicture(painter)
        self._lens = Lens(self.camera.pose, (1, 1))
        self._lens_for: object = None

    @property
    def stage(self) -> BaseStage:
        """What is shown: the close-up if there is one, and otherwise the board."""
        return self.close_up or self.board

    @property
    def lens(self) -> Lens:
        """The camera's present pose, with the picture's size in pixels."""
        made_for = self.camera.pose, self.rect, frame.scale, frame.area
        if made_for != self._lens_for:  # Every sign asks, and a lens's matrices are slow to make.
            self._lens = Lens(self.camera.pose, frame.pixels(self.rect)[2:])
            self._lens_for = made_for
        return self._lens

    @property
    def aspect(self) -> float:
        """The picture's width divided by its height."""
        return self.rect.width / self.rect.height

    @property
    def cell_size(self) -> float:
        """How wide a cell is at the camera's target, in points."""
        return self.lens.focal / frame.scale / self.camera.pose.distance

    def follow(self, position: Position, viewer: int) -> None:
        """Update the board to a position, in which the features and chips of `viewer` stand out."""
        self.board.show(position, viewer)
        self._restage_close_up()

    def show_only(self, excerpt: Excerpt | None) -> None:
        """Show an excerpt in place of the board, or with None the board again."""
        if excerpt is None:
            self.close_up = None
        elif not self.close_up or excerpt != self.close_up.excerpt:
            self.close_up = self._staged(excerpt)

    def place(self, rect: Rect) -> None:
        """Set the board's rectangle in the window, and apply the style from the settings."""
        self.rect = rect
        if self.board.plain != self._settings.plain_style:
            self.board.restyle(self._settings.plain_style)
            self._restage_close_up()

    def points_of(self, places: ArrayLike) -> list[Point] | None:
        """Return where places in space are in the window, or None if any is too near the eye."""
        seen = self.lens.project(places).reshape(-1, 3)
        if seen[:, 2].min() < self.lens.near / 2:
            return None
        return [(x, y) for x, y in (seen[:, :2] / frame.scale + self.rect.start).tolist()]

    def point_of(self, place: ArrayLike) -> Point | None:
        """Return where a place in space is in the window, or None if it is too near the eye."""
        points = self.points_of(place)
        return points[0] if points else None

    def ray(self, point: Point) -> Ray:
        """Return the line of sight through a point of the window."""
        return self.lens.ray(*self.pixel_of(point))

    def pixel_of(self, point: Point) -> Point:
        """Return the picture's pixel at a point of the window."""
        return (point[0] - self.rect.x) * frame.scale, (point[1] - self.rect.y) * frame.scale

    def frame_all(self, however_small: bool = False) -> None:
        """Glide the camera to fit the board or the close-up into the picture, without turning.

        Of a huge board only the newest part is fitted, unless `however_small` is set.
        """
        self._frames_all = however_small
        self.camera.glide_to(self._framing(self._points_to_frame()))

    def keep_in_frame(self) -> None:
        """Refit the camera if the board has outgrown the picture, or become too small in it."""
        if self.rect.height <= 1:
            return
        goal = self.camera.goal
        points = self._points_to_frame()
        is_lost = self._framing(points).distance < _TOO_LOOSE * goal.distance
        is_covered = covers_corner(points, goal, self.aspect, self._corner_shares)
        if is_lost or is_covered or not cells_fit_picture(points, goal, self.aspect):
            self.frame_all(self._frames_all)

    def advance(self, seconds: float) -> bool:
        """Let the camera glide for some seconds. Returns whether it has moved."""
        moving = self.camera.moving
        self.camera.advance(seconds)
        return moving

    @property
    def has_news(self) -> bool:
        """Whether `refine` has finished a sharper picture that has not been shown yet."""
        return self._picture.has_news

    def refine(self) -> bool:
        """Work briefly on a sharper picture of the board. Returns whether there was work to do."""
        return self._picture.refine()

    @property
    def drafts_motion(self) -> bool:
        """Whether the last picture was a draft, because the camera moves on a slow renderer."""
        return self._picture.in_motion

    def paint(
        self,
        lone: LoneTile | None = None,
        lit: PieceGroup | None = None,
        opacity: float = 1,
        pointer: Point | None = None,
    ) -> None:
        """Render the board at some `opacity`, and over it a ghost tile and highlighted pieces.

        Around `pointer`, the faded scenery gets its color back while the camera is at rest.
        """
        self.lone = lone
        at_rest = not (self.dragging or self.camera.moving)
        pixel = self.pixel_of(pointer) if pointer and at_rest else None
        self._picture.update(
            self.stage, self.lens, self.view, frame.scale, lone, lit, frame.world_seconds
        )
        self._picture.show(frame.pixels(self.rect), opacity, pixel)
        if self._picture.wants_motion:
            frame.request_motion()

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._picture.release()

    def _staged(self, excerpt: Excerpt) -> ExcerptStage:
        """Return a part of the board made ready to draw as a close-up."""
        return ExcerptStage(self.board.position, self.board.plain, self.board.viewer, excerpt)

    def _restage_close_up(self) -> None:
        """Make the close-up again, if there is one, after the position or the style has changed."""
        if self.close_up:
            self.close_up = self._staged(self.close_up.excerpt)

    @property
    def _corner_shares(self) -> tuple[float, float]:
        """The size of `covered_corner`, as shares of the picture's width and height."""
        width, height = self.covered_corner
        return width / self.rect.width, height / self.rect.height

    def _framing(self, points: Floats) -> Pose:
        """Return the pose that fits some points from this side, clear of `covered_corner`."""
        pose = pose_framing_cells(points, self.camera.goal, self.aspect)
        return pose_clear_of_corner(points, pose, self.aspect, self._corner_shares)

    def _points_to_frame(self) -> Floats:
        """Return an array of the points in space that `frame_all` fits into the picture.

        They are the cells' middles, with a margin for labels, chips and gaps. Of a huge board
        only those near the newest tile count, unless all of it was asked for.
        """
        points = self.stage.points_to_frame()
        if self.close_up:  # It has labels beside its gaps, and buttons below.
            below = points - basis_of(self.camera.goal)[1] * (
                0.2 + 0.06 * np.ptp(points, axis=0).max()
            )
            return np.vstack([points, below])
        if not self.board.chunks.slab:
            points = np.vstack([*self._chips_and_gaps_around(points), points])
        distance = pose_framing_cells(points, self.camera.goal, self.aspect).distance
        if self._frames_all or distance < _FARTHEST_USEFUL:
            return points
        return np.array(points[np.abs(points - points[-1]).max(axis=1) <= _NEIGHBORHOOD])

    def _chips_and_gaps_around(self, tiles: Floats) -> list[Floats]:
        """Return extra points in space for the camera to fit, so that stars and gaps' marks show.

        There is one above each chip, and one just inside each of the viewer's gaps. Of a huge
        feature only the newest gaps count.
        """
        position = self.board.position
        points = [np.add(chip.cell, (0, _OVERHANG, 0)) for chip in position.placed()]
        middle = (tiles.min(axis=0) + tiles.max(axis=0)) / 2
        for feature in position.held():
            if feature.has_chip_of(self.board.viewer):
                gaps = position.gaps.ends(feature, newest_first=True)
                for gap in islice(gaps, _MOST_GAPS_FRAMED):
                    points.append(gap + np.clip(middle - gap, -1, 1) * _GAP_INSET)
        return points
