"""The chart of a cube planet as a globe: a cube that is rounded part of the way to a sphere."""

from collections.abc import Hashable
from itertools import product
from math import acos, pi, tau
from typing import Any

import numpy as np

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.graphics.scene.geometry import unit
from hyperburg.graphics.scene.land.charts.chart import (
    CLAIMING_SIZE,
    ZOOM_STEP,
    Chart,
    Heading,
    glide_share,
)
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, LocalAxes, to_2d, to_3d
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage
from hyperburg.graphics.scene.rotations import partial_rotation, rotation_about, rotation_angle
from hyperburg.graphics.scene.saved_camera import read_numbers

_CORNER_RADIUS = 3**0.25
"""The planet is x⁴ + y⁴ + z⁴ = 1, so a corner lies this far from its center."""
_TOWARD_VIEWER = np.array((0.0, 0, 1))
_FRONT = unit((-0.33, -0.26, 1))
"""The direction that cells are turned to: a little aside, so that more than one side shows."""
_SUN = unit((-0.5, 0.5, 0.75))
_VIEW_DIRECTIONS = unit(
    np.array([each for each in product(range(-5, 6, 2), repeat=3) if 5 in map(abs, each)], float)
)
"""Directions all around the planet to look from. None looks squarely at a side."""
_PICTURE_SHARE = 0.94
"""The planet's corners reach this far toward the picture's sides, leaving room for markers."""
_MIN_ZOOM = 0.7
_MAX_ZOOM = 2.6

# A cell's "facing" is the cosine of the angle between its normal and the way to the viewer.
_MIN_FACING_TO_DRAW = -0.5
"""A cell that faces away by more than this shows not even its towers."""
_GOOD_FACING = 0.8


def _round_cube(points: Reals) -> Reals:
    """Map points from the cube between -1 and 1 onto the planet, keeping cells alike in size."""
    spread = (points + np.tan(points * (pi / 4))) / 2
    squares = spread * spread
    return np.asarray(spread / np.sqrt(np.sqrt((squares * squares).sum(axis=-1, keepdims=True))))


def _normals(points: Reals) -> Reals:
    """Return the planet's outward unit normals at points on it."""
    return unit(points * points * points)


def _rotation_between(start: Reals, end: Reals) -> Reals:
    """Return the shortest rotation, for row vectors, that takes one unit vector to another."""
    axis = np.cross(start, end)
    angle = np.arctan2(np.linalg.norm(axis), start @ end)
    return rotation_about(axis if axis.any() else np.array((0.0, 1, 0)), float(angle))


