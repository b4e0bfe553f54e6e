"""The shape of each player's star, the same on the field and in the panels."""

from functools import cache
from math import cos, pi, sin

from hyperburg.graphics.scene.palette import PLAYER_LOOKS

Point = tuple[float, float]

_INNER_RADII = {3: 0.34, 4: 0.4, 5: 0.47, 6: 0.54, 9: 0.62}


@cache
def outline(player: int) -> tuple[Point, ...]:
    """A star's tips and notches in turn, clockwise from the top, with y up."""
    tips = PLAYER_LOOKS[player].star_points
    size = 1.0 + 0.11 * max(5 - tips, 0)  # Thin stars are larger, to weigh the same.
    radii = [size, size * _INNER_RADII[tips]] * tips
    return tuple((r * sin(pi * i / tips), r * cos(pi * i / tips)) for i, r in enumerate(radii))


@cache
def facets(player: int) -> tuple[tuple[Point, Point, float], ...]:
    """The triangles from the star's raised middle to its outline, each with its brightness."""
    points = outline(player)
    found = []
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2) ** 0.5
        toward_light = ((y1 - y0) * 0.6 + (x1 - x0) * 0.8) / length
        found.append(((x0, y0), (x1, y1), 0.9 + 0.24 * toward_light))
    return tuple(found)
