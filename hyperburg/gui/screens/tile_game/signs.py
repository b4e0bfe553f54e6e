"""The signs on the field: diamonds and marks on cells, balls on a tile, and tags by chips."""

from collections.abc import Mapping, Sequence
from itertools import chain
from math import dist
from typing import NamedTuple

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.gap_marks import GapMark, GapMarks, Stem, draw_stems
from hyperburg.gui.screens.tile_game.last_tiles import Note, notes_on
from hyperburg.gui.screens.tile_game.room import Room, Vacancy
from hyperburg.gui.screens.tile_game.tags import Tag, Tags
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.choices import Choice
from hyperburg.play.advice.effect import Bearing
from hyperburg.play.advice.holdings import pays_as_it_stands
from hyperburg.play.claims import Claim
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction
from hyperburg.text.phrases import shown_names

BALL_RADIUS = 15
DIAMOND_RADIUS = 15
MOST_DIAMONDS = 60
"""A huge feature has thousands of gaps, and a diamond on each would hide the field."""

_CROWD_OF_DIAMONDS = range(17, 200)
"""Among so many, a cell where the tile only helps a rival keeps its gap's mark, which is smaller.

More than that belong to a huge feature, and are thinned instead.
"""
_DIAMONDS_APART = 2 * DIAMOND_RADIUS - 4
_MOST_SMALL_TAGS = 3
"""Among more, only the newest of the last tiles says whose it is."""

_Marks = Mapping[Cell, Choice | None]


class Diamond(NamedTuple):
    """The sign on a cell where the tile scores, continues a held feature, or hurts one."""

    cell: Cell
    choice: Choice | None
    point: Point
    holder: int | None
    stems: list[Stem]
    """To the open ends that it stands on, unless a gap's mark on its cell has them."""


class Ball(NamedTuple):
    """The sign on a piece that can be claimed, of the tile that is down; or on a chip to recall."""

    claim: Claim
    anchor: Point
    point: Point


class Signs:
    """The places of all the signs, so that none hides another. They are found again only when
    the camera or the move in hand changes. Call `follow` whenever the game shown has."""

    def __init__(self, locator: Locator, interaction: Interaction) -> None:
        self._locator = locator
        self._interaction = interaction
        self.balls: list[Ball] = []
        self.diamonds: list[Diamond] = []
        self.marks: list[GapMark] = []
        self.tags: list[Tag] = []
        self.last_notes: list[Note] = []
        self.tagged = True
        """Whether held features get their tags and marks."""
        self._marked: _Marks | None = None
        self._worth_a_diamond: _Marks = {}
        self._placed_for: tuple[object, ...] = ()
        self.follow()

    def follow(self) -> None:
        interaction = self._interaction
        self._placed_for = ()
        held = {facts.feature: facts for each in interaction.holdings for facts in each}.values()
        self._gaps = GapMarks(interaction.position, held, interaction.viewer)
        self._tags = Tags(held, interaction.viewer, pays_as_it_stands(interaction.position.rules))

    def place(self, room: Room, dragging: bool) -> None:
        """During a drag they only follow the field, which is cheap and keeps them from jumping."""
        locator = self._locator
        interaction = self._interaction
        hand = self._interaction.placing
        down = hand.down if hand else None
        marked = hand.marks() if hand else None
        self.balls = _balls_of(locator, room, hand) if hand else []
        wanted = locator.stamp, room, down, self.tagged, dragging
        if marked is self._marked and wanted == self._placed_for:
            return
        if hand and marked is not self._marked:
            self._worth_a_diamond = _worth_a_diamond(hand)
        self._marked = marked
        self._placed_for = wanted
        self.diamonds = []
        if hand and not down:
            self.diamonds = _diamonds_of(locator, room, hand, self._worth_a_diamond, dragging)
        signs = {each.cell: each.point for each in self.diamonds}
        tagged = self.tagged and not interaction.ended
        self.marks = []
        if dragging:
            self.marks = self._gaps.bare(locator) if tagged and not down else []
            self.tags = self._tags.carried(locator) if tagged else []
            self.last_notes = []
            return
        if tagged:
            self.marks = self._gaps.placed(locator, room, signs)
        if down:  # Only the gaps that turning it can narrow still matter.
            beside = {cell for cell, _ in interaction.position.rules.space.sides(down.at)}
            self.marks = [mark for mark in self.marks if mark.cell in beside]
        stemmed = {mark.cell for mark in self.marks if mark.stems}
        self.diamonds = [d._replace(stems=[]) if d.cell in stemmed else d for d in self.diamonds]
        vacancy = Vacancy(room)
        vacancy.take_round(signs.values(), DIAMOND_RADIUS + 1)
        for mark in self.marks:
            vacancy.take_round([mark.point], (14 if mark.rivals else 8) * mark.scale)
            x, y = mark.point
            vacancy.take_round((((x + 2 * a) / 3, (y + 2 * b) / 3) for _, (a, b) in mark.stems), 2)
        vacancy.take_round((ball.point for ball in self.balls), 1.7 * BALL_RADIUS)
        if down and (middle := locator.point_of(down.at)):
            vacancy.take_round([middle], 0.6 * locator.size_of(down.at))
        self.tags = self._tags.placed(locator, vacancy) if tagged else []
        offered = {ball.claim.recalled for ball in self.balls}  # Their balls have the newer worth.
        self.tags = [tag for tag in self.tags if offered.isdisjoint(tag.facts.feature.chips)]
        crowded = sum(tag.label.small for tag in self.tags) > _MOST_SMALL_TAGS
        last = interaction.last_tiles[: 1 if crowded else None]
        self.last_notes = notes_on(
            locator, vacancy, last, shown_names(interaction.table.game.names)
        )


