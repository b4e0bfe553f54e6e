"""How a cell's own points come to lie in a picture.

The picture counts points from its middle: x right, y up and z toward the viewer. A *frame* is a
few numbers that place one cell, and only its own projection knows what they mean. Frames and
points broadcast against each other, as numpy's arrays do.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals

Frames = NDArray[Any]

_SPECK = 16
"""A flat cell that is smaller than this shows no border."""


class Stance(NamedTuple):
    """How a model stands at each of some points: its size, its own x, and its own up."""

    scale: Reals
    east: Reals
    normal: Reals


def in_space(points: Points) -> Reals:
    """Points of the picture's own plane as x, y and z."""
    spatial = np.zeros((*points.shape, 3))
    spatial[..., 0] = points.real
    spatial[..., 1] = points.imag
    return spatial


def in_plane(points: Reals) -> Points:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def upright(easts: Points) -> Stance:
    """The stance on the picture's own plane, given where a tile's unit x points."""
    scale = abs(easts)
    east = in_space(easts / np.maximum(scale, 1e-30))
    return Stance(scale, east, np.broadcast_to((0.0, 0.0, 1.0), east.shape))


class Projection:
    """The flat one, whose frame is a cell's middle and its unit x. Curved ones override it."""

    has_cusps = False
    """Whether a cell's corners lie at infinity."""
    reach = 1.0
    """How much more of a cell shows than its size in the middle says."""
    is_solid = False
    """Whether it is a body with a far side, and not a sheet."""

    def project(self, frames: Frames, points: Points) -> Reals:
        return in_space(frames[..., 0] + frames[..., 1] * points)

    def stance(self, frames: Frames, points: Points, spins: Points) -> Stance:
        """`spins` turn the models with their tiles."""
        return upright(frames[..., 1] * spins * np.ones(points.shape))

    def cuts(self, scales: Reals) -> Numbers:
        """Into how many straight stretches the edges of cells of these sizes must be cut."""
        return np.asarray(scales >= _SPECK, np.intp)

    def light(self, places: Reals) -> Reals | float:
        """How bright the ground is at projected points."""
        return 1.0
