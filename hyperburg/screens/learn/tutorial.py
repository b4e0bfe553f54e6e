"""The tutorial: the real game screen on a staged position, with a lesson's card over it.

A move that misses the goal is never made, so there is nothing to repair: the player tries again.
"""

from typing import TYPE_CHECKING

import numpy as np

from hyperburg.lessons.goals import Goal, Skill
from hyperburg.lessons.lessons import LESSONS, Lesson
from hyperburg.records import Record
from hyperburg.rules.game import Game
from hyperburg.rules.space import Cell
from hyperburg.scene.camera import framing
from hyperburg.scene.lens import Pose
from hyperburg.screens.learn import lesson_card, pointers
from hyperburg.screens.learn.lesson_parts import LessonBoard, LessonPanel, LessonSteps
from hyperburg.screens.learn.skills import SkillWatch
from hyperburg.screens.menus.message import Message
from hyperburg.screens.tile_game.game_screen import GameScreen
from hyperburg.seats import Seat, reseat
from hyperburg.table.starting import STAR_NAMES
from hyperburg.ui.actions import Action
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect
from hyperburg.ui.sound import Sound

if TYPE_CHECKING:
    from hyperburg.app.application import App

_FIRST_GAME_MOVES = 40


def start_tutorial(app: "App", number: int = 0) -> None:
    app.show(lambda app: TutorialScreen(app, number))


class TutorialScreen(GameScreen):
    first_control = lesson_card.FORWARD
    title = "Hyperburg: tutorial"

    def __init__(self, app: "App", number: int) -> None:
        self.number = number
        self.done = False
        self.objection: str | None = None
        """Why the last try was refused."""
        super().__init__(app, Record(self.lesson.game(), {}), saved=False)
        self.board, self.move_panel = LessonBoard(self), LessonPanel(self)
        self.steps = LessonSteps(self)
        self._watch = SkillWatch(self)
        self._framed = False

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def goal(self) -> Goal | None:
        """The move that is still to be made, if the lesson asks for one."""
        goal = self.lesson.goal
        return goal if isinstance(goal, Goal) and not self.done else None

    @property
    def marked_cell(self) -> Cell | None:
        return self.goal.cells[0] if self.goal and self.goal.cells and not self.halfway else None

    @property
    def halfway(self) -> bool:
        """Whether the second half of the task is due."""
        if self.lesson.goal is Skill.SLICE:
            return bool(self.slicer.slab)
        return bool(self.goal and self.hand and self.hand.down and not self._misplaced())

    @property
    def instruction(self) -> str:
        if self.done:
            assert isinstance(self.table.game, Game)
            return self.lesson.outcome_in(self.table.game)
        return self.lesson.then if self.halfway else self.lesson.task

    @property
    def remark(self) -> str | None:
        """What stands between the player and the goal just now."""
        if self.goal and self.inspecting:
            return "You are inspecting. Press I to go back to the move."
        if fault := self._misplaced():
            return f"{fault} Esc lifts the tile; H shows where."
        if not self.objection and self.marked_cell and not self.field.lens.sees(self.marked_cell):
            return "The marked cell is out of sight. Press Frame, or F."
        return self.objection

    # Going from lesson to lesson.

    def go_to(self, number: int) -> None:
        """Each lesson is staged afresh, whatever was done to the view in the one before."""
        start_tutorial(self.app, number)

    def go_on(self) -> None:
        if self.number + 1 < len(LESSONS):
            self.go_to(self.number + 1)
        else:
            self.start_rematch()

    def start_rematch(self) -> None:
        """After the last lesson, the next game is a real one against the easy bot."""
        game = Game(2, _FIRST_GAME_MOVES)
        reseat(game, [Seat(STAR_NAMES[0]), Seat(STAR_NAMES[1], "easy")])
        self.app.play(Record(game, {}))

    def open_menu(self) -> None:
        text = (
            "You can take it again from the main menu. To skip a step or go back one, use the"
            " buttons on its card; F6 takes the keys there."
        )
        self.app.open(Message(self.app, "Leave the tutorial?", text, ("Leave", self.app.show_menu)))

    # The game screen, as a lesson changes it.

    def headline(self) -> tuple[int | None, str, str]:
        return super().headline() if self.review else (0, "Tutorial", self.lesson.title)

    def progress(self) -> tuple[str, float]:
        step = f"Step {self.number + 1} of {len(LESSONS)}"
        return (
            super().progress() if self.review else (step, (self.number + self.done) / len(LESSONS))
        )

    def refresh(self, one_move_on: bool) -> None:
        super().refresh(one_move_on)
        if self.done:
            self.hand = None  # Rival never answers.
        if self.lesson.goal is not Skill.LAST_MOVE:
            self.last_tiles = []  # Their tags would compete with the lesson's.

    def advance(self, seconds: float) -> bool:
        news, skill = super().advance(seconds), self.lesson.goal
        if self.done or not isinstance(skill, Skill) or not self._watch.saw(skill):
            return news
        self.app.sounds.play(Sound.CHIP)
        self.objection = None
        if self.lesson.outcome:
            self.done = True
        else:
            self.number += 1
            self._watch = SkillWatch(self)
            if self.goal:
                self._frame_lesson()
        return True

    def draw_board(self, area: Rect) -> None:
        card, area = area.cut_top(lesson_card.HEIGHT)
        super().draw_board(area)
        lesson_card.draw_card(self, card)
        if not self._framed:  # Only now is the field's shape known.
            self._frame_lesson()
            self.field.camera.arrive()
            self._framed = frame.again = True
        pointers.point_out(self)

    def can_undo(self) -> bool:
        return bool(self.hand.down if self.hand else self.done)

    def act(self, action: Action) -> None:
        self.objection = None
        self._watch.note(action)
        if self.review:
            super().act(action)
        elif action is Action.CONFIRM and self.done:
            self.go_on()
        elif action is Action.UNDO and not (self.hand and self.hand.down):
            if self.can_undo():
                self.go_to(self.number)
        elif action is Action.FRAME and self.marked_cell:
            self._frame_lesson()
        elif action is Action.HINT and self.hand and self.goal and any(self.goal):
            self.hand.show(self.goal.answer(self.game))
            self.steps.reveal()
        else:
            super().act(action)

    def _misplaced(self) -> str | None:
        down = self.hand and self.hand.down
        return self.goal.fault_in_placing(self.game, down) if self.goal and down else None

    def _frame_lesson(self) -> None:
        """Show the field and the marked cell, from the side that the lesson was staged for."""
        field, marked = self.field, self.goal.cells[:1] if self.goal else ()
        cells = np.array([*self.game.field, *marked], float)
        side = Pose(yaw=Pose().yaw + self.lesson.setting.swing)
        field.camera.glide_to(framing(cells, side, field.rect.width / field.rect.height))
        field.camera.following = True
