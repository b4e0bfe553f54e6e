"""Doing long work on the window's thread, a short slice at a time."""

from collections.abc import Iterator
from time import perf_counter

Steps = Iterator[bool]
"""Work that yields False wherever it may pause, and True while it waits for another thread."""


def work_for(seconds: float, steps: Steps) -> bool:
    """Take steps for about this long, or until one must wait. Return whether any may be left."""
    deadline = perf_counter() + seconds
    return any(is_waiting or perf_counter() > deadline for is_waiting in steps)
