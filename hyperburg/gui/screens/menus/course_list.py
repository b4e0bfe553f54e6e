"""The tutorial's courses, to choose one from."""

from collections.abc import Sequence
from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.menus.world_cards import world_tile
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.course import Course
from hyperburg.text.translation import ngettext, tr, translate

_ROW = 92


class CourseList(Dialog):
    """The dialog that lists the courses, each with a picture of its world."""

    def __init__(self, host: Host, courses: Sequence[Course]) -> None:
        self.title = tr("Tutorial")
        self._host = host
        self._courses = courses
        self.size = 620, len(self._courses) * (_ROW + theme.GAP) - theme.GAP
        self.first_control = f"course: {self._courses[0].world}"

    def draw(self, area: Rect) -> None:
        form = Form(area)
        for course in self._courses:
            row = form.take(_ROW)
            begin = partial(self._host.show_tutorial, 0, course.world)
            widgets.button(f"course: {course.world}", "", row, begin)
            picture, words = row.inset(4).cut_left(112, 16)
            world_tile(picture, course.world)
            title, summary = words.inset(0, 14).cut_right(12)[1].cut_top(30)
            draw.text_in(title, translate(course.title), size=theme.LARGE, bold=True)
            steps = ngettext("{n} step", "{n} steps", len(course.lessons))
            draw.text_in(title, steps, theme.MUTED, theme.SMALL, draw.RIGHT)
            draw.text_in(summary, translate(course.summary), theme.MUTED)
