"""Adding to the record the finished games in the games folder that it does not have yet."""

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import parse_snapshot
from hyperburg.core.formats.writing import WINDOW_KEY
from hyperburg.storage.library import Library, LibraryEntry
from hyperburg.storage.progress import share_played
from hyperburg.storage.provenance import Provenance, counts_as_result
from hyperburg.storage.results_store import Results
from hyperburg.storage.slices import Steps, work_for
from hyperburg.storage.summary import Summary


class Backlog:
    """A pass over the saved games, in slices on the caller's thread. It can be abandoned at will.

    The oldest games come first, since of two copies of a game the first to be finished counts.
    """

    def __init__(self, results: Results, library: Library) -> None:
        self._results = results
        self._library = library
        self.left = len(library.games)
        """How many files are still to be looked at."""
        self._steps = self._add_missing_results()

    def advance(self, seconds: float) -> None:
        """Enter missing results for about this many seconds, or until a replay must be awaited."""
        work_for(seconds, self._steps)

    def record_before_deleting(self, game: LibraryEntry) -> bool:
        """Copy into the player's record what would be lost by deleting a saved game.

        That is a finished game's result, or the hints and take-backs used in an unfinished daily
        game. Return False if the record cannot be saved, so that the game must stay.
        """
        summary = self._library.wait_for_summary(game)
        if not isinstance(summary, Summary):
            return True
        provenance = Provenance(summary.id, summary.marks)
        if counts_as_result(summary):
            self._add_result(game, summary)
        elif provenance.is_daily:
            self._results.carry_marks(summary.id, provenance.marks_for_a_restart(summary.turn))
        else:
            return True
        return self._results.save()

    def _add_missing_results(self) -> Steps:
        """Add to the record the result of each finished saved game that it lacks, and save it.

        This yields False after each file, and True while a thread replays a long game.
        """
        games = self._library.games[::-1]
        recorded = {result.file for result in self._results.by_id.values()} if games else set()
        for game in games:
            if game.name not in recorded and share_played(game.path) > 0:
                summary = yield from self._library.summary_in_steps(game)
                if isinstance(summary, Summary) and counts_as_result(summary):
                    self._add_result(game, summary)
            self.left -= 1
            if self.left:
                yield False
        self._results.save()

    def _add_result(self, game: LibraryEntry, summary: Summary) -> None:
        """Add a finished saved game's result to the record, unless its file has changed since."""
        try:
            fields = read_json(game.path)
            snapshot = parse_snapshot(fields)
        except RecordError:  # The file has gone or changed since it was replayed.
            return
        if len(snapshot.history) == summary.turn:
            window = fields.get(WINDOW_KEY)
            provenance = Provenance.of(snapshot, window if isinstance(window, dict) else {})
            if result := provenance.result(summary, game.date, game.name):
                self._results.add(result)
