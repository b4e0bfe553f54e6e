"""Giving one window the sole use of a file. The system holds the lock, so a crash releases it."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hyperburg.storage.folders import locks_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class WriteLock:
    """The right to write one file. A separate file is locked, since each save replaces its own."""

    def __init__(self, guarded: Path) -> None:
        self._path = locks_folder() / f"{guarded.name}.lock"
        self._held: BaseFileLock | None = None

    def acquire(self, timeout: float = 0) -> bool:
        """Take the lock, waiting up to `timeout` seconds, and return whether writing may go ahead.

        False means that another window has the lock. Where locking does not work, this returns
        True, so that games can still be saved.
        """
        from filelock import FileLock, Timeout  # Importing it would delay the first frame.

        if self._held:
            return True
        lock = FileLock(self._path, thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(timeout, poll_interval=0.002)
            self._held = lock
        except OSError as error:
            return not isinstance(error, Timeout)
        return True

    def release(self) -> None:
        """Give up the lock and delete its file. Do nothing if the lock is not held."""
        if self._held:
            # On Unix filelock leaves the file, which is safe to delete only while it is locked.
            # Windows refuses that, and there filelock deletes the file itself.
            with suppress(OSError):
                self._path.unlink()
            self._held.release()
            self._held = None
