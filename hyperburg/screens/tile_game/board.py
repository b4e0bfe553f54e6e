"""The middle of the screen: the field, with the ghost, the signs and the cards that lie over it."""

from typing import TYPE_CHECKING

from hyperburg.advice.holdings import Gap
from hyperburg.render.overlay import LoneTile
from hyperburg.rules.features import Feature
from hyperburg.rules.move import Move
from hyperburg.rules.space import Cell
from hyperburg.scene.cubes.views import GHOST, MISFIT
from hyperburg.scene.palette import PLAYER_LOOKS, WHITE
from hyperburg.screens.tile_game import camera_pad, outlines, signs, slicer
from hyperburg.screens.tile_game.aim import Aim, aim_at
from hyperburg.screens.tile_game.flourish import eased
from hyperburg.screens.tile_game.last_tiles import draw_last_tiles
from hyperburg.screens.tile_game.preview_card import (
    Row,
    draw_preview,
    rows_for_misfit,
    rows_for_move,
)
from hyperburg.table.hand import Hand
from hyperburg.ui import draw, theme
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

if TYPE_CHECKING:
    from hyperburg.screens.tile_game.game_screen import GameScreen

_DWELL_SECONDS = 0.16
"""A chip lights its feature only after this, so that crossing the field never flickers."""
_SETTLE_SECONDS, _SHOWING_SECONDS = 0.2, 2.5
_BEHIND_A_FEATURE, _BEHIND_A_MOVE = 0.3, 0.55
_NOTHING_INSPECTED = "Point at a road, a river, a city, a sea or a building"


