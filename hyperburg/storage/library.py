"""The saved games, as the menu lists them."""

import heapq
import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats.atomic import retry
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import parse_saved_game
from hyperburg.storage.folders import GAME_SUFFIX, games_folder, summary_file
from hyperburg.storage.locks import FileLock
from hyperburg.storage.provenance import with_provenance
from hyperburg.storage.summary import (
    FileStamp,
    Summary,
    cache_summary,
    cached_summary,
    stamp_of,
    summarize,
)

_TURNS_BETWEEN_PAUSES = 20
_PAUSE_SECONDS = 0.001
_SHORT_GAME_BYTES = 20_000  # About 400 moves.


class LibraryEntry(NamedTuple):
    """One version of one file, as the folder alone describes it."""

    name: str
    stamp: FileStamp

    @property
    def path(self) -> Path:
        return games_folder() / self.name

    @property
    def date(self) -> datetime:
        """When the file last changed, in local time."""
        try:
            return datetime.fromtimestamp(self.stamp.changed / 1e9)
        except (OSError, OverflowError, ValueError):
            return datetime(1970, 1, 1)


class Damaged(NamedTuple):
    """A saved game that does not open."""

    reason: str


class Library:
    """The games folder. `games` holds its files, newest first, as they were when it was made."""

    def __init__(self) -> None:
        self.games = _listed()
        self._summaries: dict[LibraryEntry, Summary | Damaged | None] = {}
        self._wanted: list[tuple[int, LibraryEntry]] = []
        self._reading = False
        self._mutex = threading.Lock()

    def summary(self, game: LibraryEntry) -> Summary | Damaged | None:
        """What to show for a row in view; None while a thread is still checking the file."""
        with self._mutex:
            if game not in self._summaries:
                self._summaries[game] = cached_summary(game.path, game.stamp)
                if self._summaries[game] is None:
                    self._request(game)
            return self._summaries[game]

    def summary_now(self, game: LibraryEntry) -> Summary | Damaged | None:
        """Like `summary`, but a short game is replayed at once, on this thread."""
        if game.stamp.size > _SHORT_GAME_BYTES:
            return self.summary(game)
        return self.replayed(game)

    def replayed(self, game: LibraryEntry) -> Summary | Damaged:
        """Like `summary_now`, however long the game is."""
        summary = (
            self._summaries.get(game) or cached_summary(game.path, game.stamp) or _examine(game)
        )
        with self._mutex:
            self._summaries[game] = summary
        return summary

    def delete(self, game: LibraryEntry) -> str | None:
        """Remove a game for good. Returns a message if that cannot be done."""
        lock = FileLock(game.path)
        if not lock.acquire():
            return "This game is open in a window, so it was not deleted."
        try:
            retry(lambda: game.path.unlink(missing_ok=True))  # Our own thread may be reading.
        except OSError as error:
            return f"The game cannot be deleted: {cause_of(error)}."
        finally:
            lock.release()
        with suppress(OSError):
            summary_file(game.path).unlink()
        self.games = [other for other in self.games if other.name != game.name]
        return None

    def _request(self, game: LibraryEntry) -> None:
        # Smallest first, so that one huge game does not hold up the other rows.
        heapq.heappush(self._wanted, (game.stamp.size, game))
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read_wanted, name="library", daemon=True).start()

    def _read_wanted(self) -> None:
        while True:
            with self._mutex:
                if not self._wanted:
                    self._reading = False
                    return
                _, game = heapq.heappop(self._wanted)
            summary = _examine(game, _give_way)
            with self._mutex:
                self._summaries[game] = summary


def _listed() -> list[LibraryEntry]:
    """The saved games, newest first. None is opened."""
    games = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            if entry.name.lower().endswith(GAME_SUFFIX) and not entry.name.startswith("._"):
                games.append(LibraryEntry(entry.name, _stamp(entry)))
    return sorted(games, key=lambda game: (game.stamp.changed, game.name), reverse=True)


def _stamp(entry: os.DirEntry[str]) -> FileStamp:
    try:
        return stamp_of(entry)
    except OSError:
        return FileStamp(0, 0)


def _examine(
    saved: LibraryEntry, after_turn: Callable[[int], None] | None = None
) -> Summary | Damaged:
    try:
        game, window = parse_saved_game(read_json(saved.path), after_turn)
        summary = with_provenance(summarize(game), window)
    except RecordError as error:
        return Damaged(str(error))
    except Exception as error:  # One file must not leave every other row waiting.
        logging.getLogger(__name__).exception("cannot examine %s", saved.path)
        return Damaged(f"an unexpected {type(error).__name__} stopped the reading; see the log")
    cache_summary(saved.path, saved.stamp, summary)
    return summary


def _give_way(turn: int) -> None:
    # A busy thread keeps the interpreter for 5 ms at a time, after each of the window's GL calls.
    if turn % _TURNS_BETWEEN_PAUSES == 1:
        time.sleep(_PAUSE_SECONDS)
