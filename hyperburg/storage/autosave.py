"""Saving a game after every move, on a thread of its own."""

import atexit
import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.writing import Encoder, Snapshot, encode_window
from hyperburg.core.printable import printable
from hyperburg.storage.folders import summary_file
from hyperburg.storage.game_file import FROM_ELSEWHERE, GameFile
from hyperburg.storage.leftovers import remove_leftovers
from hyperburg.storage.provenance import with_provenance
from hyperburg.storage.summary import Summary, cache_summary, stamp_of, summarize

RETRY_SECONDS = 1.0
# How long a move, and then a flush, waits for a disk that does not answer.
MOVE_PATIENCE_SECONDS = 2.0
FLUSH_PATIENCE_SECONDS = 15.0

_logger = logging.getLogger(__name__)


class _Job(NamedTuple):
    snapshot: Snapshot
    window: bytes | None
    summary: Summary


class Autosave:
    """Keeps `game` in a file of the games folder. `source` is the file it was just read from.

    A source in that folder is continued in place. Any other, or one that another window has
    open, is left alone, and gets a copy once the game differs from it. Only what
    `update` saw is ever written, so a search may play and undo on the game in between.
    """

    def __init__(self, game: AnyGame, source: Path | None = None) -> None:
        self.warning: str | None = None  # Set for as long as saving fails.
        self._game = game
        self._file = GameFile()
        self._encoder = Encoder()
        snapshot = Snapshot.of(game)
        self._encoder.encode(snapshot)  # Now, so that the first move does not wait for it.
        in_place = source is not None and self._file.take_over(source, snapshot)
        self._uncopied_source = None if in_place else source
        self._on_disk = snapshot if source else None
        self._submitted = self._on_disk
        self._failed: _Job | None = None
        self._waiting: _Job | None = None
        self._writing = False
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="autosave", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    @property
    def path(self) -> Path:
        """Where the game is kept: its own file, or the source until there is a copy."""
        return self._uncopied_source or self._file.path

    @property
    def name(self) -> str:
        """The name that the game has in the games folder, or will have once it is saved."""
        return self._file.path.name

    @property
    def note(self) -> str | None:
        """Why the game continues in a copy, if it does."""
        return self._file.note

    def update(self, window: dict[str, Any], *, edited: bool = False) -> None:
        """Save the game as it now stands, with the window's state. Call it after every change.

        `edited` says that a player has changed something in that state, such as an option, and
        has not just looked around.
        """
        if self._closed:
            raise ValueError("this autosave is closed")
        snapshot = Snapshot.of(self._game)
        only_looked = snapshot == self._submitted and not edited
        if only_looked and (self._uncopied_source or self._game.over):
            return  # Looking must not make a copy, or change a finished game's date in the list.
        if self._uncopied_source:
            self._uncopied_source = None
            self._file.note = self._file.note or FROM_ELSEWHERE
        job = _Job(snapshot, encode_window(window), with_provenance(summarize(self._game), window))
        with self._changed:
            # The file is never more than one move behind: a move waits for the one before it.
            if snapshot != self._submitted and not self._changed.wait_for(
                lambda: self._on_disk == self._submitted or self.warning, MOVE_PATIENCE_SECONDS
            ):
                self._warn("the disk does not answer")
            self._waiting = job
            self._submitted = snapshot
            self._changed.notify_all()

    def flush(self) -> bool:
        """Wait until the last update is on the disk. False if it is not."""
        with self._changed:
            if self._failed and self._idle() and not self._closed:
                self._waiting = self._failed
                self._changed.notify_all()
            if not self._changed.wait_for(self._idle, FLUSH_PATIENCE_SECONDS):
                self._warn("the disk does not answer")
        return self.warning is None

    def close(self) -> None:
        """Flush, and let other windows have the file. Closing again does nothing."""
        if self._closed:
            return
        self.flush()
        atexit.unregister(self.close)
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(MOVE_PATIENCE_SECONDS)

    def discard(self) -> None:
        """Remove the file, after `close`."""
        for path in (self._file.path, summary_file(self._file.path)):
            with suppress(OSError):
                path.unlink()

    def _idle(self) -> bool:
        return self._waiting is None and not self._writing

    def _work(self) -> None:
        remove_leftovers()
        while job := self._next_job():
            cause = self._write(job)
            with self._changed:
                self._failed = job if cause else None
                if cause:
                    self._warn(cause)
                else:
                    self._on_disk = job.snapshot
                    self.warning = None
                self._writing = False
                self._changed.notify_all()
        self._file.release()

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._changed.wait_for(
                lambda: self._waiting or self._closed, RETRY_SECONDS if self._failed else None
            )
            job = self._waiting or (None if self._closed else self._failed)
            self._waiting = None
            self._writing = job is not None
            return job

    def _write(self, job: _Job) -> str | None:
        """Write the file and its summary. Returns the cause of a failure."""
        try:
            self._file.write(self._encoder.encode(job.snapshot, job.window))
        except (OSError, RecordError) as error:
            return cause_of(error)
        except Exception as error:  # If this thread ended, saving would stop without a word.
            if not self.warning:
                _logger.exception("unexpected error while saving")
            return f"unexpected {type(error).__name__}: {cause_of(error)}"
        with suppress(OSError):
            cache_summary(self._file.path, stamp_of(self._file.path), job.summary)
        return None

    def _warn(self, cause: str) -> None:
        folder = str(self._file.path.parent)
        place = "" if folder in cause else f" to {folder}"
        warning = printable(
            f"The game is not being saved{place}: {cause}. Saving resumes by itself when it can."
        )
        if warning != self.warning:
            _logger.warning("%s", warning)
        self.warning = warning
