"""The errors that both games raise.

An error that the window may show is raised with a `Message` as its argument. `str` gives it in
English, for the API and the commands, and the window translates it.
"""

from hyperburg.core.messages import Message


class IllegalMoveError(ValueError):
    """A move or an undo that the rules refuse. The game is unchanged."""


class RecordError(ValueError):
    """A saved game that cannot be read or written."""


def message_of(error: Exception) -> Message:
    """Return the message that an error was raised with, or its English text if it has none."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else Message("{text}", text=str(error))


def cause_of(error: Exception) -> str:
    """Why a file operation failed, in words, without the path."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return words[0].lower() + words[1:]
