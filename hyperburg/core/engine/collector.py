"""Keeping Python's garbage collector from making anybody wait.

A full collection searches every object, which takes up to half a second in a game of 10,000 tiles.
It skips frozen objects (`gc.freeze`), though. Those are still freed once nothing refers to them,
unless they are part of a reference cycle.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = 700, 10, 2
"""With these, a batch has about 30,000 new objects. Python's defaults differ between versions."""
_MOST_BATCHES_KEPT = 4


class _Freezer:
    """Freezes long-lived objects in batches, so that each is searched by one full collection."""

    def __init__(self) -> None:
        self.batches = 0

    @property
    def is_on(self) -> bool:
        """Whether the program is within `long_lived_objects_frozen`."""
        return self.on_collection in gc.callbacks

    def freeze(self) -> None:
        """Freeze every object that exists now, and count that as one batch."""
        gc.freeze()
        self.batches += 1

    def on_collection(self, phase: str, info: dict[str, int]) -> None:
        """Freeze the survivors of a full collection. The collector calls this."""
        if phase == "stop" and info["generation"] == 2:
            self.freeze()


_freezer = _Freezer()


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pause garbage collection within a `with` block, as while a game loads or the window starts.

    The collector would otherwise search the growing set of new objects again and again. The objects
    made in the block are afterwards treated as long-lived.
    """
    if not gc.isenabled():
        yield
        return
    gc.collect(1)  # Otherwise the caller's garbage would be treated as long-lived below.
    gc.disable()
    try:
        yield
        if _freezer.is_on:
            _freezer.freeze()
        elif not gc.get_freeze_count():
            # This moves the new objects to the oldest generation, which is seldom searched.
            gc.freeze()
            gc.unfreeze()
    finally:
        gc.enable()


@contextmanager
def long_lived_objects_frozen() -> Iterator[None]:
    """Keep every collection short within this block, by freezing whatever survives a full one.

    Call `collect_frozen_garbage` now and then, or frozen cycles would fill the memory.
    """
    usual_thresholds = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    _freezer.freeze()
    gc.callbacks.append(_freezer.on_collection)
    try:
        yield
    finally:
        gc.callbacks.remove(_freezer.on_collection)
        gc.set_threshold(*usual_thresholds)
        gc.unfreeze()
        _freezer.batches = 0


def collect_frozen_garbage() -> None:
    """Search all objects for garbage, if many have been frozen since the last such search."""
    if _freezer.batches > _MOST_BATCHES_KEPT:
        gc.unfreeze()
        gc.collect()
        # Python waits for a quarter as many new objects as the last full collection kept, which
        # would make the next batch huge. This one keeps none, since all are frozen again.
        gc.collect()
        _freezer.batches = 0