class GlobeChart(Chart):
    """The planet as a globe. A frame is a cell's middle on the cube, its unit x and its unit y."""

    name = "globe"
    title = ContextMessage("view of the board", "Globe")
    tip = Message("The planet. Drag to turn it.")
    is_solid = True
    min_visible = 0.3
    min_for_signs = 0.4
    min_readable = 0.7

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        cube = stage.surface
        assert isinstance(cube, CubeSurface)
        self._cells_per_edge = cube.squares
        rows = []
        for cell in stage.tree.cells:
            north, east = cube.directions(cell)[:2]
            rows.append((cell, east, north))
        self._frames = (np.array(rows, float) * [[1], [2], [2]] / cube.squares).reshape(-1, 9)
        self._middles = _round_cube(self._frames[:, :3])
        start_x, start_y = unit(self._frames[0, 3:].reshape(2, 3))
        facing_start = np.array([start_x, start_y, np.cross(start_x, start_y)]).T
        self._home = facing_start @ _rotation_between(_TOWARD_VIEWER, _FRONT)
        self._rotation = self._home
        self._rotation_goal = self._home
        self._zoom = 1.0

    @property
    def stamp(self) -> Hashable:
        """A value that changes whenever the rotation, the zoom or the picture's size does."""
        return self._rotation.tobytes(), self._zoom, self.size

    @property
    def _radius(self) -> float:
        """The distance in the picture from the planet's center to the middle of a side."""
        return self._zoom * _PICTURE_SHARE * min(self.size) / 2 / _CORNER_RADIUS

    @property
    def _cell_size(self) -> float:
        """The width of a cell in the picture, where it faces the viewer."""
        return self._radius * 1.7 / self._cells_per_edge

    def _on_planet(self, frames: Frames, points: Points) -> Reals:
        """Return where points of cells lie on the planet, before the camera turns and scales it."""
        x = points.real[..., None]
        y = points.imag[..., None]
        return _round_cube(frames[..., :3] + x * frames[..., 3:6] + y * frames[..., 6:])

    def project(self, frames: Frames, points: Points) -> Reals:
        """Return one array, whose last axis is the x, y and z in the picture of points on cells."""
        return np.asarray(self._on_planet(frames, points) @ (self._rotation * self._radius))

    def axes(self, frames: Frames, points: Points, spins: Points) -> LocalAxes:
        """Return the ground's scale and directions at points on cells. The scale never varies."""
        here = self._on_planet(frames, points)
        east = unit(self._on_planet(frames, points + 1e-3 * spins) - here)
        scale = np.full(here.shape[:-1], self._cell_size)
        return LocalAxes(scale, east @ self._rotation, _normals(here) @ self._rotation)

    def prominence(self, axes: LocalAxes) -> Reals:
        """Return how squarely cells face the viewer, from 0 to 1, since all have the same scale."""
        return np.asarray(np.clip(1.2 * axes.normal[..., 2], 0, 1))

    def edge_segments(self, scales: Reals) -> Numbers:
        """Return how many segments draw each cell's curved edge: more on a small planet."""
        return np.full(len(scales), 6 if self._cells_per_edge < 5 else 4)

    def brightness(self, places: Reals) -> Reals:
        """Return the ground's brightness at places of the picture, by how it faces the sun."""
        sunlight = _normals(places @ self._rotation.T) @ (self._rotation @ _SUN)
        return np.asarray(0.68 + 0.36 * np.clip(sunlight + 0.3, 0, 1))

    def cells_in_view(self, min_size: float) -> tuple[Numbers, Frames]:
        """Return the numbers and frames of the cells on the near side, or just over the horizon.

        `min_size` is ignored.
        """
        facing = _normals(self._middles) @ self._rotation[:, 2]
        numbers = np.flatnonzero(facing > _MIN_FACING_TO_DRAW)
        return numbers, self._frames[numbers]

    def grid_frames(self, min_size: float) -> Frames:
        """Return the frames that place all the empty cells, on either side of the planet."""
        return np.asarray(self._frames[self.stage.kinds == EMPTY])

    def heading_to(self, number: int) -> Heading:
        """Return a cell's direction from the middle, and its distance in cell widths."""
        x, y, z = unit(self._middles[number] @ self._rotation)
        cells_around_planet = 4 * self._cells_per_edge
        return Heading.toward(complex(x, y), acos(min(max(z, -1), 1)) / tau * cells_around_planet)

    def outline(self) -> Points:
        """Return the planet's silhouette, as points of the picture."""
        # The point that reaches farthest in a direction has that direction as its normal.
        normals = to_3d(np.exp(1j * np.linspace(0, tau, 97))) @ self._rotation.T
        points = np.cbrt(normals)
        points /= (points**4).sum(axis=1, keepdims=True) ** 0.25
        return to_2d(points @ self._rotation) * self._radius

    def drag(self, start: complex, end: complex) -> None:
        """Turn the planet at once with the pointer, which ends any turn that was under way."""
        by = end - start
        if by:
            axis = np.array((-by.imag, by.real, 0))
            self._rotation = self._rotation @ rotation_about(axis, abs(by) / self._radius / 1.1)
            self._rotation_goal = self._rotation

    def zoom(self, point: complex, steps: float) -> None:
        """Start zooming about the middle, within the limits. `point` is ignored."""
        self.zoom_goal = min(max(self.zoom_goal * ZOOM_STEP**steps, _MIN_ZOOM), _MAX_ZOOM)

    def _turn_to(self, direction: Reals, target: Reals = _TOWARD_VIEWER) -> None:
        """Start turning the planet until a direction on it points to `target` in the picture."""
        seen = direction @ self._rotation_goal
        self._rotation_goal = self._rotation_goal @ _rotation_between(seen, target)

    def _zoom_for_size(self, cell_size: float) -> float:
        """Return the zoom at which a cell would be `cell_size` wide, or the largest zoom."""
        return min(cell_size / self._cell_size * self._zoom, _MAX_ZOOM)

    def glide_to(self, numbers: Numbers) -> None:
        """Start turning some cells to the front, or only the first if they lie all around.

        A single cell is turned to where much of the board can be seen with it. The zoom is kept.
        """
        if len(numbers) == 1 and len(self.stage.laid) > 1:
            self._turn_to(self._best_view_of(numbers[0]))
            return
        middles = unit(self._middles[numbers])
        mean = middles.mean(axis=0)
        self._turn_to(unit(mean) if np.linalg.norm(mean) > 0.5 else middles[0], _FRONT)

    def _best_view_of(self, number: int) -> Reals:
        """Return a direction from which a cell is easy to see, together with most of the board.

        Looking squarely at a cell on the board's border would leave the rest edge-on.
        """
        facing = _normals(self._middles) @ _VIEW_DIRECTIONS.T
        board = np.clip(facing[np.array(self.stage.laid)] - 0.3, 0, 0.45).mean(axis=0) / 0.45
        own = facing[number]
        merit = np.where(own > _GOOD_FACING, board + 0.5 * own, own - 1)
        return np.asarray(_VIEW_DIRECTIONS[merit.argmax()])

    def frame_cells(self, numbers: Numbers, max_size: float) -> None:
        """Start turning to the side that shows the most of some cells, and zooming to fit them."""
        middles = self._middles[numbers]
        candidates = np.vstack([unit(middles.sum(axis=0) + 1e-6), _VIEW_DIRECTIONS])
        # The direction of the cells' center wins, unless another one shows more of them well.
        merit = np.clip(_normals(middles) @ candidates.T, 0, 0.5).sum(axis=0)
        self._turn_to(candidates[merit.argmax()])
        corners = self._on_planet(self._frames[numbers, None], self.polygon.corners)
        at_zoom_1 = to_2d(corners @ self._rotation_goal) * self._radius / self._zoom
        fitting = min(0.94 * self._zoom_to_fit(at_zoom_1), self._zoom_for_size(max_size))
        self.zoom_goal = max(fitting, 1)

    def frame_board(self, whole: bool = False) -> None:
        """Start turning the board's tiles to the front, with no zoom. `whole` is ignored."""
        self._rotation_goal = self._home
        self.zoom_goal = 1.0
        self.glide_to(np.array(self.stage.laid))

    def close_in(self, number: int) -> None:
        """Start turning a cell to face the viewer, zoomed in enough to choose one of its pieces."""
        middle = self._middles[number]
        # Halfway between these two, the cell is both central and seen from above.
        self._turn_to(unit(unit(middle) + _normals(middle)))
        self.zoom_goal = max(self.zoom_goal, self._zoom_for_size(CLAIMING_SIZE))

    @property
    def is_gliding(self) -> bool:
        """Whether the rotation or the zoom is still on its way."""
        return self._rotation is not self._rotation_goal or self._zoom != self.zoom_goal

    def advance(self, seconds: float) -> bool:
        """Turn and zoom a gliding camera on by some time. Returns whether it moved."""
        if not self.is_gliding:
            return False
        share = glide_share(seconds)
        remaining = self._rotation.T @ self._rotation_goal
        angle = rotation_angle(remaining)
        self._zoom += (self.zoom_goal - self._zoom) * share
        if angle * (1 - share) < 0.004 and abs(self._zoom - self.zoom_goal) < 0.004:
            self._rotation = self._rotation_goal
            self._zoom = self.zoom_goal
        else:
            self._rotation = self._rotation @ partial_rotation(remaining, share)
        return True

    def state(self) -> list[float]:
        """Return the nine numbers of the rotation that is aimed for, and then the zoom."""
        return [*self._rotation_goal.ravel().tolist(), self.zoom_goal]

    def restore(self, saved: Any) -> bool:
        """Start gliding to a saved state. Returns False unless it is a true rotation and a zoom."""
        numbers = read_numbers(saved, 10, _MAX_ZOOM)
        if not numbers:
            return False
        rotation = np.reshape(numbers[:9], (3, 3))
        is_rigid = np.allclose(rotation @ rotation.T, np.eye(3), atol=1e-4)
        if not is_rigid or np.linalg.det(rotation) < 0 or numbers[9] < _MIN_ZOOM:
            return False
        self._rotation_goal = rotation
        self.zoom_goal = numbers[9]
        return True