def _diamonds_of(
    locator: Locator, room: Room, hand: Hand, marks: _Marks, bare: bool
) -> list[Diamond]:
    anchors = locator.in_sight(list(marks))
    if len(anchors) > MOST_DIAMONDS:
        anchors = _thinned(anchors, marks)
    places = list(anchors.values())
    if not bare:
        places = room.spread(places, _DIAMONDS_APART, locator.chip_points())
    diamonds = []
    for (cell, anchor), place in zip(anchors.items(), places, strict=True):
        choice = marks[cell]
        mover = hand.position.current
        holders = _holders_at(hand.position, cell, choice)
        holder = mover if mover in holders else next(iter(holders), None)
        stems = [] if bare else _stems_of(locator, hand.position, cell, held=holder is not None)
        alone = Stem(() if holder is None else (holder,), anchor)
        diamonds.append(Diamond(cell, choice, place, holder, stems or [alone]))
    return diamonds


def _worth_a_diamond(hand: Hand) -> _Marks:
    marks = hand.marks()
    position = hand.position
    if len(marks) not in _CROWD_OF_DIAMONDS:
        return marks
    return {
        cell: choice
        for cell, choice in marks.items()
        if (choice and max(choice.lead, choice.worth) > 0)
        or position.current in _holders_at(position, cell, None)
    }


def _stems_of(locator: Locator, position: Position, cell: Cell, held: bool) -> list[Stem]:
    """To each face on which a held feature ends, or else a free one. Meadows end on nearly all."""
    met = position.gaps.met_on(cell).items()
    ends = {link.face: f for link, f in met if f.kind.complete and bool(f.chips) == held}
    return [
        Stem(position.holders(feature.chips), end)
        for face, feature in ends.items()
        if (end := locator.face_point(cell, face))
    ]


