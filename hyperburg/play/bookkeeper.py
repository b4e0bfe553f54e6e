"""Following one game for the player's record: what help it had (its marks), and its result."""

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
    """Notes what help a game has had, and enters its result in the record when it first ends.

    With no `results`, it only notes the help.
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
        elif not saved.source and results and self._is_daily_with_no_result(results):
            provenance.marks += tuple(results.carried_marks(provenance.id))

    def mark(self, mark: Mark) -> None:
        """Add a mark of help, such as a hint, to the game's provenance, unless it has that mark.

        A daily game's mark is also saved in the record, so that a new try inherits it.
        """
        if mark not in self.provenance.marks:
            self.provenance.marks += (mark.value,)
            self._carry_marks()

    def follow(self, command: Command, file: str) -> None:
        """Update the player's record after a command has changed the game.

        A take-back or a change of seats or length is noted as help. If the game has just ended, its
        result is entered, with `file` as the name of its saved game.
        """
        bots_before = self._bots
        self._bots = [seat.bot for seat in self._game.seats]
        # Any game can be set up freely before its first move, except for a daily game.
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

    def _is_daily_with_no_result(self, results: Results) -> bool:
        """Return whether the game is a daily game that the player has never finished."""
        return self.provenance.is_daily and self.provenance.id not in results.by_id

    def _carry_marks(self) -> None:
        """Save the help used in a daily game in the record, so that a new try inherits it.

        Nothing is saved for any other game, or once the daily game has a result.
        """
        if self._results and self._is_daily_with_no_result(self._results):
            marks = self.provenance.marks_for_a_restart(self._game.turn)
            self._results.carry_marks(self.provenance.id, marks)

    def _record_result(self, finished: datetime, file: str) -> Ending | None:
        """Save the finished game's result in the record, and return the `Ending` that counts.

        That has the earlier result if the game had ended before. Return None if there is no record,
        or if no person at this computer moved, which also sets the provenance's `watched`.
        """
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
