"""The chart of a flat world, seen from above. It pans, zooms and keeps the board in frame."""

from collections.abc import Hashable
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.graphics.scene.land.charts.chart import (
    CLAIMING_SIZE,
    ZOOM_STEP,
    Chart,
    Heading,
    glide_share,
)
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Polygon
from hyperburg.graphics.scene.land.projection import Frames
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.saved_camera import read_numbers

# These are sizes of a cell in the picture.
_MIN_SAVED_SIZE = 2.0
_MIN_SIZE_FOR_GRID = 24.0
_PLAYABLE_SIZE = 26.0
_VISITING_SIZE = 70.0
_MAX_FRAMING_SIZE = 150.0
_MAX_SIZE = 320.0


class FlatPose(NamedTuple):
    """A flat camera: the point of the plane in the picture's middle, and the size of a cell."""

    middle: complex
    scale: float


def neighbor_frame(polygon: Polygon, frame: Points, edge: int, back: int) -> Points:
    """Return the middle and the x direction of the cell across `edge` of a flat cell.

    `frame` is the same pair for that cell, and `back` is the neighbor's edge that touches it.
    """
    middle, east = frame
    turned = -east * polygon.normals[edge] / polygon.normals[back]
    return np.array([middle + 2 * east * polygon.middles[edge], turned])


