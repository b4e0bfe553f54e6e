"""What lies over the field: outlines, signs, tags and cards."""

from collections.abc import Sequence
from math import dist

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.tile_game import gap_marks, outlines, signs, tags
from hyperburg.gui.screens.tile_game.comparison_signs import draw_comparison
from hyperburg.gui.screens.tile_game.feature_card import draw_feature_card
from hyperburg.gui.screens.tile_game.field_view import Dimming, FieldView, Highlight
from hyperburg.gui.screens.tile_game.highlight import follows_the_pointer, highlight_of
from hyperburg.gui.screens.tile_game.last_tiles import draw_last_tiles, draw_notes
from hyperburg.gui.screens.tile_game.preview_card import Row, draw_preview, preview_rows
from hyperburg.gui.screens.tile_game.room import Room
from hyperburg.gui.screens.tile_game.scoring import eased
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction
from hyperburg.text.standing import way_text

_LANDING_SECONDS = 0.2


class FieldOverlay:
    """The layer over the field. `place_signs` and `update` work out what `draw` then draws."""

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, visits: Visits
    ) -> None:
        self._host = host
        self._interaction = interaction
        self._view = view
        self._visits = visits
        self._locator = view.locator
        self.signs = signs.Signs(view.locator, interaction)
        self.highlight = Highlight()
        self.rows: list[Row] = []
        """The lines of the card under the field."""
        self.shows_last_tiles = True
        self._room = Room(view.locator.rect)
        self._card_corner = 0.0, 0.0
        self._celebrated: Sequence[Feature] = ()
        self._down_since: tuple[Cell | None, float] = None, 0.0

    def place_signs(self, scoreboard: Rect, *others: Rect) -> None:
        """Find places for the signs, clear of the panels over the field, for pointing at."""
        covers = scoreboard, *others, *self._view.corner_rects(), *self._host.notes.places
        self._room = Room(self._view.free_rect(), covers)
        self._card_corner = scoreboard.x, scoreboard.bottom + 4
        self.signs.place(self._room, self._view.dragging)

    def update(self, celebrated: Sequence[Feature]) -> None:
        self._celebrated = celebrated
        self.highlight = highlight_of(self._interaction, celebrated, self._landing())
        self.rows = preview_rows(self._interaction)
        if self.highlight.features:
            self._host.notes.clear_passing()  # They would lie over what is lit, or its card.

    def draw(self) -> None:
        interaction = self._interaction
        locator = self._locator
        hand = interaction.placing
        lit = interaction.lit
        undimmed = self.highlight.dimming is Dimming.NONE or interaction.lit_tile is not None
        with draw.clipped(locator.rect):
            with_last = self.shows_last_tiles and undimmed and not interaction.ended
            if with_last:
                draw_last_tiles(locator, self._room, interaction.last_tiles, self._visits.fly_to)
            self._draw_held(with_notes=with_last)
            if hand:
                (self._draw_tile_down if hand.down else self._draw_ghost)(hand)
            if interaction.comparison:
                draw_comparison(locator, interaction.position, interaction.comparison)
            if interaction.lit_tile is not None:
                outlines.outline_cell(locator, interaction.lit_tile, WHITE, 2)
            if len(lit) == 1:
                places = {mark.cell: mark.point for mark in self.signs.marks}
                outlines.draw_gaps(locator, lit[0].gaps, places)
                if cities := [interaction.facts_about(each) for each in lit[0].bordering]:
                    outlines.draw_bordering(locator, self._room, lit[0], cities)
            self._view.draw_controls(self._host.press)
            self._draw_cards()

    def _draw_held(self, with_notes: bool) -> None:
        """Draw the tags and the marks: of what is lit, or else of all."""
        interaction = self._interaction
        marks = self.signs.marks
        shown = self.signs.tags
        signed = {each.cell for each in self.signs.diamonds} if self._with_diamonds else set()
        if lit := self.highlight.features:
            shown = [tag for tag in shown if tag.facts.feature in lit and not self._celebrated]
            if interaction.facts and interaction.facts.bordering:  # Its cities have the numbers.
                shown = []
            most = outlines.MOST_GAPS_SHOWN
            gaps = {gap.cell for tag in shown for gap in tag.facts.gaps[:most]}
            marks = [mark for mark in marks if mark.cell in gaps]
        gap_marks.draw_marks(marks, interaction.viewer, signed)
        draw_notes(self.signs.last_notes if with_notes else ())  # Over the marks' lines.
        tags.draw_tags(shown)

    @property
    def _with_diamonds(self) -> bool:
        return not (self._interaction.lit or self._celebrated)

    def _landing(self) -> float:
        """The scale of the tile put down, which shrinks into its place."""
        hand = self._interaction.placing
        cell = hand.down.at if hand and hand.down else None
        if self._down_since[0] != cell:
            self._down_since = cell, frame.now
        share = (frame.now - self._down_since[1]) / _LANDING_SECONDS
        if cell is None or share >= 1 or not self._host.settings.animations:
            return 1.0
        frame.request_redraw()
        return 1.3 - 0.3 * eased(share)

    def _draw_tile_down(self, hand: Hand) -> None:
        ghost = hand.ghost
        claim = self._interaction.claim
        if ghost and hand.down and ghost.cell != hand.down.at:
            color = CLASH if ghost.clashes else WHITE
            outlines.outline_cell(self._locator, ghost.cell, color, 1.2, 0.6)
        if claim:
            outlines.outline_gaps(self._locator, claim.gaps)
        for ball in self.signs.balls:
            if ball.claim.move == self._interaction.table.bots.hint:
                signs.draw_hinted(ball.point, 1.75 * signs.BALL_RADIUS)
        signs.draw_balls(self.signs.balls, claim, hand.position.current)
        if hand.down:
            self._draw_way(hand, hand.down.at)

    def _draw_ghost(self, hand: Hand) -> None:
        interaction = self._interaction
        locator = self._locator
        ghost = hand.ghost
        if ghost:
            outlines.draw_clashes(locator, ghost)
        if hand.selected and hand.selected != ghost:
            outlines.outline_cell(locator, hand.selected.cell, theme.ACCENT, 2)
        if choice := hand.pointed_choice or hand.choice:
            outlines.draw_alike(locator, (c for c in choice.ways if not ghost or c != ghost.cell))
        if self._with_diamonds:
            signs.draw_diamonds(self.signs.diamonds, hand)
        if (move := interaction.previewed) and not follows_the_pointer(interaction):
            outlines.ring_cell(locator, move.at)
        if ghost:
            self._draw_way(hand, ghost.cell)
        if move and (hint := interaction.table.bots.hint) and hint[:2] == move[:2]:
            for chip in interaction.position.placed():
                if chip.cell == hint.recall and (point := locator.chip_point(chip)):
                    signs.draw_hinted(point, locator.star_radius(chip) + 9)

    def _draw_way(self, hand: Hand, cell: Cell) -> None:
        """Say under the tile which way it lies, if it has several."""
        way = hand.way
        middle = self._locator.point_of(cell)
        if way and way[1] > 1 and middle and (corners := self._locator.corners_of(cell)):
            x, y = middle[0], max(corner[1] for corner in corners) + 10
            while any(dist((x, y), ball.point) < 40 for ball in self.signs.balls):
                y += 10
            outlines.tag((x, y), way_text(*way), theme.INK, theme.TEXT)

    def _draw_cards(self) -> None:
        interaction = self._interaction
        rect = self._locator.rect
        tile = self.highlight.tile
        draw_feature_card(self._card_corner, interaction)
        # The card keeps out of the way of the tile that it speaks of.
        point = self._locator.point_of(tile.cell) if tile else None
        low = bool(point and point[1] > rect.bottom - 70 - 20 * len(self.rows))
        if not interaction.pointed_feature:
            draw_preview(self._room.rect, self.rows, at_top=low)
