"""Floor plans for the models, which are laid out with z up, in a cell from -0.5 to 0.5."""

from collections.abc import Iterator, Sequence
from math import copysign, cos, pi, sin, tau
from typing import NamedTuple

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.spaces.cubic import CENTER

Point = tuple[float, ...]
"""On a plan it has x and y; in space, also z."""
Ring = Sequence[Point]

UP = 2
DOWN = 3
SIDES = (0, 5, 1, 4)
"""The four upright faces, counterclockwise from above. A side zone is planned as the first."""
CORE = 0.15
"""Half the width of what stands in the center zone."""


class ModelSpec(NamedTuple):
    """All that a piece's model depends on. Tiles that agree in this share one model."""

    piece: Piece
    open_faces: tuple[int, ...]
    others: tuple[Piece, ...]
    """The tile's other pieces that the model must fit."""
    variant: int


def between(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies a `share` of the way from `start` to `end`."""
    return tuple([a + (b - a) * share for a, b in zip(start, end, strict=True)])


def turned(point: Point, angle: float) -> Point:
    """Return a point turned about the vertical axis."""
    x, y, *height = point
    return (x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle), *height)


def circle(radius: float, count: int, at: Point = (0, 0), start: float = 0) -> list[Point]:
    """Return `count` points on a circle around `at`, counterclockwise from the angle `start`."""
    angles = [start + tau * step / count for step in range(count)]
    return [(at[0] + radius * cos(angle), at[1] + radius * sin(angle)) for angle in angles]


def rounded_square(half: float, count: int) -> list[Point]:
    """Return `count` points on a square with rounded corners."""
    ring = circle(1, count, start=pi / count)
    return [between((0, 0), (x, y), half / (x**4 + y**4) ** 0.25) for x, y in ring]


def rectangle(x0: float, x1: float, y0: float, y1: float) -> list[Point]:
    """Return the corners of a rectangle, counterclockwise."""
    return [(x1, y0), (x1, y1), (x0, y1), (x0, y0)]


def square(half: float) -> list[Point]:
    """Return the corners of a square around the origin, counterclockwise."""
    return rectangle(-half, half, -half, half)


def scaled(plan: Ring, scale: float) -> list[Point]:
    """Return a plan scaled about the origin."""
    return [(x * scale, y * scale) for x, y in plan]


def lifted(plan: Ring, z: float) -> list[Point]:
    """Return a plan as points in space, at the height z."""
    return [(point[0], point[1], z) for point in plan]


def edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    """Yield each point of a closed ring together with the next."""
    return zip(ring, [*ring[1:], ring[0]], strict=True)


def beside(side: int, steps: int) -> int:
    """Return the side face that is some quarter turns counterclockwise from another."""
    return SIDES[(SIDES.index(side) + steps) % 4]


def first_zone(zones: Sequence[int]) -> int:
    """Return the zone that gets a piece's landmark: a side, or else the bottom or the top."""
    return next(zone for zone in (*SIDES, DOWN, UP) if zone in zones)


def side_plan(
    side: int, zones: Sequence[int], span: float, shore: Ring
) -> tuple[list[Point], list[bool]]:
    """Return a side zone's outline from above, and a flag for each of the outline's edges.

    A flag is true where the edge fuses with another of `zones`. Edge 0 lies on the face, and is
    twice `span` long. `shore` leads from its end toward the center.
    """
    corner = (0.5 + span) / 2
    halves = [
        ([(corner, corner), (CORE, CORE)], [False, True])
        if beside(side, steps) in zones
        else (list(shore), [False] * len(shore))
        for steps in (1, -1)
    ]
    (left, left_fused), (right, right_fused) = halves
    plan: list[Point] = [(0.5, -span), (0.5, span), *left, *[(x, -y) for x, y in right[::-1]]]
    return plan, [False, *left_fused, CENTER in zones, *right_fused[::-1]]


def keel(plan: Ring, z: float, back: float, narrow: float) -> list[Point]:
    """Return a smaller copy of a side zone's outline at the height z, for its underside.

    It is drawn `back` a share of the way to the zone's face, and its width is scaled by `narrow`.
    """
    ring: list[Point] = []
    for x, y in plan:
        if abs(x - abs(y)) < 1e-6:  # On the diagonal, where it must meet the next side zone.
            reach = x + (0.37 - x) * back
            ring.append((reach, copysign(reach, y), z))
        else:
            ring.append((x + (0.5 - x) * back, y * narrow, z))
    return ring


def quarter_circle(segments: int) -> list[Point]:
    """Return the points of an arc from the middle of the +x face to that of the +y face."""
    angles = [pi / 2 * step / segments for step in range(segments + 1)]
    return [(0.5 - 0.5 * sin(angle), 0.5 - 0.5 * cos(angle), 0.0) for angle in angles]


def first_of_bend(faces: Sequence[int]) -> int:
    """Return the one of two touching side faces that has the other counterclockwise from it."""
    return faces[0] if beside(faces[0], 1) == faces[1] else faces[1]
