"""Which window has a file to itself. The system holds the lock, so it ends with its process."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from hyperburg.core.formats.atomic import retry
from hyperburg.storage.folders import lock_file

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FileLock:
    """The lock on a saved game, or the ledger: a file apart, since each save replaces theirs."""

    def __init__(self, guarded: Path) -> None:
        self._path = lock_file(guarded)
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False if someone else has it. Where locking does not work, nobody has it."""
        while self._descriptor is None:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                descriptor = retry(lambda: os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666))
            except OSError:
                return True
            try:
                _lock(descriptor)
                # Its last holder may have removed the file since we opened it.
                if os.path.samestat(os.fstat(descriptor), self._path.stat()):
                    self._descriptor = descriptor
            except FileNotFoundError:
                continue
            except OSError as error:
                return error.errno not in (errno.EAGAIN, errno.EACCES)
            finally:
                if self._descriptor is None:
                    os.close(descriptor)
        return True

    def release(self) -> None:
        if self._descriptor is None:
            return
        descriptor = self._descriptor
        self._descriptor = None
        # Windows removes only a file that nobody has open; elsewhere it must go while locked.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)
