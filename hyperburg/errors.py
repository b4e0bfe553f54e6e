"""The errors that both games raise."""


class IllegalMoveError(ValueError):
    """A move or an undo that the rules refuse. The game is unchanged."""


class RecordError(ValueError):
    """A saved game that cannot be read or written."""
