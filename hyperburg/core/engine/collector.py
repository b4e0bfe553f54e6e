"""Keeping Python's garbage collector away from work that builds much and drops nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_collections() -> Iterator[None]:
    """For loading and starting. Searching all that they make, over and over, takes long."""
    if not gc.isenabled():
        yield
        return
    gc.collect(1)  # So that none of the caller's garbage is counted as old below.
    gc.disable()
    try:
        yield
        if not gc.get_freeze_count():
            # This makes it all old at a stroke. While young it would be searched twice more.
            gc.freeze()
            gc.unfreeze()
    finally:
        gc.enable()
