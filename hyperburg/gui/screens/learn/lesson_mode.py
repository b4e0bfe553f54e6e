"""A lesson: the game screen on a staged position, under the lesson's card."""

from collections.abc import Sequence
from functools import partial
from math import hypot, pi

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.kinds import TILE_GAMES
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.bars import Headline
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn import lesson_card
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.staged.mode import StagedMode
from hyperburg.gui.screens.tile_game.board_signs import Ball
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.actions import ARROWS, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.goals import Objection, Skill
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.text.translation import tr, translate

_FIRST_GAME_MOVES = 40
_LEAST_DRAG = 25
"""In points: more than a slip of the hand."""
_SKILL_BY_ACTION = dict.fromkeys(ARROWS, Skill.TURN_FIELD) | {
    Action.ZOOM_IN: Skill.ZOOM,
    Action.ZOOM_OUT: Skill.ZOOM,
    Action.LAST_MOVE: Skill.LAST_MOVE,
    Action.SLICE: Skill.SLICE,
}
_SKILL_BY_DRAG = {Drag.TURN: Skill.TURN_FIELD, Drag.ZOOM: Skill.ZOOM}
# The controls that get a green ring. Of each list, only the first one that is in sight does.
_CONTROLS_FOR = {
    Skill.TURN_TILE: ("tile in hand",),
    Skill.POINT: ("held 0",),
    Skill.LAST_MOVE: ("last move", "view"),
    Skill.SLICE: ("slice", "view"),
}


