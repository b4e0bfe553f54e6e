"""The errors that both games raise.

An error that the window may show is raised with a `Message` as its argument. `str` gives it in
English, for the API and the commands, and the window translates it.
"""

import errno

from hyperburg.core.messages import Message

_COMMON_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: Message("no such file or folder"),
    errno.EACCES: Message("permission denied"),
    errno.ENOSPC: Message("no space left on device"),
    errno.EROFS: Message("the disk is read-only"),
}


class IllegalMoveError(ValueError):
    """A move or an undo that the rules refuse. The game is unchanged."""


class RecordError(ValueError):
    """A saved game that cannot be read or written."""


def message_of(error: Exception) -> Message:
    """Return the `Message` that an error was raised with, or else one of its English text."""
    first = error.args[0] if error.args else None
    if isinstance(first, Message):
        return first
    return Message("{text}", text=str(error) or type(error).__name__)


def cause_message(error: Exception) -> Message:
    """Return a `Message` that says why a file operation failed, without the file's path."""
    if not isinstance(error, OSError) or not error.strerror:
        return message_of(error)
    # The system's own words are not in the catalog, so they serve only for the rarer causes.
    words = error.strerror[0].lower() + error.strerror[1:]
    return _COMMON_CAUSES.get(error.errno, Message("{text}", text=words))


def cause_of(error: Exception) -> str:
    """Return `cause_message` in English, for the commands and the log."""
    return str(cause_message(error))
