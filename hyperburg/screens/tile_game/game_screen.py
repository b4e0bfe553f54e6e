"""Hyperburg's screen: it lays out its parts, and hands input to the one that it is for."""

from typing import TYPE_CHECKING, Any

import numpy as np

from hyperburg.advice.choices import Choice, continued_by
from hyperburg.advice.doings import Doings
from hyperburg.records import Record
from hyperburg.rules.features import Feature
from hyperburg.rules.game import Game, discarded, position_of
from hyperburg.rules.space import ORIGIN, Cell
from hyperburg.rules.tile import Tile
from hyperburg.scene.palette import PLAYER_LOOKS, Color
from hyperburg.screens.bars import Tool
from hyperburg.screens.table_screen import TableScreen
from hyperburg.screens.tile_game import camera_pad, move_panel, result_panel, standings
from hyperburg.screens.tile_game.aim import Aim
from hyperburg.screens.tile_game.board import Board
from hyperburg.screens.tile_game.field_view import VIEW_ACTIONS, FieldView
from hyperburg.screens.tile_game.flourish import Flourish
from hyperburg.screens.tile_game.hand_window import HandWindow
from hyperburg.screens.tile_game.move_steps import MoveSteps
from hyperburg.screens.tile_game.prompts import VIEW_TIPS, headline_of, recap_of
from hyperburg.screens.tile_game.slicer import Slicer
from hyperburg.screens.tile_game.spotlight import Spotlight
from hyperburg.table.hand import Claim, Hand
from hyperburg.ui import icons, theme
from hyperburg.ui.actions import STEPS, Action, Drag
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.ui.sound import Sound
from hyperburg.wording.story import last_tiles

if TYPE_CHECKING:
    from hyperburg.app.application import App


