"""The saved games, as the menu lists them."""

import heapq
import logging
import os
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.errors import RecordError, cause_message, message_of
from hyperburg.core.formats.atomic import retry
from hyperburg.core.formats.colors import restore_colors
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import parse_saved_game
from hyperburg.core.messages import Message
from hyperburg.storage.folders import GAME_SUFFIX, games_folder, summary_file
from hyperburg.storage.locks import WriteLock
from hyperburg.storage.log import unexpected_error_message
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
OPEN_IN_A_WINDOW = Message("This game is open in a window, so it was not deleted.")


class LibraryEntry(NamedTuple):
    """A saved game's file name, with the time and size that it had when the folder was listed."""

    name: str
    stamp: FileStamp

    @property
    def path(self) -> Path:
        """The path of the saved game's file."""
        return games_folder() / self.name

    @property
    def date(self) -> datetime:
        """When the file last changed, in local time."""
        try:
            return datetime.fromtimestamp(self.stamp.changed / 1e9)
        except (OSError, OverflowError, ValueError):
            return datetime(1970, 1, 1)


class DamagedGame(NamedTuple):
    """A saved game that does not open."""

    reason: Message


class Library:
    """The list of saved games. `games` has the files, newest first, as they were when listed."""

    def __init__(self) -> None:
        self._folder_stamp = _stamp_or_zero(games_folder())
        self.games = _list_games()
        self._summaries: dict[LibraryEntry, Summary | DamagedGame | None] = {}
        self._queue: list[tuple[int, LibraryEntry]] = []
        self._reading = False
        self._mutex = threading.Lock()

    def refreshed(self) -> "Library":
        """Return an up-to-date list of saved games: this one, unless the folder has changed."""
        return self if _stamp_or_zero(games_folder()) == self._folder_stamp else Library()

    def summary(self, game: LibraryEntry) -> Summary | DamagedGame | None:
        """Return a saved game's `Summary`, or a `DamagedGame` that says why it cannot be opened.

        If neither is known yet, this returns None and has a thread replay the game. Ask again
        later.
        """
        with self._mutex:
            if game not in self._summaries:
                self._summaries[game] = cached_summary(game.path, game.stamp)
                if self._summaries[game] is None:
                    self._queue_for_replay(game)
            return self._summaries[game]

    def summary_in_steps(self, game: LibraryEntry) -> Generator[bool, None, Summary | DamagedGame]:
        """Return a saved game's summary as a generator's result, without ever blocking for long.

        A short game is replayed at once. For a long one, this yields True until a thread has
        replayed it.
        """
        while game.stamp.size > _SHORT_GAME_BYTES and self.summary(game) is None:
            yield True
        return self.wait_for_summary(game)

    def wait_for_summary(self, game: LibraryEntry) -> Summary | DamagedGame:
        """Return a game's `Summary` or `DamagedGame`, replaying it on this thread if not cached."""
        summary = (
            self._summaries.get(game)
            or cached_summary(game.path, game.stamp)
            or _replay_for_summary(game)
        )
        with self._mutex:
            self._summaries[game] = summary
        return summary

    def delete(self, game: LibraryEntry) -> Message | None:
        """Delete a saved game's file for good, and drop it from `games`. Return None if done.

        Otherwise return a `Message` that says why not, as when a window has the game open.
        """
        lock = WriteLock(game.path)
        if not lock.acquire():
            return OPEN_IN_A_WINDOW
        try:
            retry(lambda: game.path.unlink(missing_ok=True))  # Our own thread may be reading.
        except OSError as error:
            return Message("The game cannot be deleted: {cause}.", cause=cause_message(error))
        finally:
            lock.release()
        with suppress(OSError):
            summary_file(game.path).unlink()
        self.games = [other for other in self.games if other.name != game.name]
        return None

    def _queue_for_replay(self, game: LibraryEntry) -> None:
        """Queue a game for the background thread, and start that thread if it is not running."""
        # Smallest first, so that one huge game does not hold up the other rows.
        heapq.heappush(self._queue, (game.stamp.size, game))
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._summarize_queue, name="library", daemon=True).start()

    def _summarize_queue(self) -> None:
        """Run on the background thread: summarize the queued games until none is left."""
        while True:
            with self._mutex:
                if not self._queue:
                    self._reading = False
                    return
                _, game = heapq.heappop(self._queue)
            summary = _replay_for_summary(game, _pause_for_the_window)
            with self._mutex:
                self._summaries[game] = summary


def _list_games() -> list[LibraryEntry]:
    """Return a `LibraryEntry` for each saved game's file, newest first, without opening any."""
    games = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            if entry.name.lower().endswith(GAME_SUFFIX) and not entry.name.startswith("._"):
                games.append(LibraryEntry(entry.name, _stamp_or_zero(entry)))
    return sorted(games, key=lambda game: (game.stamp.changed, game.name), reverse=True)


def _stamp_or_zero(entry: Path | os.DirEntry[str]) -> FileStamp:
    """Return a file's time of change and its size, or zeros if those cannot be read."""
    try:
        return stamp_of(entry)
    except OSError:
        return FileStamp(0, 0)


def _replay_for_summary(
    saved: LibraryEntry, after_turn: Callable[[int], None] | None = None
) -> Summary | DamagedGame:
    """Replay a saved game, and cache and return its summary, or return why it cannot be opened.

    `after_turn` is called after each move.
    """
    try:
        game, window = parse_saved_game(read_json(saved.path), after_turn)
        restore_colors(game, window)
        summary = with_provenance(summarize(game), window)
    except RecordError as error:
        return DamagedGame(message_of(error))
    except Exception as error:  # One file must not leave every other row waiting.
        logging.getLogger(__name__).exception("cannot examine %s", saved.path)
        return DamagedGame(unexpected_error_message(error))
    cache_summary(saved.path, saved.stamp, summary)
    return summary


def _pause_for_the_window(turn: int) -> None:
    """Sleep briefly every few moves of a replay, so that the window's thread can run."""
    # A busy thread keeps the interpreter for 5 ms at a time, after each of the window's GL calls.
    if turn % _TURNS_BETWEEN_PAUSES == 1:
        time.sleep(_PAUSE_SECONDS)
