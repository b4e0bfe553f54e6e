"""The sky at dusk: stars and a moon over a sea of clouds, as one backdrop of colored triangles.

It is laid out in heights of the picture, with y up from the horizon, and repeats sideways.
"""

from functools import cache
from itertools import pairwise
from math import pi, sin, tau
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from hyperburg.graphics.color import Color, mixed, rgb
from hyperburg.graphics.scene.geometry import Geometry, combined, fan_triangles
from hyperburg.graphics.scene.lens import Lens, Pose

WIDTH = 3.0
"""The sky repeats after this width."""
ATTRIBUTES = (4, 4)
"""A vertex: the x of its thing, its own x from there, y, and how fast it drifts; then its color
and how far away it is, from 0 to 1."""

HAZE = rgb("#30367C")
"""What recedes into this sky takes on this color."""
NIGHT = rgb("#101248")
"""What a picture is dimmed with: on a gray ground it would lose its colors."""

_SHADES = [
    (-0.1, rgb("#DA8E86")),
    (0.0, rgb("#CC8288")),
    (0.04, rgb("#9E688E")),
    (0.1, rgb("#684E8A")),
    (0.18, rgb("#403C7E")),
    (0.3, rgb("#2A306C")),
    (0.55, rgb("#1C2456")),
    (0.85, rgb("#141B42")),
    (4.0, rgb("#0A0F28")),
]
# The lit top and the shade of the clouds, at some depths below the horizon.
_CLOUDS = [
    (0.0, rgb("#E29C98"), rgb("#A46E92")),
    (0.05, rgb("#B884A8"), rgb("#68528E")),
    (0.14, rgb("#7C68AA"), rgb("#403A7C")),
    (0.3, rgb("#4C468E"), rgb("#282C66")),
    (1.0, rgb("#2E3470"), rgb("#1C2352")),
]
_BANKS = 0, 0.022, 0.052, 0.092, 0.145, 0.215, 0.305, 0.42, 0.56, 0.73, 0.93, 1.16, 1.42
_STARLIGHT = rgb("#E8EEFF")
_MOONLIGHT = rgb("#FFF3CC")
_MOON_HEIGHT = 0.72


def placing(lens: Lens) -> tuple[float, float, float, float]:
    """Return the shader's numbers that place the sky behind a camera.

    They are the sideways offset, the horizon's height, and the x and y scales to clip coordinates.
    The sky moves far less than a real one would, so that the usual view has both stars and clouds.
    """
    width, height = lens.size
    pitch = lens.pose.pitch
    unit = max(height, width / (WIDTH - 0.7))
    horizon = -0.45 + 0.3 * pitch + 0.45 * pitch * abs(pitch) * (0.3 if pitch > 0 else 1)
    horizon += 0.75 * max(pitch - 0.5, 0) ** 2
    # From the first angle, the moon is near the right edge of a picture of any shape.
    drift = (lens.pose.yaw - Pose().yaw) * 0.3 + 0.3 * width / unit
    return drift, horizon, 2 * unit / width, 2 * unit / height


@cache
def backdrop(fine: bool) -> Geometry:
    """Return the mesh of the whole sky, nearest things first, so that a depth test saves work.

    One that is not `fine` has the same clouds, with fewer corners.
    """
    chance = Random(7)
    things = []
    for nearer, depth in pairwise([9.0, *_BANKS[::-1]]):
        things += _cloud_row(chance, depth, nearer, fine)
    things += [*_moon(), _stars(chance), *(_band(low, high) for low, high in pairwise(_SHADES))]
    whole = combined(things)
    whole.vertices[:, -1] = np.cumsum(whole.vertices[:, -1]) / whole.vertices[:, -1].sum()
    return whole


def _fans(x: ArrayLike, dx: ArrayLike, y: ArrayLike, drift: float, colors: ArrayLike) -> Geometry:
    """Return one geometry of many triangle fans, in the sky's vertex layout.

    Each array has a row for each fan and a column for each corner. `x` places a fan, and `dx` is a
    corner's offset from there.
    """
    columns = np.broadcast_arrays(
        np.atleast_2d(x), dx, y, drift, *np.moveaxis(np.asarray(colors), -1, 0), 0
    )
    rows = np.stack(columns, axis=-1).astype(np.float32)
    count, corners, _ = rows.shape
    rows[:, 0, -1] = 1  # Each fan is a step farther away than the last.
    indices = np.arange(count)[:, None] * corners + fan_triangles(corners)
    return Geometry(rows.reshape(count * corners, -1), indices.ravel().astype(np.uint32))


