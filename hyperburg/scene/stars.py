"""Chips on the field: stars that face the eye and show through everything."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.rules.features import Chip
from hyperburg.scene.lens import Lens
from hyperburg.scene.palette import BACKGROUND, PLAYER_LOOKS
from hyperburg.scene.shapes import Floats
from hyperburg.scene.star_shape import facets


class Star(NamedTuple):
    chip: Chip
    point: Floats


def star_radius(cell_pixels: float, picture_height: int) -> float:
    """In pixels. Nearer stars are larger, but none is ever too small to tell or to point at."""
    return min(0.1 * cell_pixels + picture_height / 95, picture_height / 17)


def stars_in_sight(lens: Lens, stars: Sequence[Star]) -> list[tuple[Star, float, float, float]]:
    """Each star with its pixel's x and y and its radius, the farthest first."""
    seen = lens.project(np.reshape([star.point for star in stars], (-1, 3))).tolist()
    return [
        (star, x, y, star_radius(lens.focal / depth, lens.size[1]))
        for (x, y, depth), star in sorted(zip(seen, stars, strict=True), key=lambda p: -p[0][2])
        if depth > lens.near
    ]


@cache
def _triangles(player: int) -> Floats:
    """Rows of x, y and color: a dark rim that sets the star off, then its facets."""
    color, rim, lit = np.array(PLAYER_LOOKS[player].color), [], []
    for start, end, brightness in facets(player):
        for point in ((0, 0), start, end):
            length = float(np.hypot(*point)) or 1.0
            rim.append([*np.multiply(point, 1 + 0.26 / length**0.4), *np.multiply(BACKGROUND, 0.4)])
            shine = 0.22 * (point == (0, 0)) + max(brightness - 1, 0)
            lit.append([*point, *np.minimum(color * brightness + shine, 1)])
    return np.array(rim + lit)


def star_triangles(lens: Lens, stars: Sequence[Star]) -> NDArray[np.float32]:
    """All the stars, facing the eye, as rows of clip x, clip y and color."""
    seen = stars_in_sight(lens, stars)
    shapes = [_triangles(star.chip.player) for star, _, _, _ in seen]
    rows = np.concatenate([np.zeros((0, 5)), *shapes])
    places = np.reshape([(x, lens.size[1] - y, radius) for _, x, y, radius in seen], (-1, 3))
    places = np.repeat(places, np.array([len(shape) for shape in shapes], int), axis=0)
    rows[:, :2] = (rows[:, :2] * places[:, 2:] + places[:, :2]) / lens.size * 2 - 1
    return rows.astype(np.float32)
