"""Rotations in space, as 3×3 matrices."""

from math import acos

import numpy as np
from pyrr import matrix33

from hyperburg.graphics.scene.geometry import Floats


def rotation_about(axis: Floats, angle: float) -> Floats:
    """Return the matrix, for row vectors, that rotates by `angle` radians about an axis."""
    return np.asarray(matrix33.create_from_axis_rotation(axis, angle, dtype=float))


def rotation_angle(rotation: Floats) -> float:
    """Return the angle by which a rotation matrix turns, from 0 to π."""
    return acos(min(max((np.trace(rotation) - 1) / 2, -1), 1))


def partial_rotation(rotation: Floats, share: float) -> Floats:
    """Return the matrix that turns about a rotation's axis by a share (0 to 1) of its angle."""
    # The axis is the direction that the rotation leaves alone. This holds at a half turn too.
    axis = np.linalg.eigh(rotation + rotation.T)[1][:, -1]
    turn = rotation_about(axis, share * rotation_angle(rotation))
    # The axis has no sign, so take whichever of the two ways around is nearer to the rotation.
    return max(turn, turn.T, key=lambda way: (way * rotation).sum())
