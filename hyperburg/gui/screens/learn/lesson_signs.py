"""What a lesson draws over the board: its arrow, and the angles at a corner."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin

from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point

_DIAL_RADIUS = 50


def draw_arrow(point: Point) -> None:
    """Draw a green arrow that points at a place from its upper right."""
    x, y = point
    for color, more in ((theme.INK, 3), (theme.GOOD, 0)):
        draw.path([(x + 30, y - 30), (x + 52 + more / 2, y - 52 - more / 2)], color, 6 + 1.5 * more)
        icons.arrow((x + 28, y - 28), 14 + 1.5 * more, 0.75 * pi, color)


def draw_angles(locator: Locator, ring: Sequence[Cell], label: str) -> None:
    """Draw a dial on the corner where some tiles meet, with a labeled wedge for each tile."""
    corners = [locator.corners_of(cell) for cell in ring]
    if not (all(corners) and (middle := locator.point_of(ring[0]))):
        return

    def distance_from_all(point: Point) -> float:
        """Return the summed distance from a point to each tile's nearest corner."""
        return sum(min(dist(point, corner) for corner in each) for each in corners)

    center = min(corners[0], key=distance_from_all)
    x, y = center
    draw.disc(center, _DIAL_RADIUS, theme.PANEL, 0.6)
    draw.ring(center, _DIAL_RADIUS, theme.ACCENT, 2.5)
    first = atan2(middle[1] - y, middle[0] - x)
    wedge = 2 * pi / len(ring)
    for number in range(len(ring)):
        angle = first + number * wedge
        edge = angle + wedge / 2
        end = x + _DIAL_RADIUS * cos(edge), y + _DIAL_RADIUS * sin(edge)
        draw.path([center, end], theme.ACCENT, 2.5)
        place = x + 0.65 * _DIAL_RADIUS * cos(angle), y + 0.65 * _DIAL_RADIUS * sin(angle)
        draw.text_in(outlines.label_rect(place, label), label, size=15, align=draw.MIDDLE)
