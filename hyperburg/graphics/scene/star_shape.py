"""The shape of each color's star, which is the same on the board and in the panels.

A `color` here is a place in `PLAYER_LOOKS`.
"""

from functools import cache
from math import cos, hypot, pi, sin

from hyperburg.graphics.scene.palette import PLAYER_LOOKS

Point = tuple[float, float]

_NOTCH_SHARES = {3: 0.34, 4: 0.4, 5: 0.47, 6: 0.54, 9: 0.62}
"""How far out a star's notches are, as a share of its tips, by the number of tips."""


def star_dimensions(color: int) -> tuple[int, float, float]:
    """Return the number of tips of a color's star, and the radii of its tips and notches."""
    tips = PLAYER_LOOKS[color].star_points
    size = 1.0 + 0.11 * max(5 - tips, 0)  # Thin stars are larger, so that all look equally heavy.
    return tips, size, size * _NOTCH_SHARES[tips]


@cache
def outline(color: int) -> tuple[Point, ...]:
    """Return the x and y of a color's star's tips and notches in turn, clockwise from the top.

    The star is about the origin, with y up, and its tips have a radius of about 1.
    """
    tips, outer, inner = star_dimensions(color)
    radii = [outer, inner] * tips
    return tuple((r * sin(pi * i / tips), r * cos(pi * i / tips)) for i, r in enumerate(radii))


@cache
def facets(color: int) -> tuple[tuple[Point, Point, float], ...]:
    """Return the triangles that shade a color's star: two outer corners and a brightness each."""
    points = outline(color)
    found = []
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
        toward_light = ((y1 - y0) * 0.6 + (x1 - x0) * 0.8) / hypot(x1 - x0, y1 - y0)
        found.append(((x0, y0), (x1, y1), 0.9 + 0.24 * toward_light))
    return tuple(found)