class FlatChart(Chart):
    """A flat tiling, seen from above."""

    name = "plane"
    title: Message = ContextMessage("view of the board", "Plane")
    tip = Message("The board from above")
    can_show_everything = True
    min_for_signs = 9.0
    min_readable = 20.0
    _margin = 1.75
    """The room that is framed around the tiles for the next ones, in cell widths."""

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        self._frames: Points = np.array([[0j, 1]])
        """Each cell's frame, for a camera on the start with a scale of 1."""
        self.pose = FlatPose(0j, _MAX_FRAMING_SIZE)
        self.goal = self.pose

    @property
    def stamp(self) -> Hashable:
        """A value that changes whenever the camera or the picture's size does."""
        return self.pose, self.size

    def _all_frames(self) -> Points:
        """Return the middle and the x direction of every known cell, placing new cells first."""
        first = len(self._frames)
        branches = self.stage.tree.branches
        if first < len(branches):
            frames = np.resize(self._frames, (len(branches), 2))
            for number, (parent, edge, back) in enumerate(branches[first:], first):
                frames[number] = neighbor_frame(self.polygon, frames[parent], edge, back)
            self._frames = frames
        return self._frames

    def _in_view(self, frames: Points) -> tuple[Numbers, Frames]:
        """Return the indices of the cells that are in view, and their frames in the picture."""
        frames = (frames - (self.pose.middle, 0)) * self.pose.scale
        indices = np.flatnonzero(self.contains(frames[:, 0], -1.2 * self.pose.scale))
        return indices, frames[indices]

    def cells_in_view(self, min_size: float) -> tuple[Numbers, Frames]:
        """Return the numbers and frames of the known cells in view. `min_size` is ignored."""
        return self._in_view(self._all_frames())

    def grid_frames(self, min_size: float) -> Frames:
        """Return the frames of a grid of cells that covers the picture, or none if too fine."""
        if self.pose.scale < max(_MIN_SIZE_FOR_GRID, 3 * min_size):
            return np.zeros((0, 2), complex)
        steps = 2 * self.polygon.middles
        is_triangles = self.polygon.edges == 3
        first, second = steps[0] - steps[1:3] if is_triangles else steps[:2]
        basis = np.array([[first.real, second.real], [first.imag, second.imag]])
        middle = np.linalg.solve(basis, (self.pose.middle.real, self.pose.middle.imag)).round()
        reach = ceil(np.hypot(*self.size) / self.pose.scale * 0.7) + 2
        span = np.arange(-reach, reach)
        middles = ((middle[0] + span) * first + (middle[1] + span[:, None]) * second).ravel()
        frames = np.stack([middles, np.ones_like(middles)], axis=1)
        if is_triangles:  # They come in pairs, of which one is upside down.
            frames = np.vstack([frames, frames * (1, -1) + (steps[0], 0)])
        return self._in_view(frames)[1]

    def heading_to(self, number: int) -> Heading:
        """Return a cell's direction from the picture's middle, and its distance in cell widths."""
        offset = complex(self._all_frames()[number, 0]) - self.pose.middle
        return Heading.toward(offset, abs(offset) / 2 / self.polygon.apothem)

    def drag(self, start: complex, end: complex) -> None:
        """Move the camera at once with the pointer, but never far from the board."""
        middle = self.pose.middle - (end - start) / self.pose.scale
        self.pose = self._kept_near_board(FlatPose(middle, self.pose.scale))
        self.goal = self.pose

    def zoom(self, point: complex, steps: float) -> None:
        """Start zooming about a point, within limits that depend on the board's size."""
        middle, old_scale = self.goal
        min_scale = min(self._board_pose().scale, _PLAYABLE_SIZE, old_scale)
        scale = min(max(old_scale * ZOOM_STEP**steps, min_scale), _MAX_SIZE)
        self.goal = self._kept_near_board(
            FlatPose(middle + point / old_scale - point / scale, scale)
        )

    def glide_to(self, numbers: Numbers) -> None:
        """Start showing some cells, or only the first if showing all would make them too small."""
        points = self._all_frames()[numbers, 0]
        middle, scale = self._pose_around(points, self._margin, _MAX_FRAMING_SIZE)
        if scale < _PLAYABLE_SIZE:
            middle = complex(points[0])
            scale = _VISITING_SIZE
        self.goal = FlatPose(middle, min(scale, max(self.goal.scale, _VISITING_SIZE)))

    def frame_cells(self, numbers: Numbers, max_size: float) -> None:
        """Start filling the picture with some cells, none of them larger than `max_size`."""
        frames = self._all_frames()[numbers]
        corners = frames[:, :1] + frames[:, 1:] * self.polygon.corners
        self.goal = self._pose_around(corners.ravel(), 0.12, max_size)

    def frame_board(self, whole: bool = False) -> None:
        """Start gliding to where the whole board is in the picture.

        If that would make the tiles too small to play on, the camera goes to the newest tile
        instead, unless `whole` is set.
        """
        self.goal = self._board_pose()
        if self.goal.scale < _PLAYABLE_SIZE and not whole:
            newest = complex(self._board_points()[-1])
            self.goal = FlatPose(newest, 1.5 * _PLAYABLE_SIZE)

    def keep_board_in_frame(self) -> None:
        """Start framing the board again, unless it still fits and fills most of the picture.

        On a board that is too large to show whole, only the newest tile has to fit.
        """
        # While the board still fits, the camera stays put, so the picture is not always moving.
        before = self.goal
        wanted = self._board_points()
        if self._board_pose().scale < _PLAYABLE_SIZE:
            wanted = wanted[-1:]
        self.frame_board()
        margin = (self._margin - 0.2) * before.scale
        seen = (wanted - before.middle) * before.scale
        is_clear_of_panels = seen.real.min() > margin - self._framing_size[0] / 2
        still_fits = is_clear_of_panels and self.contains(seen, margin).all()
        if still_fits and before.scale > 0.8 * self.goal.scale:
            self.goal = before

    def close_in(self, number: int) -> None:
        """Start zooming in to choose a piece, keeping the cell in its place if there is room."""
        # The cell stays under the pointer that put the tile there, unless it is at the border.
        place = complex(self._all_frames()[number, 0])
        scale = max(self.goal.scale, CLAIMING_SIZE)
        seen = (place - self.goal.middle) * self.goal.scale
        max_x = max(self._framing_size[0] / 2 - 1.2 * scale, 0)
        max_y = max(self.size[1] / 2 - 1.2 * scale, 0)
        kept = complex(np.clip(seen.real, -max_x, max_x), np.clip(seen.imag, -max_y, max_y))
        self.goal = FlatPose(place - kept / scale, scale)

    @property
    def is_gliding(self) -> bool:
        """Whether the camera is still on its way to its goal."""
        return self.pose != self.goal

    def advance(self, seconds: float) -> bool:
        """Move a gliding camera on by some time. Returns whether the camera moved."""
        if not self.is_gliding:
            return False
        pose = self.pose
        goal = self.goal
        share = glide_share(seconds)
        # Blending the scale's reciprocal keeps the point that is zoomed at in its place.
        scale = 1 / (1 / pose.scale + (1 / goal.scale - 1 / pose.scale) * share)
        middle = pose.middle + (goal.middle - pose.middle) * share
        has_arrived = abs(goal.middle - middle) * scale < 1 and abs(scale / goal.scale - 1) < 0.003
        self.pose = goal if has_arrived else FlatPose(middle, scale)
        return True

    def state(self) -> list[float]:
        """Return the x, the y and the scale that the camera is at or is gliding to."""
        return [self.goal.middle.real, self.goal.middle.imag, self.goal.scale]

    def restore(self, saved: Any) -> bool:
        """Start gliding to a saved state, kept near the board. Returns False if it is damaged."""
        numbers = read_numbers(saved, 3, 1e6)
        if not numbers or not 0 < numbers[2] <= _MAX_SIZE:
            return False
        x, y, scale = numbers
        self.goal = self._kept_near_board(FlatPose(complex(x, y), max(scale, _MIN_SAVED_SIZE)))
        return True

    def _board_points(self) -> Points:
        """Return the middles of the cells that make up the board, with the newest tile last."""
        return self._all_frames()[self.stage.laid, 0]

    def _board_pose(self) -> FlatPose:
        """Return the `FlatPose` that shows the whole board, with room for the next tiles."""
        return self._pose_around(self._board_points(), self._margin, _MAX_FRAMING_SIZE)

    def _pose_around(self, points: Points, margin: float, max_scale: float) -> FlatPose:
        """Return the `FlatPose` that just shows some points, and `margin` cell widths around them.

        Its scale is at most `max_scale`.
        """
        low = complex(points.real.min(), points.imag.min())
        high = complex(points.real.max(), points.imag.max())
        width, height = self._framing_size
        span = high - low + 2 * margin * (1 + 1j)
        scale = min(width / span.real, height / span.imag, max_scale)
        return FlatPose((low + high) / 2, max(scale, _MIN_SAVED_SIZE / 100))

    def _kept_near_board(self, pose: FlatPose) -> FlatPose:
        """Return a camera's pose, moved to within two cells of the box around the board."""
        board = self._board_points()
        x = min(max(pose.middle.real, board.real.min() - 2), board.real.max() + 2)
        y = min(max(pose.middle.imag, board.imag.min() - 2), board.imag.max() + 2)
        return FlatPose(complex(x, y), pose.scale)
