"""The few signs over the board: white gaps, blue balls, the Advisor's diamonds, and tags."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.spread import spread
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.choices import Choice
from hyperburg.play.advice.effect_types import Bearing
from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.play.claims import Claim
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.shelf import worth_text
from hyperburg.text.terrains import feature_label
from hyperburg.text.translation import format_number, tr

BALL_RADIUS = 10
_BALL_REACH = 17
_RECALL_RADIUS = 15
_DIAMOND_RADIUS = 15
_GAP_MARK_WIDTH = 24
"""The width of a small white cube in points, whatever the size of the board."""


class GapMark(NamedTuple):
    """A small white cube on one of the player's gaps that the tile fits."""

    cell: Cell
    point: Point
    hidden: bool


class Ball(NamedTuple):
    """The sign on a piece that can be claimed, or on a chip that can be taken back."""

    claim: Claim
    anchor: Point
    point: Point


class Diamond(NamedTuple):
    """The sign on one of the Advisor's best places."""

    cell: Cell
    choice: Choice
    point: Point


class Tag(NamedTuple):
    """A held feature's name and worth, beside one of its chips."""

    facts: FeatureFacts
    lines: tuple[str, str]
    rect: Rect


class BoardSigns:
    """Finds the places of the signs, draws them, and says which one is under a point."""

    def __init__(self, locator: Locator, interaction: Interaction) -> None:
        self._locator = locator
        self._interaction = interaction
        self.gap_marks: list[GapMark] = []
        self.balls: list[Ball] = []
        self.diamonds: list[Diamond] = []
        self.tags: list[Tag] = []
        self.shows_tags = False
        self._placed_for: object = None
        self._hidden: set[Cell] = set()

    @property
    def gap_points(self) -> list[Point]:
        """Where the small white cubes are drawn."""
        return [mark.point for mark in self.gap_marks]

    def place(self, dragging: bool) -> None:
        """Find the signs' places again, if the camera or the move in hand has changed."""
        interaction = self._interaction
        hand = interaction.placing
        on_board = not interaction.close_up
        about_the_hand = (hand, hand.down, id(hand.advised())) if hand else None
        shown = self._locator.stamp, interaction.table.stamp, on_board, self.shows_tags, dragging
        if (shown, about_the_hand) == self._placed_for:
            return
        self._placed_for = shown, about_the_hand
        self.balls = self._place_balls(hand) if hand else []
        self.gap_marks = []
        self.diamonds = []
        if hand and on_board and not hand.down:
            advised = hand.advised()
            points = self._locator.in_sight(list(advised))
            self.diamonds = [Diamond(cell, advised[cell], point) for cell, point in points.items()]
            self.gap_marks = self._place_gap_marks(hand, dragging)
        self.tags = self._place_tags() if self.shows_tags and on_board and not self.balls else []

    def draw(self) -> None:
        """Draw the gap marks, diamonds, tags and balls where `place` last put them."""
        interaction = self._interaction
        hand = interaction.placing
        ghost = hand.ghost.cell if hand and hand.ghost else None
        for cell, point, hidden in self.gap_marks:
            if cell != ghost:
                size = min(_GAP_MARK_WIDTH / max(self._locator.size_of(cell), 1), 0.6)
                outlines.draw_space(self._locator, cell, size, hidden)
            elif hidden and interaction.pointed.on_board:
                frame.show_tip(tr("This space is behind other tiles."), Rect(*point, 0, 12))
        for diamond in self.diamonds:
            if diamond.cell != ghost:
                draw_diamond(diamond.point, *_diamond_look(diamond.choice, interaction.viewer))
        for tag in self.tags:
            self._draw_tag(tag)
        if hand:
            self._draw_balls(hand)

    def ball_at(self, point: Point) -> Claim | None:
        """Return the claim of the nearest ball within reach of a point, or None."""
        ball = min(self.balls, key=lambda ball: dist(point, ball.point), default=None)
        return ball.claim if ball and dist(point, ball.point) <= _BALL_REACH else None

    def target_at(self, point: Point) -> Target | None:
        """Return a `Target` for the diamond, the gap mark or the tag under a point, or None."""
        for diamond in self.diamonds:
            if dist(point, diamond.point) <= _DIAMOND_RADIUS:
                return Target(diamond.cell, diamond.choice, on_board=True)
        mark = min(self.gap_marks, key=lambda mark: dist(point, mark.point), default=None)
        if mark and dist(point, mark.point) <= 0.8 * _GAP_MARK_WIDTH:
            return Target(mark.cell, on_board=True)
        tag = next((tag for tag in self.tags if tag.rect.contains(point)), None)
        return Target(feature=tag.facts.feature, on_board=True) if tag else None

    def _place_gap_marks(self, hand: Hand, dragging: bool) -> list[GapMark]:
        """Return a mark for each of the player's gaps in sight that the tile fits, on cubes only.

        A gap with an Advisor's diamond gets none. Which are hidden is not tested during a drag.
        """
        if hand.position.rules.space.dimensions == 2:
            return []  # On a surface every legal space is outlined already.
        points = self._locator.in_sight(
            [cell for cell in hand.marked if cell not in hand.advised()]
        )
        if not dragging:
            self._hidden = {cell for cell in points if not self._locator.is_visible(cell)}
        return [GapMark(cell, point, cell in self._hidden) for cell, point in points.items()]

    def _place_balls(self, hand: Hand) -> list[Ball]:
        """Return a ball for each claim or recall of the tile that is down, with no overlaps."""
        if not hand.down:
            return []
        locator = self._locator
        anchors = []
        wanted = []
        for claim in hand.claims:
            if claim.recalled:
                x, y = locator.chip_point(claim.recalled) or locator.rect.middle
                wanted.append((x + _RECALL_RADIUS, y - 2.2 * _RECALL_RADIUS))
            else:
                x, y = locator.piece_point(hand.down.at, claim.piece) or locator.rect.middle
                wanted.append((x, y))
            anchors.append((x, y))
        apart = 2.8 * _RECALL_RADIUS if hand.recalls else 3 * BALL_RADIUS
        points = spread_in(locator.rect.cut_bottom(60)[1], wanted, apart)
        return [Ball(*ball) for ball in zip(hand.claims, anchors, points, strict=True)]

    def _place_tags(self) -> list[Tag]:
        """Return a tag by each held feature's chip where there is room, the viewer's first."""
        interaction = self._interaction
        locator = self._locator
        viewer = interaction.viewer
        held = interaction.holdings[viewer:] + interaction.holdings[:viewer]
        tags: list[Tag] = []
        for facts in {facts.feature: facts for each in held for facts in each}.values():
            chip = facts.feature.chips[0]
            if locator.in_sight([chip.cell]) and (point := locator.chip_point(chip)):
                lines = feature_label(facts.extent), worth_text(facts, interaction.position.rules)
                width = max(draw.measure(line, 14, bold=True)[0] for line in lines) + 12
                left = min(max(point[0] - width / 2, locator.rect.x), locator.rect.right - width)
                beside = [Rect(left, point[1] + down, width, 36) for down in (-52, 16)]
                places = (
                    each for each in beside if locator.rect.y <= each.y <= locator.rect.bottom - 36
                )
                free = (each for each in places if not any(tag.rect.overlaps(each) for tag in tags))
                if place := next(free, None):
                    tags.append(Tag(facts, lines, place))
        return tags

    def _draw_tag(self, tag: Tag) -> None:
        """Draw a feature's name and worth on a card with its first holder's color."""
        color = self._interaction.position.colors[tag.facts.holders[0]]
        draw.card(tag.rect, badges.player_color(color))
        draw.text((tag.rect.x + 6, tag.rect.y + 3), tag.lines[0], theme.TEXT, 14, bold=True)
        draw.text((tag.rect.x + 6, tag.rect.y + 19), tag.lines[1], theme.MUTED, 14)

    def _draw_balls(self, hand: Hand) -> None:
        """Draw the balls and the chips to take back, with a ring around the chosen one."""
        for _, anchor, point in self.balls:
            if dist(anchor, point) > BALL_RADIUS:
                draw.path([anchor, point], WHITE, 1.5)
                draw.disc(anchor, 2.5, WHITE)
        color = hand.position.colors[hand.player]
        for claim, _, point in self.balls:
            radius = _RECALL_RADIUS if claim.recalled else BALL_RADIUS
            radius += 3 * (claim is self._interaction.claim)
            if claim.recalled:
                badges.recall(point, radius, color, claim.points or 0)
            else:
                badges.ball(point, radius)
                # A ball can seem to lie on another piece, and a wrong click spends a chip.
                badges.terrain_tag(point, claim.piece.terrain)
            if claim is hand.claim:  # Enter makes this claim.
                draw.ring(point, radius + 9, theme.INK, 6, 0.7)
                draw.ring(point, radius + 9, theme.ACCENT, 2.5)


