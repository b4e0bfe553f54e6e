"""The cubes' `Camera`, which circles the board."""

from collections.abc import Sequence
from math import copysign, pi

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.camera import (
    cells_fit_picture,
    pose_close_to_cell,
    pose_framing_cells,
    pose_from_json,
    pose_to_json,
)
from hyperburg.graphics.scene.cubes.angles import clear_view_of, clearest_angle
from hyperburg.graphics.scene.lens import Pose
from hyperburg.gui.screens.cubes.slicer import Slicer
from hyperburg.gui.screens.cubes.viewport import TURN_PER_POINT, CubeViewport
from hyperburg.gui.screens.tile_game.camera_director import SavedPose
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Point

_TURN_STEP = pi / 12
_CLOSE = 15.0
"""The camera's distance, in cells, for a look at one place."""
_READABLE = 51.0
"""The greatest distance at which a player can build."""
_CLAIMING_SHARE = 0.3
"""While a chip is chosen, its tile is this share of the picture's height."""
_WOBBLE = 0.35
_TILT_THRESHOLD = 12
"""A drag tilts the board only once it has gone this many points up or down, beyond the `_WOBBLE`
that a hand makes for each point that it goes sideways."""


class CubeCamera:
    """Moves a viewport's camera as the director asks."""

    turns = True
    shows_all = True

    def __init__(self, viewport: CubeViewport, slicer: Slicer) -> None:
        self._viewport = viewport
        self._slicer = slicer
        self._camera = viewport.camera
        self._climb = 0.0
        """How far this drag has gone down, less its wobble, until it begins to tilt the board."""

    def pose(self) -> SavedPose:
        """Return a dict with the view's name and the pose where the glide ends, to be saved."""
        return {"view": self._viewport.view, "camera": pose_to_json(self._camera.goal)}

    def restore(self, pose: SavedPose) -> bool:
        """Start gliding to a saved camera pose. Returns False if the pose is damaged."""
        goal = pose_from_json(pose.get("camera"))
        if goal:
            self._camera.glide_to(goal)
        return goal is not None

    def arrive(self) -> None:
        """Jump the camera at once to where it is gliding."""
        self._camera.arrive()

    def frame(self, asked: bool) -> None:
        """Glide to fit the board or the close-up into the picture.

        If the player `asked` for this, even a huge board is fitted whole, and outside a slice the
        camera also turns to the clearest side. Otherwise only a huge board's newest part is fitted.
        """
        viewport = self._viewport
        stage = viewport.stage
        if asked and not stage.chunks.slab:
            subject = stage.points_to_frame() if viewport.close_up else stage.rimmed.points
            self._camera.glide_to(clearest_angle(subject, stage.chunks.points, self._camera.goal))
        viewport.frame_all(however_small=asked)

    def keep_in_frame(self) -> None:
        """Refit the camera if the board has outgrown the picture, or become too small in it."""
        self._viewport.keep_in_frame()

    def shows(self, cell: Cell) -> bool:
        """Return whether a cell will be in the picture and readable, once the camera rests.

        In a slice, the cell must also be in one of its layers.
        """
        goal = self._camera.goal
        inside = cells_fit_picture(np.array([cell], float), goal, self._viewport.aspect)
        slab = self._viewport.stage.chunks.slab
        return inside and goal.distance <= _READABLE and (not slab or slab.contains(cell))

    def go_to(self, cells: Sequence[Cell]) -> None:
        """Glide the camera to some cells without turning, and move any slice to the first."""
        self._slicer.include(cells[0])
        goal = self._camera.goal
        framed = pose_framing_cells(np.array(cells, float), goal, self._viewport.aspect)
        nearest = min(goal.distance, _CLOSE)  # A small board is seen from closer still.
        self._camera.glide_to(framed._replace(distance=max(framed.distance, nearest)))

    def turn_to(self, cell: Cell) -> None:
        """Turn the camera to the nearest side from which the fewest tiles hide a cell.

        In a slice, the camera stays as it is.
        """
        stage = self._viewport.stage
        if not stage.chunks.slab:
            self._camera.glide_to(clear_view_of(cell, self._camera.goal, stage))

    def close_in(self, cell: Cell) -> None:
        """Glide nearer to a cell, until its pieces are large enough to choose among."""
        aspect = self._viewport.aspect
        self._camera.glide_to(pose_close_to_cell(cell, self._camera.goal, aspect, _CLAIMING_SHARE))

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """Glide to frame some cells, turned by `swing` radians from the usual side."""
        side = Pose(yaw=Pose().yaw + swing)
        self._camera.glide_to(
            pose_framing_cells(np.array(cells, float), side, self._viewport.aspect)
        )

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """Zoom, pan or turn the camera by one step of a drag. `start` is ignored."""
        self._viewport.dragging = True
        height = self._viewport.rect.height
        if kind is Drag.ZOOM:
            self._camera.zoom(-by[1] / 30)
        elif kind is Drag.MOVE:
            self._camera.shift(-by[0] / height, by[1] / height)
        else:
            self._camera.turn(-by[0] * TURN_PER_POINT, self._tilt_of(by) * TURN_PER_POINT)

    def drop(self) -> None:
        """End a drag of the camera, and reset the threshold that a drag must pass to tilt."""
        self._viewport.dragging = False
        self._climb = 0.0

    def zoom(self, point: Point, steps: float) -> None:
        """Start zooming by some notches of the wheel. Positive is nearer. `point` is ignored."""
        self._camera.zoom(steps)

    def nudge(self, direction: tuple[int, int], kind: Drag) -> None:
        """Start turning or panning the camera by one step of an arrow key, right and down."""
        right, down = direction
        camera = self._camera
        if kind is Drag.TURN:
            camera.goal = camera.goal._replace(yaw=camera.goal.yaw - right * _TURN_STEP)
            camera.glide_to(camera.goal._replace(pitch=camera.goal.pitch + down * _TURN_STEP))
        else:
            camera.glide_sideways(right / 12, -down / 12)

    def _tilt_of(self, by: Point) -> float:
        """Return the part of a drag's vertical movement that tilts the board, in points.

        It is 0 until the drag has passed a threshold, so that a sideways drag never tilts. Each
        call adds its step toward that threshold.
        """
        right, down = by
        if abs(self._climb) >= _TILT_THRESHOLD:
            return down
        climb = self._climb + down
        self._climb = copysign(max(abs(climb) - _WOBBLE * abs(right), 0), climb)
        return copysign(max(abs(self._climb) - _TILT_THRESHOLD, 0), climb)