def _band(low: tuple[float, Color], high: tuple[float, Color]) -> Geometry:
    """Return the geometry of a strip across the sky, shaded between two colored heights."""
    heights = [low[0], low[0], high[0], high[0]]
    colors = [low[1], low[1], high[1], high[1]]
    return _fans(0, (-WIDTH, WIDTH, WIDTH, -WIDTH), heights, 0, colors)


def _stars(chance: Random) -> Geometry:
    """Return the geometry of the sky's scattered stars, which get fainter toward the horizon."""
    x, height, size, light = np.reshape([chance.random() for _ in range(4 * 420)], (4, -1, 1))
    y = 0.22 + 2 * height
    size = 0.0012 + 0.0016 * size**4
    light = np.minimum(y * 1.5, 1) * (0.3 + 0.7 * light)
    colors = _shade_at(0.5) + np.subtract(_STARLIGHT, _shade_at(0.5)) * light[..., None]
    return _fans(x * WIDTH, size * (1, 0, -1, 0), y + size * (0, 1, 0, -1), 1, colors)


def _shade_at(y: float) -> Color:
    """Return the sky's color at a height above the horizon."""
    return _gradient_color(y, _SHADES)


def _gradient_color(at: float, stops: list[tuple[float, Color]]) -> Color:
    """Return the color of a gradient at a position, given its stops in rising order."""
    for (start, first), (end, second) in pairwise(stops):
        if at <= end:
            return mixed(first, second, (at - start) / (end - start))
    return stops[-1][1]


def _cloud_row(chance: Random, depth: float, nearer: float, fine: bool) -> list[Geometry]:
    """Return the meshes of a row of clouds `depth` below the horizon, and of the shade under it."""
    top = _gradient_color(depth, [(at, lit) for at, lit, _ in _CLOUDS])
    shade = _gradient_color(depth, [(at, dark) for at, _, dark in _CLOUDS])
    size = 0.03 + 0.2 * depth**0.8 / (1 + depth * 0.5)
    swell = chance.random() * tau
    base = -depth - size * 0.6
    count = round(WIDTH / size * 1.25)
    billows = []
    for x in (WIDTH * (step + chance.random()) / count for step in range(count)):
        heap = 0.5 + 0.5 * sin(x / WIDTH * tau * round(0.4 / size + 2) + swell)
        billows.append((size * (0.42 + 0.5 * heap + 0.35 * chance.random()), x))
    steps = (9 if depth < 0.06 else 14 if depth < 0.2 else 20) // (1 if fine else 2)
    radii, places = np.transpose(sorted(billows))[..., None]  # The small ones in front.
    angles = np.linspace(0, pi, steps + 1)
    across = np.append(0, np.cos(angles))
    up = np.append(0, np.sin(angles))
    light = up * (0.85 - 0.25 * across) * np.minimum(radii / size, 1.1)
    colors = shade + np.subtract(top, shade) * light[..., None]
    fans = _fans(places, radii * 1.1 * across, base + radii * 0.85 * up, 1 + depth * 1.5, colors)
    return [fans, _band((-nearer - 0.2, shade), (base, shade))]


def _moon() -> list[Geometry]:
    """Return the meshes of the crescent moon and of the glow behind it."""
    angles = (np.arange(14)[:, None] + np.array([0, 1, 1, 0])) * pi / 14
    across = -0.032 * np.sin(angles) * (1, 1, 0.4, 0.4)
    up = 0.032 * np.cos(angles)
    tilted = across * 0.88 - up * 0.48, _MOON_HEIGHT + across * 0.48 + up * 0.88
    ring = np.linspace(0, tau, 17)
    dx = np.append(0, 0.1 * np.cos(ring))
    y = _MOON_HEIGHT + np.append(0, 0.1 * np.sin(ring))
    glow = [mixed(_shade_at(_MOON_HEIGHT), _STARLIGHT, 0.08), *map(_shade_at, y[1:])]
    return [_fans(0, *tilted, 1, _MOONLIGHT), _fans(0, dx, y, 1, glow)]