def _thinned(anchors: dict[Cell, Point], marks: _Marks) -> dict[Cell, Point]:
    """Of too many cells, one for each effect, and then a sample of those that stand clear."""
    cells = list(anchors)
    one_of_each = {marks[cell]: cell for cell in reversed(cells)}.values()
    sample = cells[:: len(cells) // (4 * MOST_DIAMONDS) + 1]
    kept: dict[Cell, Point] = {}
    for number, cell in enumerate(chain(one_of_each, sample)):
        clear = (dist(anchors[cell], other) > 2 * _DIAMONDS_APART for other in kept.values())
        if len(kept) < MOST_DIAMONDS and (number < len(one_of_each) or all(clear)):
            kept[cell] = anchors[cell]
    return kept


def draw_diamonds(diamonds: Sequence[Diamond], hand: Hand) -> None:
    """Draw each with the sign of whose feature it is, and a stem to each end that it stands on."""
    shown = [each for each in diamonds if not (hand.ghost and hand.ghost.cell == each.cell)]
    for diamond in shown:
        draw_stems(diamond.stems, diamond.point)
    for _, choice, point, holder, _ in shown:  # After the stems, so that none strikes out a number.
        mover = hand.position.current
        first = choice.effects[0] if choice and choice.effects else None
        points = 0
        if choice and first and first.scores:
            if choice.lead < 0:  # Whatever the mover gets, it is a gift.
                holder = choice.change.index(max(choice.change))
            points = choice.change[mover if holder is None else holder]
        elif first and first.pays:
            points = first.points
        hurts = bool(first and first.bearing is Bearing.HURTS_OTHER)
        draw_diamond(point, holder, holder in (None, mover), max(points, 0), hurts)


def _holders_at(position: Position, cell: Cell, choice: Choice | None) -> tuple[int, ...]:
    """Whose feature a diamond is about."""
    if choice and choice.effects:
        return choice.effects[0].holders
    # A meadow is continued nearly everywhere, so no diamond is about one.
    held = (each for each in position.gaps.held_on(cell) if each.kind.complete)
    return tuple(player for each in held for player in position.holders(each.chips))


def _color_of(holder: int | None) -> Color:
    return WHITE if holder is None else PLAYER_LOOKS[holder].color


def draw_diamond(
    point: Point, holder: int | None, yours: bool, points: int = 0, hurts: bool = False
) -> None:
    """Draw one. Only the mover's points fill it, so that a gift is never taken for a gain."""
    radius = (DIAMOND_RADIUS - 2 if points else 8) + (5 if points else 3) * yours
    color = _color_of(holder)
    draw.fill(icons.diamond(point, radius + 3), theme.INK, 0.85)
    if points and yours:
        draw.fill(icons.diamond(point, radius), color)
    else:
        draw.path(icons.diamond(point, radius), color, 2.5 if yours else 1.8, closed=True)
    if points:
        label = Rect(*point, 0, 0).centered(26, 16)
        words = theme.INK if yours else color
        draw.text_in(label, f"+{points}", words, 15 if yours else 12, draw.MIDDLE, bold=yours)
    elif hurts:
        icons.cross(point, 3, WHITE, 1.8)
    elif holder is not None:
        badges.star(point, radius / 2, holder, color)


def _balls_of(locator: Locator, room: Room, hand: Hand) -> list[Ball]:
    if not hand.down or not hand.claims:
        return []
    cell = hand.down.at
    claims = [claim for claim in hand.claims if not claim.recalled]
    middle = locator.point_of(cell)
    anchors = [point for claim in claims if (point := locator.piece_point(cell, claim.piece))]
    if not middle or len(anchors) < len(claims):
        return []
    # On a tile that is small in the picture, they stand off so as not to hide it.
    wanted = [middle, *anchors] if locator.size_of(cell) < 7 * BALL_RADIUS else anchors
    places = room.spread(wanted, 3.4 * BALL_RADIUS)[len(wanted) - len(anchors) :]
    if chips := [claim.recalled for claim in hand.claims if claim.recalled]:
        stars = [locator.chip_point(chip) or locator.rect.middle for chip in chips]
        above = [(x + BALL_RADIUS, y - 2.2 * BALL_RADIUS) for x, y in stars]
        places += room.spread(above, 3 * BALL_RADIUS, [middle, *places, *locator.chip_points()])
        anchors += stars
    return [Ball(*ball) for ball in zip(hand.claims, anchors, places, strict=True)]


def draw_hinted(point: Point, radius: float) -> None:
    """Ring the ball, or the chip to recall, that belongs to the hint."""
    draw.ring(point, radius, theme.INK, 6, 0.7)
    draw.ring(point, radius, theme.ACCENT, 2.5)
    outlines.tag((point[0], point[1] - radius - 7), "hint", theme.ACCENT)


def draw_balls(balls: Sequence[Ball], chosen: Claim | None, player: int) -> None:
    for _, anchor, point in balls:
        draw.path([anchor, point], WHITE, 2)
        draw.disc(anchor, 3, WHITE)
    for number, (claim, _, point) in enumerate(balls, 1):
        if claim.recalled:
            badges.recall(
                point, BALL_RADIUS * (1.3 if claim is chosen else 1), player, claim.points or 0
            )
        elif claim is chosen:
            draw.disc(point, BALL_RADIUS * 1.45, theme.INK, 0.85)
            draw.ring(point, BALL_RADIUS * 1.35, WHITE, 2.5)
            badges.star(point, BALL_RADIUS * 1.1, player)
        else:
            badges.ball(point, BALL_RADIUS, number)
        # From some sides a ball lies in front of another piece than its own.
        off = BALL_RADIUS * (1.25 if claim.recalled else 1)  # Clear of its number.
        badge = point[0] + off, point[1] + off
        draw.disc(badge, 11, theme.INK)
        badges.terrain(badge, 6.5, claim.piece.terrain)
