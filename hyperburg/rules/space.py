"""Everything that is cubic: cells, faces, neighbors and the 24 rotations."""

from enum import StrEnum
from functools import lru_cache
from itertools import permutations, product

Cell = tuple[int, int, int]
Side = tuple[Cell, int]
"""A cell and one of its faces."""

ORIGIN: Cell = (0, 0, 0)
DIRECTIONS: tuple[Cell, ...] = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))

# Inside the rules a zone is a number: the faces in the order of DIRECTIONS, then the center.
FACES = range(6)
CENTER = 6


class Zone(StrEnum):
    """A zone's name in moves and saved games."""

    PLUS_X = "+x"
    MINUS_X = "-x"
    PLUS_Y = "+y"
    MINUS_Y = "-y"
    PLUS_Z = "+z"
    MINUS_Z = "-z"
    CENTER = "center"


ZONES = tuple(Zone)
ZONE_NUMBERS: dict[str, int] = {zone: number for number, zone in enumerate(ZONES)}


def touch(zone: int, other: int) -> bool:
    """Two zones of a tile touch unless they are opposite faces."""
    return zone // 2 != other // 2


@lru_cache(maxsize=4096)  # A move asks twice, and bots about the same cells over and over.
def around(cell: Cell) -> tuple[Side, ...]:
    """For each face of a cell, the cell and the face on its other side."""
    x, y, z = cell
    return (
        ((x + 1, y, z), 1),
        ((x - 1, y, z), 0),
        ((x, y + 1, z), 3),
        ((x, y - 1, z), 2),
        ((x, y, z + 1), 5),
        ((x, y, z - 1), 4),
    )


def across(cell: Cell, face: int) -> Side:
    """The cell and the face on the other side of one face."""
    return around(cell)[face]


def _rotations() -> tuple[tuple[int, ...], ...]:
    found = []
    for axes in permutations(range(3)):
        swaps = sum(axes[i] > axes[j] for i in range(3) for j in range(i + 1, 3))
        for flips in product((0, 1), repeat=3):
            # Each swap of axes and each flip is a mirror; an even number of them is a rotation.
            if (swaps + sum(flips)) % 2 == 0:
                found.append(tuple(2 * axes[f // 2] + (f % 2 ^ flips[f // 2]) for f in FACES))
    return tuple(sorted(found, key=_angle_rank))


def _angle_rank(rotation: tuple[int, ...]) -> int:
    """Minus the trace of the rotation's matrix, which falls as its angle grows."""
    return sum((rotation[face] == face ^ 1) - (rotation[face] == face) for face in FACES)


ROTATIONS = _rotations()
"""For each rotation, the face that it brings to each face. The smallest turns come first."""
