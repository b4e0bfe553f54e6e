"""Pausing Python's garbage collector during work that creates many objects and frees none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
