"""Small pictures for controls: arrows, crosses, ticks and numbers."""

from collections.abc import Iterable
from math import cos, sin

from hyperburg.graphics.color import Color
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point


def placed(points: Iterable[Point], center: Point, size: float) -> list[Point]:
    """Return a shape that is given around the origin, scaled by `size` and moved to `center`."""
    return [(center[0] + x * size, center[1] + y * size) for x, y in points]


def arrow(center: Point, radius: float, angle: float, color: Color = theme.TEXT) -> None:
    """Draw an arrowhead. At angle 0 it points right, and at a quarter turn down."""
    head = [(1, 0), (-0.7, 0.85), (-0.3, 0), (-0.7, -0.85)]
    turned = [(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in head]
    draw.fill(placed(turned, center, radius), color)


def cross(center: Point, radius: float, color: Color, width: float = 2.5) -> None:
    """Draw a diagonal cross, as on a button that closes something."""
    for slant in (1, -1):
        draw.path(placed([(-1, -slant), (1, slant)], center, radius), color, width)


def tick(center: Point, radius: float, color: Color = theme.GOOD) -> None:
    """Draw a check mark on a disc, for something that is done or chosen."""
    draw.disc(center, radius, color)
    corners = placed([(-0.47, 0), (-0.12, 0.35), (0.47, -0.35)], center, radius)
    draw.path(corners, theme.INK, radius / 4.8)


def verdict(center: Point, radius: float, good: bool) -> None:
    """Draw a green triangle that points up if `good`, or else a red one that points down."""
    corners = [(0, -1), (1, 0.8), (-1, 0.8)] if good else [(0, 1), (-1, -0.8), (1, -0.8)]
    draw.fill(placed(corners, center, radius), theme.GOOD if good else theme.BAD)


def diamond(center: Point, radius: float) -> list[Point]:
    """Return the corners of a diamond, clockwise from the top."""
    return placed([(0, -1), (1, 0), (0, 1), (-1, 0)], center, radius)


def numbered(center: Point, radius: float, number: int) -> None:
    """Draw a number on a white disc."""
    draw.disc(center, radius + 1.5, theme.INK)
    draw.disc(center, radius, theme.TEXT)
    width, height = draw.measure(str(number), 15, bold=True)
    corner = center[0] - width / 2, center[1] - height / 2
    draw.text(corner, str(number), theme.INK, 15, bold=True)
