"""Writing a file so that a crash at any instant leaves the old content or the new."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hyperburg.core.messages import Message

ResultT = TypeVar("ResultT")

TEMPORARY_SUFFIX = ".hyperburg-tmp"
_RETRIES_ON_WINDOWS = 9


def write_atomically(path: Path, content: bytes) -> None:
    """Write a temporary file, force it to the disk, then rename it to `path`. Raises OSError.

    A crash leaves the old content or the new. A link is followed, and permissions are kept. A
    folder, a device or a read-only file is refused.
    """
    path = Path(os.path.realpath(path))  # Write through a link; do not replace it.
    permissions = _check_replaceable(path)
    # The name is shortened, so that the temporary file's name is never too long.
    temporary = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if permissions is not None:
            with suppress(OSError):  # Some file systems have no permissions.
                temporary.chmod(permissions)
        retry(lambda: temporary.replace(path))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _check_replaceable(path: Path) -> int | None:
    """Return a file's permission bits, or None if it does not exist.

    Raises OSError if it is a folder, a pipe, a device or a read-only file.
    """
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        raise OSError(Message("this is a folder, not a file"))
    if not stat.S_ISREG(mode):
        raise OSError(Message("this is a pipe or a device, not a file"))
    if not os.access(path, os.W_OK):
        raise OSError(Message("the file is read-only"))
    return stat.S_IMODE(mode)


def _sync(descriptor: int) -> None:
    """Force a file descriptor's content to the disk. Flush any file object first."""
    if sys.platform == "darwin":
        import fcntl

        # On macOS fsync stops at the drive's cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def retry(attempt: Callable[[], ResultT]) -> ResultT:
    """Return the result of `attempt`, which on Windows is retried briefly on PermissionError.

    Windows refuses to replace or delete a file that is open, and to open one meanwhile. The last
    attempt's error is raised.
    """
    for _ in range(_RETRIES_ON_WINDOWS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return attempt()
        time.sleep(0.02)
    return attempt()


def _sync_folder(folder: Path) -> None:
    """Force a rename in a folder to the disk, or do nothing where that fails, as on Windows."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
