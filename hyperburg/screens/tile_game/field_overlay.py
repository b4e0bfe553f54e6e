"""What lies over the field: outlines, signs, tags and cards."""

from collections.abc import Sequence
from itertools import chain

from hyperburg.color import WHITE
from hyperburg.engine.feature import Feature
from hyperburg.engine.space import Cell
from hyperburg.screens.host import Host
from hyperburg.screens.tile_game import outlines, signs
from hyperburg.screens.tile_game.feature_card import draw_feature_card
from hyperburg.screens.tile_game.field_view import FieldView, Highlight
from hyperburg.screens.tile_game.highlight import follows_the_pointer, highlight_of
from hyperburg.screens.tile_game.last_tiles import draw_last_tiles
from hyperburg.screens.tile_game.move_animation import eased
from hyperburg.screens.tile_game.preview_card import Row, draw_preview, preview_rows
from hyperburg.screens.tile_game.room import Room
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.table.hand import Hand
from hyperburg.table.interaction import Interaction
from hyperburg.ui import draw, theme
from hyperburg.ui.frame import frame

_LANDING_SECONDS = 0.2


class FieldOverlay:
    """The layer over the field. `place_signs` and `update` work out what `draw` then draws."""

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, visits: Visits
    ) -> None:
        self._host, self._interaction, self._view, self._visits = host, interaction, view, visits
        self._locator = view.locator
        self.signs = signs.Signs(view.locator)
        self.highlight = Highlight()
        self.rows: list[Row] = []
        """The lines of the card under the field."""
        self.shows_last_tiles = True
        self._room = Room(view.locator.rect)
        self._down_since: tuple[Cell | None, float] = None, 0.0

    def place_signs(self) -> None:
        """Find places for the balls and the diamonds, so that they can be pointed at."""
        covers = *self._view.corner_rects(), *self._host.notes.places
        self._room = Room(self._view.free_rect(), covers)
        self.signs.place(self._interaction.placing, self._room)

    def update(self, celebrated: Sequence[Feature]) -> None:
        self.highlight = highlight_of(self._interaction, celebrated, self._landing())
        self.rows = preview_rows(self._interaction)
        if self.highlight.features:
            self._host.notes.shown.clear()  # They would lie over what is lit, or its card.

    def draw(self) -> None:
        interaction, locator = self._interaction, self._locator
        hand, lit = interaction.hand, interaction.lit
        with draw.clipped(locator.rect):
            if self.shows_last_tiles and not (lit or interaction.ended or (hand and hand.down)):
                self._draw_last_tiles()
            if hand := interaction.placing:
                (self._draw_tile_down if hand.down else self._draw_ghost)(hand)
            if interaction.lit_tile is not None:
                outlines.outline_cell(locator, interaction.lit_tile, WHITE, 2)
            gaps, player = (
                chain.from_iterable(each.gaps for each in lit),
                interaction.pointed.player,
            )
            if lit and player is not None and interaction.pointed_holdings:
                outlines.outline_gaps(locator, gaps)  # So many odds would hide the features.
                signs.draw_numbers(locator, self._room, lit, player)
            elif lit:
                outlines.draw_gaps(locator, self._room, gaps)
            self._view.draw_controls(self._host.press)
            self._draw_cards()

    def _landing(self) -> float:
        """The scale of the tile put down, which shrinks into its place."""
        hand = self._interaction.placing
        cell = hand.down.at if hand and hand.down else None
        if self._down_since[0] != cell:
            self._down_since = cell, frame.now
        share = (frame.now - self._down_since[1]) / _LANDING_SECONDS
        if cell is None or share >= 1 or not self._host.settings.animations:
            return 1.0
        frame.again = True
        return 1.3 - 0.3 * eased(share)

    def _draw_last_tiles(self) -> None:
        interaction, hand = self._interaction, self._interaction.hand
        in_the_list = interaction.pointed.choice and not interaction.pointed.on_field
        choosing = in_the_list or (hand and hand.selected and not interaction.pointing)
        names = None if choosing else interaction.table.names
        diamonds = [diamond.point for diamond in self.signs.diamonds]
        last, fly_to = interaction.last_tiles, self._visits.fly_to
        draw_last_tiles(self._locator, self._room, last, names, diamonds, fly_to)

    def _draw_tile_down(self, hand: Hand) -> None:
        ghost, claim = hand.ghost, self._interaction.claim
        if ghost and hand.down and ghost.cell != hand.down.at:
            color = theme.BAD if ghost.clashes else WHITE
            outlines.outline_cell(self._locator, ghost.cell, color, 1.2, 0.6)
        if claim:
            outlines.outline_gaps(self._locator, claim.gaps)
        signs.draw_balls(self.signs.balls, claim, hand.position.current)

    def _draw_ghost(self, hand: Hand) -> None:
        interaction, locator, ghost = self._interaction, self._locator, hand.ghost
        if ghost:
            outlines.draw_clashes(locator, ghost)
        if hand.selected and hand.selected != ghost:
            outlines.outline_cell(locator, hand.selected.cell, theme.ACCENT, 2)
        if choice := hand.pointed_choice or hand.choice:
            outlines.draw_alike(locator, (c for c in choice.ways if not ghost or c != ghost.cell))
        if not (interaction.pointed_feature or interaction.pointed_holdings):
            signs.draw_diamonds(self.signs.diamonds, hand)
        if (move := interaction.previewed) and not follows_the_pointer(interaction):
            outlines.ring_cell(locator, move.at)

    def _draw_cards(self) -> None:
        interaction, rect, tile = self._interaction, self._locator.rect, self.highlight.tile
        draw_feature_card(self._room.rect.inset(8).start, interaction)
        # The card keeps out of the way of the tile that it speaks of.
        point = self._locator.point_of(tile.cell) if tile else None
        low = bool(point and point[1] > rect.bottom - 70 - 20 * len(self.rows))
        if not interaction.pointed_feature:
            draw_preview(rect, self.rows, at_top=low and not interaction.pinned)
