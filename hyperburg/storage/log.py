"""The log file. Its size is limited, and a failure to write it never stops the game."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from hyperburg.core.messages import Message
from hyperburg.storage.folders import log_file

MAX_LOG_BYTES = 500_000

_logger = logging.getLogger("hyperburg")
# With no handler at all, logging would print tracebacks on standard error.
_logger.addHandler(logging.NullHandler())


class _LogFile(RotatingFileHandler):
    """The logging handler that writes our log file."""

    def handleError(self, record: logging.LogRecord) -> None:
        """Ignore disk errors, which would otherwise print a traceback for every log line."""
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


def start_log() -> Path | None:
    """Send the `hyperburg` loggers to the log file. Returns its path, or None if it won't open."""
    for handler in _logger.handlers[:]:
        if isinstance(handler, _LogFile):
            _logger.removeHandler(handler)
            with suppress(OSError):
                handler.close()
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = _LogFile(
            path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
    except OSError:
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    _logger.addHandler(handler)
    _logger.setLevel(logging.INFO)
    return path


def log_failure(message: str, error: BaseException | None = None) -> Path | None:
    """Open the log and write an error to it, with any traceback. Return the log's path, or None."""
    path = start_log()
    _logger.error("%s", message, exc_info=error)
    return path


def unexpected_error_message(error: Exception) -> Message:
    """Return what the player is told about a bug, whose traceback the caller has logged."""
    return Message("an unexpected {error} happened; see the log", error=type(error).__name__)
