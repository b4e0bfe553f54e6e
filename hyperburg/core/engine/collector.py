"""Keeping Python's garbage collector from running when somebody would have to wait for it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL_THRESHOLD = 10
"""Python's own: a full collection is due after so many collections of the middle generation."""
_POSTPONED_THRESHOLD = 300
"""After so many, a postponed collection runs anyway, so that garbage cannot fill the memory."""


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pause garbage collection, as while a game loads or the window starts.

    The collector would otherwise search the growing set of new objects again and again.
    """
    if not gc.isenabled():
        yield
        return
    gc.collect(1)  # Otherwise the caller's garbage would be treated as long-lived below.
    gc.disable()
    try:
        yield
        if not gc.get_freeze_count():
            # This moves the new objects to the oldest generation, which is seldom searched.
            gc.freeze()
            gc.unfreeze()
    finally:
        gc.enable()


@contextmanager
def full_collections_postponed() -> Iterator[None]:
    """Leave the search of long-lived objects to `collect_postponed_garbage`, within this block.

    In a game of 10,000 tiles that search takes a quarter of a second. Short-lived garbage is still
    collected, and whatever is in no reference cycle is still freed at once.
    """
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _POSTPONED_THRESHOLD)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)


def collect_postponed_garbage() -> None:
    """Run a full collection, if one has fallen due within `full_collections_postponed`."""
    is_postponed = gc.get_threshold()[2] == _POSTPONED_THRESHOLD
    if is_postponed and gc.get_count()[2] > _USUAL_THRESHOLD:
        gc.collect()
