"""Chips on the field: stars that face the eye and show through everything."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.core.engine.feature import Chip
from hyperburg.graphics.color import WHITE, shaded
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND, PLAYER_LOOKS
from hyperburg.graphics.scene.star_shape import facets

_RIM = shaded(BACKGROUND, 0.4)
_STEM = 2.2
"""From a foot to the middle of its star, in the star's radii."""
_NUDGES = 4
_IN_A_CROWD = (12, 30), (1, 0.82)
"""From the first number of stars to the second, they shrink from the first size to the second."""


class Star(NamedTuple):
    """A chip at a point in space. On a stem it stands above that point, and so hides nothing."""

    chip: Chip
    point: Floats
    on_a_stem: bool = False


class SeenStar(NamedTuple):
    """A star in a picture, in pixels."""

    chip: Chip
    x: float
    y: float
    radius: float
    foot_x: float
    foot_y: float


def stars_in_sight(lens: Lens, stars: Sequence[Star]) -> list[SeenStar]:
    """The farthest first. Nearer ones are larger, but none is too small to tell or to point at."""
    seen = lens.project(np.reshape([star.point for star in stars], (-1, 3)))
    order = [i for i in np.argsort(-seen[:, 2], kind="stable").tolist() if seen[i, 2] > lens.near]
    feet = seen[order, :2]
    height = lens.size[1]
    radii = np.minimum(0.075 * lens.focal / seen[order, 2:] + height / 100, height / 20)
    radii *= np.interp(len(stars), *_IN_A_CROWD)
    stems = np.reshape([stars[i].on_a_stem for i in order], (-1, 1))
    middles = _on_stems(feet, radii, stems) if stems.any() else feet
    rows = np.hstack([middles, radii, feet]).tolist()
    return [SeenStar(stars[i].chip, *row) for i, row in zip(order, rows, strict=True)]


def _on_stems(feet: Floats, radii: Floats, stems: NDArray[np.bool_]) -> Floats:
    """Above their feet, and nudged off each other and off what the others stand on.

    Nudges, unlike a search for free places, change smoothly as the camera turns.
    """
    middles = feet - radii * stems * (0, _STEM)
    others = 1 - np.eye(len(feet))[..., None]
    sideways = np.sign(np.subtract.outer(*[np.arange(len(feet))] * 2))[..., None] * (1.0, 0)
    for _ in range(_NUDGES):
        for obstacles, room in ((middles, 2.1), (feet, 2.3)):
            apart = middles[:, None] - obstacles + sideways
            way = np.sqrt((apart * apart).sum(axis=2, keepdims=True)) + 1e-6
            push = np.maximum(room * radii[:, None] - way, 0) * others
            middles = middles + (apart / way * push).sum(axis=1) * stems * (0.5, 0.3)
    return middles


@cache
def _triangles(player: int) -> Floats:
    """Rows of x, y and color: a light rim and a dark one, for any ground, then its facets."""
    color = np.array(PLAYER_LOOKS[player].color)
    halo = []
    rim = []
    lit = []
    for start, end, brightness in facets(player):
        for point in ((0, 0), start, end):
            length = float(np.hypot(*point)) or 1.0
            halo.append([*np.multiply(point, 1 + 0.36 / length**0.4), *WHITE])
            rim.append([*np.multiply(point, 1 + 0.21 / length**0.4), *_RIM])
            shine = 0.22 * (point == (0, 0)) + max(brightness - 1, 0)
            lit.append([*point, *np.minimum(color * brightness + shine, 1)])
    return np.array(halo + rim + lit)


def star_triangles(size: tuple[int, int], stars: Sequence[SeenStar]) -> NDArray[np.float32]:
    """All the stems and then all the stars, as rows of clip x, clip y and color."""
    shapes = [_triangles(star.chip.player) for star in stars]
    rows = np.concatenate([np.zeros((0, 5)), *shapes])
    places = np.reshape([star[1:] for star in stars], (-1, 5))
    spread = np.repeat(places, np.array([len(shape) for shape in shapes], int), axis=0)
    rows[:, :2] = rows[:, :2] * spread[:, 2:3] * (1, -1) + spread[:, :2]
    colors = np.reshape([PLAYER_LOOKS[star.chip.player].color for star in stars], (-1, 1, 3))
    rows = np.concatenate([_stems(places, colors), rows])
    rows[:, :2] = (rows[:, :2] / size * 2 - 1) * (1, -1)
    return rows.astype(np.float32)


def _stems(places: Floats, colors: Floats) -> Floats:
    """Rows in pixels: a dark wedge from each star to its foot, then a bright one on that."""
    tops = places[:, :2]
    radii = places[:, 2:3]
    feet = places[:, 3:]
    down = (feet - tops) / (np.linalg.norm(feet - tops, axis=1, keepdims=True) + 1e-6)
    across = down[:, ::-1] * (1, -1)
    rows = np.empty((len(places), 6, 5))
    rows[:, :3, 2:] = _RIM
    rows[:, 3:, 2:] = colors
    for first, width, beyond in ((0, 0.36, 0.4), (3, 0.22, 0.1)):
        corners = tops + across * radii * width, tops - across * radii * width
        rows[:, first : first + 3, :2] = np.stack([*corners, feet + down * radii * beyond], axis=1)
    return rows.reshape(-1, 5)