class Board:
    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen
        self.signs: list[signs.Ball | signs.Mark] = []
        self.rows: list[Row] = []
        self._chip_since: tuple[Feature | None, float] = None, 0.0
        self._down_since: tuple[object, float] = None, 0.0
        self._lone: LoneTile | None = None
        self._lit: list[Feature] = []
        self._dim = 1.0
        self._tile_shown: tuple[Cell | None, float] = None, 0.0

    def aim(self, point: Point) -> Aim:
        screen = self.screen
        return aim_at(point, screen.field, screen.hand, self.signs, screen.inspecting)

    def show_tile(self, cell: Cell | None) -> None:
        """Light up one tile of the field for a moment, or stop that."""
        self._tile_shown = cell, _SHOWING_SECONDS

    def advance(self, seconds: float) -> bool:
        cell, left = self._tile_shown
        self._tile_shown = (cell, left - seconds) if left > seconds else (None, 0.0)
        return cell is not self._tile_shown[0]

    def draw(self, rect: Rect, from_list: Aim | None) -> None:
        """`from_list` is what a row of the list of placements aims at, if one is pointed at."""
        screen, field, hand = self.screen, self.screen.field, self.screen.hand
        field.place(rect)
        with draw.clipped(rect):
            self.signs = []
            if hand and not screen.inspecting:
                self.signs += (
                    signs.balls_of(field, hand) if hand.down else signs.marks_of(field, hand)
                )
            aim = self._follow_pointer()
            if hand:
                hand.point((from_list or aim).cell, (from_list or aim).choice)
            self._lone, self._lit, self._dim, self.rows = None, [], 1.0, []
            spotlight = screen.spotlight
            lit = spotlight.holdings or ([spotlight.facts] if spotlight.facts else [])
            ended = screen.game.over and not screen.review
            if not (lit or ended or (hand and hand.down)):
                choosing = from_list or (hand and hand.selected and not screen.pointing)
                names = None if choosing else screen.names
                marks = [sign.point for sign in self.signs]
                draw_last_tiles(field, screen.last_tiles, names, marks, screen.fly_to)
            if hand and not screen.inspecting:
                self._draw_move(hand, aim)
            elif screen.inspecting and not lit:
                self.rows = [(_NOTHING_INSPECTED, theme.MUTED, None)]
            self._light_tile(screen.pointed_cell or self._tile_shown[0])
            if lit:
                self._lit, self._dim = [facts.feature for facts in lit], _BEHIND_A_FEATURE
                self._draw_gaps([gap for facts in lit for gap in facts.gaps])
            elif celebrated := screen.celebrated():
                self._lit, self._dim = celebrated, _BEHIND_A_MOVE
            self._draw_cards(rect)

    def paint(self) -> None:
        field = self.screen.field
        # A small field hides little, so it need not give way as much.
        crowd = min(0.3 + len(field.stage.chunks.tiles) / 120, 1.0)
        dim = self._dim if self._dim == _BEHIND_A_FEATURE else 1 - (1 - self._dim) * crowd
        field.paint(self._lone, self.screen.spotlight.lit(self._lit), dim)

    def _draw_gaps(self, gaps: list[Gap]) -> None:
        field, spotlight = self.screen.field, self.screen.spotlight
        if spotlight.holdings:  # So many odds would hide the features. The list has them.
            outlines.outline_gaps(field, gaps)
            signs.draw_numbers(field, spotlight.holdings, spotlight.holder)
        else:
            outlines.draw_gaps(field, gaps)

    def _light_tile(self, cell: Cell | None) -> None:
        field = self.screen.field
        tiles = field.stage.position.field.tiles
        if cell and cell in tiles:
            outlines.outline_cell(field, cell, WHITE, 2)
            if not (self._lone and self.screen.pointing):  # A ghost under the pointer stays.
                self._lone, self._dim = LoneTile(tiles[cell], GHOST, cell), _BEHIND_A_MOVE
                held = field.stage.position.held()
                self._lit = [each for each in held if cell in (chip.cell for chip in each.chips)]

    def _follow_pointer(self) -> Aim:
        screen, point = self.screen, frame.pointer
        free = point and screen.pointing and not screen.field.dragging and not screen.app.dialogs
        on_field = point and screen.field.rect.holds(point) and not screen.was_covered(point)
        aim = self.aim(point) if point and free and on_field else Aim()
        if aim.feature is not self._chip_since[0]:
            self._chip_since = aim.feature, frame.now
        if aim.feature and (screen.inspecting or frame.now - self._chip_since[1] > _DWELL_SECONDS):
            screen.spotlight.pointed = aim.feature
        elif aim.feature:
            frame.again = True
        return aim

    def _draw_move(self, hand: Hand, aim: Aim) -> None:
        screen, field, ghost = self.screen, self.screen.field, hand.ghost
        player, move = hand.position.current, None
        if hand.down:
            claim = aim.claim or screen.pointed_claim or hand.claim
            move = claim.move if claim else hand.down
            look = GHOST._replace(edge_color=PLAYER_LOOKS[player].color)
            self._lone = LoneTile(move.tile, look, move.at, self._settling(move))
            if ghost and ghost.cell != move.at:
                outlines.outline_cell(
                    field, ghost.cell, theme.BAD if ghost.clashes else WHITE, 1.2, 0.6
                )
            if claim:
                outlines.outline_gaps(field, claim.gaps)
            signs.draw_balls([s for s in self.signs if isinstance(s, signs.Ball)], claim, player)
        else:
            self._down_since = None, 0.0
            if ghost:
                self._lone = LoneTile(ghost.tile, MISFIT if ghost.clashes else GHOST, ghost.cell)
                outlines.draw_clashes(field, ghost)
                move = None if ghost.clashes else Move(ghost.tile, ghost.cell)
                self.rows = [] if move else rows_for_misfit(hand, ghost)
            if hand.selected and hand.selected != ghost:
                outlines.outline_cell(field, hand.selected.cell, theme.ACCENT, 2)
            if choice := hand.pointed_choice or hand.choice:
                outlines.draw_alike(field, [c for c in choice.ways if not ghost or c != ghost.cell])
            if not (screen.spotlight.pointed or screen.spotlight.holdings):
                marks = [sign for sign in self.signs if isinstance(sign, signs.Mark)]
                signs.draw_marks(field, marks, hand)
        if move:
            self.rows = rows_for_move(hand, move, screen.table.hint, screen.names)
            # A ghost that follows the pointer lights nothing, or the picture would flicker.
            if hand.down or aim.cell is None:
                self._lit, self._dim = hand.effects.affected(move), _BEHIND_A_MOVE
            if not hand.down and aim.cell is None:
                outlines.ring_cell(field, move.at)

    def _settling(self, move: Move) -> float:
        if self._down_since[0] != move.at:
            self._down_since = move.at, frame.now
        share = (frame.now - self._down_since[1]) / _SETTLE_SECONDS
        if share >= 1 or not self.screen.app.settings.animations:
            return 1.0
        frame.again = True
        return 1.3 - 0.3 * eased(share)

    def _draw_cards(self, rect: Rect) -> None:
        screen, field = self.screen, self.screen.field
        camera_pad.draw_camera_pad(field, screen.act)
        top = rect.inset(8).cut_right(camera_pad.WIDTH, 8)[1]
        bar, below = top.cut_top(slicer.BAR_HEIGHT, 6)
        screen.slicer.draw(bar._replace(width=min(bar.width, 520)))
        if screen.spotlight.facts or self._lit:
            screen.app.notes.shown.clear()  # They would lie over what is lit, or its card.
        screen.spotlight.draw_card((below if screen.slicer.slab else top).start, screen.names)
        # The card keeps out of the way of the tile that it speaks of.
        points = field.points_of(self._lone.cell) if self._lone else None
        low = bool(points and points[0][1] > rect.bottom - 70 - 20 * len(self.rows))
        if not screen.spotlight.pointed:
            draw_preview(rect, self.rows, at_top=low and not screen.spotlight.pinned)
