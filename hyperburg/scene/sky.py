"""The sky at dusk: stars and a moon over a sea of clouds, as one backdrop of colored triangles.

It is laid out in heights of the picture, with y up from the horizon, and repeats sideways.
"""

from functools import cache
from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

import numpy as np

from hyperburg.color import Color, mixed, rgb
from hyperburg.scene.geometry import Geometry
from hyperburg.scene.lens import Lens, Pose

WIDTH = 3.0
"""After which it repeats."""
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
_STARLIGHT, _MOONLIGHT = rgb("#E8EEFF"), rgb("#FFF3CC")
_MOON = 0.0, 0.72

Vertex = tuple[float, float, Color]


def placing(lens: Lens) -> tuple[float, float, float, float]:
    """How far the sky has drifted, the horizon's height, and its scale to clip coordinates.

    It moves far less than a real one would, so that the usual view has both sky and clouds.
    """
    (width, height), pitch = lens.size, lens.pose.pitch
    unit = max(height, width / (WIDTH - 0.7))
    horizon = -0.45 + 0.3 * pitch + 0.45 * pitch * abs(pitch) * (0.3 if pitch > 0 else 1)
    horizon += 0.75 * max(pitch - 0.5, 0) ** 2
    # From the first angle, the moon is near the right edge of a picture of any shape.
    drift = (lens.pose.yaw - Pose().yaw) * 0.3 + 0.3 * width / unit
    return drift, horizon, 2 * unit / width, 2 * unit / height


class _Backdrop:
    """Takes things from the nearest to the farthest, so that a depth test saves most pixels."""

    def __init__(self) -> None:
        self.rows: list[tuple[float, ...]] = []
        self.indices: list[int] = []

    def fan(self, x: float, drift: float, vertices: list[Vertex]) -> None:
        first, away = len(self.rows), len(self.indices) / 60_000
        self.rows += [(x, dx, y, drift, *color, away) for dx, y, color in vertices]
        for index in range(first + 1, len(self.rows) - 1):
            self.indices += first, index, index + 1

    def band(self, low: tuple[float, Color], high: tuple[float, Color]) -> None:
        self.fan(0, 0, [(-WIDTH, *low), (WIDTH, *low), (WIDTH, *high), (-WIDTH, *high)])


@cache
def backdrop(fine: bool) -> Geometry:
    """A draft's has the same clouds, with fewer corners."""
    sky, chance = _Backdrop(), Random(7)
    for nearer, depth in pairwise([9.0, *_BANKS[::-1]]):
        _bank(sky, chance, depth, nearer, fine)
    _moon(sky)
    for _ in range(420):
        y, size = chance.uniform(0.22, 2.2), 0.0012 + 0.0016 * chance.random() ** 4
        color = mixed(_shade_at(y), _STARLIGHT, min(y * 1.5, 1) * chance.uniform(0.3, 1))
        diamond = [(size * cos(k * pi / 2), y + size * sin(k * pi / 2), color) for k in range(4)]
        sky.fan(chance.uniform(0, WIDTH), 1, diamond)
    for low, high in pairwise(_SHADES):
        sky.band(low, high)
    return Geometry(np.array(sky.rows, np.float32), np.array(sky.indices, np.uint32))


def _shade_at(y: float) -> Color:
    return _blend(y, _SHADES)


def _blend(at: float, stops: list[tuple[float, Color]]) -> Color:
    for (start, first), (end, second) in pairwise(stops):
        if at <= end:
            return mixed(first, second, (at - start) / (end - start))
    return stops[-1][1]


def _bank(sky: _Backdrop, chance: Random, depth: float, nearer: float, fine: bool) -> None:
    """A row of billows, lit from above, that melt into the shade that they stand on."""
    top = _blend(depth, [(at, lit) for at, lit, _ in _CLOUDS])
    shade = _blend(depth, [(at, dark) for at, _, dark in _CLOUDS])
    size, swell = 0.03 + 0.2 * depth**0.8 / (1 + depth * 0.5), chance.random() * tau
    base, count = -depth - size * 0.6, round(WIDTH / size * 1.25)
    billows = []
    for x in (WIDTH * (step + chance.random()) / count for step in range(count)):
        heap = 0.5 + 0.5 * sin(x / WIDTH * tau * round(0.4 / size + 2) + swell)
        billows.append((size * (0.42 + 0.5 * heap + 0.35 * chance.random()), x))
    steps = (9 if depth < 0.06 else 14 if depth < 0.2 else 20) // (1 if fine else 2)
    for radius, x in sorted(billows):  # The small ones in front.
        rim: list[Vertex] = []
        for angle in (pi * step / steps for step in range(steps + 1)):
            light = sin(angle) * (0.85 - 0.25 * cos(angle)) * min(radius / size, 1.1)
            y = base + radius * 0.85 * sin(angle)
            rim.append((radius * 1.1 * cos(angle), y, mixed(shade, top, light)))
        sky.fan(x, 1 + depth * 1.5, [(0, base, shade), *rim])
    sky.band((-nearer - 0.2, shade), (base, shade))


def _moon(sky: _Backdrop) -> None:
    """A crescent, in slices from tip to tip, on a glow."""
    (x, y), radius = _MOON, 0.032

    def on_arc(angle: float, bulge: float) -> Vertex:
        dx, dy = -bulge * radius * sin(angle), radius * cos(angle)
        return dx * 0.88 - dy * 0.48, y + dx * 0.48 + dy * 0.88, _MOONLIGHT

    for a, b in pairwise(pi * step / 14 for step in range(15)):
        sky.fan(x, 1, [on_arc(a, 1), on_arc(b, 1), on_arc(b, 0.45), on_arc(a, 0.45)])
    ring = [(0.1 * cos(tau * k / 16), y + 0.1 * sin(tau * k / 16)) for k in range(17)]
    glow = mixed(_shade_at(y), _STARLIGHT, 0.08)
    sky.fan(x, 1, [(0, y, glow), *((dx, at, _shade_at(at)) for dx, at in ring)])