class LessonMode(StagedMode):
    """One lesson of a course. Only a move that meets its goal is made."""

    def __init__(self, parts: GameParts, course: Course, number: int) -> None:
        super().__init__(parts)
        self.learner = LessonProgress(course, number, self.interaction)
        self.shows_last_move = self.learner.lesson.goal is Skill.LAST_MOVE
        self._dragged: float | None = None
        """How far the drag that is under way has gone."""
        self._begin_watching()

    @property
    def done(self) -> bool:
        return self.learner.done

    @property
    def marked_cell(self) -> Cell | None:
        return self.learner.marked_cell

    @property
    def first_control(self) -> str:
        return lesson_card.FORWARD if self.done else lesson_card.JUMP

    def headline(self, usual: Headline) -> Headline:
        learner = self.learner
        title = translate(learner.lesson.title)
        if learner.course.starts_afresh(learner.number):
            title = tr("{lesson} (on a new board)", lesson=title)
        return Headline(0, tr("Tutorial"), title)

    def progress(self, usual: str) -> str:
        steps = len(self.learner.course.lessons)
        return tr("Step {step} of {steps}", step=self.learner.number + 1, steps=steps)

    def accepts(self, move: Move | None) -> bool:
        learner = self.learner
        hand = self.interaction.hand
        learner.objection = learner.objection_to(move)
        if not learner.objection:
            learner.done = True
        elif hand and move and not (learner.halfway or move.at == learner.marked_cell):
            hand.lift()
        return learner.done and not learner.objection

    def after_putting_down(self) -> None:
        ghost = self.interaction.hand.ghost if self.interaction.hand else None
        self.learner.objection = None
        if ghost and ghost.clashes:
            self.learner.objection = Objection.CROSSED_SLITS if ghost.crossed else Objection.MISFIT

    def act(self, action: Action) -> bool:
        learner = self.learner
        learner.objection = None
        self._skills_shown.add(_SKILL_BY_ACTION.get(action))
        if (
            action is Action.FRAME
            and self.marked_cell is not None
            and not self.interaction.close_up
        ):
            self.camera.bring_into_sight(self.marked_cell)  # A slice may have left it out.
            self.frame_task()
        elif action is Action.HINT and learner.goal and any(learner.goal):
            self.show_move(learner.goal.answer(self.interaction.game))
        else:
            return super().act(action)
        return True

    def saw_drag(self, by: Point, kind: Drag | None) -> None:
        self._dragged = (self._dragged or 0) + hypot(*by)
        if kind and self._dragged > _LEAST_DRAG:
            self._skills_shown.add(_SKILL_BY_DRAG.get(kind))

    def saw_drop(self) -> None:
        self._dragged = None

    def frame_task(self) -> None:
        """Show the board and the marked cell, from the side that the lesson was staged for."""
        goal = self.learner.goal
        setting = self.learner.lesson.setting
        tiles = list(self.interaction.game.field)[setting.framed or slice(None)]
        self.camera.frame_from([*tiles, *(goal.cells[:1] if goal else ())], setting.swing)

    def advance(self, seconds: float) -> bool:
        learner = self.learner
        cell = self.marked_cell
        was_lost = learner.lost
        learner.lost = cell is not None and not self.view.locator.in_sight([cell])
        skill = learner.lesson.goal
        if learner.done or not isinstance(skill, Skill) or not self._has_shown(skill):
            return learner.lost != was_lost
        self.host.sounds.play(Sound.CHIP)
        learner.objection = None
        if learner.lesson.outcome:
            learner.done = True
        else:
            learner.number += 1
            self._begin_watching()
            if self.marked_cell is not None:
                self.frame_task()
        return True

    def start_again(self) -> None:
        self._show_lesson(self.learner.number)

    def go_on(self) -> None:
        """Go to the next lesson, or after the last one to a real game against the easy bot."""
        if not self.learner.is_last:
            self._show_lesson(self.learner.number + 1)
            return
        game = TileGame(2, _FIRST_GAME_MOVES, rules=self.learner.course.world)
        game.reseat([Seat(TILE_GAMES.colors[0]), Seat(TILE_GAMES.colors[1], "easy")])
        self.host.play(SavedGame(game, {}))

    def draw(self, strip: Rect, balls: Sequence[Ball]) -> None:
        go_back = partial(self._show_lesson, self.learner.number - 1)
        lesson_card.draw_card(strip, self.learner, self.go_on, go_back, self.host.show_menu)
        if self.done or self.host.dialog_open:
            return
        self.draw_marked_cell()
        if point := self.place_meant(balls):
            with draw.clipped(self.view.locator.rect):
                _draw_arrow(point)
        if control := self.control_meant():
            with draw.on_top():
                draw.border(frame.controls[control].inset(-2), theme.GOOD, 3, 8)

    def control_meant(self) -> str | None:
        """Return the name of the control that the instruction speaks of, if one is in sight."""
        goal = self.learner.lesson.goal
        names: Sequence[str] = ()
        if isinstance(goal, Skill):
            names = _CONTROLS_FOR.get(goal, ())
        elif self.learner.halfway and any(goal) and not (goal.claim or goal.recall):
            names = ["end move"]
        elif self._lies_the_wrong_way:
            names = ["rotate"]
        return next((name for name in names if name in frame.controls), None)

    def place_meant(self, balls: Sequence[Ball]) -> Point | None:
        """Return the point of the board to click, if the lesson gives that away."""
        learner = self.learner
        if self.marked_cell is not None and not self._lies_the_wrong_way:
            return self.view.locator.point_of(self.marked_cell)
        if learner.halfway and learner.goal and (learner.goal.claim or learner.goal.recall):
            right = (ball for ball in balls if not learner.objection_to(ball.claim.move))
            return next((ball.point for ball in right), None)
        return None

    @property
    def _lies_the_wrong_way(self) -> bool:
        """Whether the tile is on the marked cell, but has to be turned."""
        hand = self.interaction.hand
        return bool(hand and hand.down and hand.down.at == self.marked_cell)

    def _begin_watching(self) -> None:
        """Forget what the player has done so far, since a new step begins."""
        hand = self.interaction.hand
        self._first_tile = hand.tile if hand else None
        self._skills_shown: set[Skill | None] = set()

    def _has_shown(self, skill: Skill) -> bool:
        """Whether the player has done what a step asks, and has let go of any drag."""
        interaction = self.interaction
        if self._dragged is not None:
            return False
        if skill is Skill.TURN_TILE:
            return bool(interaction.hand and interaction.hand.tile is not self._first_tile)
        if skill is Skill.POINT:
            return bool(interaction.pointed_feature or interaction.close_up)
        return skill in self._skills_shown

    def _show_lesson(self, number: int) -> None:
        self.host.show_tutorial(number, self.learner.course.world)


def ask_to_leave(host: Host) -> None:
    """Ask whether to leave the tutorial, which has no menu."""
    text = tr("You can take it again from the main menu.")
    host.open(MessageBox(host, tr("Leave the tutorial?"), text, (tr("Leave"), host.show_menu)))


def _draw_arrow(point: Point) -> None:
    x, y = point
    for color, more in ((theme.INK, 3), (theme.GOOD, 0)):
        draw.path([(x + 30, y - 30), (x + 52 + more / 2, y - 52 - more / 2)], color, 6 + 1.5 * more)
        icons.arrow((x + 28, y - 28), 14 + 1.5 * more, 0.75 * pi, color)
