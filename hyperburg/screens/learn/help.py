"""The help behind F1: the controls, the signs, the illustrated rules and the school game."""

from functools import partial

from hyperburg.lessons.examples import SCHOOL_EXAMPLES, SCHOOL_RULES, SCHOOL_SIZE, TOPICS, Topic
from hyperburg.render.painter import Painter
from hyperburg.screens.learn.controls import control_pages, school_controls
from hyperburg.screens.learn.legend import sign_pages
from hyperburg.screens.learn.pages import HelpPage, PicturePage
from hyperburg.screens.learn.pictures import ExamplePicture, SchoolPicture
from hyperburg.screens.learn.tabs import HelpTab
from hyperburg.screens.screen import Dialog
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.rect import Rect

_TAB_LABELS = {
    HelpTab.CONTROLS: "Controls",
    HelpTab.SIGNS: "Signs",
    HelpTab.RULES: "Rules",
    HelpTab.SCHOOL: "School game",
}
_LIST_WIDTH = 186


class Help(Dialog):
    """The help's tabs and pages. Enter alone leads through all of them."""

    title = "Help"
    size = 960, 532
    first_control = "next page"

    def __init__(self, painter: Painter, tab: HelpTab, plain: bool) -> None:
        self._painter, self._plain = painter, plain
        rules = [PicturePage(t.title, partial(self._pictures_of, t), t.paragraphs) for t in TOPICS]
        self.tabs: dict[HelpTab, list[HelpPage]] = {
            HelpTab.CONTROLS: [*control_pages()],
            HelpTab.SIGNS: [*sign_pages()],
            HelpTab.RULES: [*rules],
            HelpTab.SCHOOL: [
                PicturePage("Its rules", _school_pictures, SCHOOL_RULES),
                school_controls(),
            ],
        }
        self.pages = [page for pages in self.tabs.values() for page in pages]
        self.page = self.tabs[tab][0]
        self.page.open()

    @property
    def tab(self) -> HelpTab:
        return next(tab for tab, pages in self.tabs.items() if self.page in pages)

    def draw(self, area: Rect) -> None:
        tabs, area = area.cut_top(theme.BUTTON_HEIGHT, 12)
        left, body = area.cut_left(_LIST_WIDTH, 14)
        steps, titles = left.cut_bottom(theme.BUTTON_HEIGHT, 6)
        widgets.segments("tab", tabs, _TAB_LABELS, self.tab, self._open_tab)
        for number, page in enumerate(self.tabs[self.tab], 1):
            row, titles = titles.cut_top(34, 3)
            widgets.row(f"page {number}", row, partial(self._open, page), page is self.page)
            color = theme.TEXT if page is self.page else theme.MUTED
            draw.text_in(row.inset(10, 0), page.title, color)
        back, forward = steps.columns(2, 4)
        widgets.button("previous page", "Back", back, partial(self._turn, -1))
        widgets.button("next page", "Next", forward, partial(self._turn, 1))
        self.page.draw(body)

    def paint(self) -> None:
        self.page.paint()

    def closed(self) -> None:
        self.page.release()

    def _open(self, page: HelpPage) -> None:
        self.page.release()
        self.page = page
        page.open()

    def _open_tab(self, tab: HelpTab) -> None:
        self._open(self.tabs[tab][0])

    def _turn(self, step: int) -> None:
        self._open(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])

    def _pictures_of(self, topic: Topic) -> list[ExamplePicture]:
        return [ExamplePicture(self._painter, example, self._plain) for example in topic.examples]


def _school_pictures() -> list[SchoolPicture]:
    return [SchoolPicture(SCHOOL_SIZE, moves, words) for words, moves in SCHOOL_EXAMPLES.items()]
