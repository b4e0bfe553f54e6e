"""The help behind F1: a world's controls, signs, illustrated rules and tiles; the school game."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.learn.controls import control_pages, school_controls
from hyperburg.gui.screens.learn.legend import signs_page
from hyperburg.gui.screens.learn.pages import HelpPage, PicturePage
from hyperburg.gui.screens.learn.pictures import SchoolPicture
from hyperburg.gui.screens.learn.tabs import HelpTab
from hyperburg.gui.screens.learn.world_pages import WorldPages
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.world_rules import SCHOOL_EXAMPLES, SCHOOL_PARAGRAPHS, SCHOOL_SIZE
from hyperburg.play.worlds import families_of, world_named
from hyperburg.text.translation import pgettext, tr, translate
from hyperburg.text.worlds import family_title

_TAB_LABELS = {
    HelpTab.CONTROLS: Message("Controls"),
    HelpTab.SIGNS: Message("Signs"),
    HelpTab.RULES: Message("Rules"),
    HelpTab.TILES: ContextMessage("tab that lists all the tiles", "Tiles"),
    HelpTab.SCHOOL: Message("School game"),
}
_LIST_WIDTH = 186
_ROW = 37


class Help(Dialog):
    """The tabs and pages of one of the `worlds`. Enter alone leads through all of them."""

    size = 960, 580
    first_control = "next page"

    def __init__(
        self, painter: Painter, tab: HelpTab, plain: bool, worlds: Sequence[str], world: str
    ) -> None:
        self.title = tr("Help")
        self._painter = painter
        self._plain = plain
        self._families = families_of(worlds)
        self._show_world(world, tab)

    @property
    def tab(self) -> HelpTab:
        """The tab that the open page belongs to."""
        return next(tab for tab, pages in self.tabs.items() if self.page in pages)

    def draw(self, area: Rect) -> None:
        """Draw the tabs, the choice of worlds, the list of pages, and the open page."""
        tabs, area = area.cut_top(theme.BUTTON_HEIGHT, 6)
        tab_labels = {tab: translate(label) for tab, label in _TAB_LABELS.items()}
        widgets.segments("tab", tabs, tab_labels, self.tab, self._open_tab)
        worlds, area = area.cut_top(0 if self.tab is HelpTab.SCHOOL else 24, 8)
        if worlds.height:
            labels = {family: family_title(family) for family in self._families}
            widgets.segments(
                "world", worlds, labels, self.world.family, self._show_family, quiet=True
            )
        left, body = area.cut_left(_LIST_WIDTH, 14)
        steps, titles = left.cut_bottom(theme.BUTTON_HEIGHT, 6)
        height = min(_ROW, titles.height // len(self.tabs[self.tab]))
        for number, page in enumerate(self.tabs[self.tab], 1):
            row, titles = titles.cut_top(height - 3, 3)
            widgets.row(f"page {number}", row, partial(self._open_page, page), page is self.page)
            color = theme.TEXT if page is self.page else theme.MUTED
            draw.text_in(row.inset(10, 0), page.title, color)
        back, forward = steps.columns(2, 4)
        label = pgettext("page", "Back")
        widgets.button("previous page", label, back, partial(self._turn_page, -1))
        label = pgettext("page", "Next")
        widgets.button("next page", label, forward, partial(self._turn_page, 1))
        self.page.draw(body)

    def advance(self, seconds: float) -> bool:
        """Let the open page work on its pictures. Returns whether to draw again."""
        return self.page.advance(seconds)

    def paint(self) -> None:
        """Render the open page's pictures."""
        self.page.paint()

    def closed(self) -> None:
        """Free the open page's OpenGL objects, once the dialog has closed."""
        self.page.release()

    def _show_world(self, name: str, tab: HelpTab) -> None:
        """Make a world's pages, and open the first one of a tab."""
        self.world = world_named(name)
        rules = RULE_SETS[name]
        world_pages = WorldPages(
            self._painter, self._plain, self.world, self._families[self.world.family]
        )
        self.tabs: dict[HelpTab, list[HelpPage]] = {
            HelpTab.CONTROLS: [*control_pages(rules)],
            HelpTab.SIGNS: [signs_page(rules)],
            HelpTab.RULES: world_pages.rules(),
            HelpTab.TILES: world_pages.tiles(),
            HelpTab.SCHOOL: [
                PicturePage(tr("Rules"), _school_pictures, list(map(translate, SCHOOL_PARAGRAPHS))),
                school_controls(),
            ],
        }
        self.pages = [page for pages in self.tabs.values() for page in pages]
        self.page: HelpPage = self.tabs[tab][0]
        self.page.open()

    def _show_family(self, family: str) -> None:
        """Switch to the first world of another family, staying on the same tab."""
        if family != self.world.family:
            self.page.release()
            self._show_world(self._families[family][0].name, self.tab)

    def _open_page(self, page: HelpPage) -> None:
        """Close the page that is open, and open another."""
        self.page.release()
        self.page = page
        page.open()

    def _open_tab(self, tab: HelpTab) -> None:
        """Open the first page of a tab."""
        self._open_page(self.tabs[tab][0])

    def _turn_page(self, step: int) -> None:
        """Open the next (step=1) or previous (step=-1) page, going on into the neighboring tab.

        The last tab's last page is followed by the first tab's first.
        """
        self._open_page(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])


def _school_pictures() -> list[SchoolPicture]:
    """Return the pictures on the page of the school game's rules."""
    return [
        SchoolPicture(SCHOOL_SIZE, moves, translate(caption))
        for caption, moves in SCHOOL_EXAMPLES.items()
    ]
