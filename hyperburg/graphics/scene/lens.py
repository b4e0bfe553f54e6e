"""Perspective: from points in space to pixels in a picture, and back."""

from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin, tan
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pyrr import matrix44

from hyperburg.graphics.scene.geometry import Floats, unit

FIELD_OF_VIEW = 34.0
SLOPE = tan(radians(FIELD_OF_VIEW / 2))

CUTAWAY = 0.45
"""What is nearer than this share of the distance is cut away, so one can zoom into the field."""


class Pose(NamedTuple):
    """The camera looks at `target` from `distance` away. Angles are in radians; y stays up."""

    target: tuple[float, float, float] = (0.0, 0.0, 0.0)
    distance: float = 8.0
    yaw: float = 0.6
    pitch: float = 0.42


def toward_eye(yaw: float, pitch: float) -> Floats:
    """Return the unit vector from a camera's target toward its eye."""
    return np.array([sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)])


def basis_of(pose: Pose) -> Floats:
    """Return the directions right, up and toward the eye, as the rows of a matrix."""
    back = toward_eye(pose.yaw, pose.pitch)
    right = np.array([cos(pose.yaw), 0.0, -sin(pose.yaw)])
    return np.array([right, toward_eye(pose.yaw, pose.pitch + np.pi / 2), back])


@dataclass(frozen=True)
class Lens:
    """A camera's pose with a picture's size, which projects points in space to pixels.

    Pixels count from the picture's top left corner.
    """

    pose: Pose
    size: tuple[int, int]

    @cached_property
    def basis(self) -> Floats:
        """The directions right, up and toward the eye, as the rows of a matrix."""
        return basis_of(self.pose)

    @cached_property
    def eye(self) -> Floats:
        """The point in space from which the picture is seen."""
        return np.array(self.pose.target + self.basis[2] * self.pose.distance)

    @property
    def near(self) -> float:
        """The depth at which the picture begins. Anything nearer is not drawn."""
        return self.pose.distance * CUTAWAY

    @property
    def far(self) -> float:
        """The depth at which the picture ends. Anything farther is not drawn."""
        return self.pose.distance * 3 + 200

    @property
    def focal(self) -> float:
        """The focal length in pixels: how wide a cell is drawn when it is one cell away."""
        return self.size[1] / 2 / SLOPE

    @cached_property
    def matrix(self) -> Floats:
        """The matrix from space to clip coordinates, for row vectors."""
        view = np.eye(4)
        view[:3, :3] = self.basis.T
        view[3, :3] = -self.basis @ self.eye
        aspect = self.size[0] / self.size[1]
        far = self.far
        return np.array(
            view @ matrix44.create_perspective_projection(FIELD_OF_VIEW, aspect, self.near, far)
        )

    @property
    def depth_to_clip(self) -> tuple[float, float]:
        """The numbers a and b for which clip z over w is a + b / depth."""
        near = self.near
        far = self.far
        return (far + near) / (far - near), -2 * far * near / (far - near)

    def project(self, points: ArrayLike) -> Floats:
        """Return each point's x and y in pixels from the picture's top left corner, and its depth.

        The depth is in cells, and is negative behind the eye.
        """
        seen = (np.asarray(points, float) - self.eye) @ self.basis.T * (1, -1, -1)
        scale = self.focal / np.maximum(np.abs(seen[..., 2:]), 1e-3)
        seen[..., :2] = seen[..., :2] * scale + np.array(self.size) / 2
        return np.array(seen)

    def sees(self, point: ArrayLike, margin: float = 0) -> bool:
        """Whether a point in space is in the picture, at least `margin` pixels from its edges."""
        x, y, depth = self.project(point)
        inside = margin <= x <= self.size[0] - margin and margin <= y <= self.size[1] - margin
        return bool(inside and depth > self.near)

    def box_around(
        self, points: Floats, margin: float, reach: float = 0
    ) -> tuple[int, int, int, int] | None:
        """Return the picture's box that encloses some points in space, or None if it is empty.

        The box is left, bottom, width and height, in pixels. It takes in `reach` cells around each
        point, and `margin` pixels more. If any of that is nearer than `near`, the box is the whole
        picture.
        """
        if not len(points):
            return None
        seen = self.project(points)
        if seen[:, 2].min() - reach < self.near:
            return (0, 0, *self.size)
        room = margin + reach * self.focal / (seen[:, 2:] - reach)
        left, top = np.clip((seen[:, :2] - room).min(axis=0), 0, self.size).astype(int).tolist()
        right, low = np.clip((seen[:, :2] + room).max(axis=0), 0, self.size).astype(int).tolist()
        empty = left == right or top == low
        return None if empty else (left, self.size[1] - low, right - left, low - top)

    def ray(self, x: float, y: float) -> tuple[Floats, Floats]:
        """Return the line of sight through a pixel, as a point in space and a unit direction.

        The pixel is measured from the picture's top left corner. The point is where the line enters
        the picture, at the depth `near`.
        """
        offset = (x - self.size[0] / 2) / self.focal, (self.size[1] / 2 - y) / self.focal, -1.0
        direction = np.array(offset) @ self.basis
        return self.eye + direction * self.near, unit(direction)
