"""Checking a camera's state as it is read from a saved game, which may be damaged."""

from typing import Any


def read_numbers(saved: Any, count: int, limit: float) -> list[float] | None:
    """Return a saved list as floats, or None unless it is `count` numbers within ±`limit`."""
    if not (isinstance(saved, list) and len(saved) == count):
        return None
    if all(type(value) in (int, float) and abs(value) <= limit for value in saved):
        return [float(value) for value in saved]
    return None
