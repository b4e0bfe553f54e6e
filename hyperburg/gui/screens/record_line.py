"""The line on a result screen that says what the game has done to the record."""

from functools import partial
from itertools import pairwise
from typing import Any

from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import Achievements, Outcome, opponent_of, outcome_of
from hyperburg.play.daily_game import DailyDeal, deal_with_id
from hyperburg.play.table import Table
from hyperburg.storage.results import Result
from hyperburg.text.results import challenge_text, first_result_text, record_change_text
from hyperburg.text.translation import tr

_TEXT_SIZE = 15
_BUTTON = 34


class RecordLine:
    """The line for a game that has just ended. It has no height if the game does not count."""

    def __init__(self, host: Host, table: Table[Any]) -> None:
        self._host = host
        self._ending = table.bookkeeper.ending
        if self._ending:
            result = self._ending.result
            results = host.results.by_id.values()
            earlier = [other for other in results if other.id != result.id]
            self._before = Achievements(result.rules, earlier)
            self._after = Achievements(result.rules, results)

    @property
    def ladder(self) -> Achievements | None:
        """The player's totals in this world, if the game was against a ranked bot; else None."""
        is_on_it = self._ending and opponent_of(self._ending.result) in self._after.ladder
        return self._after if is_on_it else None

    @property
    def next_opponent(self) -> str | None:
        """The bot level to offer after a win against bots; None after no win, or at the top."""
        if not self._ending or outcome_of(self._ending.result) is not Outcome.WON:
            return None
        level = opponent_of(self._ending.result)
        if level in self._after.beaten:
            return self._after.next_opponent
        return dict(pairwise(self._after.ladder)).get(level) if level else None

    @property
    def is_waiting(self) -> bool:
        """Whether the game's result is still unsaved, because writing the record has failed."""
        return self._ending is not None and not self._host.results.is_saved(self._ending.result)

    @property
    def text(self) -> str:
        """The sentence on what this result means for the player's record; empty if it has none."""
        if not self._ending:
            return ""
        if self.is_waiting:
            return tr("This result cannot be saved in your record yet.")
        if self._ending.is_new:
            return record_change_text(self._ending.result, self._before, self._after)
        return first_result_text(self._ending.result)

    def height(self, width: float) -> float:
        """Return the height that the sentence and its button need at a width; 0 with no result."""
        if not self._ending:
            return 0
        beside_the_button = width - _BUTTON - theme.GAP
        return max(draw.measure(self.text, _TEXT_SIZE, beside_the_button)[1], _BUTTON)

    def draw(self, rect: Rect) -> None:
        """Draw the sentence, and for a daily game a button that copies a challenge for a friend."""
        if self._ending and (deal := deal_with_id(self._ending.result.id)):
            place, rect = rect.cut_right(_BUTTON, theme.GAP)
            copy = partial(copy_challenge, self._host, deal, self._ending.result)
            tip = tr("Copy a line for a friend: your result, and how to play the same game")
            widgets.icon_button(
                "copy the deal", "copy", place.centered(_BUTTON, _BUTTON), copy, tip
            )
        color = theme.BAD if self.is_waiting else theme.MUTED
        draw.text_in(rect, self.text, color, _TEXT_SIZE, draw.MIDDLE)


def copy_challenge(host: Host, deal: DailyDeal, result: Result | None) -> None:
    """Put a line on the clipboard that invites a friend to the same daily game, and show a note."""
    keyboard.copied = challenge_text(deal, result)
    host.notes.add(tr("Copied. Paste it into a message to a friend."))