def spread_in(rect: Rect, points: Sequence[Point], apart: float) -> list[Point]:
    """Return the points in order, moved `apart` from each other and kept inside a rectangle."""
    inner = rect.inset(apart / 2)
    return spread(points, apart, (*inner.start, *inner.end))


def draw_diamond(point: Point, points: int = 0, blocks: bool = False) -> None:
    """Draw one of the Advisor's diamonds, filled and labeled with the points that it pays.

    With no points it is hollow, and has a cross in it if the move `blocks` a rival.
    """
    radius = _DIAMOND_RADIUS + 3 if points else 10
    draw.fill(icons.diamond(point, radius + 3), theme.INK, 0.85)
    if points:
        draw.fill(icons.diamond(point, radius), theme.GOOD)
        words = f"+{format_number(points)}"
        width, height = draw.measure(words, 14, bold=True)
        draw.text((point[0] - width / 2, point[1] - height / 2), words, theme.INK, 14, bold=True)
    else:
        draw.path(icons.diamond(point, radius), theme.GOOD, 2.2, closed=True)
    if blocks and not points:
        icons.cross(point, 3, WHITE, 1.8)


def _diamond_look(choice: Choice, player: int) -> tuple[int, bool]:
    """Return the points that a choice pays a player at once, and whether it blocks a rival."""
    paid = (each for each in choice.effects if each.scores and player in (each.holders or [player]))
    return sum(effect.points for effect in paid), choice.bearing is Bearing.HURTS_OTHER
