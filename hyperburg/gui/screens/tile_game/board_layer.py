"""Everything between the board's picture and the panels: what is lit, its signs, and pointing."""

from math import dist

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_signs import BoardSigns
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight, LooseTile
from hyperburg.gui.screens.tile_game.close_up_signs import draw_close_up, opening_at
from hyperburg.gui.screens.tile_game.comparison_signs import draw_comparison
from hyperburg.gui.screens.tile_game.mode import GameParts, Mode
from hyperburg.gui.screens.tile_game.move_card import draw_card
from hyperburg.gui.screens.tile_game.scoring import Scoring
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.close_up import tiles_beside
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Target
from hyperburg.text.cards import Card, card_for
from hyperburg.text.translation import tr

_LANDING_SECONDS = 0.5
_STILL = 7
"""In points. A pointer that has moved less than this since a click is still on the same thing."""
_SECOND_CLICK_SECONDS = 1.0
"""A tile that cannot turn has no use for a later click, so that click may choose a ball."""


class BoardLayer:
    """Works out what is lit on the board, draws the signs over it, and finds what is pointed at."""

    def __init__(self, parts: GameParts, mode: Mode) -> None:
        self._host, self._interaction, self._view, self._camera = parts
        self._mode = mode
        self.signs = BoardSigns(self._view.locator, self._interaction)
        self.highlight = Highlight()
        self.card: Card | None = None
        self._card_for: object = None
        self._down_since: tuple[Cell | None, float] = None, 0.0
        self._put_down_at: Point | None = None
        self._clicked_when = 0.0

    def update(self, scoring: Scoring | None, flying: LooseTile | None) -> None:
        """Set this frame's `highlight` and `card`, with any scoring and any flying tile in them."""
        celebrated = scoring.celebrated if scoring else ()
        interaction = self._interaction
        self._forget_the_click_if_far_from(frame.pointer)
        shown = self._highlight_of_the_move()
        if lit := interaction.lit:
            shown = Highlight(shown.tile, lit, Dimming.BEHIND_A_FEATURE)
        elif celebrated and not shown.claiming:
            shown = Highlight(shown.tile, celebrated, Dimming.BEHIND_A_MOVE)
        is_pointing = interaction.pointed.on_board and not shown.claiming
        self.highlight = shown._replace(
            tile=shown.tile or flying,
            pointer=frame.pointer if is_pointing else None,
            full_color=interaction.ended,
            confetti=scoring.confetti(self._view.locator) if scoring else (),
        )
        hand = interaction.placing
        about = (hand, hand.lying, hand.down, interaction.claim) if hand else None
        subject = about, interaction.pointed_feature, interaction.close_up, interaction.shelf_player
        if subject != self._card_for:
            self._card_for = subject
            self.card = card_for(interaction, self._mode.tells_effects)

    def draw(self) -> None:
        """Draw the signs over the board: gaps, the ghost's outlines, the coach's labels, balls."""
        interaction = self._interaction
        locator = self._view.locator
        hand = interaction.placing
        lying = hand.lying if hand else None
        if close_up := interaction.close_up:
            ghost = lying.cell if lying else None
            draw_close_up(locator, interaction.position, close_up, ghost, bool(hand and hand.down))
        if hand:
            self._draw_hand(hand)
        if interaction.comparison:
            draw_comparison(locator, interaction.position, interaction.comparison)
        if interaction.pointed.laid is not None:
            is_tile = interaction.pointed.laid in interaction.position.field.tiles
            outline = outlines.outline_cell if is_tile else outlines.dash_cell
            outline(locator, interaction.pointed.laid, WHITE, 3)
        self.signs.draw()
        self._explain_hidden_chip()

    def draw_card(self) -> None:
        """Draw the card that explains the move or feature pointed at, except during a drag."""
        interaction = self._interaction
        locator = self._view.locator
        if not self.card or self._camera.dragging:
            return
        tile = self.highlight.tile
        subject = locator.point_of(tile.cell) if tile else frame.pointer
        holder = interaction.position.colors[interaction.shelf_player]
        draw_card(self.card, locator.rect, subject, badges.player_color(holder))

    def note_click(self, point: Point) -> None:
        """Remember where and when the board was clicked, if the tile is down after that click.

        Until the pointer moves away, a click turns the tile again, even if a ball is under it now.
        """
        hand = self._interaction.placing
        self._put_down_at = point if hand and hand.down else None
        self._clicked_when = frame.now

    def target_at(self, point: Point) -> Target:
        """Return a `Target` with the ball, cell or feature under a point of the board.

        What is drawn on top is found first. If nothing is there, the target has none of these.
        """
        interaction = self._interaction
        picker = self._view.picker
        hand = interaction.placing
        if hand and hand.down:
            return self._target_while_claiming(point, hand, hand.down.at)
        if hand and (close_up := interaction.close_up):
            cell = opening_at(self._view.locator, interaction.position, close_up, point)
            if cell is not None:
                return Target(cell, on_board=True)
        if sign := self.signs.target_at(point):
            return sign
        shown = [self._mode.marked_cell, hand.selected and hand.selected.cell] if hand else []
        for cell in shown:
            if cell is not None and picker.is_over(point, cell):
                return Target(cell, hand.choice if hand else None, on_board=True)
        if feature := self._feature_at(point):
            return Target(feature=feature, on_board=True)
        return Target(self._open_cell_at(point), on_board=True)

    def _explain_hidden_chip(self) -> None:
        """Say why a chip is drawn hollow, while the pointer is on it."""
        pointed = self._interaction.pointed
        if not (frame.pointer and pointed.on_board and pointed.feature):
            return
        chip = self._view.picker.chip_at(frame.pointer)
        if chip and not self._view.locator.is_visible(chip.cell):
            tip = tr("This chip is out of sight. Click to see it.")
            frame.show_tip(tip, Rect(*self._view.locator.chip_point(chip) or frame.pointer, 0, 12))

    def _forget_the_click_if_far_from(self, point: Point | None) -> None:
        """Forget the click that put the tile down, once the pointer has moved away from it."""
        if point and self._put_down_at and dist(point, self._put_down_at) >= _STILL:
            self._put_down_at = None

    def _target_while_claiming(self, point: Point, hand: Hand, down: Cell) -> Target:
        """Return a `Target` with the ball, the tile that is down, or an open cell under a point.

        Where the click that put the tile down was made, the tile comes before a ball, until the
        pointer has moved away or, for a tile that cannot turn, a second has passed.
        """
        self._forget_the_click_if_far_from(point)
        is_late = frame.now - self._clicked_when >= _SECOND_CLICK_SECONDS
        if is_late and len(hand.ways_on(down)) == 1:
            self._put_down_at = None
        if not self._put_down_at and (claim := self.signs.ball_at(point)):
            return Target(claim=claim, on_board=True)
        if self._put_down_at or self._view.picker.is_over(point, down):
            return Target(down, hand.choice, on_board=True)
        return Target(self._open_cell_at(point), on_board=True)

    def _feature_at(self, point: Point) -> Feature | None:
        """Return the feature of the chip or the laid piece under a point, or None.

        On cubes, only chips count while a tile is being placed.
        """
        interaction = self._interaction
        picker = self._view.picker
        features = interaction.position.features
        if chip := picker.chip_at(point):
            return features.at(chip.cell, chip.zone)
        looks = picker.always_inspects or not interaction.placing
        placed = picker.piece_at(point) if looks else None
        return features.at(placed[0], placed[1].zones[0]) if placed else None

    def _open_cell_at(self, point: Point) -> Cell | None:
        """Return the open cell under a point, or None. A close-up offers only its own cells.

        Outside a close-up there is none unless a person is to move or Inspect is on.
        """
        interaction = self._interaction
        picker = self._view.picker
        if close_up := interaction.close_up:
            cells = [*close_up.openings, *(gap.cell for gap in close_up.gaps)]
            open_cells = (cell for cell in cells if cell in interaction.position.field.needs)
            return next((cell for cell in open_cells if picker.is_over(point, cell)), None)
        return picker.cell_at(point) if interaction.hand or interaction.inspecting else None

    def _highlight_of_the_move(self) -> Highlight:
        """Return a `Highlight` of the ghost or the tile that is down, with the features it affects.

        The coach's ghost comes before the player's. With no tile to show, the highlight is empty.
        """
        interaction = self._interaction
        hand = interaction.placing
        move = interaction.previewed
        if comparison := interaction.comparison:
            ghost = LooseTile(comparison.move.tile, comparison.move.at)
            return Highlight(ghost, comparison.affected, Dimming.BEHIND_A_MOVE)
        landing = self._landing_left()
        if not (hand and (lying := hand.lying)):
            return Highlight()
        if hand.down and move:
            tile = LooseTile(lying.tile, lying.cell, player=hand.player, landing=landing)
            # With a ball chosen, only its feature is lit, so that it is plain which is meant.
            # Otherwise the features that grow are lit, since they may have been cut away.
            joins = [
                join
                for join in hand.position.joins(move.tile, move.at)
                if join.pieces or join.chips
            ]
            growing = [part for join in joins for part in join.parts if part.kind.complete]
            features = hand.effects.affected(move) if interaction.claim else growing
            if close_up := interaction.close_up:  # Others would be drawn without their chips.
                features = [each for each in features if each in close_up.excerpt.features]
            return Highlight(tile, features, Dimming.BEHIND_A_MOVE, claiming=not hand.recalls)
        met = hand.position.gaps.met_on(lying.cell).values() if move else ()
        ghost = LooseTile(lying.tile, lying.cell, fits=not lying.clashes)
        return Highlight(ghost, joined=list(dict.fromkeys(met)))

    def _landing_left(self) -> float:
        """Return how much of the landing of the tile put down is still to come, from 1 to 0.

        A tile on a new cell starts the clock, and redraws are requested until it has landed.
        """
        hand = self._interaction.placing
        cell = hand.down.at if hand and hand.down else None
        if self._down_since[0] != cell:
            self._down_since = cell, frame.now
        share = (frame.now - self._down_since[1]) / _LANDING_SECONDS
        if cell is None or share >= 1 or not self._host.settings.animations:
            return 0.0
        frame.request_redraw()
        return 1 - share

    def _draw_hand(self, hand: Hand) -> None:
        """Cross out the ghost's clashing sides, and point out the cell that the keys selected.

        Once the tile is down, this only outlines another cell to which it could be moved and, on
        cubes, the tiles beside it.
        """
        locator = self._view.locator
        ghost = hand.ghost
        if not ghost:
            return
        if hand.down:
            # Nearer tiles are cut away, and without these outlines the tile could seem to float.
            is_solid = hand.position.rules.space.dimensions == 3
            for cell in tiles_beside(hand.position, [hand.down.at]) if is_solid else ():
                outlines.outline_cell(locator, cell, outlines.GAP_COLOR, 1, 0.3)
            if ghost.cell != hand.down.at:
                outlines.outline_cell(
                    locator, ghost.cell, CLASH if ghost.clashes else WHITE, 1.2, 0.6
                )
                tip = (
                    tr("Your tile does not fit here")
                    if ghost.clashes
                    else tr("Click to move your tile here")
                )
                frame.show_tip(
                    tip, Rect(*locator.point_of(ghost.cell) or locator.rect.middle, 0, 12)
                )
            return
        outlines.draw_clashes(locator, ghost)
        if hand.selected and hand.selected.cell != ghost.cell:
            outlines.outline_cell(locator, hand.selected.cell, theme.ACCENT, 2)
        if not self._interaction.pointed.on_board or self._interaction.pointed.cell is None:
            outlines.ring_cell(locator, ghost.cell)
