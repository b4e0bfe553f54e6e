"""The cube planet as a globe: a cube that is puffed part of the way to a sphere."""

from collections.abc import Hashable
from itertools import product
from math import acos, pi, tau
from typing import Any

import numpy as np
from pyrr import matrix33

from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.graphics.scene.geometry import unit
from hyperburg.graphics.scene.land.charts.chart import (
    ZOOM_STEP,
    Chart,
    Way,
    glided,
    saved_numbers,
)
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, Stance, in_plane, in_space
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage

_CORNER = 3**0.25
"""The planet is x⁴ + y⁴ + z⁴ = 1, so this is how far out a corner lies."""
_FRONT = unit((-0.33, -0.26, 1))
"""Where a cell is turned to: a little aside, so that more than one side shows."""
_SUN = unit((-0.5, 0.5, 0.75))
_BEHIND = -0.5
"""A cell that faces away by more than this shows not even its towers."""
_ZOOMS = 0.7, 2.6
_AHEAD = np.array((0.0, 0, 1))
_VIEWS = unit(np.array([w for w in product(range(-5, 6, 2), repeat=3) if 5 in map(abs, w)], float))
"""Directions to look from, none of them squarely at a side."""
_PLAIN = 0.8
"""A cell that faces the viewer by this much is large enough to claim on."""


def _puffed(points: Reals) -> Reals:
    """From the cube between -1 and 1 to the planet. The tangent keeps cells alike in size."""
    spread = (points + np.tan(points * (pi / 4))) / 2
    squares = spread * spread
    return np.asarray(spread / np.sqrt(np.sqrt((squares * squares).sum(axis=-1, keepdims=True))))


def _normals(points: Reals) -> Reals:
    return unit(points * points * points)


def _turn(start: Reals, end: Reals) -> Reals:
    """The shortest rotation, for row vectors, that takes one unit vector to another."""
    axis = np.cross(start, end)
    angle = np.arctan2(np.linalg.norm(axis), start @ end)
    return _about(axis if axis.any() else np.array((0.0, 1, 0)), float(angle))


def _about(axis: Reals, angle: float) -> Reals:
    return np.asarray(matrix33.create_from_axis_rotation(axis, angle, dtype=float))


