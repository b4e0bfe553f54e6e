"""The Learn page: a card for each lesson, with a tick on those that are done."""

from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.world_cards import grid, world_tile
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, slabs, theme, widgets
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.courses import ON_HYPERBURG, ON_OTHER_WORLDS
from hyperburg.text.translation import ngettext, tr, translate

_HEADING = 30
_ROW = 112


class CourseList(Dialog):
    """The page that lists the courses of lessons. The first unfinished one has the focus."""

    fills_window = True

    def __init__(self, host: Host) -> None:
        self.title = tr("Learn")
        self._host = host
        courses = (*ON_HYPERBURG, *ON_OTHER_WORLDS)
        self._next = next((course for course in courses if not self._is_done(course)), None)
        self.first_control = f"course: {(self._next or courses[0]).id}"

    def draw(self, area: Rect) -> None:
        """Draw Hyperburg's lessons, and under them those of the other worlds."""
        rest = area.cut_top(HEADER)[1]
        for heading, courses, columns in (
            (tr("Hyperburg"), ON_HYPERBURG, 3),
            (tr("Other worlds"), ON_OTHER_WORLDS, 2),
        ):
            title, rest = rest.cut_top(_HEADING, 4)
            slabs.heading(title, heading)
            cards, rest = rest.cut_top(2 * _ROW + 10, 8)
            for course, card in zip(courses, grid(cards, len(courses), columns), strict=True):
                self._draw_card(card, course)

    def _is_done(self, course: Course) -> bool:
        """Return whether the player has finished all of a course's lessons."""
        return self._host.settings.lessons.get(course.id, False)

    def _draw_card(self, rect: Rect, course: Course) -> None:
        """Draw the button that starts a course, with its picture, summary and length.

        A finished course has a tick, and the first unfinished one stands out.
        """
        style = slabs.PAPER if course is self._next else slabs.QUIET
        begin = partial(self._host.show_tutorial, 0, course.name)
        face = widgets.raised(f"course: {course.id}", rect, begin, style).inset(8, 6)
        if course.emblem:
            picture, words = face.cut_left(56, 10)
            art.show(course.emblem, picture)
        else:
            picture, words = face.cut_left(face.height * 1.3, 14)
            world_tile(picture, course.world)
        title, words = words.cut_top(26)
        steps, summary = words.cut_bottom(18)
        draw.text_in(title, translate(course.title), style.text, theme.LARGE, bold=True)
        draw.text_in(summary, translate(course.summary), style.small_text)
        count = ngettext("{n} step", "{n} steps", len(course.lessons))
        draw.text_in(steps, count, style.small_text, theme.SMALL, draw.RIGHT)
        if self._is_done(course):
            slabs.tick((rect.right - 7, rect.y + 7), 10, theme.GOOD)
