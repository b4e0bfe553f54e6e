"""The cubes in a rectangle of the window, with their camera and their view."""

from math import pi
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.cubes.field_picture import FieldPicture
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LitPieces, LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import (
    Camera,
    close_up,
    framing,
    in_frame,
    pose_from_json,
    pose_to_json,
)
from hyperburg.graphics.scene.cubes.picking import Ray, clear_view_of
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import VIEWS
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.gui.widgets.actions import ARROWS, SHIFTED_ARROWS, VIEW_KEYS, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.settings import Settings

VIEW_ACTIONS = dict(zip(VIEW_KEYS, VIEWS, strict=True))
TURN_STEP = pi / 12

_TURN_PER_POINT = 0.008
_CLOSE_UP = 15.0
_READABLE = 34.0
"""The camera's distance, in cells, for a look at one place; and the most at which one reads."""
_CLAIMABLE = 108
"""How many points wide a cell must be for its pieces to be told apart."""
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
        pose = pose_from_json(state.get("camera"))
        self.view = view if isinstance(view, str) and view in VIEWS else "focus"
        self.camera = Camera(pose)
        self.camera.following = not pose or state.get("following") is not False
        self.drag_mode = "turn"
        """What a plain drag does to the camera: "turn" or "move"."""
        self.sink = 0.0
        """How far a wide field is framed below the middle, from 0 to 1."""
        self.rect = Rect(0, 0, 1, 1)
        self.dragging = False
        self._unframed = pose is None
        self._close_up = False
        self._wants_all = False
        self._revealed: list[Cell] = []
        self._own_side: Pose | None = None
        self._closed_in: tuple[Pose, Pose] | None = None
        """The camera before and after it closed in on the tile put down."""
        self._framed: Pose | None = None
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

    def state(self) -> dict[str, Any]:
        camera = self.camera
        return {
            "view": self.view,
            "camera": pose_to_json(camera.goal),
            "following": camera.following,
        }

    def place(self, rect: Rect) -> None:
        self.stage.restyle(self._settings.plain_style)
        if rect != self.rect:
            self.rect = rect
            self.keep_in_frame()
        if self._unframed:
            self.frame_all()
            self.camera.arrive()
            self._unframed = False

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

    def frame_all(self) -> None:
        self.camera.glide_to(framing(self._to_frame(), self.camera.goal, self._aspect, self.sink))
        self.camera.following = True
        self._close_up = False
        self._closed_in = None

    def keep_in_frame(self) -> None:
        """Frame a field that has outgrown the picture or is lost in it, unless the player has
        taken over."""
        if self.camera.following and not self._held_back and self.rect.height > 1:
            seen = self._to_frame(), self.camera.goal, self._aspect
            if not in_frame(*seen) or framing(*seen).distance < 0.82 * self.camera.goal.distance:
                self.frame_all()

    def start_turn(self) -> None:
        """Undo what `reveal` did for the last move: players know the field from their own side."""
        self.close_in(None)
        if self._own_side and not (self.dragging or self.stage.chunks.slab):
            yaw = self._own_side.yaw
            pitch = self._own_side.pitch
            self.camera.glide_to(self.camera.goal._replace(yaw=yaw, pitch=pitch))
        self._close_up = False
        self._revealed = []
        self._own_side = None
        self._wants_all = False
        self.keep_in_frame()

    def close_in(self, cell: Cell | None) -> None:
        """Show the whole of a cell, large; with None go back, unless the player has taken over."""
        camera = self.camera
        goal = self.camera.goal
        ours = self._closed_in and self._closed_in[1][:2] == goal[:2]
        wide = self._closed_in[0] if self._closed_in and ours else goal
        if cell is None:
            self._closed_in = None
            camera.glide_to(goal._replace(target=wide.target, distance=wide.distance))
            self.keep_in_frame()
        else:
            camera.glide_to(close_up(cell, goal, self._aspect, _CLAIMABLE / self.rect.height))
            self._closed_in = wide, camera.goal

    @property
    def _held_back(self) -> bool:
        return bool(self.dragging or self._close_up or self._closed_in)

    @property
    def _aspect(self) -> float:
        return self.rect.width / self.rect.height

    def _to_frame(self) -> Floats:
        points = np.vstack([self.stage.chunks.points_in_sight(), *self._revealed])
        if len(points) <= _FEW_TILES and not self.stage.chunks.slab:
            points = np.vstack([*self._signs_around(points), points])
        if self._wants_all or framing(points, self.camera.goal, self._aspect).distance < _VISIBLE:
            return points
        return np.array(points[np.abs(points - points[-1]).max(axis=1) <= _NEIGHBORHOOD])

    def _signs_around(self, tiles: Floats) -> list[Floats]:
        """Places that leave room in the frame for the chips' tags, and for the gaps' marks."""
        position = self.stage.position
        gaps = [gap for feature in position.held() for gap in position.gaps.of(feature)]
        low, high = tiles.min(axis=0) - _OVERHANG, tiles.max(axis=0) + _OVERHANG
        chips = [np.add(chip.cell, (0, _OVERHANG, 0)) for chip in position.placed()]
        return [*chips, *(np.clip(gap, low, high) for gap in gaps)]

    def fly_to(self, place: ArrayLike) -> None:
        self.camera.fly_to(place, _CLOSE_UP)

    def show_all_of(self, cells: Floats, always: bool) -> None:
        """Frame cells that are out of sight or too small to read, or `always`."""
        goal = self.camera.goal
        if always or goal.distance > _READABLE or not in_frame(cells, goal, self._aspect):
            framed = framing(cells, goal, self._aspect)
            nearest = min(goal.distance, _CLOSE_UP)  # A small field is seen from closer still.
            self.camera.glide_to(framed._replace(distance=max(framed.distance, nearest)))
            self.camera.following = False

    def frame_from_the_side(self, cells: Floats, swing: float) -> None:
        """Frame cells from the usual direction, turned by `swing` radians, and follow on."""
        self.camera.glide_to(framing(cells, Pose(yaw=Pose().yaw + swing), self._aspect))
        self.camera.following = True
        self._closed_in = None

    def reveal(self, cell: Cell, turning: bool) -> None:
        """Turn to where a cell can be seen, and come nearer if it would be out of sight or tiny."""
        camera = self.camera
        following = self.camera.following
        self._revealed = [cell]
        if self._closed_in:
            self.close_in(None)
        if turning and not self.stage.chunks.slab:
            self._own_side = self._own_side or camera.goal
            camera.glide_to(clear_view_of(cell, camera.goal, self.stage.chunks))
        self.keep_in_frame()
        seen = in_frame(np.array([cell], float), camera.goal, self._aspect)
        if camera.goal.distance > 1.5 * _READABLE or not seen:
            camera.fly_to(cell, 1.4 * _CLOSE_UP)
            camera.following = following
            self._close_up = True  # The player has not taken over.

    def drag(self, by: Point, kind: Drag) -> None:
        self.dragging = True
        self._own_side = None
        if kind is Drag.ZOOM:
            self.camera.zoom(-by[1] / 30)
        elif kind is Drag.MOVE or self.drag_mode == "move":
            self.camera.shift(-by[0] / self.rect.height, by[1] / self.rect.height)
        else:
            self.camera.turn(-by[0] * _TURN_PER_POINT, by[1] * _TURN_PER_POINT)

    def drop(self) -> None:
        self.dragging = False
        self.keep_in_frame()

    def act(self, action: Action) -> bool:
        """Do what a key asks. Returns whether it was one for the camera or the view."""
        camera = self.camera
        goal = self.camera.goal
        if action in VIEW_ACTIONS:
            self.view = VIEW_ACTIONS[action]
        elif action in ARROWS and self.drag_mode == "turn":
            x, y = ARROWS[action]
            self._own_side = None
            camera.goal = goal._replace(yaw=goal.yaw - x * TURN_STEP)
            camera.glide_to(camera.goal._replace(pitch=goal.pitch + y * TURN_STEP))
            self.keep_in_frame()
        elif step := ARROWS.get(action) or SHIFTED_ARROWS.get(action):
            camera.glide_sideways(step[0] / 12, -step[1] / 12)
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            camera.zoom(1.5 if action is Action.ZOOM_IN else -1.5)
        elif action is Action.FRAME:
            if goal == self._framed and not self.stage.chunks.slab:
                self._own_side = None
                camera.glide_to(goal._replace(yaw=Pose().yaw, pitch=Pose().pitch))
            self._wants_all = True
            self.frame_all()
            self._framed = camera.goal
        else:
            return False
        return True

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
