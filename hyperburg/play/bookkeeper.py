"""Following one game for the ledger: its marks, and its result."""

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
    """A finished game's entry in the ledger."""

    result: Result
    is_new: bool
    """False if the game had ended before, and this is that first result."""


class Bookkeeper:
    """It enters a game in the ledger once, as it first ended. With no ledger it enters nothing."""

    def __init__(self, record: SavedGame, provenance: Provenance, ledger: Results | None) -> None:
        self._game = record.game
        self._results = ledger
        self.provenance = provenance
        self._bots = [seat.bot for seat in record.game.seats]
        self.ending: Ending | None = None
        """Set once the game is finished at this table."""
        self._over = record.game.over
        own = record.source if record.source and in_games_folder(record.source) else None
        self._played_from = 0 if own or not record.source else record.game.turn
        """The moves before this one were made elsewhere."""
        if self._over and own:
            self._enter(_changed_at(own), own.name)
        elif self._over:
            self.provenance.watched = True

    def mark(self, mark: Mark) -> None:
        if mark not in self.provenance.marks:
            self.provenance.marks += (mark.value,)

    def follow(self, command: Command, file: str) -> None:
        """Mark the game for a command, and enter its result. It is saved under the name `file`."""
        bots_before = self._bots
        self._bots = [seat.bot for seat in self._game.seats]
        if isinstance(command, TakeBack):
            self.mark(Mark.TAKE_BACK)
        elif isinstance(command, SetLength) and self._game.turn:
            self.mark(Mark.LENGTH)
        elif self._bots != bots_before and self._game.turn:
            self.mark(Mark.SEATS)
        was_over = self._over
        self._over = self._game.over
        self._played_from = min(self._played_from, self._game.turn)
        if self._over != was_over:
            self.ending = self._enter(datetime.now(), file) if self._over else None

    def _enter(self, finished: datetime, file: str) -> Ending | None:
        seats = self._game.seats
        turns_here = range(self._played_from, self._game.turn)
        self.provenance.watched |= all(seats[turn % len(seats)].bot for turn in turns_here)
        result = self.provenance.result(summarize(self._game), finished, file)
        if not (result and self._results):
            return None
        first = self._results.add(result)
        self._results.save()
        self.provenance.id = first.id
        return Ending(first, is_new=first is result)


def _changed_at(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return datetime.now()
