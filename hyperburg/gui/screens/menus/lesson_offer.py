"""Offering a world's lesson before the player's first game in that world."""

from functools import partial
from typing import TYPE_CHECKING

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import AnyGame, SavedGame, rules_of
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.seats import people_in
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.menus.world_cards import world_tile
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.worlds import world_named
from hyperburg.text.translation import tr, translate
from hyperburg.text.worlds import world_sentence, world_title

if TYPE_CHECKING:
    from hyperburg.play.lessons.course import Course


def start_game(host: Host, saved: SavedGame) -> None:
    """Start a new game, but first offer its world's lesson if the player is new to that world."""
    if is_lesson_due(host, saved.game):
        host.open(LessonOffer(host, rules_of(saved.game), partial(host.play, saved)))
    else:
        host.play(saved)


def is_lesson_due(host: Host, game: AnyGame) -> bool:
    """Return whether to offer a lesson before a game, because its world is new to the player.

    A world is new until the player has finished a game, or been offered a lesson, in any world of
    its family. No lesson is due in the default world, or in a game that has moves or no people.
    """
    world = rules_of(game)
    if world == DEFAULT_RULES or world not in RULE_SETS or game.turn or not people_in(game.seats):
        return False
    played = {result.rules for result in host.results.by_id.values()}
    known = played.union(host.settings.lessons).intersection(RULE_SETS)
    is_new = all(world_named(other).family != world_named(world).family for other in known)
    course = _course_for(world)
    return is_new and course is not None and not host.settings.lessons.get(course.id)


def _course_for(world: str) -> "Course | None":
    """Return the `Course` of lessons for a world, or None if it has none."""
    from hyperburg.play.lessons.courses import course_for  # Late: most starts offer no lesson.

    return course_for(world)


class LessonOffer(Dialog):
    """The dialog that asks whether to learn a world first. `play` goes on to the game instead."""

    size = (600, 228)
    first_control = "lesson"

    def __init__(self, host: Host, world: str, play: widgets.Callback) -> None:
        self.title = tr("Your first game in this world")
        self._host = host
        self._world = world
        self._play = play

    def draw(self, area: Rect) -> None:
        """Draw the world's picture and sentence, and the buttons for the lesson and the game."""
        form = Form(area)
        picture, words = form.take(170).cut_left(170, 20)
        world_tile(picture, self._world)
        course = _course_for(self._world)
        assert course
        lines = Form(words)
        draw.text_in(lines.take(46, 0), world_title(self._world), size=21, bold=True)
        draw.text_in(lines.take(60, 0), world_sentence(self._world), theme.MUTED)
        summary = tr("There is a short lesson. {summary}", summary=translate(course.summary))
        draw.text_in(lines.rest, summary)
        learn = partial(self._host.show_tutorial, 0, self._world)
        decline = "just play", tr("Just play"), self._decline
        form.foot(decline, ("lesson", tr("Show me how"), learn))

    def _decline(self) -> None:
        """Skip the lesson and go to the game, saving that the lesson has been offered."""
        self._host.settings.lessons.setdefault(self._world, False)
        self._host.save_settings()
        self._play()
