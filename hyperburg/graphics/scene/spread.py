"""Moving round signs apart, so that none hides another."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, dist, inf, pi, sin

Point = tuple[float, float]


def spread(
    wanted: Sequence[Point], apart: float, bounds: tuple[float, float, float, float]
) -> list[Point]:
    """Return a place for each round sign, near the wanted one but `apart` from the others.

    `bounds` is left, top, right and bottom. Earlier signs choose first, and each tries ever wider
    circles. A sign that finds no room takes its wanted place, moved within the bounds.
    """
    left, top, right, bottom = bounds
    placed: list[Point] = []

    def nearest_room(x: float, y: float) -> Point:
        """Return the free place nearest to a point, or the point if there is none."""
        blocker = inf, inf  # The sign in the last try's way is likely to be in the next's.
        for across, up in _circles(apart):
            point = x + across, y - up
            inside = left <= point[0] <= right and top <= point[1] <= bottom
            if inside and dist(point, blocker) >= apart:
                near = next((other for other in placed if dist(point, other) < apart), None)
                if near is None:
                    return point
                blocker = near
        return x, y

    for x, y in wanted:
        placed.append(nearest_room(min(max(x, left), right), min(max(y, top), bottom)))
    return placed


@lru_cache(maxsize=16)
def _circles(apart: float) -> list[Point]:
    """Return the offsets at which `spread` looks for room, on ever wider circles."""
    return [
        (circle * apart / 3 * sin(angle), circle * apart / 3 * cos(angle))
        for circle in range(24)
        for angle in (2 * pi * step / (4 * circle + 1) for step in range(4 * circle + 1))
    ]
