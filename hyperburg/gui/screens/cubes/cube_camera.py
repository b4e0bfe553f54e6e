"""The cubes' `Camera`, which circles the board."""

from collections.abc import Sequence
from math import pi

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.camera import (
    close_up,
    framing,
    in_frame,
    pose_from_json,
    pose_to_json,
)
from hyperburg.graphics.scene.cubes.picking import clear_view_of
from hyperburg.graphics.scene.lens import Pose
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.screens.tile_game.camera_director import SavedPose
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Point

_TURN_STEP = pi / 12
_TURN_PER_POINT = 0.008
_DRIFT = 0.12
"""In radians a second."""
_CLOSE = 15.0
_READABLE = 51.0
"""The camera's distance, in cells, for a look at one place; and the most at which one reads."""
_CLAIMABLE = 108
"""How many points wide a cell must be for its pieces to be told apart."""


class CubeCamera:
    """Moves a viewport's camera as the director asks."""

    turns = True
    shows_all = True

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport
        self._camera = viewport.camera

    def pose(self) -> SavedPose:
        return {"view": self._viewport.view, "camera": pose_to_json(self._camera.goal)}

    def restore(self, pose: SavedPose) -> bool:
        goal = pose_from_json(pose.get("camera"))
        if goal:
            self._camera.glide_to(goal)
        return goal is not None

    def arrive(self) -> None:
        self._camera.arrive()

    def frame(self, asked: bool) -> None:
        if asked and not self._viewport.stage.chunks.slab:
            self._camera.glide_to(self._camera.goal._replace(yaw=Pose().yaw, pitch=Pose().pitch))
        self._viewport.frame_all(however_small=asked)

    def keep_in_frame(self) -> None:
        self._viewport.keep_in_frame()

    def shows(self, cell: Cell) -> bool:
        goal = self._camera.goal
        inside = in_frame(np.array([cell], float), goal, self._viewport.aspect)
        return inside and goal.distance <= _READABLE

    def go_to(self, cells: Sequence[Cell]) -> None:
        goal = self._camera.goal
        framed = framing(np.array(cells, float), goal, self._viewport.aspect)
        nearest = min(goal.distance, _CLOSE)  # A small board is seen from closer still.
        self._camera.glide_to(framed._replace(distance=max(framed.distance, nearest)))

    def turn_to(self, cell: Cell) -> None:
        chunks = self._viewport.stage.chunks
        if not chunks.slab:
            self._camera.glide_to(clear_view_of(cell, self._camera.goal, chunks))

    def close_in(self, cell: Cell) -> None:
        share = _CLAIMABLE / self._viewport.rect.height
        self._camera.glide_to(close_up(cell, self._camera.goal, self._viewport.aspect, share))

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        side = Pose(yaw=Pose().yaw + swing)
        self._camera.glide_to(framing(np.array(cells, float), side, self._viewport.aspect))

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        height = self._viewport.rect.height
        if kind is Drag.ZOOM:
            self._camera.zoom(-by[1] / 30)
        elif kind is Drag.MOVE:
            self._camera.shift(-by[0] / height, by[1] / height)
        else:
            self._camera.turn(-by[0] * _TURN_PER_POINT, by[1] * _TURN_PER_POINT)

    def drop(self) -> None:
        return

    def zoom(self, point: Point, steps: float) -> None:
        self._camera.zoom(steps)

    def nudge(self, direction: tuple[int, int], kind: Drag) -> None:
        right, down = direction
        camera = self._camera
        if kind is Drag.TURN:
            camera.goal = camera.goal._replace(yaw=camera.goal.yaw - right * _TURN_STEP)
            camera.glide_to(camera.goal._replace(pitch=camera.goal.pitch + down * _TURN_STEP))
        else:
            camera.glide_sideways(right / 12, -down / 12)

    def drift(self, seconds: float) -> bool:
        self._camera.turn(seconds * _DRIFT, 0)
        return self._viewport.drafts_motion
