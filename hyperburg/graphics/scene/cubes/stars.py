"""Where the chips' stars are in a picture. Each faces the eye, on a stem above its piece."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens

_STEM = 1.9
"""The distance from a foot to the middle of its star, in the star's radii."""
_NUDGES = 4
_TILE_RADIUS = 0.75
_HIDDEN = 1e30
_SMALL_BY_COUNT = (10, 24), (0.66, 0.46)
"""Two numbers of stars, and for each the size of a rival's star as a share of the viewer's."""


class Star(NamedTuple):
    """A chip whose stem stands on a point in space."""

    chip: Chip
    point: Floats
    color: int
    """Its place in `PLAYER_LOOKS`."""
    large: bool


class SeenStar(NamedTuple):
    """A star in a picture. Lengths are in pixels, and the depth of its foot is in cells."""

    star: Star
    x: float
    y: float
    foot_x: float
    foot_y: float
    radius: float
    depth: float


def stars_in_sight(lens: Lens, stars: Sequence[Star], scale: float) -> list[SeenStar]:
    """Return a `SeenStar` for each chip's star, with its place and size, in drawing order.

    Only stars that are too near the eye, or behind it, are left out. The picture has `scale` pixels
    to a point. Nearer stars are larger, but none is too small to point at.
    """
    seen = lens.project(np.reshape([star.point for star in stars], (-1, 3)))
    order = [index for index in range(len(stars)) if seen[index, 2] > lens.near]
    order.sort(key=lambda index: (stars[index].large, -seen[index, 2]))
    feet = seen[order, :2]
    depths = seen[order, 2:]
    largest = min(16 * scale, lens.size[1] / 13)
    radii = np.minimum(10 * scale + 0.035 * lens.focal / depths, largest)
    small = np.interp(len(stars), *_SMALL_BY_COUNT)
    radii *= np.reshape([1 if stars[index].large else small for index in order], (-1, 1))
    rows = np.hstack([_middles_above(feet, radii), feet, radii, depths]).tolist()
    return [SeenStar(stars[index], *row) for index, row in zip(order, rows, strict=True)]


def hidden_behind(stars: Sequence[SeenStar], middle: Floats, lens: Lens) -> list[SeenStar]:
    """Return the stars, with those behind a lone tile at `middle` marked as hidden.

    Such a star gets a huge depth, and so is drawn hollow. The board's depth buffer lacks the lone
    tile, and a solid star behind it would seem to stand on it.
    """
    x, y, depth = lens.project(middle).tolist()
    reach = _TILE_RADIUS * lens.focal / max(depth, lens.near)
    return [
        seen._replace(depth=_HIDDEN)
        if seen.depth > depth and dist((x, y), (seen.x, seen.y)) < reach
        else seen
        for seen in stars
    ]


def _middles_above(feet: Floats, radii: Floats) -> Floats:
    """Return the stars' middles: above their stems' feet, and nudged so as not to overlap.

    Nudges, unlike a search for free places, change smoothly as the camera turns.
    """
    # Points are complex numbers here, which numpy handles much faster than pairs.
    foot_points = feet[:, 0] + 1j * feet[:, 1]
    middles = foot_points - 1j * _STEM * radii[:, 0]
    numbers = np.arange(len(feet))
    # Two stars on one spot need a direction to part in. It is 0 between a star and itself.
    sideways = np.sign(numbers[:, None] - numbers)
    room = 1.15 * (radii + radii.T) * np.abs(sideways)
    for _ in range(_NUDGES):
        for obstacles in (foot_points, middles):
            apart = middles[:, None] - obstacles + sideways
            overlap = np.maximum(room / (np.abs(apart) + 1e-6) - 1, 0)
            push = (apart * overlap).sum(axis=1)
            middles = middles + (0.5 * push.real + 0.3j * push.imag)
    return np.column_stack([middles.real, middles.imag])
