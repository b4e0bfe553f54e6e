"""Lines drawn round cells: the ghost's ring and clashes, brackets, and a feature's gaps."""

from collections.abc import Sequence
from math import dist

import numpy as np

from hyperburg.advice.holdings import Gap
from hyperburg.rules.space import FACES, Cell
from hyperburg.scene.cubes.parts import AXES, square
from hyperburg.scene.palette import CLASH, WHITE, Color
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.screens.tile_game.signs import spread_in
from hyperburg.table.hand import Ghost
from hyperburg.ui import draw, theme
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.phrases import odds_text

FACE_CORNERS = np.array([square(face, 0.5) for face in FACES])
_MOST_GAPS_SHOWN = 30
_MOST_ALIKE_SHOWN = 20


def _near_edges(field: FieldView, cell: Cell, size: float = 1) -> set[tuple[Point, Point]]:
    """The edges of the faces of a cell that look toward the eye."""
    corners = field.points_of(FACE_CORNERS * size + cell) or []
    facing = np.flatnonzero(AXES @ (field.lens.eye - cell) > 0.5).tolist() if corners else []
    ends = [
        (corners[4 * f + edge], corners[4 * f + (edge + 1) % 4])
        for f in facing
        for edge in range(4)
    ]
    return {(min(pair), max(pair)) for pair in ends}


def outline_cell(
    field: FieldView, cell: Cell, color: Color, width: float, alpha: float = 1, size: float = 1
) -> None:
    for edge in _near_edges(field, cell, size):
        draw.path(edge, color, width, alpha)


def ring_cell(field: FieldView, cell: Cell) -> None:
    """Leads the eye to a ghost that the pointer did not put there, if it is small."""
    if corners := field.points_of([cell, *(FACE_CORNERS[:2] + cell).reshape(-1, 3)]):
        radius = max(dist(corners[0], corner) for corner in corners) + 8
        if radius < field.rect.height / 7:
            draw.ring(corners[0], radius, theme.INK, 6, 0.7)
            draw.ring(corners[0], radius, theme.ACCENT, 2.5)


def bracket_cell(field: FieldView, cell: Cell, color: Color) -> None:
    """Only the corners, so that it is never taken for the ghost."""
    for edge in _near_edges(field, cell):
        for (x, y), (far_x, far_y) in (edge, edge[::-1]):
            draw.path([(x, y), (x + (far_x - x) * 0.22, y + (far_y - y) * 0.22)], color, 2)


def tag(center: Point, text: str, ground: Color, words: Color = theme.INK) -> Rect:
    width, height = draw.measure(text, 13)
    rect = Rect(*center, 0, 0).centered(width + 10, height + 4)
    draw.box(rect, ground, 5)
    draw.text(rect.inset(5, 2).start, text, words, 13)
    return rect


def outline_gaps(field: FieldView, gaps: Sequence[Gap]) -> None:
    for gap in gaps[:_MOST_GAPS_SHOWN]:
        outline_cell(field, gap.cell, WHITE if gap.odds else CLASH, 1.2, 0.55)


def draw_gaps(field: FieldView, gaps: Sequence[Gap]) -> None:
    """The empty cells that would finish features, each with the odds that a tile fits it."""
    gaps = list(dict.fromkeys(gaps))[:_MOST_GAPS_SHOWN]
    if gaps and (points := field.points_of([gap.cell for gap in gaps])):
        outline_gaps(field, gaps)
        for gap, point in zip(gaps, spread_in(field, points, 30), strict=True):
            tag(point, odds_text(gap.odds), theme.TEXT if gap.odds else CLASH)


def draw_alike(field: FieldView, cells: Sequence[Cell]) -> None:
    """The other cells where a choice has its effect, if they are few enough to mean something."""
    if 0 < len(cells) <= _MOST_ALIKE_SHOWN:
        for point in field.points_of(cells) or ():
            draw.ring(point, 7, theme.INK, 5, 0.7)
            draw.ring(point, 7, theme.ACCENT, 2)


def draw_clashes(field: FieldView, ghost: Ghost) -> None:
    for face in ghost.clashes:
        if corners := field.points_of(FACE_CORNERS[face] * 0.98 + ghost.cell):
            draw.sheet().add_convex_poly_filled(corners, draw.ink(CLASH, 0.35))
            for line in (corners[::2], corners[1::2], [*corners, corners[0]]):
                draw.path(line, CLASH, 2.5)
