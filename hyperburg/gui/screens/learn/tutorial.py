"""The tutorial: the real game screen on a staged position, with a lesson's card over it."""

from functools import partial

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.space import Cell
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.kinds import TILE_GAMES
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.bars import Headline, Progress
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn import lesson_card
from hyperburg.gui.screens.learn.cues import Cues
from hyperburg.gui.screens.learn.lesson_steps import LessonSteps
from hyperburg.gui.screens.learn.skills import SkillWatch
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.staged.screen import StagedScreen
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.goals import Skill
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.text.translation import translate

_FIRST_GAME_MOVES = 40


class TutorialScreen(StagedScreen):
    """One lesson of a course, in any world's view. Each is staged afresh."""

    title = "Hyperburg: tutorial"
    menu_tip = "Leave the tutorial"

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, course: Course, number: int
    ) -> None:
        self.learner = learner = LessonProgress(course, number, interaction)
        steps = LessonSteps(host, interaction, view, learner)
        super().__init__(host, interaction, view, partial(_ask_to_leave, host), steps)
        self.first_control = lesson_card.JUMP
        self.cues = Cues(learner, interaction, view.locator, self.overlay.signs)
        # Their tags would compete with the lesson's.
        self.overlay.shows_last_tiles = learner.lesson.goal is Skill.LAST_MOVE
        self._watch = SkillWatch(interaction)

    @property
    def done(self) -> bool:
        return self.learner.done

    @property
    def marked_cell(self) -> Cell | None:
        return self.learner.marked_cell

    def start_rematch(self) -> None:
        """Start what follows the last lesson: a real game against the easy bot."""
        game = TileGame(2, _FIRST_GAME_MOVES, rules=self.learner.course.world)
        game.reseat([Seat(TILE_GAMES.colors[0]), Seat(TILE_GAMES.colors[1], "easy")])
        self.host.play(SavedGame(game, {}))

    def headline(self) -> Headline:
        if self.table.review:
            return super().headline()
        learner = self.learner
        afresh = " (on a new field)" * learner.course.starts_afresh(learner.number)
        return Headline(0, "Tutorial", translate(learner.lesson.title) + afresh)

    def progress(self) -> Progress:
        if self.table.review:
            return super().progress()
        number = self.learner.number
        done = self.learner.done
        steps = len(self.learner.course.lessons)
        return Progress(f"Step {number + 1} of {steps}", (number + done) / steps)

    def advance(self, seconds: float) -> bool:
        news = super().advance(seconds)
        learner = self.learner
        skill = learner.lesson.goal
        if learner.done or not isinstance(skill, Skill) or not self._watch.saw(skill):
            return news
        self.host.sounds.play(Sound.CHIP)
        learner.objection = None
        if learner.lesson.outcome:
            learner.done = True
        else:
            learner.number += 1
            self._watch = SkillWatch(self.interaction)
            if learner.marked_cell is not None:
                self.frame_task()
        return True

    def update_body(self, area: Rect) -> None:
        super().update_body(area)
        learner = self.learner
        cell = self.learner.marked_cell
        self.first_control = lesson_card.FORWARD if learner.done else lesson_card.JUMP
        learner.lost = cell is not None and self.field.locator.direction_to(cell) is not None

    def draw_task(self, strip: Rect) -> None:
        go_back = partial(self._show_lesson, self.learner.number - 1)
        lesson_card.draw_card(strip, self.learner, self.go_on, go_back, self.host.show_menu)
        if not (self.learner.done or self.host.dialog_open):
            self.cues.draw()

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        super().drag(start, by, kind)
        self._watch.dragged(by, kind if self.field.dragging else None)

    def drop(self) -> None:
        super().drop()
        self._watch.dropped()

    def scroll(self, point: Point, steps: float) -> None:
        super().scroll(point, steps)
        self._watch.acted(Action.ZOOM_IN)

    def act(self, action: Action) -> None:
        learner = self.learner
        hand = self.hand
        learner.objection = None
        self._watch.acted(action)
        if action is Action.FRAME and learner.marked_cell is not None and not self.table.review:
            self.frame_task()
        elif action is Action.HINT and hand and learner.goal and any(learner.goal):
            hand.show(learner.goal.answer(self.table.game))
            self.steps.reveal()
        else:
            super().act(action)

    def stage_again(self) -> None:
        self._show_lesson(self.learner.number)

    def go_on(self) -> None:
        if self.learner.is_last:
            self.start_rematch()
        else:
            self._show_lesson(self.learner.number + 1)

    def frame_task(self) -> None:
        """Show the field and the marked cell, from the side that the lesson was staged for."""
        goal = self.learner.goal
        setting = self.learner.lesson.setting
        tiles = list(self.table.shown.field)[setting.framed or slice(None)]
        self.field.frame_from([*tiles, *(goal.cells[:1] if goal else ())], setting.swing)

    def _show_lesson(self, number: int) -> None:
        self.host.show_tutorial(number, self.learner.course.world)


def _ask_to_leave(host: Host) -> None:
    text = (
        "You can take it again from the main menu. To skip a step or go back one, use the"
        " buttons on its card; F6 takes the keys there."
    )
    host.open(MessageBox(host, "Leave the tutorial?", text, ("Leave", host.show_menu)))
