"""The shapes that are drawn on and around cells: outlines, white spaces, clashes and labels."""

from collections.abc import Sequence
from math import dist

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Ghost

GAP_COLOR = (0.72, 0.78, 1.0)
_LABEL_DISTANCES = 10, 40, 70
"""In points, from a cell to its label. A farther place is taken only if it hides less."""
_SENTENCE_ROOM = 46
"""The height, along the board's lower edge, of the last move's sentence and of the buttons."""


def outline_cell(
    locator: Locator, cell: Cell, color: Color, width: float, alpha: float = 1, size: float = 1
) -> None:
    """Draw a cell's edges. `size` scales the cell about its middle."""
    for edge in locator.edges_of(cell, size):
        draw.path(edge, color, width, alpha)


def dash_cell(locator: Locator, cell: Cell, color: Color, width: float) -> None:
    """Draw a cell's edges dashed, which is the sign of a gap."""
    for edge in locator.edges_of(cell, 1):
        draw.dashed_path(edge, color, width, dash=min(6, 2 + locator.size_of(cell) / 14))


def fill_cell(locator: Locator, cell: Cell, color: Color, alpha: float, size: float = 1) -> None:
    """Tint a cell's silhouette."""
    edges = locator.edges_of(cell, size)
    if any(len(edge) > 2 for edge in edges):  # A cell of a curved surface need not be convex.
        draw.fill([point for edge in edges for point in edge[:-1]], color, alpha)
        return
    points = sorted({point for edge in edges for point in edge})
    hull = _half_hull(points)[:-1] + _half_hull(points[::-1])[:-1]
    if len(hull) > 2:
        draw.draw_list().add_convex_poly_filled(hull, draw.packed_color(color, alpha))


def draw_space(locator: Locator, cell: Cell, size: float, faint: bool = False) -> None:
    """Draw a translucent white shape, `size` times its cell, that shows where the tile can go."""
    fill_cell(locator, cell, theme.INK, 0.35, size)
    fill_cell(locator, cell, WHITE, 0.12 if faint else 0.3, size)
    outline_cell(locator, cell, WHITE, 1.3 if faint else 1.8, 0.7 if faint else 1, size)


def ring_cell(locator: Locator, cell: Cell) -> None:
    """Draw a ring around a cell to lead the eye to it, unless it is large in the picture."""
    middle = locator.point_of(cell)
    corners = locator.corners_of(cell)
    if middle and corners:
        radius = max(dist(middle, corner) for corner in corners) + 8
        if radius < locator.rect.height / 7:
            draw.ring(middle, radius, theme.INK, 6, 0.7)
            draw.ring(middle, radius, theme.ACCENT, 2.5)


def draw_clashes(locator: Locator, ghost: Ghost) -> None:
    """Cross out the sides of a ghost that do not match."""
    for face in ghost.clashes:
        if corners := locator.face_corners(ghost.cell, face):
            draw.draw_list().add_convex_poly_filled(corners, draw.packed_color(CLASH, 0.35))
            for line in (corners[::2], corners[1::2], [*corners, corners[0]]):
                draw.path(line, CLASH, 2.5)


def label_rect(center: Point, text: str) -> Rect:
    """Return the rectangle that `draw_label` fills for a text around a center."""
    return Rect(*center, 0, 0).centered(draw.measure(text, 15, bold=True)[0] + 20, 24)


def draw_label(center: Point, text: str, color: Color) -> None:
    """Draw a few words in a dark pill with a colored rim."""
    rect = label_rect(center, text)
    draw.box(rect, theme.PANEL, rect.height / 2, 0.92)
    draw.border(rect, color, 1.2, rect.height / 2)
    draw.text_in(rect, text, color, 15, draw.MIDDLE, bold=True)


def label_cell(
    locator: Locator, cell: Cell, text: str, color: Color, avoided: Sequence[Point] = ()
) -> None:
    """Draw a label tied to a corner of a cell, inside the picture. Clicks do not pass through it.

    The label lies under the cell, unless another place keeps it clear of the panels and labels that
    are drawn already, or hides fewer `avoided` points.
    """
    middle = locator.point_of(cell)
    corners = locator.corners_of(cell)
    if not (middle and corners):
        return
    reach = label_rect(middle, text).width / 2
    room = locator.rect.cut_bottom(_SENTENCE_ROOM)[1].inset(reach + 4, 16)
    top, *_, bottom = sorted(corners, key=lambda corner: corner[1])
    left, *_, right = sorted(corners)
    places = [
        place
        for away in _LABEL_DISTANCES
        for place in (
            (bottom, (middle[0], bottom[1] + 12 + away)),
            (top, (middle[0], top[1] - 12 - away)),
            (left, (left[0] - reach - away, left[1])),
            (right, (right[0] + reach + away, right[1])),
        )
    ]

    def clashes(place: tuple[Point, Point]) -> tuple[bool, int]:
        rect = label_rect(place[1], text)
        return any(map(rect.overlaps, frame.covers)), sum(map(rect.inset(-14).contains, avoided))

    inside = [place for place in places if room.contains(place[1])]
    corner, (x, y) = min(inside or places, key=clashes)
    center = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
    draw.path([corner, center], color, 1.5)
    draw_label(center, text, color)
    frame.cover(label_rect(center, text))


def _half_hull(points: list[Point]) -> list[Point]:
    """Return one side of the convex hull of points that are sorted from left to right."""
    hull: list[Point] = []
    for x, y in points:
        while len(hull) > 1:
            (x0, y0), (x1, y1) = hull[-2:]
            if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                break
            hull.pop()
        hull.append((x, y))
    return hull