class GameScreen(TableScreen):
    first_control = "Focus"
    ground = theme.PANEL

    def __init__(self, app: "App", record: Record, saved: bool = True) -> None:
        super().__init__(app, record, saved)
        self.field = FieldView(app, position_of(self.game), record.window)
        self.hand_window = HandWindow(app, self.field)
        self.slicer, self.spotlight = Slicer(self.field), Spotlight(self.field.stage)
        self.board, self.steps = Board(self), MoveSteps(self)
        self.hand: Hand | None = None
        """The move in the making, while a person is to move."""
        self.discarded: list[Tile] = []
        self.last_tiles: list[tuple[int, Cell]] = []
        self.doings = Doings()
        self.inspecting = False
        self.pointing = False
        """Whether the pointer has moved since the keys last chose a place."""
        # What the panels' rows point at, set afresh in every pass:
        self.pointed_cell: Cell | None = None
        self.pointed_claim: Claim | None = None
        self._from_list: Aim | None = None
        self._covers: list[Rect] = []
        self._standings, self.move_panel = standings.Standings(self), move_panel.MovePanel(self)
        self._result: result_panel.ResultPanel | None = None
        self._flourish: Flourish | None = None
        self._visited = 0
        self.begin(record)

    @property
    def game(self) -> Game:
        assert isinstance(self.shown, Game)
        return self.shown

    @property
    def length(self) -> int:
        return self.game.moves

    def color_of(self, player: int) -> Color:
        return PLAYER_LOOKS[player].color

    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        icons.star(center, radius, player, flat)

    def headline(self) -> tuple[int | None, str, str]:
        return headline_of(self)

    def recap(self) -> str:
        return recap_of(self.game, self.names, self.doings)

    def room_for_notes(self, area: Rect) -> Rect:
        pad = camera_pad.rect_in(self.field.rect)
        return self.field.rect.inset(8)._replace(width=pad.x - self.field.rect.x - 18)

    def state(self) -> dict[str, Any]:
        return self.field.state()

    def can_undo(self) -> bool:
        return bool(self.hand and self.hand.down) or super().can_undo()

    def tools(self) -> list[list[Tool]]:
        views = [
            self.tool(
                view.capitalize(), action, f"{VIEW_TIPS[view]} ({key})", view == self.field.view
            )
            for key, (action, view) in enumerate(VIEW_ACTIONS.items(), 1)
        ]
        looking = [
            self.tool("Frame", Action.FRAME, "Show the whole field, and follow it as it grows (F)"),
            self.tool("Last move", Action.LAST_MOVE, "Fly to each last tile in turn (L)"),
            self.tool(
                "Inspect", Action.INSPECT, "Point at anything to learn of it (I)", self.inspecting
            ),
            self.tool(
                "Slice", Action.SLICE, "Show one layer of the field (S)", bool(self.slicer.slab)
            ),
        ]
        return [views, looking]

    def refresh(self, one_move_on: bool) -> None:
        game, table, position = self.game, self.table, position_of(self.game)
        self.doings.follow(position)  # First, since it makes the newest features anew.
        playing = table.person_to_move and not self.review
        self.hand = Hand(game, table.options.assistance[game.current]) if playing else None
        self.field.stage.show(position, continued_by(position, self.hand.tile) if self.hand else ())
        self.field.start_turn()
        self._standings.refresh(game)
        self.discarded, self.last_tiles, self._visited = discarded(game), last_tiles(position), 0
        animated = one_move_on and self.app.settings.animations
        self._flourish = Flourish(position) if animated else None
        ended = game.over and not self.review
        self._result = result_panel.ResultPanel(self, game, animated) if ended else None
        if one_move_on:
            step = position.steps[-1]
            sound = Sound.SCORE if step.awards else Sound.CHIP if step.chip else Sound.PLACE
            self.app.sounds.play(Sound.END if ended else sound)

    def advance(self, seconds: float) -> bool:
        hint = self.table.hint
        news = [
            super().advance(seconds),
            self.field.advance(seconds),
            self.hand_window.advance(seconds),
            self.board.advance(seconds),
        ]
        if self.hand and not self.hand.down and self.table.hint and self.table.hint is not hint:
            self.hand.show(self.table.hint)
            self.steps.reveal()
        return any(news) or bool(self.hand and self.hand.choices and self.hand.choices.advance())

    def draw_board(self, area: Rect) -> None:
        self.spotlight.pointed = self.pointed_cell = self.pointed_claim = self._from_list = None
        self.hand_window.rect, self.spotlight.holdings = None, ()
        if self._result:
            right, area = area.cut_right(result_panel.WIDTH)
            self._result.draw(right)
        else:
            left, area = area.cut_left(standings.WIDTH)
            right, area = area.cut_right(move_panel.WIDTH)
            self._standings.draw(left)
            self.move_panel.draw(right)
        self.board.draw(area, self._from_list)
        if self._flourish and not self._result:
            self._flourish.draw(self.field, self._standings.scores_at)
        self._covers = frame.covers

    def paint(self) -> None:
        self.hand_window.paint()
        self.board.paint()

    def close(self) -> None:
        super().close()
        self.field.release()
        self.hand_window.release()

    # What the parts of the screen ask for.

    def was_covered(self, point: Point) -> bool:
        return any(cover.holds(point) for cover in self._covers)

    def celebrated(self) -> list[Feature]:
        """The features that light up by themselves just now, because they scored."""
        if self._result:
            return self._result.being_counted
        return self._flourish.completed if self._flourish else []

    def aim_at(self, choice: Choice) -> None:
        assert self.hand
        kept = self.hand.lies_as(choice)
        self._from_list = Aim() if kept else Aim(cell=choice.first_cell(), choice=choice)

    def fly_to(self, cell: Cell) -> None:
        self.spotlight.pin(None)
        self.slicer.include(cell)
        self.field.fly_to(cell)
        self.board.show_tile(cell)
        self.pointing = False

    def visit(self, feature: Feature) -> None:
        """Pin a feature from a list, and bring it into sight if it is not."""
        self.spotlight.pin(feature)
        if self.spotlight.pinned:
            self.field.show_all_of(np.array([cell for cell, _ in feature.pieces]))

    # Input.

    def has_surface_at(self, point: Point) -> bool:
        return self.field.rect.holds(point) or self._on_hand_window(point)

    def hover(self) -> None:
        self.pointing = True

    def click(self, point: Point) -> None:
        if frame.double_click or not self.field.rect.holds(point):
            return
        aim, hand = self.board.aim(point), self.hand
        if aim.claim:
            self.steps.end_move(aim.claim.move)
        elif aim.feature or self.inspecting or not hand or not aim.cell:
            self.spotlight.pin(aim.feature)
        elif not hand.down or aim.cell != hand.down.at:
            hand.point(aim.cell, aim.choice)
            self.steps.put_down(hand)

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        if not self._on_hand_window(start):
            self.field.drag(by, kind)
        elif self.hand:
            self.hand_window.drag(by, self.hand)

    def drop(self) -> None:
        if self.hand_window.dragging and self.hand and self.hand.down:
            self.hand.turn_to(self.hand.down.tile)  # It settles on what fits where it lies.
        self.hand_window.dragging = False
        self.field.drop()

    def scroll(self, point: Point, steps: float) -> None:
        self.field.camera.zoom(steps)

    def act(self, action: Action) -> None:
        hand, newest = self.hand, self.last_tiles[0][1] if self.last_tiles else ORIGIN
        if self.field.act(action):
            return
        if self.slicer.act(action, hand.ghost.cell if hand and hand.ghost else newest):
            return
        if action is Action.INSPECT:
            self.inspecting = not self.inspecting
            self.spotlight.pin(None)
        elif action is Action.LAST_MOVE:
            cells = [cell for _, cell in self.last_tiles] or [ORIGIN]
            self.fly_to(cells[self._visited % len(cells)])
            self._visited += 1
        elif (
            action is Action.ESCAPE
            and (self.inspecting or self.spotlight.pinned)
            and not (hand and hand.down)
        ):
            self.inspecting = False
            self.spotlight.pin(None)
        elif self.inspecting and action in STEPS and not self.review:
            self._inspect_next(STEPS[action])
        elif self._result and action in (Action.CONFIRM, Action.SKIP):
            self._result.skip_counting()
        elif not (hand and self.steps.act(hand, action)):
            super().act(action)

    def _inspect_next(self, step: int) -> None:
        held, pinned = position_of(self.game).held(), self.spotlight.pinned
        self.pointing = False
        if held and held != [pinned]:
            self.visit(held[(held.index(pinned) + step) % len(held) if pinned in held else 0])

    def _on_hand_window(self, point: Point) -> bool:
        return bool(self.hand_window.rect and self.hand_window.rect.holds(point))
