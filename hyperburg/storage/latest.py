"""Finding the game that Continue offers, among thousands that may never have been replayed."""

from collections.abc import Generator

from hyperburg.storage.folders import SHARED_PREFIX
from hyperburg.storage.library import Library, LibraryEntry
from hyperburg.storage.progress import share_played
from hyperburg.storage.slices import Steps, work_for
from hyperburg.storage.summary import Summary

FIRST_SLICE_SECONDS = 0.5
SLICE_SECONDS = 0.015
_REPLAYS_IN_ORDER = 10


class LatestGame:
    """The search for the newest unfinished game that opens.

    The constructor nearly always completes the search. The rest runs in slices on the caller's
    thread, since a second thread would wait for the interpreter after each file that it reads.
    """

    def __init__(self, library: Library) -> None:
        self.found: tuple[LibraryEntry, Summary] | None = None
        """The newest game so far that a replay or a cached summary has shown to be unfinished."""
        self._library = library
        self._steps = self._search()
        self.searching = work_for(FIRST_SLICE_SECONDS, self._steps)

    def advance(self) -> bool:
        """Go on searching for about one frame's time. Return whether a newer game was found."""
        before = self.found
        self.searching = work_for(SLICE_SECONDS, self._steps)
        return self.found is not before

    def _search(self) -> Steps:
        """Look through the saved games, and set `found` to the newest unfinished one.

        After a few replays the least played games are tried first, so `found` may be set early and
        then replaced by a newer game. A finished shared game counts too while a friend may lack its
        last move. This yields False after each file, and True while a thread replays a long game.
        """
        games = list(self._library.games)
        replays = 0
        postponed: list[tuple[float, int]] = []
        for age, game in enumerate(games):
            share = 0 if game.name.startswith(SHARED_PREFIX) else share_played(game.path)
            if share < 1:  # A finished shared game may still have its last move to deliver.
                replays += 1
                if replays > _REPLAYS_IN_ORDER:
                    postponed.append((share, age))
                elif (yield from self._offer_if_unfinished(game)):
                    return
            yield False
        # Many games here ended early. Offer a likely one soon, then check all that are newer.
        age_found = len(games)
        for _, age in sorted(postponed):
            if age < age_found and (yield from self._offer_if_unfinished(games[age])):
                age_found = age
            yield False

    def _offer_if_unfinished(self, game: LibraryEntry) -> Generator[bool, None, bool]:
        """Set `found` to a saved game's entry and summary if the game can be continued.

        This generator yields True for as long as a thread replays the game, and returns whether it
        set `found`.
        """
        summary = yield from self._library.summary_in_steps(game)
        if not isinstance(summary, Summary) or (summary.over and not summary.is_undelivered):
            return False
        self.found = game, summary
        return True
