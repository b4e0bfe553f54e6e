"""Finding the game that Continue offers, among thousands that may never have been replayed."""

from collections.abc import Generator, Iterator
from time import perf_counter

from hyperburg.storage.library import Library, LibraryEntry
from hyperburg.storage.progress import share_played
from hyperburg.storage.summary import Summary

FIRST_LOOK_SECONDS = 0.5
LOOK_SECONDS = 0.015
_REPLAYS_IN_ORDER = 10


class LatestGame:
    """The search for the newest unfinished game that opens. Its first look nearly always ends it.

    It runs in slices on the caller's thread, since a second thread would wait for the interpreter
    after each file that it reads.
    """

    def __init__(self, library: Library) -> None:
        self.found: tuple[LibraryEntry, Summary] | None = None
        """The newest so far. A replay, or its cached summary, has shown that it is unfinished."""
        self.searching = True
        self._library = library
        self._steps = self._search()
        self._look_for(FIRST_LOOK_SECONDS)

    def advance(self) -> bool:
        """Search a little further. Returns whether `found` has changed."""
        before = self.found
        self._look_for(LOOK_SECONDS)
        return self.found is not before

    def _look_for(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        for waiting in self._steps:
            if waiting or perf_counter() > deadline:
                return
        self.searching = False

    def _search(self) -> Iterator[bool]:
        """Yields after each file: True while it waits for a long game's replay."""
        games = list(self._library.games)
        replays = 0
        put_off: list[tuple[float, int]] = []
        for age, game in enumerate(games):
            if (share := share_played(game.path)) < 1:
                replays += 1
                if replays > _REPLAYS_IN_ORDER:
                    put_off.append((share, age))
                elif (yield from self._offer_if_unfinished(game)):
                    return
            yield False
        # Many games here ended early. Offer a likely one soon, then check all that are newer.
        age_found = len(games)
        for _, age in sorted(put_off):
            if age < age_found and (yield from self._offer_if_unfinished(games[age])):
                age_found = age
            yield False

    def _offer_if_unfinished(self, game: LibraryEntry) -> Generator[bool, None, bool]:
        while (summary := self._library.summary_now(game)) is None:
            yield True
        if not isinstance(summary, Summary) or summary.over:
            return False
        self.found = game, summary
        return True
