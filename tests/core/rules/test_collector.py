"""The garbage collector is kept from long searches, and still frees everything in the end."""

import gc
import weakref

import pytest

from hyperburg.core.engine.collector import (
    collect_frozen_garbage,
    garbage_collection_paused,
    long_lived_objects_frozen,
)


def test_the_collector_is_left_as_it_was_found():
    with pytest.raises(KeyError), garbage_collection_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
    gc.freeze()
    gc.disable()
    try:
        with garbage_collection_paused():
            pass
        assert not gc.isenabled()
        gc.enable()
        with garbage_collection_paused():
            pass
        assert gc.get_freeze_count()
    finally:
        gc.enable()
        gc.unfreeze()


def test_no_collection_has_many_objects_to_search():
    kept = []
    searched = []

    def count_objects(phase, info):
        if phase == "start" and info["generation"]:
            searched.append(len(gc.get_objects()))

    with long_lived_objects_frozen():
        with garbage_collection_paused():
            kept += ([] for _ in range(200_000))
        for _ in range(10):
            gc.collect()
        collect_frozen_garbage()
        gc.callbacks.append(count_objects)
        try:
            kept += ([] for _ in range(200_000))
        finally:
            gc.callbacks.remove(count_objects)
    assert 0 < max(searched) < 50_000


def test_a_frozen_cycle_is_freed_once_much_has_been_frozen():
    def cycle():
        pass

    cycle.itself = cycle
    watched = weakref.ref(cycle)
    before = gc.get_threshold(), list(gc.callbacks), gc.get_freeze_count()
    with long_lived_objects_frozen():
        del cycle
        collect_frozen_garbage()
        for _ in range(10):
            gc.collect()
        assert watched()
        collect_frozen_garbage()
        assert not watched()
    assert (gc.get_threshold(), gc.callbacks, gc.get_freeze_count()) == before
