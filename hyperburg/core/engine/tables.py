"""Two tricks that keep a move quick: tables that fill themselves, and cheap named tuples."""

from collections.abc import Callable
from typing import TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class _Table(dict[KeyT, ValueT]):
    def __init__(self, compute: Callable[[KeyT], ValueT]) -> None:
        self._compute = compute

    def __missing__(self, key: KeyT) -> ValueT:
        value = self[key] = self._compute(key)
        return value


def tabulated(compute: Callable[[KeyT], ValueT]) -> Callable[[KeyT], ValueT]:
    """Like `functools.cache`, for one argument, at the price of a bare dictionary lookup.

    `cache` wraps each key in a tuple, and a move looks up a dozen facts about its tile.
    """
    return _Table(compute).__getitem__


new_tuple = tuple.__new__
"""Makes a named tuple from all its fields, in half the time of its own `__new__`, which is Python.

A move makes half a dozen.
"""
