"""Following one game for the player's record: its marks, and its result."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.formats import SavedGame
from hyperburg.play.session import Command, SetLength, TakeBack
from hyperburg.storage.game_file import in_games_folder
from hyperburg.storage.provenance import Provenance
from hyperburg.storage.results import Mark, Result
from hyperburg.storage.results_store import Results
from hyperburg.storage.summary import summarize


class Ending(NamedTuple):
    """The result that the record has for a game that has just ended."""

    result: Result
    is_new: bool
    """False if the game had ended before, and this is that first result."""


class Bookkeeper:
    """Marks a game, and records its result once, as the game first ended.

    With no `results`, it only keeps the marks.
    """

    def __init__(self, saved: SavedGame, provenance: Provenance, results: Results | None) -> None:
        self.provenance = provenance
        self.ending: Ending | None = None
        """Set once the game is finished at this table."""
        self._game = saved.game
        self._results = results
        self._bots = [seat.bot for seat in saved.game.seats]
        self._over = saved.game.over
        own_file = saved.source if saved.source and in_games_folder(saved.source) else None
        self._first_turn_here = saved.game.turn if saved.source and not own_file else 0
        """The moves before this one were made on another computer."""
        if self._over and own_file:
            self._record_result(_modified_time(own_file), own_file.name)
        elif self._over:
            provenance.watched = True
        elif not saved.source and results and self._is_undecided_deal(results):
            provenance.marks += tuple(results.carried_marks(provenance.id))

    def mark(self, mark: Mark) -> None:
        """Give the game a mark, unless it has that mark already."""
        if mark not in self.provenance.marks:
            self.provenance.marks += (mark.value,)
            self._carry_marks()

    def follow(self, command: Command, file: str) -> None:
        """Mark the game for a command, and record its result. It is saved under the name `file`."""
        bots_before = self._bots
        self._bots = [seat.bot for seat in self._game.seats]
        # Any game can be set up freely before its first move, except for a deal of the day.
        setup_is_fixed = self._game.turn > 0 or self.provenance.is_daily
        if isinstance(command, TakeBack):
            self.mark(Mark.TAKE_BACK)
        elif isinstance(command, SetLength) and setup_is_fixed:
            self.mark(Mark.LENGTH)
        elif self._bots != bots_before and setup_is_fixed:
            self.mark(Mark.SEATS)
        was_over = self._over
        self._over = self._game.over
        self._first_turn_here = min(self._first_turn_here, self._game.turn)
        if self._over != was_over:
            self.ending = self._record_result(datetime.now(), file) if self._over else None
        self._carry_marks()

    def _is_undecided_deal(self, results: Results) -> bool:
        """Return whether the game is a deal of the day that has no result yet."""
        return self.provenance.is_daily and self.provenance.id not in results.by_id

    def _carry_marks(self) -> None:
        """Keep a deal's marks in the record, so that deleting its file does not erase them."""
        if self._results and self._is_undecided_deal(self._results):
            marks = self.provenance.marks_for_a_restart(self._game.turn)
            self._results.carry_marks(self.provenance.id, marks)

    def _record_result(self, finished: datetime, file: str) -> Ending | None:
        """Add the finished game to the record. Return None if it does not count."""
        seats = self._game.seats
        turns_here = range(self._first_turn_here, self._game.turn)
        self.provenance.watched |= all(seats[turn % len(seats)].bot for turn in turns_here)
        result = self.provenance.result(summarize(self._game), finished, file)
        if not (result and self._results):
            return None
        first = self._results.add(result)
        self._results.save()
        return Ending(first, is_new=first is result)


def _modified_time(path: Path) -> datetime:
    """Return when a file last changed, or the present time if that cannot be read."""
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return datetime.now()
