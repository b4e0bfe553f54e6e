"""The screen of a tile game: it lays out its parts, and hands input to the one that it is for."""

from functools import partial
from typing import Any

from hyperburg.advice.choices import continued_by
from hyperburg.color import Color
from hyperburg.engine.game import Game
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.bars import Headline, Tool
from hyperburg.screens.host import Host
from hyperburg.screens.table_screen import TableScreen
from hyperburg.screens.tile_game import aim, move_panel, result_panel, standings
from hyperburg.screens.tile_game.field_overlay import FieldOverlay
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.screens.tile_game.move_animation import MoveAnimation
from hyperburg.screens.tile_game.move_steps import MoveSteps
from hyperburg.screens.tile_game.prompts import headline_of, recap_of
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.table.hand import Hand
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui import theme
from hyperburg.ui.actions import STEPS, Action, Drag
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.ui.sound import Sound
from hyperburg.ui.widgets import Deed

_FRAME_TIP = "Show the whole field, and follow it as it grows (F)"
_INSPECT_TIP = "Point at anything to learn of it (I)"


class GameScreen(TableScreen[Game]):
    """The standings, the field and the move's panel side by side; at the end, the result."""

    ground = theme.PANEL

    def __init__(
        self,
        host: Host,
        interaction: Interaction,
        field: FieldView,
        open_menu: Deed,
        steps: MoveSteps | None = None,
    ) -> None:
        super().__init__(host, interaction.table, open_menu)
        self.interaction, self.field = interaction, field
        self.steps = steps or MoveSteps(host, interaction, field)
        self.visits = visits = Visits(interaction, field)
        self.overlay = FieldOverlay(host, interaction, field, visits)
        self._standings = standings.StandingsPanel(interaction, visits)
        self._move_panel = move_panel.MovePanel(
            host, interaction, self.steps, visits, field.tile_in_hand
        )
        self._result: result_panel.ResultPanel | None = None
        self._animation: MoveAnimation | None = None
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
        return headline_of(self.interaction, self.field.how_to_place, self.host.dialog_open)

    def recap(self) -> str:
        return recap_of(self.interaction)

    def room_for_notes(self, area: Rect) -> Rect:
        room = self.field.locator.rect.inset(8)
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
        return [self.field.modes(), looking + self.field.tools()]

    def refresh(self, one_move_on: bool) -> None:
        interaction = self.interaction
        interaction.follow()
        position, hand = interaction.position, interaction.hand
        self.field.follow(position, continued_by(position, hand.tile) if hand else ())
        self._standings.refresh()
        animated = one_move_on and self.host.settings.animations
        self._animation = MoveAnimation(position) if animated else None
        self._result = self._row_pointed = None
        if interaction.ended:
            leave, again = self.host.show_menu, self.start_rematch
            self._result = result_panel.ResultPanel(
                interaction, self.visits, animated, leave, again
            )
        if one_move_on:
            step = position.steps[-1]
            sound = Sound.SCORE if step.awards else Sound.CHIP if step.chip else Sound.PLACE
            self.host.sounds.play(Sound.END if interaction.ended else sound)

    def advance(self, seconds: float) -> bool:
        hint = self.table.hint
        news = [super().advance(seconds), self.field.advance(seconds)]
        if self.hand and not self.hand.down and self.table.hint and self.table.hint is not hint:
            self.hand.show(self.table.hint)
            self.steps.reveal()
        return self.interaction.advance(seconds) or any(news)

    def update_body(self, area: Rect) -> None:
        self.field.place(self._columns(area)[1])
        self.field.tile_in_hand.show(self.interaction.tile_shown)
        self.overlay.place_signs()
        self.interaction.point_at(self._row_pointed or self._under_the_pointer())
        if self._animation:
            self._animation.start()
        scoring = self._result or self._animation
        self.overlay.update(scoring.celebrated if scoring else ())

    def draw_body(self, area: Rect) -> None:
        left, _, right = self._columns(area)
        pointed: list[Target] = []
        if self._result:
            self._result.draw(right, pointed)
        else:
            self._standings.draw(left, pointed)
            self._move_panel.draw(right, pointed)
        self.overlay.draw()
        if self._animation and not self._result:
            self._animation.draw(self.field.locator, self._standings.scores_at)
        self._covers, row = frame.covers, pointed[-1] if pointed else None
        if row != self._row_pointed:  # Ahead of any click, which may make the row a thing past.
            frame.deferred.insert(0, partial(setattr, self, "_row_pointed", row))

    def paint(self) -> None:
        self.field.paint(self.overlay.highlight)

    def close(self) -> None:
        super().close()
        self.field.release()

    def _columns(self, area: Rect) -> tuple[Rect, Rect, Rect]:
        left, area = area.cut_left(0 if self._result else standings.WIDTH)
        right, middle = area.cut_right(result_panel.WIDTH if self._result else move_panel.WIDTH)
        return left, middle, right

    # Input.

    def target_at(self, point: Point) -> Target:
        return aim.target_at(point, self.field.picker, self.overlay.signs, self.interaction)

    def has_surface_at(self, point: Point) -> bool:
        return self.field.locator.rect.holds(point) or self._on_tile_in_hand(point)

    def hover(self) -> None:
        self.interaction.pointing = True

    def click(self, point: Point) -> None:
        if not frame.double_click and self.field.locator.rect.holds(point):
            self.steps.click(self.target_at(point))
            self.follow()

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        if not self._on_tile_in_hand(start):
            self.field.drag(start, by, kind)
        elif self.hand:
            self.field.tile_in_hand.drag(by, self.hand)

    def drop(self) -> None:
        self.field.tile_in_hand.drop(self.hand)
        self.field.drop()

    def scroll(self, point: Point, steps: float) -> None:
        self.field.zoom(point, steps)

    def act(self, action: Action) -> None:
        interaction, hand = self.interaction, self.hand
        looking = (interaction.inspecting or interaction.pinned) and not (hand and hand.down)
        if self.field.act(action, interaction.focus):
            return
        if action is Action.INSPECT:
            interaction.set_inspecting(not interaction.inspecting)
        elif action is Action.LAST_MOVE:
            self.visits.fly_to(interaction.next_last_tile())
        elif action is Action.ESCAPE and looking:
            interaction.set_inspecting(False)
        elif interaction.inspecting and action in STEPS and not self.table.review:
            self.visits.visit_next_held(STEPS[action])
        elif self._result and action in (Action.CONFIRM, Action.SKIP):
            self._result.skip_counting()
        elif not self.steps.act(action):
            super().act(action)
        self.follow()

    def _under_the_pointer(self) -> Target:
        point = frame.pointer
        busy = self.field.dragging or self.host.dialog_open or not self.interaction.pointing
        if busy or not (point and self.field.locator.rect.holds(point)):
            return Target()
        return Target() if any(c.holds(point) for c in self._covers) else self.target_at(point)

    def _on_tile_in_hand(self, point: Point) -> bool:
        rect = self.field.tile_in_hand.rect
        return bool(rect and rect.holds(point))
