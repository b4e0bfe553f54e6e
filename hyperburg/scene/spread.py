"""Moving round signs apart, so that none hides another."""

from collections.abc import Callable, Sequence
from math import cos, dist, pi, sin

Point = tuple[float, float]


def spread(
    wanted: Sequence[Point],
    apart: float,
    bounds: tuple[float, float, float, float],
    is_covered: Callable[[Point], bool],
    taken: Sequence[Point] = (),
) -> list[Point]:
    """A place for each sign, as near as can be to the one that it wants.

    Earlier signs choose first, after those that are `taken` already. Each tries ever wider circles
    until it finds room.
    """
    left, top, right, bottom = bounds
    placed = list(taken)
    for x, y in wanted:
        x, y = min(max(x, left), right), min(max(y, top), bottom)
        tries = (
            (x + circle * apart / 3 * sin(angle), y - circle * apart / 3 * cos(angle))
            for circle in range(24)
            for angle in (2 * pi * step / (4 * circle + 1) for step in range(4 * circle + 1))
        )
        free = (
            point
            for point in tries
            if left <= point[0] <= right and top <= point[1] <= bottom and not is_covered(point)
            if all(dist(point, other) >= apart for other in placed)
        )
        placed.append(next(free, (x, y)))
    return placed[len(taken) :]
