"""The unbounded grid of cubes: cells `(x, y, z)`, six faces and the 24 rotations."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse, permutations, product
from operator import index, itemgetter
from typing import Any

from hyperburg.core.engine.space import Addresses, Cell, Rotation, Side, Space

ORIGIN: Cell = (0, 0, 0)
DIRECTIONS: tuple[Cell, ...] = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))

# Inside the rules a zone is a number: the faces in the order of DIRECTIONS, then the center.
FACES = range(6)
CENTER = 6
ZONES = ("+x", "-x", "+y", "-y", "+z", "-z", "center")
"""Each zone's name in moves and saved games."""


def touch(zone: int, other: int) -> bool:
    """Return whether two different zones of a tile touch, as all do but opposite faces."""
    return zone // 2 != other // 2


@lru_cache(maxsize=2**14)  # Room for the longest game: a huge feature is walked several times.
def sides(cell: Cell) -> tuple[Side, ...]:
    """Return, for each face of a cell, the cell and the face on its other side."""
    x, y, z = cell
    return (
        ((x + 1, y, z), 1),
        ((x - 1, y, z), 0),
        ((x, y + 1, z), 3),
        ((x, y - 1, z), 2),
        ((x, y, z + 1), 5),
        ((x, y, z - 1), 4),
    )


def _find_rotations() -> tuple[Rotation, ...]:
    """List the 24 rotations of a cube, the smallest turns first."""
    found = []
    for axes in permutations(range(3)):
        swaps = sum(axes[i] > axes[j] for i in range(3) for j in range(i + 1, 3))
        for flips in product((0, 1), repeat=3):
            # Each swap of axes and each flip is a mirror; an even number of them is a rotation.
            if (swaps + sum(flips)) % 2 == 0:
                found.append(tuple(2 * axes[f // 2] + (f % 2 ^ flips[f // 2]) for f in FACES))
    return tuple(sorted(found, key=_angle_rank))


def _angle_rank(rotation: Rotation) -> int:
    """Return minus the trace of a rotation's matrix, which grows with the rotation's angle."""
    return sum((rotation[face] == face ^ 1) - (rotation[face] == face) for face in FACES)


ROTATIONS = _find_rotations()
"""For each rotation, the face that it brings to each face. The smallest turns come first."""


def face_patterns(letters: str) -> Iterator[tuple[str, int]]:
    """Yield each way to put letters on six faces, up to rotation, as six letters and a count.

    The count is how many different patterns its rotations give.
    """
    seen: set[tuple[str, ...]] = set()
    turns = [itemgetter(*rotation) for rotation in ROTATIONS]
    for faces in filterfalse(seen.__contains__, product(sorted(letters), repeat=len(FACES))):
        ways = {turn(faces) for turn in turns}
        seen |= ways
        yield "".join(faces), len(ways)


def connected_groups(
    zones: list[int], joined: Callable[[int, int], bool] = touch
) -> list[list[int]]:
    """Split some zones into the largest lists that `joined` connects, and return those lists.

    By default, two zones are joined if they touch. Each list is sorted.
    """
    runs = []
    while zones:
        run = zones[:1]
        for zone in run:
            run += [other for other in zones if other not in run and joined(zone, other)]
        zones = [zone for zone in zones if zone not in run]
        runs.append(sorted(run))
    return runs


class _Coordinates(Addresses):
    """Addresses in the grid of cubes: a cell is saved as it is, and its tile as it lies."""

    key = "at"
    length = 3
    are_cells = True

    def read(self, address: Sequence[int]) -> tuple[Cell, None]:
        """Return the address itself as the cell, with no rotation."""
        return tuple(address), None

    def write(self, cell: Cell) -> tuple[Cell, None]:
        """Return the cell itself as the address, with no rotation."""
        return cell, None

    def forget_last(self) -> None:
        """Do nothing, since coordinates do not depend on earlier tiles."""
        return


class Cubes(Space):
    """The grid as a space. A monastery is surrounded by the six cells that share a face with it."""

    origin = ORIGIN
    faces = FACES
    zones = ZONES
    dimensions = 3
    is_flat = True
    rotations = tuple((*rotation, CENTER) for rotation in ROTATIONS)

    def __init__(self) -> None:
        super().__init__()
        self.sides = sides
        self.around = lambda cell: tuple([neighbor for neighbor, _ in sides(cell)])

    def addresses(self) -> Addresses:
        """Create a converter of addresses, which in the grid are the cells' own coordinates."""
        return _Coordinates()

    def as_cell(self, at: Any) -> Cell:
        """Return any three integers as a tuple of plain ints, or raise ValueError."""
        try:
            x, y, z = at
            if type(at) is tuple and type(x) is type(y) is type(z) is int:
                return at
            if bool not in (type(x), type(y), type(z)):
                return index(x), index(y), index(z)
        except (TypeError, ValueError):
            pass
        raise ValueError(f"a cell is three whole numbers, not {at!r}")

    def remoteness(self, cell: Cell, filled: Container[Cell]) -> int:
        """Return the square of a cell's distance from the start tile."""
        return sum(value * value for value in cell)


CUBES = Cubes()
