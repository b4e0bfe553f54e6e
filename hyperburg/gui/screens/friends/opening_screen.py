"""Opens a shared game a little at a time, so that the window answers however long the game is."""

from collections.abc import Callable
from time import perf_counter

from hyperburg.core.engine.collector import garbage_collection_paused
from hyperburg.core.errors import RecordError
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.shared_game import Steps
from hyperburg.net.shared_table import SharedTable
from hyperburg.text.errors import error_text
from hyperburg.text.translation import tr

_SLICE_SECONDS = 0.05


class OpeningScreen(Screen):
    """A progress bar. It hands the table to `on_open`, and calls `on_close` however it ends."""

    ground = theme.PANEL

    def __init__(
        self,
        host: Host,
        opening: Steps[SharedTable],
        on_open: Callable[[SharedTable], object],
        on_close: Callable[[], object],
    ) -> None:
        self._host = host
        self._opening = opening
        self._on_open = on_open
        self._on_close = on_close
        self._share = 0.0

    def watch(self) -> bool:
        """Do one slice of the opening, and after the last hand the table to `on_open`.

        If opening fails, show the main menu with the reason in a dialog. Always returns True.
        """
        try:
            with garbage_collection_paused():
                table = self._work_for_a_slice()
        except RecordError as error:
            self._host.show_menu()
            title = tr("This game cannot be opened")
            self._host.open(MessageBox(self._host, title, error_text(error)))
            return True
        if table:
            self._on_open(table)
        return True

    def act(self, action: Action) -> None:
        """Cancel the opening on Esc, and go to the main menu."""
        if action is Action.ESCAPE:
            self._host.show_menu()

    def draw(self, area: Rect) -> None:
        """Draw the progress bar and the Cancel button."""
        words, bar = area.centered(360, 50).cut_top(32, 10)
        draw.text_in(words, tr("Opening the game…"), theme.MUTED, theme.LARGE, draw.MIDDLE)
        draw.box(bar, theme.CONTROL, 4)
        draw.box(bar._replace(width=bar.width * self._share), theme.ACCENT, 4)
        cancel = bar._replace(y=bar.y + 50).centered(140, 38)
        widgets.button("cancel", tr("Cancel"), cancel, self._host.show_menu)

    def close(self) -> None:
        """Abandon any steps that are left, and call `on_close`."""
        self._opening.close()
        self._on_close()

    def _work_for_a_slice(self) -> SharedTable | None:
        """Take steps until a frame is due, and return the table if they are finished."""
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                self._share = next(self._opening)
        except StopIteration as end:
            table: SharedTable = end.value
            return table
        return None
