"""How far the learner has come in a lesson, and what to tell them. It needs no window."""

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.course import Course, Lesson
from hyperburg.play.lessons.goals import LessonGoal

_NO_MOVE_YET = "This step needs no move, so the tile stays in your hand."


class LessonProgress:
    """One lesson under way. The screen keeps `lost` up to date."""

    def __init__(self, course: Course, number: int, interaction: Interaction) -> None:
        self.course = course
        self.number = number
        self._interaction = interaction
        self.done = False
        self.objection: str | None = None
        """Why the last try was refused."""
        self.lost = False
        """Whether the marked cell is out of sight."""

    @property
    def lesson(self) -> Lesson:
        return self.course.lessons[self.number]

    @property
    def is_last(self) -> bool:
        return self.number + 1 == len(self.course.lessons)

    @property
    def goal(self) -> LessonGoal | None:
        """The move that is still to be made, if the lesson asks for one."""
        goal = self.lesson.goal
        return goal if isinstance(goal, LessonGoal) and not self.done else None

    @property
    def marked_cell(self) -> Cell | None:
        return self.goal.cells[0] if self.goal and self.goal.cells and not self.halfway else None

    @property
    def halfway(self) -> bool:
        """Whether the second half of the task is due."""
        hand = self._interaction.hand
        return bool(self.goal and hand and hand.down and not self._misplaced())

    @property
    def instruction(self) -> str:
        if self.done:
            return self.lesson.outcome_in(self._interaction.table.game)
        return self.lesson.then if self.halfway else self.lesson.task

    @property
    def remark(self) -> str | None:
        """What stands between the player and the goal just now."""
        if self.goal and self._interaction.inspecting:
            return "You are inspecting. Press I to go back to the move."
        if fault := self._misplaced():
            return f"{fault} H shows how."
        if self.lost and not self.objection:
            return "The marked cell is out of sight. Press Frame, or F."
        return self.objection

    def fault_in(self, move: Move | None) -> str | None:
        """Why a move, or a pass, may not be made now; None if it may."""
        return self.goal.fault_in(self._interaction.game, move) if self.goal else _NO_MOVE_YET

    def _misplaced(self) -> str | None:
        hand = self._interaction.hand
        goal = self.goal
        down = hand.down if hand else None
        return goal.fault_in_placing(self._interaction.game, down) if goal and down else None
