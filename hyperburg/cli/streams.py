"""Standard output and error, made safe to print to wherever the program was started."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    """Replace a missing stdout or stderr, and make both escape what their encoding lacks."""
    if sys.stdout is None:
        sys.stdout = _null_stream()
    if sys.stderr is None:
        sys.stderr = _null_stream()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def progress_interval() -> float:
    """Return the seconds between a progress bar's updates: 0.1 on a terminal, and 10 in a log."""
    return 0.1 if sys.stderr.isatty() else 10


def is_closed_pipe(error: Exception) -> bool:
    """Return whether an error only means that our output's reader has gone, as `head` does."""
    if isinstance(error, BrokenPipeError):
        return True
    # Windows calls it an invalid argument. An error about a file would name the file.
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return sys.platform == "win32" and invalid and any(map(_is_pipe, (sys.stdout, sys.stderr)))


def flush_or_drop_output() -> None:
    """Flush stdout. If that fails, discard the output, or Python would complain as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_pipe(stream: TextIO) -> bool:
    """Return whether a stream is a pipe; False if that cannot be found out."""
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _null_stream() -> TextIO:
    """Open a text stream that discards whatever is written to it."""
    return os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", encoding="utf-8")
