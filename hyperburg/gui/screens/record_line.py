"""The line on a result screen that says what the game has done to the record."""

from functools import partial
from typing import Any

from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.achievements import Achievements
from hyperburg.play.advice.daily import DailyDeal, deal_with_id
from hyperburg.play.table import Table
from hyperburg.storage.results import Result
from hyperburg.text.results import challenge_text, entry_text, first_result_text

_HEIGHT = 36


class RecordLine:
    """The line on the record.

    It is made when a game ends, and has no height if that game is not in the record.
    """

    def __init__(self, host: Host, table: Table[Any]) -> None:
        self.text = ""
        self.height = 0
        self._copy: widgets.Callback | None = None
        if not table.bookkeeper.ending:
            return
        result, stands = table.bookkeeper.ending
        self.text = first_result_text(result)
        self.height = _HEIGHT
        if stands:
            results = host.results.by_id.values()
            earlier = (other for other in results if other.id != result.id)
            before, after = (Achievements(result.rules, each) for each in (earlier, results))
            self.text = entry_text(result, before, after)
        if deal := deal_with_id(result.id):
            self._copy = partial(copy_challenge, host, deal, result)

    def draw(self, rect: Rect) -> None:
        if self._copy:
            place, rect = rect.cut_right(58, 6)
            tip = "Copy a line for a friend: your result, and how to play the same deal"
            widgets.button("copy the deal", "Copy", place.inset(0, 4), self._copy, tip, size=15)
        draw.text_in(rect, self.text, theme.ACCENT, theme.SMALL)


def copy_challenge(host: Host, deal: DailyDeal, result: Result | None) -> None:
    keyboard.copied = challenge_text(deal, result)
    host.notes.add("Copied. Paste it into a message to a friend.")
