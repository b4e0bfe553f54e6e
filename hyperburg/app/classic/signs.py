"""Flat signs on the field: outlines of cells, last tiles, gaps, clashes, marks and balls."""

from collections.abc import Callable, Sequence
from functools import partial
from math import atan2, dist
from typing import NamedTuple

import numpy as np

from hyperburg.app.classic import camera_pad, slicer
from hyperburg.app.classic.field_view import FieldView
from hyperburg.app.ui import draw, icons, theme, widgets
from hyperburg.app.ui.frame import frame
from hyperburg.app.ui.rect import Point, Rect
from hyperburg.play.choices import Choice
from hyperburg.play.hand import Claim, Ghost, Hand
from hyperburg.play.holdings import Facts
from hyperburg.play.wording import odds_text
from hyperburg.rules.scoring import leaders
from hyperburg.rules.space import FACES, Cell
from hyperburg.scene.palette import CLASH, PLAYER_LOOKS, WHITE, Color
from hyperburg.scene.parts import AXES, anchor_of, square
from hyperburg.scene.spread import spread

BALL_RADIUS = 15
MARK_RADIUS = 15

_FACE_CORNERS = np.array([square(face, 0.5) for face in FACES])
_WIDEST_NAME = 64
_MOST_GAPS_SHOWN = 30


def _near_edges(field: FieldView, cell: Cell, size: float = 1) -> set[tuple[Point, Point]]:
    """The edges of the faces of a cell that look toward the eye."""
    corners = field.points_of(_FACE_CORNERS * size + cell) or []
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
    if corners := field.points_of([cell, *(_FACE_CORNERS[:2] + cell).reshape(-1, 3)]):
        radius = max(dist(corners[0], corner) for corner in corners) + 8
        if radius < field.rect.height / 7:
            draw.ring(corners[0], radius, theme.INK, 6, 0.7)
            draw.ring(corners[0], radius, theme.ACCENT, 2.5)


def _bracket_cell(field: FieldView, cell: Cell, color: Color) -> None:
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


def draw_last_tiles(
    field: FieldView,
    last: Sequence[tuple[int, Cell]],
    names: Sequence[str] | None,
    marks: Sequence[Point],
    fly_to: Callable[[Cell], object],
) -> None:
    """Each in its player's color, tagged if names are given. Arrows point to those out of sight."""
    taken = [Rect(*point, 0, 0).centered(24, 24) for point in (*field.star_points(), *marks)]
    side, rect = 0.8 * field.cell_size, field.rect
    middles = field.points_of([cell for _, cell in last]) if last else None
    taken += [Rect(*point, 0, 0).centered(side, side) for point in middles or ()]
    taken += [camera_pad.rect_in(rect), rect._replace(y=rect.y - rect.height)]
    taken += [rect._replace(x=rect.x + way * rect.width) for way in (-1, 1)]
    for player, cell in last:
        slab = field.stage.chunks.slab
        if not field.lens.sees(cell):
            _draw_pointer(field, cell, player, partial(fly_to, cell))
        elif (not slab or slab.holds(cell)) and (corners := field.points_of(_FACE_CORNERS + cell)):
            _bracket_cell(field, cell, PLAYER_LOOKS[player].color)
            if names:
                taken.append(_tag_last_tile(corners, player, names[player], taken))


def _tag_last_tile(corners: list[Point], player: int, name: str, taken: list[Rect]) -> Rect:
    """Above the tile, or else wherever round it the tag hides no other sign."""
    text = f"last: {name}" if draw.measure(name, 13)[0] <= _WIDEST_NAME else "last"
    width, color = draw.measure(text, 13)[0] + 24, PLAYER_LOOKS[player].color
    top, bottom = min(corners, key=lambda c: c[1]), max(corners, key=lambda c: c[1])
    left, right = min(corners), max(corners)
    sides = [(top, 0, -1), (bottom, 0, 1), (right, 1, 0), (left, -1, 0)]
    places = [
        ((x, y), Rect(x + dx * (width / 2 + far), y + dy * (9 + far), 0, 0).centered(width, 18))
        for far in (2, 18, 36)
        for (x, y), dx, dy in sides
    ]
    free = (place for place in places if not any(map(place[1].overlaps, taken)))
    corner, rect = next(free, places[0])
    draw.path([corner, rect.middle], color, 1.6)
    draw.box(rect, color, 5)
    icons.star((rect.x + 10, rect.middle[1]), 5.5, player, theme.INK)
    draw.text((rect.x + 19, rect.y + 2), text, theme.INK, 13)
    return rect


def _draw_pointer(field: FieldView, cell: Cell, player: int, on_click: widgets.Deed) -> None:
    right, up, _ = field.lens.basis @ (np.array(cell) - field.camera.pose.target)
    inner = field.rect.inset(30, 110)
    reach = max(abs(right) / inner.width, abs(up) / inner.height, 1e-6) * 2
    x, y = inner.middle[0] + right / reach, inner.middle[1] - up / reach
    place, color = Rect(x, y, 0, 0).centered(34, 34), PLAYER_LOOKS[player].color
    frame.covers.append(place)
    pointed = widgets.item(
        f"Last tile {player}", place, on_click, "A last tile lies this way (L)"
    ).pointed
    draw.disc((x, y), 17, WHITE if pointed else color)
    icons.arrow((x, y), 10, atan2(-up, right), theme.INK)
    draw.disc((x + 13, y + 13), 9, theme.INK)
    icons.star((x + 13, y + 13), 7, player)


