"""The screen of a tile game: it lays out its parts, and hands input to the one that it is for."""

from functools import partial
from typing import Any

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import Color
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.bars import Headline, Progress, TimelineMark, Tool
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.record_line import RecordLine
from hyperburg.gui.screens.table_screen import TableScreen
from hyperburg.gui.screens.tile_game import aim, move_panel, result_panel
from hyperburg.gui.screens.tile_game.aftermath import Aftermath
from hyperburg.gui.screens.tile_game.coaching import Coaching
from hyperburg.gui.screens.tile_game.field_overlay import FieldOverlay
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.screens.tile_game.prompts import FINAL_SCORING, headline_of, recap_of
from hyperburg.gui.screens.tile_game.scoreboard import Scoreboard
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.actions import STEPS, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.advice.choices import continued_by
from hyperburg.play.advice.daily import deal_with_id
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.results import deal_text
from hyperburg.text.standing import cells_left_text

_FRAME_TIP = "Show the whole field, and follow it as it grows; again, from the first angle (F)"
_INSPECT_TIP = "Point at anything to learn of it (I)"
_TAGS_TIP = "Show the size, the worth and the gaps of what is held (T)"
_FOLD_TIP = "Fold the column away, or bring it back (V)"


class GameScreen(TableScreen[TileGame]):
    """The field with the scoreboard over it, and a column for the move or the result.

    A staged game, such as a lesson, is not `coached`.
    """

    ground = theme.PANEL

    def __init__(
        self,
        host: Host,
        interaction: Interaction,
        field: FieldView,
        open_menu: Callback,
        steps: MoveSteps | None = None,
        coached: bool = False,
    ) -> None:
        super().__init__(host, interaction.table, open_menu)
        self.interaction = interaction
        self.field = field
        self.steps = steps or MoveSteps(host, interaction, field)
        self.visits = visits = Visits(interaction, field)
        self.overlay = FieldOverlay(host, interaction, field, visits)
        self.scoreboard = Scoreboard(interaction, visits)
        self._move_panel = move_panel.MovePanel(
            host, interaction, self.steps, visits, field.tile_in_hand
        )
        log = self._move_panel.log
        self.coaching = Coaching(host, interaction, field, log) if coached else None
        self._result: result_panel.ResultPanel | None = None
        self._aftermath = Aftermath(host.sounds, field)
        self.folded = False
        if self.table.autosave:  # A lesson or a puzzle needs its column and its tags.
            self.folded = host.settings.fold
            self.overlay.signs.tagged = host.settings.tags
        self._down: Cell | None = None
        self._hint_shown: object = None
        # What the pass before found, since only drawing the panels can tell:
        self._row_pointed: Target | None = None
        self._covers: list[Rect] = []
        self.first_control = next(tool.name for group in self.tools() for tool in group)
        self.begin()

    @property
    def hand(self) -> Hand | None:
        return self.interaction.hand

    def color_of(self, player: int) -> Color:
        return PLAYER_LOOKS[player].color

    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        badges.star(center, radius, player, flat)

    def headline(self) -> Headline:
        if self._aftermath.counting:
            return FINAL_SCORING
        return headline_of(self.interaction, self.field.how_to_place, self.host.dialog_open)

    def progress(self) -> Progress:
        progress = super().progress()
        left = self.interaction.cells_left
        if comparison := self.interaction.comparison:
            move = comparison.judgement.turn + 1
            progress = progress._replace(text=f"Move {move:,} of {self.table.length:,}")
        if deal := deal_with_id(self.table.bookkeeper.provenance.id):
            progress = progress._replace(text=f"{deal_text(deal)} · {progress.text}")
        if left is None:
            return progress
        return progress._replace(text=f"{progress.text} · {cells_left_text(left)}")

    def timeline_marks(self) -> list[TimelineMark]:
        return self.coaching.marks() if self.coaching else []

    def recap(self) -> str:
        return recap_of(self.interaction)

    def room_for_notes(self, area: Rect) -> Rect:
        field = self.field.locator.rect
        room = field.inset(8).cut_left(self.scoreboard.rect_in(field).width, 4)[1]
        right = min((rect.x - 10 for rect in self.field.corner_rects()), default=room.right)
        return room._replace(width=right - room.x)

    def state(self) -> dict[str, Any]:
        return self.field.state()

    def can_undo(self) -> bool:
        return bool(self.hand and self.hand.down) or super().can_undo()

    def tools(self) -> list[list[Tool]]:
        inspecting = self.interaction.inspecting
        looking = [
            Tool("frame", "Frame", Action.FRAME, _FRAME_TIP),
            Tool("last move", "Last move", Action.LAST_MOVE, "Fly to each last tile in turn (L)"),
            Tool("inspect", "Inspect", Action.INSPECT, _INSPECT_TIP, inspecting),
        ]
        showing = [
            Tool("tags", "Tags", Action.TAGS, _TAGS_TIP, self.overlay.signs.tagged),
            Tool("fold", "Fold", Action.FOLD, _FOLD_TIP, self.folded, not self._result),
        ]
        return [self.field.modes(), looking + self.field.tools(), showing]

    def refresh(self, one_move_on: bool) -> None:
        interaction = self.interaction
        interaction.follow()
        if self.coaching:
            self.coaching.coach.follow()
        position = interaction.position
        hand = interaction.hand
        self.field.follow(position, continued_by(position, hand.tile) if hand else ())
        self.scoreboard.refresh()
        self.overlay.signs.follow()
        self._move_panel.log.refresh()
        self._result = self._row_pointed = final = None
        if interaction.ended:
            leave = self.host.show_menu
            again = self.start_rematch
            line = RecordLine(self.host, self.table)
            self._result = result_panel.ResultPanel(interaction, self.visits, leave, again, line)
            final = [line.award for line in self._result.lines if line.award]
        self._aftermath.clear()
        if one_move_on:
            self._aftermath.begin(position, final, self.host.settings.animations)

    def advance(self, seconds: float) -> bool:
        if self.host.dialog_open:
            self._aftermath.stop_turning()
        news = [super().advance(seconds), self._aftermath.advance(seconds)]
        news.append(self.field.advance(seconds))
        news.append(bool(self.coaching and self.coaching.coach.advance(seconds)))
        scoring = self._aftermath.scoring
        self.holds_bots = bool(scoring and scoring.pays)
        hint = self.table.bots.hint
        if self.hand and not self.hand.down and hint and hint is not self._hint_shown:
            self.hand.show(hint)
            self.steps.reveal()
        self._hint_shown = hint
        return self.interaction.advance(seconds) or any(news)

    def update_body(self, area: Rect) -> None:
        field = self._columns(area)[0]
        hand = self.hand
        self.field.place(field)
        if self.coaching:
            self.coaching.update()
        self.field.tile_in_hand.show(self.interaction.tile_shown)
        if (down := hand.down.at if hand and hand.down else None) != self._down:
            self._down = down
            # Chips that can be recalled lie all over the field.
            self.field.close_in(None if hand and hand.recalls else down)
        others = [move_panel.folded_rect_in(field)] if self._column_is_folded else []
        self.overlay.place_signs(self.scoreboard.rect_in(field), *others)
        self.interaction.point_at(self._row_pointed or self._under_the_pointer())
        scoring = self._aftermath.scoring
        self.overlay.update(scoring.celebrated if scoring else ())

    def draw_body(self, area: Rect) -> None:
        (field, column) = self._columns(area)
        scoring = self._aftermath.scoring
        pointed: list[Target] = []
        self.overlay.draw()
        if scoring or not self._result:
            scores = self.interaction.game.scores
            self.scoreboard.draw(
                field, scoring.scores_so_far(scores) if scoring else scores, pointed
            )
        if self._result and scoring:
            skip = self._aftermath.skip_counting
            self._result.draw_counting(column, scoring.finals_counted, skip, pointed)
        elif self._result:
            self._result.draw(column, pointed, self.coaching.findings if self.coaching else None)
        elif self._column_is_folded:
            self._move_panel.draw_folded(field)
        elif self.coaching and self.table.review:
            self.coaching.review_panel.draw(column, pointed)
        else:
            self._move_panel.draw(column, pointed)
        if scoring:
            scoring.draw(self.field.locator, self.scoreboard.scores_at)
        self._covers = frame.covers
        row = pointed[-1] if pointed else None
        if row != self._row_pointed:  # Ahead of any click, which may make the row a thing past.
            frame.deferred.insert(0, partial(setattr, self, "_row_pointed", row))

    def watch(self) -> bool:
        return super().watch() or self.field.has_news

    def refine(self) -> bool:
        return self.field.refine()

    def paint(self) -> None:
        self.field.paint(self.overlay.highlight)

    def close(self) -> None:
        super().close()
        self.field.release()

    @property
    def _column_is_folded(self) -> bool:
        """What the coach says of a move is never folded away."""
        coach = self.coaching.coach if self.coaching else None
        return self.folded and not (coach and coach.turn_shown is not None)

    def _columns(self, area: Rect) -> tuple[Rect, Rect]:
        """The field, and the column beside it."""
        wide = self._result or (self.coaching and self.table.review)
        width = result_panel.WIDTH if wide else move_panel.WIDTH
        column, field = area.cut_right(0 if self._column_is_folded and not self._result else width)
        return field, column

    # Input.

    def target_at(self, point: Point) -> Target:
        return aim.target_at(point, self.field, self.overlay.signs, self.interaction)

    def has_surface_at(self, point: Point) -> bool:
        return self.field.locator.rect.holds(point) or self._on_tile_in_hand(point)

    def hover(self) -> None:
        self.interaction.pointing = True

    def click(self, point: Point) -> None:
        if not frame.double_click and self._on_field(point):
            self._aftermath.stop_turning()
            self.steps.click(self.target_at(point))
            self.follow()

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        if not self._on_tile_in_hand(start):
            self._aftermath.stop_turning()
            self.field.drag(start, by, kind)
        elif self.hand:
            self.field.tile_in_hand.drag(by, self.hand)

    def drop(self) -> None:
        self.field.tile_in_hand.drop(self.hand)
        self.field.drop()

    def scroll(self, point: Point, steps: float) -> None:
        self._aftermath.stop_turning()
        self.field.zoom(point, steps)

    def act(self, action: Action) -> None:
        interaction = self.interaction
        hand = self.hand
        looking = (interaction.inspecting or interaction.pinned) and not (hand and hand.down)
        self._aftermath.stop_turning()
        if self.field.act(action, interaction.focus):
            return
        if action is Action.INSPECT:
            interaction.set_inspecting(not interaction.inspecting)
        elif action is Action.FOLD and not self._result:
            self.folded = not self.folded
            self._keep_fold_and_tags()
        elif action is Action.TAGS:
            self.overlay.signs.tagged = not self.overlay.signs.tagged
            self._keep_fold_and_tags()
        elif action is Action.LAST_MOVE:
            self.visits.fly_to(interaction.next_last_tile())
        elif action is Action.ESCAPE and looking:
            interaction.set_inspecting(False)
        elif interaction.inspecting and action in STEPS and not self.table.review:
            self.visits.visit_next_held(STEPS[action])
        elif self._result and action in (Action.CONFIRM, Action.SKIP):
            self._aftermath.skip_counting()
        elif not ((self.coaching and self.coaching.act(action)) or self.steps.act(action)):
            super().act(action)
        self.follow()

    def _keep_fold_and_tags(self) -> None:
        if self.table.autosave:
            self.host.settings.fold, self.host.settings.tags = (
                self.folded,
                self.overlay.signs.tagged,
            )
            self.host.save_settings()

    def _under_the_pointer(self) -> Target:
        point = frame.pointer
        busy = self.field.dragging or self.host.dialog_open or not self.interaction.pointing
        if busy or not (point and self._on_field(point)):
            return Target()
        return Target() if any(c.holds(point) for c in self._covers) else self.target_at(point)

    def _on_field(self, point: Point) -> bool:
        return self.field.locator.rect.holds(point) and not self._on_tile_in_hand(point)

    def _on_tile_in_hand(self, point: Point) -> bool:
        rect = self.field.tile_in_hand.rect
        return bool(rect and rect.holds(point))
