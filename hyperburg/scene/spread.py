"""Moving round signs apart, so that none hides another."""

from collections.abc import Sequence
from math import cos, dist, pi, sin

Point = tuple[float, float]


def spread(wanted: Sequence[Point], apart: float, size: Point) -> list[Point]:
    """A place for each sign inside a picture, as near as can be to the one that it wants.

    Earlier signs choose first. Each tries ever wider circles until it finds room.
    """
    placed: list[Point] = []
    margin = apart / 2
    for x, y in wanted:
        x, y = min(max(x, margin), size[0] - margin), min(max(y, margin), size[1] - margin)
        tries = (
            (x + circle * apart / 3 * sin(angle), y - circle * apart / 3 * cos(angle))
            for circle in range(24)
            for angle in (2 * pi * step / (4 * circle + 1) for step in range(4 * circle + 1))
        )
        free = (
            point
            for point in tries
            if margin <= point[0] <= size[0] - margin and margin <= point[1] <= size[1] - margin
            if all(dist(point, other) >= apart for other in placed)
        )
        placed.append(next(free, (x, y)))
    return placed
