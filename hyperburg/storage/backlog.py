"""Entering the finished games of the games folder that the ledger does not have yet."""

from collections.abc import Iterator
from time import perf_counter

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import parse_snapshot
from hyperburg.core.formats.writing import WINDOW_KEY
from hyperburg.storage.library import Library, LibraryEntry
from hyperburg.storage.progress import share_played
from hyperburg.storage.provenance import Provenance, counts_as_result
from hyperburg.storage.results_store import Results
from hyperburg.storage.summary import Summary


class Backlog:
    """A walk through the saved games, in slices on the caller's thread. It may be left at any time.

    The oldest come first, since of two copies of a game the first to be finished counts.
    """

    def __init__(self, ledger: Results, library: Library) -> None:
        self._results = ledger
        self._library = library
        self.left = len(library.games)
        """How many files are still to be looked at."""
        self._steps = self._walk()

    def advance(self, seconds: float) -> None:
        """Work for about so long."""
        deadline = perf_counter() + seconds
        for waiting in self._steps:
            if waiting or perf_counter() > deadline:
                return

    def secure(self, game: LibraryEntry) -> bool:
        """Enter one game now, however long it is. False if deleting it would lose its result."""
        summary = self._library.replayed(game)
        if not (isinstance(summary, Summary) and counts_as_result(summary)):
            return True
        self._enter(game, summary)
        return self._results.save()

    def _walk(self) -> Iterator[bool]:
        """Yields after each file: True while it waits for a long game's replay."""
        games = self._library.games[::-1]
        entered = {result.file for result in self._results.by_id.values()} if games else set()
        for game in games:
            if game.name not in entered and share_played(game.path) > 0:
                while (summary := self._library.summary_now(game)) is None:
                    yield True
                if isinstance(summary, Summary) and counts_as_result(summary):
                    self._enter(game, summary)
            self.left -= 1
            if self.left:
                yield False
        self._results.save()

    def _enter(self, game: LibraryEntry, summary: Summary) -> None:
        try:
            fields = read_json(game.path)
            snapshot = parse_snapshot(fields)
        except RecordError:  # It has gone, or changed, since it was replayed.
            return
        if len(snapshot.history) == summary.turn:
            window = fields.get(WINDOW_KEY)
            provenance = Provenance.of(snapshot, window if isinstance(window, dict) else {})
            if result := provenance.result(summary, game.date, game.name):
                self._results.add(result)
