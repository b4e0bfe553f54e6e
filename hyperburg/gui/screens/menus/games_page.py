"""Games and records: the saved games and the player's results, as two tabs of one page."""

from collections.abc import Callable

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.file_chooser import OpenChooser
from hyperburg.gui.screens.menus.game_list import GameList
from hyperburg.gui.screens.menus.record_book import RecordBook
from hyperburg.gui.screens.menus.saved_games import SavedGames
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import slabs, widgets
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import pgettext, tr


class GamesPage(Dialog):
    """The page of saved games and records. `make_book` makes the records' tab when it is opened."""

    fills_window = True

    def __init__(self, host: Host, saved: SavedGames, make_book: Callable[[], RecordBook]) -> None:
        self.title = tr("Games and records")
        self.first_control = "game 1" if saved.library.games else "tab: games"
        self._host = host
        self._saved = saved
        self._make_book = make_book
        self._games = GameList(host, saved)
        self.book: RecordBook | None = None
        """The records, while their tab is open."""

    def advance(self, seconds: float) -> bool:
        """Go on with the open tab's work on the saved games. Return whether to draw again."""
        if self.book:
            return self.book.advance(seconds)
        return self._saved.advance(seconds) or self._games.advance()

    def draw(self, area: Rect) -> None:
        """Draw the two tabs, Open a file, and the open tab's content."""
        top, body = area.cut_top(HEADER)
        button, top = top.cut_top(40)[0].cut_right(184, 14)
        labels = {"games": tr("Saved games"), "records": pgettext("your results", "Records")}
        tab = "records" if self.book else "games"
        widgets.segments("tab", top.cut_right(284)[0], labels, tab, self._choose_tab)
        tip = tr("Or drop a saved game on this window")
        widgets.big_button(
            "open a file", tr("Open a file"), button, self._open_file, glyph="folder", tip=tip
        )
        slabs.panel(body)
        (self.book or self._games).draw(body.inset(16, 14))

    def paint(self) -> None:
        """Use a part of this frame to paint the saved games' thumbnails with OpenGL."""
        self._saved.thumbnails.paint()

    def _choose_tab(self, tab: str) -> None:
        """Open the tab "games" or "records". The records are added up anew each time."""
        self.book = self._make_book() if tab == "records" else None

    def _open_file(self) -> None:
        """Open the dialog that chooses a game from any folder."""
        self._host.open(OpenChooser(self._host))