def draw_gaps(field: FieldView, facts: Facts) -> None:
    """The empty cells that would finish a feature, each with the odds that a tile fits it."""
    gaps = facts.gaps[:_MOST_GAPS_SHOWN]
    if gaps and (points := field.points_of([gap.cell for gap in gaps])):
        for gap in gaps:
            outline_cell(field, gap.cell, WHITE if gap.odds else CLASH, 1.2, 0.55)
        for gap, point in zip(gaps, _spread_in(field, points, 30), strict=True):
            tag(point, odds_text(gap.odds), theme.TEXT if gap.odds else CLASH)


def draw_clashes(field: FieldView, ghost: Ghost) -> None:
    for face in ghost.clashes:
        if corners := field.points_of(_FACE_CORNERS[face] * 0.98 + ghost.cell):
            draw.sheet().add_convex_poly_filled(corners, draw.ink(CLASH, 0.35))
            for line in (corners[::2], corners[1::2], [*corners, corners[0]]):
                draw.path(line, CLASH, 2.5)


def _spread_in(field: FieldView, points: Sequence[Point], apart: float) -> list[Point]:
    room, pad = field.rect.inset(apart / 2), camera_pad.rect_in(field.rect).inset(-apart / 2)
    if field.stage.chunks.slab:
        room = room.cut_top(slicer.BAR_HEIGHT + 8)[1]
    return spread(points, apart, (*room.start, *room.end), pad.holds)


class Mark(NamedTuple):
    """A diamond on a cell where the tile scores, or continues a held feature."""

    cell: Cell
    choice: Choice | None
    anchor: Point
    point: Point


def marks_of(field: FieldView, hand: Hand) -> list[Mark]:
    slab = field.stage.chunks.slab
    shown = [
        (cell, choice, points[0])
        for cell, choice in hand.marks().items()
        if (not slab or slab.holds(cell)) and (points := field.points_of(cell))
        if field.rect.holds(points[0])
    ]
    places = _spread_in(field, [point for _, _, point in shown], 2 * MARK_RADIUS - 2)
    return [Mark(*mark, place) for mark, place in zip(shown, places, strict=True)]


def draw_marks(marks: Sequence[Mark], hand: Hand) -> None:
    """In the color of whose feature it is. One that scores at once says how much."""
    for cell, choice, anchor, point in marks:
        if hand.ghost and hand.ghost.cell == cell:
            continue
        clause = choice.clauses[0] if choice else None
        holders = clause.holders if clause else leaders(hand.effects.gaps[cell][0].chips)
        holder = (
            hand.position.current if hand.position.current in holders else next(iter(holders), None)
        )
        color = WHITE if holder is None else PLAYER_LOOKS[holder].color
        if dist(anchor, point) > MARK_RADIUS:
            draw.path([anchor, point], color, 1.5)
        yours = holder in (None, hand.position.current)
        draw_diamond(point, color, yours, clause.points if clause else 0)


def draw_diamond(point: Point, color: Color, yours: bool, points: int = 0) -> None:
    """Only points for the player to move fill it, so that a gift is never taken for a gain."""
    radius = (MARK_RADIUS + 1 if points else 8) + (2 if yours else 0)
    draw.fill(icons.diamond(point, radius + 3), theme.INK, 0.85)
    if points and yours:
        draw.fill(icons.diamond(point, radius), color)
    else:
        draw.path(icons.diamond(point, radius), color, 2.5 if yours else 1.8, closed=True)
    if points:
        label, words = Rect(*point, 0, 0).centered(26, 16), theme.INK if yours else color
        draw.text_in(label, f"+{points}", words, 15 if yours else 13, draw.MIDDLE, bold=yours)
    elif yours:
        draw.disc(point, 3, color)


class Ball(NamedTuple):
    claim: Claim
    anchor: Point
    point: Point


def balls_of(field: FieldView, hand: Hand) -> list[Ball]:
    if not hand.down or not hand.claims:
        return []
    cell = np.array(hand.down.at)
    points = field.points_of([cell, *(cell + anchor_of(claim.piece) for claim in hand.claims)])
    if not points:
        return []
    (x, y), *anchors = points
    # On a tile that is small in the picture, they stand off so as not to hide it.
    wanted = [(x, y), *anchors] if field.cell_size < 7 * BALL_RADIUS else anchors
    apart = 2.8 * BALL_RADIUS
    places = _spread_in(field, wanted, apart)[-len(anchors) :]
    return [Ball(*ball) for ball in zip(hand.claims, anchors, places, strict=True)]


def draw_balls(balls: Sequence[Ball], chosen: Claim | None, player: int) -> None:
    for _, anchor, point in balls:
        draw.path([anchor, point], WHITE, 2)
        draw.disc(anchor, 3, WHITE)
    for number, (claim, _, point) in enumerate(balls, 1):
        if claim is chosen:
            draw.disc(point, BALL_RADIUS * 1.45, theme.INK, 0.85)
            draw.ring(point, BALL_RADIUS * 1.35, WHITE, 2.5)
            icons.star(point, BALL_RADIUS * 1.1, player)
        else:
            icons.ball(point, BALL_RADIUS, number)
