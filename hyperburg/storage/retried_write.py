"""Trying a failed write again until it works."""

from collections.abc import Callable

from hyperburg.core.messages import Message

RETRY_SECONDS = 2.0

Warn = Callable[[Message], object]
"""A function that shows the player a warning and logs it."""


class RetriedWrite:
    """Calls `write`, which returns a warning if it fails, and then again every few seconds."""

    def __init__(self, write: Callable[[], Message | None], warn: Warn) -> None:
        self.failure: Message | None = None
        """The warning from the last attempt, or None if that attempt worked."""
        self._write = write
        self._warn = warn
        self._seconds_waited = 0.0

    def attempt(self) -> bool:
        """Write now, and warn the player if that fails. Return whether it worked."""
        self.failure = self._write()
        if self.failure:
            self._warn(self.failure)
        return not self.failure

    def advance(self, seconds: float) -> bool:
        """Count the seconds since a failed write, and try it again when that is due.

        Return whether such a retry has just worked. A retry that fails shows no new warning.
        """
        self._seconds_waited += seconds
        if not self.failure or self._seconds_waited < RETRY_SECONDS:
            return False
        self._seconds_waited = 0.0
        self.failure = self._write()
        return not self.failure
