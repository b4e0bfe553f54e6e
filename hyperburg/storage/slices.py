"""Doing long work on the window's thread, a short slice at a time."""

from collections.abc import Iterator
from time import perf_counter

Steps = Iterator[bool]
"""Work that yields False wherever it may pause, and True while it waits for another thread."""


def work_for(seconds: float, steps: Steps) -> bool:
    """Advance an iterator for about this many seconds, or until it yields True to ask for a wait.

    Return False if the iterator ran out, and True if it may have more work to do.
    """
    deadline = perf_counter() + seconds
    return any(is_waiting or perf_counter() > deadline for is_waiting in steps)
