"""A tile as the evaluation sees it: the shapes of its pieces, and which faces are plains.

The 13,900 orientations have only a few hundred shapes among them, so a shape's worth on a cell is
worked out once for all the tiles that have it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from hyperburg.rules.pieces import pieces_of
from hyperburg.rules.space import FACES
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile, terrains


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    """Each exists once, so shapes hash by identity, which is the fastest way."""

    terrain: Terrain
    faces: tuple[int, ...]
    ports: int
    zone: int
    """Where a chip on it would stand."""


_shape = cache(Shape)

Knots = tuple[tuple[int, int], ...]
"""The pairs of a cell's faces that look onto the same feature."""


@tabulated
def shapes_of(tile: Tile) -> tuple[Shape, ...]:
    """The pieces that can hold a chip, then all the plain faces as one shape."""
    pieces = [piece for piece in pieces_of(tile) if piece.takes_chip]
    shapes = [_shape(piece.terrain, piece.faces, piece.ports, piece.zones[0]) for piece in pieces]
    plains = tuple(face for face in FACES if terrains(tile)[face] is Terrain.PLAIN)
    return (*shapes, _shape(Terrain.PLAIN, plains, 0, 0))


@cache
def tied_by(knots: Knots) -> Callable[[Tile], tuple[Shape, ...]]:
    """`shapes_of` for a cell where one feature can meet two pieces of a tile, and make them one."""
    return tabulated(lambda tile: _tied(tile, knots))


def _tied(tile: Tile, knots: Knots) -> tuple[Shape, ...]:
    found = list(shapes_of(tile))
    for knot in knots:
        both = [shape for shape in found if any(face in shape.faces for face in knot)]
        if len(both) == 2:
            first, second = both
            faces, ports = tuple(sorted(first.faces + second.faces)), first.ports + second.ports
            found[found.index(first)] = _shape(first.terrain, faces, ports, first.zone)
            found.remove(second)
    return tuple(found)
