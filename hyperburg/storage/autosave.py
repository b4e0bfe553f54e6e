"""Saving a game after every move, on a thread of its own."""

import atexit
import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.writing import Encoder, Snapshot, encode_window
from hyperburg.core.messages import Message
from hyperburg.storage.folders import make_folder, spare_for, summary_file, write_failure_cause
from hyperburg.storage.game_file import FROM_ELSEWHERE, GameFile
from hyperburg.storage.leftovers import remove_leftovers
from hyperburg.storage.log import unexpected_error_message
from hyperburg.storage.provenance import with_provenance
from hyperburg.storage.summary import Summary, cache_summary, stamp_of, summarize

RETRY_SECONDS = 1.0
# How long a move and a flush wait for a disk that does not answer.
MOVE_TIMEOUT_SECONDS = 2.0
FLUSH_TIMEOUT_SECONDS = 15.0
DISK_HANGS = Message("the disk does not answer")

_logger = logging.getLogger(__name__)


class _SaveJob(NamedTuple):
    """One state of the game, for the saving thread to write."""

    snapshot: Snapshot
    window: bytes | None
    summary: Summary


class Autosave:
    """Keeps `game` in a file of the games folder. `source` is the file it was just read from.

    A source in that folder is continued in place. A source from elsewhere, or one that another
    window has open, is left alone: the game goes to a copy once it changes. Only the states that
    `update` saw are written, so a search may play and undo moves between two updates.
    """

    def __init__(self, game: AnyGame, source: Path | None = None) -> None:
        self.warning: Message | None = None
        """Why the game is not being saved, for as long as saving fails."""
        self._game = game
        self._file = GameFile()
        self._encoder = Encoder()
        snapshot = Snapshot.of(game)
        self._encoder.encode(snapshot)  # Now, so that the first move does not wait for it.
        in_place = source is not None and self._file.take_over(source, snapshot)
        self._uncopied_source = None if in_place else source
        self._on_disk = snapshot if source else None
        self._submitted = self._on_disk
        self._failed: _SaveJob | None = None
        self._waiting: _SaveJob | None = None
        self._writing = False
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._write_jobs, name="autosave", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    @property
    def path(self) -> Path:
        """The file that holds the game: its own, or the opened one until a copy has been saved."""
        return self._uncopied_source or self._file.path

    @property
    def name(self) -> str:
        """The name that the game has in the games folder, or will have once it is saved."""
        return self._file.path.name

    @property
    def note(self) -> Message | None:
        """The message that tells the player why the game is now saved in a copy, or None."""
        return self._file.note

    def update(self, window: dict[str, Any], *, edited: bool = False) -> None:
        """Have the saving thread write the game as it now stands. Call this after every change.

        `window` is what the window saves with the game. `edited` says that a player has changed
        something in it, such as an option, and has not just moved the camera. A mere look saves
        neither a finished game nor one that still needs a copy. After a move, this waits up to two
        seconds for the move before it to be written. Raises ValueError once closed.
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
        job = _SaveJob(
            snapshot, encode_window(window), with_provenance(summarize(self._game), window)
        )
        with self._changed:
            if snapshot != self._submitted:
                self._wait_for_previous_move()
            self._waiting = job
            self._submitted = snapshot
            self._changed.notify_all()

    def flush(self) -> bool:
        """Wait until the last update is on the disk, and return whether it is.

        A write that has failed is tried again first. If the disk does not answer in 15 seconds,
        this sets `warning` and returns False.
        """
        with self._changed:
            if self._failed and self._is_idle() and not self._closed:
                self._waiting = self._failed
                self._changed.notify_all()
            if not self._changed.wait_for(self._is_idle, FLUSH_TIMEOUT_SECONDS):
                self._warn(DISK_HANGS)
        return self.warning is None

    def close(self) -> None:
        """Finish saving, stop the saving thread and unlock the file. Closing again does nothing.

        If saving still fails, the game is left in the spare folder, from where the next start moves
        it into place.
        """
        if self._closed:
            return
        self.flush()
        atexit.unregister(self.close)
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(MOVE_TIMEOUT_SECONDS)

    def discard(self) -> None:
        """Delete the game's file, spare copy and cached summary. Call this after `close`."""
        for path in (self._file.path, self._spare_path(), summary_file(self._file.path)):
            with suppress(OSError):
                path.unlink()

    def _wait_for_previous_move(self) -> None:
        """Wait until the previous move is written, so that the file is never two moves behind.

        If the disk does not answer in time, this sets `warning` and returns.
        """
        answered = self._changed.wait_for(
            lambda: self._on_disk == self._submitted or self.warning, MOVE_TIMEOUT_SECONDS
        )
        if not answered:
            self._warn(DISK_HANGS)

    def _spare_path(self) -> Path:
        """Return the fallback path where the game is left if the games folder cannot be written."""
        return spare_for(self._file.path.parent) / self.name

    def _is_idle(self) -> bool:
        """Return whether no save is waiting or being written."""
        return self._waiting is None and not self._writing

    def _write_jobs(self) -> None:
        """Run on the saving thread: write each job as it comes, until the autosave is closed.

        Old temporary files are deleted first. At the end, a game whose last write failed goes to
        the spare folder, and the file is unlocked.
        """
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
        if self._failed:
            self._write_spare_copy(self._failed)
        self._file.release()

    def _write_spare_copy(self, job: _SaveJob) -> None:
        """Write the game to the fallback folder, as a last resort. A failure is only logged."""
        try:
            make_folder(self._spare_path().parent)
            write_atomically(self._spare_path(), self._encoder.encode(job.snapshot, job.window))
        except (OSError, RecordError) as error:
            _logger.warning("no spare copy of the game could be written either: %s", error)

    def _next_job(self) -> _SaveJob | None:
        """Wait for the next state of the game to write, and return it; None once closed.

        After a failed write, the same job is returned again a second later.
        """
        with self._changed:
            self._changed.wait_for(
                lambda: self._waiting or self._closed, RETRY_SECONDS if self._failed else None
            )
            job = self._waiting or (None if self._closed else self._failed)
            self._waiting = None
            self._writing = job is not None
            return job

    def _write(self, job: _SaveJob) -> Message | None:
        """Write the game's file and cache its summary. Return why that failed, or None."""
        try:
            self._file.write(self._encoder.encode(job.snapshot, job.window))
        except (OSError, RecordError) as error:
            return write_failure_cause(self._file.path.parent, error)
        except Exception as error:  # If this thread ended, saving would stop without a word.
            if not self.warning:
                _logger.exception("unexpected error while saving")
            return unexpected_error_message(error)
        with suppress(OSError):
            cache_summary(self._file.path, stamp_of(self._file.path), job.summary)
        return None

    def _warn(self, cause: Message) -> None:
        """Set `warning` to say that saving fails for this cause, and log it if it is new."""
        warning = Message(
            "The game is not being saved: {cause}. Hyperburg will keep trying.",
            cause=cause,
        )
        if warning != self.warning:
            _logger.warning("%s", warning)
        self.warning = warning
