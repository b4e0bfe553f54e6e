"""A lesson is a position, one thing to do in it, and what to say. A course is a list of lessons.

The window calls a course a lesson, and its lessons steps.
The numbers in a lesson's texts are written out, so that a translator can fit the words to them.
The tests check each against what the rules pay.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.game import LENGTHS, TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.move_scripts import moves_in
from hyperburg.core.messages import Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.seats import Seat
from hyperburg.play.lessons.goals import AngleQuestion, LessonGoal, Skill
from hyperburg.play.options import Assistance, Options, TakeBacks
from hyperburg.play.starting import new_saved_game

LEARNER = 0
RIVAL = 1


def game_after(script: str, world: str = DEFAULT_RULES, length: int = LENGTHS.start) -> TileGame:
    """Return a game in which two players have made a script's moves in turn."""
    game = TileGame(2, length, seed=0, rules=world)
    for move in moves_in(script, world):
        game.replay(move)
    return game


class LessonSetting(NamedTuple):
    """The position that a lesson starts from, the tile in hand, and where the camera is."""

    script: str
    """The moves made so far, as `core.formats.scripts` reads them."""
    tile: str
    length: int = LENGTHS.start
    swing: float = 0.0
    """How far to turn the camera, in radians, from where it usually looks."""
    world: str = DEFAULT_RULES
    framed: slice | None = None
    """Which of the tiles, in the order laid, the camera opens on, if not on all."""
    continues: "LessonSetting | None" = None
    """The setting that this one is a few moves on from. That lesson must accept only one move."""


class Lesson(NamedTuple):
    """One step of a course."""

    id: str
    title: Message
    setting: LessonSetting
    goal: LessonGoal | Skill | AngleQuestion
    task: Message
    then: Message | None = None
    """The second half of the task, shown once the tile lies right."""
    outcome: Message | None = None
    """Shown once the goal is met."""
    hidden: frozenset[str] = frozenset()
    """The parts of the screen that the learner does not need yet, as `Mode.hidden` names them."""
    close_up_of: int | None = None
    """The player whose first feature is in the close-up when the lesson starts."""

    def game(self) -> TileGame:
        """Return a new game in the lesson's position, with its tile in hand."""
        setting = self.setting
        game = game_after(setting.script, setting.world, setting.length)
        game.deal(Tile.parse(setting.tile, setting.world))
        return game

    def saved_game(self, names: Sequence[str]) -> SavedGame:
        """Return the lesson's game as a `SavedGame` for two named players, with Undo allowed."""
        game = self.game()
        game.reseat(map(Seat, names))
        return new_saved_game(game, Options(TakeBacks.ANY, [Assistance.NORMAL] * len(names)))


class Course(NamedTuple):
    """Lessons, in any worlds, that lead to a game in `world`."""

    id: str
    """The settings remember a course by this. A world's own course has that world's name."""
    world: str
    lessons: Sequence[Lesson]
    title: Message
    summary: Message
    emblem: str = ""
    """The picture on the course's card, if it is not the world's."""

    @property
    def is_introduction(self) -> bool:
        """Whether the course introduces a whole world, rather than a topic such as blocking."""
        return self.id in RULE_SETS

    @property
    def name(self) -> str:
        """The key that `course_for` finds this course by: its world's name, or else its id."""
        return self.world if self.is_introduction else self.id

    def starts_on_new_board(self, number: int) -> bool:
        """Return whether a lesson after the first has a board that does not continue the last."""
        if number == 0:
            return False
        before = self.lessons[number - 1].setting
        now = self.lessons[number].setting
        return now is not before and now.continues is not before
