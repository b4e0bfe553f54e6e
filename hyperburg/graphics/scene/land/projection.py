"""How the points of a cell are mapped into the picture.

The picture's origin is the chart's center, with x right, y up and z toward the viewer.
A *frame* is a few numbers that place one cell, and only the projection that made it knows what they
mean. Arrays of frames and of points broadcast against each other.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals

Frames = NDArray[Any]

_MIN_SIZE_WITH_BORDER = 16


class LocalAxes(NamedTuple):
    """The ground at some points of the picture: its scale, its x direction and its up direction."""

    scale: Reals
    east: Reals
    normal: Reals


def to_3d(points: Points) -> Reals:
    """Convert complex points to rows of x, y and z, with z = 0."""
    rows = np.zeros((*points.shape, 3))
    rows[..., 0] = points.real
    rows[..., 1] = points.imag
    return rows


def to_2d(points: Reals) -> Points:
    """Convert rows of x, y and z to complex points, dropping z."""
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def flat_axes(easts: Points) -> LocalAxes:
    """Return `LocalAxes` for flat ground, given where its unit x vectors are drawn."""
    scale = abs(easts)
    east = to_3d(easts / np.maximum(scale, 1e-30))
    return LocalAxes(scale, east, np.broadcast_to((0.0, 0.0, 1.0), east.shape))


class Projection:
    """The flat projection, in which a frame is a cell's middle and its unit x vector.

    Curved charts override its methods.
    """

    has_cusps = False
    """Whether a cell's corners lie at infinity."""
    reach = 1.0
    """How much larger a cell looks than the scale at its middle suggests."""
    is_solid = False
    """Whether the surface is a body with a far side."""

    def project(self, frames: Frames, points: Points) -> Reals:
        """Return the x, y and z in the picture of points on the cells that have these frames."""
        return to_3d(frames[..., 0] + frames[..., 1] * points)

    def axes(self, frames: Frames, points: Points, spins: Points) -> LocalAxes:
        """Return the ground's scale, x direction and normal in the picture, at points on cells.

        `spins` are unit complex numbers that turn the x direction with each cell's tile.
        """
        return flat_axes(frames[..., 1] * spins * np.ones(points.shape))

    def edge_segments(self, scales: Reals) -> Numbers:
        """Return how many straight segments an edge needs, for cells of these sizes.

        0 means that the cell is so small that its corners are enough.
        """
        return np.asarray(scales >= _MIN_SIZE_WITH_BORDER, np.intp)

    def brightness(self, places: Reals) -> Reals | float:
        """Return how brightly the ground is lit at points of the picture: 1 on flat ground."""
        return 1.0
