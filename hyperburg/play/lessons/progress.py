"""How far the learner has come in a lesson, and what to tell them. It needs no window."""

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.messages import Message
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.course import Course, Lesson
from hyperburg.play.lessons.goals import AngleQuestion, LessonGoal, Objection

READING_SECONDS = 1.2
"""For this long after a step starts or is done, nothing that the learner does replaces its text."""
_QUIET_SECONDS = 0.5
"""A key that is held down or hammered keeps the text up until it has rested for this long."""


class LessonProgress:
    """One lesson under way. The screen keeps `objection` and `lost` up to date."""

    def __init__(self, course: Course, number: int, interaction: Interaction) -> None:
        self.course = course
        self.number = number
        self._interaction = interaction
        self.done = False
        self.objection: Objection | None = None
        """Why the last try was refused."""
        self.lost = False
        """Whether the marked cell is out of sight."""
        self._unread_for = READING_SECONDS

    @property
    def is_read(self) -> bool:
        """Whether the lesson's text has been shown long enough for the learner to move on."""
        return self._unread_for <= 0

    def advance(self, seconds: float) -> bool:
        """Count down the reading pause. Returns whether the pause was still running."""
        was_unread = not self.is_read
        self._unread_for -= min(seconds, 0.25)  # A slow frame is no time to read in.
        return was_unread

    def finish(self) -> None:
        """Mark the lesson's goal as met, and start the reading pause for its closing text."""
        self.done = True
        self.objection = None
        self._unread_for = READING_SECONDS

    def ask_to_go_on(self) -> bool:
        """Return whether a press of Enter may start the next lesson: this one is done and read.

        A press during the reading pause is refused, and lengthens the pause.
        """
        if not self.is_read:
            self._unread_for = max(self._unread_for, _QUIET_SECONDS)
        return self.done and self.is_read

    def answer(self, angle: int) -> None:
        """Check an answer to the angle question: finish the lesson, or set `objection`."""
        question = self.lesson.goal
        assert isinstance(question, AngleQuestion)
        if angle == question.answer:
            self.finish()
        elif angle < question.answer:
            self.objection = Objection.ANGLE_TOO_SMALL
        else:
            self.objection = Objection.ANGLE_TOO_LARGE

    @property
    def lesson(self) -> Lesson:
        """The lesson that is being played."""
        return self.course.lessons[self.number]

    @property
    def is_last(self) -> bool:
        """Whether this is the course's last lesson."""
        return self.number + 1 == len(self.course.lessons)

    @property
    def goal(self) -> LessonGoal | None:
        """The `LessonGoal` of the move to make; None if the lesson asks for no move, or is done."""
        goal = self.lesson.goal
        return goal if isinstance(goal, LessonGoal) and not self.done else None

    @property
    def marked_cell(self) -> Cell | None:
        """The cell that the tile should go on, until the tile lies there the right way."""
        return (
            self.goal.cells[0] if self.goal and self.goal.cells and not self.awaits_chip else None
        )

    @property
    def awaits_chip(self) -> bool:
        """Whether the tile is down as the goal asks, and only the choice of a chip is left."""
        hand = self._interaction.hand
        return bool(self.goal and hand and hand.down and not self._objection_to_tile_down())

    @property
    def instruction(self) -> Message:
        """The text to show now: the lesson's task, its second half or its closing text."""
        lesson = self.lesson
        if self.done and lesson.outcome:
            return lesson.outcome
        return lesson.then if self.awaits_chip and lesson.then else lesson.task

    @property
    def remark(self) -> Objection | None:
        """The objection to show above the instruction now, such as a wrong space; or None."""
        if self.goal and self._interaction.inspecting:
            return Objection.INSPECTING
        if objection := self._objection_to_tile_down() or self.objection:
            return objection
        return Objection.OUT_OF_SIGHT if self.lost else None

    def objection_to(self, move: Move | None) -> Objection | None:
        """Return the `Objection` with which the lesson refuses a move, or None if it is right.

        A move of None discards the tile. A lesson that needs no move, or is done, refuses them all.
        """
        if not self.goal:
            return Objection.NO_MOVE_NEEDED
        return self.goal.objection_to(self._interaction.game, move)

    def _objection_to_tile_down(self) -> Objection | None:
        """Return what is wrong with the place of the tile that has been put down, if anything."""
        hand = self._interaction.hand
        if self.goal and hand and hand.down:
            return self.goal.objection_to_placing(self._interaction.game, hand.down)
        return None
