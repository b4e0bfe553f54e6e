"""The errors that both games raise, and the system's in words."""


class IllegalMoveError(ValueError):
    """A move or an undo that the rules refuse. The game is unchanged."""


class RecordError(ValueError):
    """A saved game that cannot be read or written."""


def cause_of(error: Exception) -> str:
    """Why a file operation failed, in words, without the path."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return words[0].lower() + words[1:]
