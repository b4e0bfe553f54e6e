"""A lesson: a position, one thing to do in it, and what to say. A course is a list of them."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats import SavedGame
from hyperburg.play.lessons.goals import LessonGoal, Skill
from hyperburg.play.lessons.staging import Setting, staged
from hyperburg.play.options import Assistance, Options, TakeBacks
from hyperburg.play.starting import new_record
from hyperburg.text.features import amount
from hyperburg.text.phrases import YOU

NAMES = YOU, "Rival"


class Lesson(NamedTuple):
    """One step of a course."""

    title: str
    setting: Setting
    goal: LessonGoal | Skill
    task: str
    then: str = ""
    """The second half of the task, once the tile lies well."""
    outcome: str = ""
    """Shown once it is done; `{size}` and `{points}` are those of what scored, and `{worth}` is
    what the learner's chips would pay at the end. With none, the next lesson follows at once,
    in the same setting."""
    assistance: Assistance = Assistance.NONE

    def game(self) -> TileGame:
        setting = self.setting
        game = staged(setting.script, NAMES, setting.length, setting.world)
        game.deal(Tile.parse(setting.tile, setting.world))
        return game

    def record(self) -> SavedGame:
        return new_record(self.game(), Options(TakeBacks.ANY, [self.assistance] * len(NAMES)))

    def outcome_in(self, game: TileGame) -> str:
        position = game.position
        numbers: dict[str, object] = {"worth": position.projected()[0] - position.scores[0]}
        if game.turn and (awards := position.steps[-1].awards):
            numbers |= {"size": amount(awards[0].extent), "points": awards[0].score.points}
        return self.outcome.format_map(numbers)


class Course(NamedTuple):
    """Lessons, in any worlds, that lead to a game against the easy bot in one of them."""

    world: str
    lessons: Sequence[Lesson]
    title: str
    summary: str

    def starts_afresh(self, number: int) -> bool:
        """Whether a lesson has a field of its own, and not the one before it played on."""
        if not number:
            return False
        before, now = (lesson.setting for lesson in self.lessons[number - 1 : number + 1])
        return now is not before and now.continues is not before
