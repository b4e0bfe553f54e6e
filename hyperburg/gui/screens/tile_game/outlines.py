"""Lines drawn round cells: the ghost's ring and clashes, brackets, and a feature's gaps."""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import dist

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.room import Room
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import FeatureFacts, Gap
from hyperburg.play.hand import Ghost
from hyperburg.text.features import odds_text

MOST_GAPS_SHOWN = 30
_MOST_ALIKE_SHOWN = 20
_BRACKET = 0.24
_BRACKETED = 0.88


def outline_cell(
    locator: Locator, cell: Cell, color: Color, width: float, alpha: float = 1, size: float = 1
) -> None:
    for edge in locator.edges_of(cell, size):
        draw.path(edge, color, width, alpha)


def ring_cell(locator: Locator, cell: Cell) -> None:
    """Lead the eye to a ghost that the pointer did not put there, if it is small."""
    middle = locator.point_of(cell)
    corners = locator.corners_of(cell)
    if middle and corners:
        radius = max(dist(middle, corner) for corner in corners) + 8
        if radius < locator.rect.height / 7:
            draw.ring(middle, radius, theme.INK, 6, 0.7)
            draw.ring(middle, radius, theme.ACCENT, 2.5)


def bracket_cell(locator: Locator, cell: Cell) -> None:
    """Outline only a cell's corners, so that it is never taken for the ghost; and from within,
    since the corners themselves belong to several cells."""
    lines = []
    for edge in locator.edges_of(cell, _BRACKETED):
        for line in (edge, edge[::-1]):
            whole, share = divmod(_BRACKET * (len(line) - 1), 1)  # A curved edge has many points.
            (x, y) = line[int(whole)]
            (far_x, far_y) = line[int(whole) + 1]
            end = x + (far_x - x) * share, y + (far_y - y) * share
            lines.append([*line[: int(whole) + 1], end])
    for color, width, alpha in ((theme.INK, 3.6, 0.4), (WHITE, 1.6, 0.85)):
        for line in lines:
            draw.path(line, color, width, alpha)


def tag(center: Point, text: str, ground: Color, words: Color = theme.INK) -> Rect:
    width, height = draw.measure(text, 13)
    rect = Rect(*center, 0, 0).centered(width + 10, height + 4)
    draw.box(rect, ground, 5)
    draw.text(rect.inset(5, 2).start, text, words, 13)
    return rect


def outline_gaps(locator: Locator, gaps: Iterable[Gap]) -> None:
    for gap in islice(gaps, MOST_GAPS_SHOWN):
        outline_cell(locator, gap.cell, WHITE if gap.odds else CLASH, 1.2, 0.55)


def draw_gaps(locator: Locator, gaps: Iterable[Gap], places: Mapping[Cell, Point]) -> None:
    """Draw the empty cells that would finish a feature, each with the odds that a tile fits it.

    The odds hang under a gap's mark, if it has one of the `places`.
    """
    first = list(islice(gaps, MOST_GAPS_SHOWN))
    outline_gaps(locator, first)
    for gap in (each for each in first if each.faces):  # One that touches no tile takes any.
        if point := places.get(gap.cell) or locator.point_of(gap.cell):
            ground, words = (theme.TEXT, theme.INK) if gap.odds else (CLASH, WHITE)
            tag(
                (point[0], point[1] + 17 * (gap.cell in places)), odds_text(gap.odds), ground, words
            )


def draw_bordering(
    locator: Locator, room: Room, meadow: FeatureFacts, cities: Iterable[FeatureFacts]
) -> None:
    """Tag the cities that pay a meadow, and with a question mark those that still could."""
    pays = meadow.extent.kind.unfinished.extra
    located = ((city, locator.piece_point(*city.feature.pieces[0])) for city in cities)
    shown = [
        (c, point) for c, point in located if point and room.rect.holds(point) and not c.doomed
    ]
    del shown[MOST_GAPS_SHOWN:]
    places = room.spread([point for _, point in shown], 30, locator.chip_points())
    for (city, _), point in zip(shown, places, strict=True):
        if city.gaps:
            tag(point, f"+{pays}?", theme.INK, theme.TEXT)
        else:
            tag(point, f"+{pays}", theme.TEXT)


def draw_alike(locator: Locator, cells: Iterable[Cell]) -> None:
    """Ring the other cells where a choice has its effect, if they are few enough to tell."""
    first = list(islice(cells, _MOST_ALIKE_SHOWN + 1))
    if len(first) <= _MOST_ALIKE_SHOWN:
        for point in filter(None, map(locator.point_of, first)):
            draw.ring(point, 7, theme.INK, 5, 0.7)
            draw.ring(point, 7, theme.ACCENT, 2)


def draw_clashes(locator: Locator, ghost: Ghost) -> None:
    for face in ghost.clashes:
        if corners := locator.face_corners(ghost.cell, face):
            draw.sheet().add_convex_poly_filled(corners, draw.ink(CLASH, 0.35))
            for line in (corners[::2], corners[1::2], [*corners, corners[0]]):
                draw.path(line, CLASH, 2.5)
