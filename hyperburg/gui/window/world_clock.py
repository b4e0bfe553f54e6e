"""The one clock by which water flows and flags wave, and when it may run."""

_ATTENTION_SECONDS = 30.0
"""The world comes to rest this long after the last input, so that an idle window draws nothing."""
_SLOWING_SECONDS = 2.0
_LONGEST_STEP = 0.1
"""After a slow frame the world goes on from where it was, and does not jump."""


class WorldClock:
    """The world's time. It passes only while somebody is at the window."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """The time that the boards show. The same time always gives the same picture."""
        self.has_focus = True
        self._seconds_until_rest = _ATTENTION_SECONDS

    def notice_input(self) -> None:
        """Keep the world moving for another half minute."""
        self._seconds_until_rest = _ATTENTION_SECONDS

    def advance(self, seconds: float, wanted: bool) -> bool:
        """Advance the time of the water and flags by some seconds. Return whether it has moved.

        It moves only if that is `wanted` and the window has the focus, and it slows to a stop half
        a minute after the last input.
        """
        speed = min(self._seconds_until_rest / _SLOWING_SECONDS, 1)
        self._seconds_until_rest -= seconds
        is_running = wanted and self.has_focus and speed > 0
        if is_running:
            self.seconds += min(seconds, _LONGEST_STEP) * speed
        return is_running
