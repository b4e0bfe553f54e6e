"""Two tricks that keep a move quick: tables that fill themselves, and cheap named tuples."""

from collections.abc import Callable
from typing import TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class _Table(dict[KeyT, ValueT]):
    """A dictionary that computes and keeps the value of any key that it lacks."""

    def __init__(self, compute: Callable[[KeyT], ValueT]) -> None:
        self._compute = compute

    def __missing__(self, key: KeyT) -> ValueT:
        """Compute a key's value, store it and return it."""
        value = self._compute(key)
        self[key] = value
        return value


def memoized(compute: Callable[[KeyT], ValueT]) -> Callable[[KeyT], ValueT]:
    """Cache a function of one argument, so that a repeated call is one dictionary lookup.

    `functools.cache` is slower, and a move looks up a dozen facts about its tile.
    """
    return _Table(compute).__getitem__


new_tuple = tuple.__new__
"""`new_tuple(Move, fields)` is `Move(*fields)` in half the time. A move makes half a dozen."""
