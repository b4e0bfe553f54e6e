"""The help behind F1: a world's controls, signs, illustrated rules and tiles; the school game."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.learn.controls import control_pages, school_controls
from hyperburg.gui.screens.learn.legend import sign_pages
from hyperburg.gui.screens.learn.pages import HelpPage, PicturePage
from hyperburg.gui.screens.learn.pictures import SchoolPicture
from hyperburg.gui.screens.learn.tabs import HelpTab
from hyperburg.gui.screens.learn.world_pages import WorldPages
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.school_rules import SCHOOL_EXAMPLES, SCHOOL_PARAGRAPHS, SCHOOL_SIZE
from hyperburg.play.worlds import families_of, world_named
from hyperburg.text.worlds import family_title

_TAB_LABELS = {
    HelpTab.CONTROLS: "Controls",
    HelpTab.SIGNS: "Signs",
    HelpTab.RULES: "Rules",
    HelpTab.TILES: "Tiles",
    HelpTab.SCHOOL: "School game",
}
_LIST_WIDTH = 186
_ROW = 37


class Help(Dialog):
    """The tabs and pages of one of the `worlds`. Enter alone leads through all of them."""

    title = "Help"
    size = 960, 580
    first_control = "next page"

    def __init__(
        self, painter: Painter, tab: HelpTab, plain: bool, worlds: Sequence[str], world: str
    ) -> None:
        self._painter = painter
        self._plain = plain
        self._families = families_of(worlds)
        self._begin(world, tab)

    @property
    def tab(self) -> HelpTab:
        return next(tab for tab, pages in self.tabs.items() if self.page in pages)

    def draw(self, area: Rect) -> None:
        tabs, area = area.cut_top(theme.BUTTON_HEIGHT, 6)
        widgets.segments("tab", tabs, _TAB_LABELS, self.tab, self._open_tab)
        worlds, area = area.cut_top(0 if self.tab is HelpTab.SCHOOL else 24, 8)
        if worlds.height:
            labels = {family: family_title(family) for family in self._families}
            widgets.segments("world", worlds, labels, self.world.family, self._change, quiet=True)
        left, body = area.cut_left(_LIST_WIDTH, 14)
        steps, titles = left.cut_bottom(theme.BUTTON_HEIGHT, 6)
        height = min(_ROW, titles.height // len(self.tabs[self.tab]))
        for number, page in enumerate(self.tabs[self.tab], 1):
            row, titles = titles.cut_top(height - 3, 3)
            widgets.row(f"page {number}", row, partial(self._open, page), page is self.page)
            color = theme.TEXT if page is self.page else theme.MUTED
            draw.text_in(row.inset(10, 0), page.title, color)
        back, forward = steps.columns(2, 4)
        widgets.button("previous page", "Back", back, partial(self._turn, -1))
        widgets.button("next page", "Next", forward, partial(self._turn, 1))
        self.page.draw(body)

    def advance(self, seconds: float) -> bool:
        return self.page.advance(seconds)

    def paint(self) -> None:
        self.page.paint()

    def closed(self) -> None:
        self.page.release()

    def _begin(self, name: str, tab: HelpTab) -> None:
        self.world = world_named(name)
        rules = RULE_SETS[name]
        own = WorldPages(self._painter, self._plain, self.world, self._families[self.world.family])
        self.tabs: dict[HelpTab, list[HelpPage]] = {
            HelpTab.CONTROLS: [*control_pages(rules)],
            HelpTab.SIGNS: [*sign_pages(rules)],
            HelpTab.RULES: own.rules(),
            HelpTab.TILES: own.tiles(),
            HelpTab.SCHOOL: [
                PicturePage("Its rules", _school_pictures, SCHOOL_PARAGRAPHS),
                school_controls(),
            ],
        }
        self.pages = [page for pages in self.tabs.values() for page in pages]
        self.page: HelpPage = self.tabs[tab][0]
        self.page.open()

    def _change(self, family: str) -> None:
        if family != self.world.family:
            self.page.release()
            self._begin(self._families[family][0].name, self.tab)

    def _open(self, page: HelpPage) -> None:
        self.page.release()
        self.page = page
        page.open()

    def _open_tab(self, tab: HelpTab) -> None:
        self._open(self.tabs[tab][0])

    def _turn(self, step: int) -> None:
        self._open(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])


def _school_pictures() -> list[SchoolPicture]:
    return [SchoolPicture(SCHOOL_SIZE, moves, words) for words, moves in SCHOOL_EXAMPLES.items()]