class Planet(Chart):
    """The planet as a globe. A frame is a cell's middle on the cube, its unit x and its unit y."""

    name = "globe"
    title = "Globe"
    tip = "The planet, which turns when it is dragged"
    is_solid = True
    smallest = 0.2
    signed_from = 0.4
    readable = 0.7
    claimable = 0.7

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        assert isinstance(stage.surface, CubeSurface)
        cube = stage.surface
        self._squares = stage.surface.squares
        rows = [(cell, *cube.directions(cell)[1::-1]) for cell in stage.tree.cells]
        self._frames = (np.array(rows, float) * [[1], [2], [2]] / cube.squares).reshape(-1, 9)
        self._middles = _puffed(self._frames[:, :3])
        east, north = unit(self._frames[0, 3:].reshape(2, 3))
        self._home = np.array([east, north, np.cross(east, north)]).T @ _turn(_AHEAD, _FRONT)
        self._rotation = self._goal = self._home
        self._zoom = self._zoom_goal = 1.0

    @property
    def stamp(self) -> Hashable:
        return self._rotation.tobytes(), self._zoom, self.size

    @property
    def _radius(self) -> float:
        """To the middle of a side. The corners still fit into the picture."""
        return self._zoom * min(self.size) / 2 / _CORNER

    @property
    def _cell_size(self) -> float:
        return self._radius * 1.7 / self._squares

    def _on_planet(self, frames: Frames, points: Points) -> Reals:
        x, y = points.real[..., None], points.imag[..., None]
        return _puffed(frames[..., :3] + x * frames[..., 3:6] + y * frames[..., 6:])

    def project(self, frames: Frames, points: Points) -> Reals:
        return np.asarray(self._on_planet(frames, points) @ (self._rotation * self._radius))

    def stance(self, frames: Frames, points: Points, spins: Points) -> Stance:
        here = self._on_planet(frames, points)
        east = unit(self._on_planet(frames, points + 1e-3 * spins) - here)
        scale = np.full(here.shape[:-1], self._cell_size)
        return Stance(scale, east @ self._rotation, _normals(here) @ self._rotation)

    def prominence(self, stance: Stance) -> Reals:
        """All are alike in size, so it is how squarely they face the viewer, from 0 to 1."""
        return np.asarray(np.clip(1.2 * stance.normal[..., 2], 0, 1))

    def cuts(self, scales: Reals) -> Numbers:
        return np.full(len(scales), 6 if self._squares < 5 else 4)

    def light(self, places: Reals) -> Reals:
        sunned = _normals(places @ self._rotation.T) @ (self._rotation @ _SUN)
        return np.asarray(0.68 + 0.36 * np.clip((sunned + 0.3) / 1.0, 0, 1))

    def in_sight(self, least: float) -> tuple[Numbers, Frames]:
        numbers = np.flatnonzero(_normals(self._middles) @ self._rotation[:, 2] > _BEHIND)
        return numbers, self._frames[numbers]

    def vacant(self, least: float) -> Frames:
        return np.asarray(self._frames[self.stage.kinds == EMPTY])

    def way_to(self, number: int) -> Way:
        x, y, z = unit(self._middles[number] @ self._rotation)
        direction = complex(x, y) / abs(complex(x, y)) if x or y else 1j
        return Way(direction, acos(min(max(z, -1), 1)) / tau * 4 * self._squares)

    def outline(self) -> Points:
        # The point that reaches farthest in a direction has that direction as its normal.
        normals = in_space(np.exp(1j * np.linspace(0, tau, 97))) @ self._rotation.T
        points = np.cbrt(normals)
        points /= (points**4).sum(axis=1, keepdims=True) ** 0.25
        return in_plane(points @ self._rotation) * self._radius

    def rim(self, directions: Points) -> Points:
        border = super().rim(directions)
        round_it = self._radius * 1.4
        return np.asarray(np.where(abs(border) < round_it, border, directions * round_it))

    def drag(self, start: complex, end: complex) -> None:
        if by := end - start:
            turn = _about(np.array((-by.imag, by.real, 0)), abs(by) / self._radius / 1.1)
            self._rotation = self._goal = self._rotation @ turn

    def zoom(self, point: complex, steps: float) -> None:
        self._zoom_goal = min(max(self._zoom_goal * ZOOM_STEP**steps, _ZOOMS[0]), _ZOOMS[1])

    def glide_to(self, numbers: Numbers) -> None:
        if len(numbers) == 1 and len(self.stage.laid) > 1:
            self._goal = self._goal @ _turn(self._best_view_of(numbers[0]) @ self._goal, _AHEAD)
            return
        middles = unit(self._middles[numbers])
        mean = middles.mean(axis=0)
        toward = unit(mean) if np.linalg.norm(mean) > 0.5 else middles[0]
        self._goal = self._goal @ _turn(toward @ self._goal, _FRONT)

    def _best_view_of(self, number: int) -> Reals:
        """The direction from which a cell is plain to see, and with it most of the field.

        Facing a cell on the field's border squarely would leave all the rest edge-on.
        """
        facing = _normals(self._middles) @ _VIEWS.T
        field = np.clip(facing[np.array(self.stage.laid)] - 0.3, 0, 0.45).mean(axis=0) / 0.45
        merit = np.where(facing[number] > _PLAIN, field + 0.5 * facing[number], facing[number] - 1)
        return np.asarray(_VIEWS[merit.argmax()])

    def frame_field(self, whole: bool = False) -> None:
        self._goal = self._home
        self._zoom_goal = 1.0
        self.glide_to(np.array(self.stage.laid))

    @property
    def is_gliding(self) -> bool:
        return self._rotation is not self._goal or self._zoom != self._zoom_goal

    def advance(self, seconds: float) -> bool:
        if not self.is_gliding:
            return False
        share = glided(seconds)
        left = self._rotation.T @ self._goal
        angle = acos(min(max((np.trace(left) - 1) / 2, -1), 1))
        self._zoom += (self._zoom_goal - self._zoom) * share
        if angle * (1 - share) < 0.004 and abs(self._zoom - self._zoom_goal) < 0.004:
            self._rotation = self._goal
            self._zoom = self._zoom_goal
            return True
        axis = (left - left.T)[(1, 2, 0), (2, 0, 1)]
        axis = axis if abs(axis).max() > 1e-9 else np.ones(3)  # Any way leads out of a half turn.
        self._rotation = self._rotation @ _about(axis, angle * share)
        return True

    def state(self) -> list[float]:
        return [*self._goal.ravel().tolist(), self._zoom_goal]

    def restore(self, saved: Any) -> bool:
        if not (numbers := saved_numbers(saved, 10, _ZOOMS[1])):
            return False
        rotation = np.reshape(numbers[:9], (3, 3))
        rigid = np.allclose(rotation @ rotation.T, np.eye(3), atol=1e-4)
        if not rigid or np.linalg.det(rotation) < 0 or numbers[9] < _ZOOMS[0]:
            return False
        self._goal = rotation
        self._zoom_goal = numbers[9]
        return True
