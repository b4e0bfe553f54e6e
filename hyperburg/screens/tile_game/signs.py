"""The signs on the field: diamonds on cells, balls on a tile, and numbers on features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hyperburg.advice.choices import Choice
from hyperburg.advice.effects import Kind
from hyperburg.advice.holdings import Facts
from hyperburg.rules.matching import built_faces
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders
from hyperburg.rules.space import Cell, across
from hyperburg.scene.cubes.parts import AXES, anchor_of
from hyperburg.scene.palette import PLAYER_LOOKS, WHITE, Color
from hyperburg.scene.spread import spread
from hyperburg.screens.tile_game import camera_pad, slicer
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.table.hand import Claim, Hand
from hyperburg.ui import draw, icons, theme
from hyperburg.ui.rect import Point, Rect

BALL_RADIUS = 15
MARK_RADIUS = 15


def spread_in(
    field: FieldView, points: Sequence[Point], apart: float, taken: Sequence[Point] = ()
) -> list[Point]:
    """The points moved apart, inside the field and clear of what lies over it."""
    room = field.rect.inset(apart / 2)
    covers = [each.inset(-apart / 2) for each in (camera_pad.rect_in(field.rect), *field.notes)]
    if field.stage.chunks.slab:
        room = room.cut_top(slicer.BAR_HEIGHT + 8)[1]
    bounds = *room.start, *room.end
    return spread(points, apart, bounds, lambda p: any(each.holds(p) for each in covers), taken)


class Mark(NamedTuple):
    """A diamond on a cell where the tile scores, continues a held feature, or hurts one."""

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
    wanted = [point for _, _, point in shown]
    places = spread_in(field, wanted, 2 * MARK_RADIUS - 4, field.star_points())
    return [Mark(*mark, place) for mark, place in zip(shown, places, strict=True)]


def draw_marks(field: FieldView, marks: Sequence[Mark], hand: Hand) -> None:
    """Each has the sign of whose feature it is, and a stem to each open end that it stands on."""
    diamonds = []
    for cell, choice, anchor, point in marks:
        if hand.ghost and hand.ghost.cell == cell:
            continue
        clause = choice.clauses[0] if choice else None
        holders = clause.holders if clause else leaders(hand.effects.gaps[cell][0].chips)
        holder = (
            hand.position.current if hand.position.current in holders else next(iter(holders), None)
        )
        color = _color_of(holder)
        faces = _faces_met(hand.position, cell, held=holder is not None)
        for end in (faces and field.points_of(AXES[faces] / 2 + cell)) or [anchor]:
            draw.path([end, point], theme.INK, 4, 0.6)
            draw.path([end, point], color, 1.5)
        yours = holder in (None, hand.position.current)
        points = 0 if not (choice and clause) else choice.points if yours else clause.points
        hurts = bool(clause and clause.kind is Kind.HURTS_OTHER)
        diamonds.append((point, holder, yours, points, hurts))
    for diamond in diamonds:  # After all the stems, so that none strikes out a number.
        draw_diamond(*diamond)


def _faces_met(position: Position, cell: Cell, held: bool) -> list[int]:
    """The faces of an open cell on which held features end, or else free ones."""
    faces = built_faces(position.field.needs[cell])
    met = [(face, position.features.at(*across(cell, face))) for face in faces]
    return [face for face, feature in met if feature and bool(feature.chips) == held]


def _color_of(holder: int | None) -> Color:
    return WHITE if holder is None else PLAYER_LOOKS[holder].color


def draw_diamond(
    point: Point, holder: int | None, yours: bool, points: int = 0, hurts: bool = False
) -> None:
    """Only points for the player to move fill it, so that a gift is never taken for a gain."""
    radius, color = (MARK_RADIUS + 1 if points else 9) + (2 if yours else 0), _color_of(holder)
    draw.fill(icons.diamond(point, radius + 3), theme.INK, 0.85)
    if points and yours:
        draw.fill(icons.diamond(point, radius), color)
    else:
        draw.path(icons.diamond(point, radius), color, 2.5 if yours else 1.8, closed=True)
    if points:
        label, words = Rect(*point, 0, 0).centered(26, 16), theme.INK if yours else color
        draw.text_in(label, f"+{points}", words, 15 if yours else 14, draw.MIDDLE, bold=yours)
    elif hurts:
        icons.cross(point, 3, WHITE, 1.8)
    elif holder is not None:
        icons.star(point, radius / 2, holder, color)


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
    apart = 3.4 * BALL_RADIUS
    places = spread_in(field, wanted, apart)[-len(anchors) :]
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
        # From some sides a ball lies in front of another piece than its own.
        badge = point[0] + BALL_RADIUS, point[1] + BALL_RADIUS
        draw.disc(badge, 11, theme.INK)
        icons.terrain(badge, 6.5, claim.piece.terrain)


def draw_numbers(field: FieldView, features: Sequence[Facts], player: int) -> None:
    """Beside a player's chip on each of their features, its number in their list."""
    chips = [next(c for c in facts.feature.chips if c.player == player) for facts in features]
    stars = [field.points_of(field.stage.point_of(chip)) for chip in chips]
    seen = {n: star[0] for n, star in enumerate(stars, 1) if star and field.rect.holds(star[0])}
    places = spread_in(field, list(seen.values()), 26, list(seen.values()))
    for star, place in zip(seen.values(), places, strict=True):
        draw.path([star, place], WHITE, 1.5)
    for number, place in zip(seen, places, strict=True):
        icons.numbered(place, 10, number)
