"""What all surfaces share: polygons whose edges and corners are numbered clockwise.

Corner *i* lies between edge *i* and the next. The zones are the edges, the corners and the center.
"""

from abc import abstractmethod
from collections.abc import Container, Sequence
from functools import lru_cache

from hyperburg.core.engine.space import Addresses, Cell, Link, Rotation, Side, Space
from hyperburg.core.messages import Message

START = -1
END = 1
"""The stretches of an edge on either side of its middle, going clockwise."""

_CELLS_REMEMBERED = 2**15
"""Neighbors take long to work out, so there is room for those of the longest game."""


class Surface(Space):
    """A surface of polygons. A subclass says what lies across each edge of a cell."""

    dimensions = 2
    is_flat = False

    def __init__(self, edges: int, corners_close: bool = True) -> None:
        """Set up polygons of this many edges, with their zones, rotations and links.

        `corners_close` is False where infinitely many cells meet at a corner.
        """
        faces = range(edges)
        self.faces = faces
        self.zones = (*(f"edge {n}" for n in faces), *(f"corner {n}" for n in faces), "center")
        self.rotations = tuple(map(self.turn_by, sorted(faces, key=lambda n: min(n, edges - n))))
        super().__init__()
        self.sides = lru_cache(_CELLS_REMEMBERED)(self._find_sides)
        self.around = lru_cache(_CELLS_REMEMBERED // 8)(self._find_around)
        self._corners_close = corners_close
        # Seen from the other cell an edge runs the other way, so its start meets an end.
        starts = tuple(self.corner(back - 1) for back in faces)
        ends = tuple(self.corner(back) for back in faces)
        for edge in faces:
            self.links[edge, START] = Link(edge, START, ends)
            self.links[edge, END] = Link(edge, END, starts)

    @abstractmethod
    def _find_sides(self, cell: Cell) -> tuple[Side, ...]:
        """Return, for each edge of a cell, the cell and the edge on its other side."""

    def corner(self, number: int) -> int:
        """Return the zone number of a corner, given its number among the corners, which wraps."""
        return len(self.faces) + number % len(self.faces)

    def turn_by(self, steps: int) -> Rotation:
        """Return the rotation that takes edge 0 to edge `steps`."""
        edges = len(self.faces)
        sources = [(edge - steps) % edges for edge in self.faces]
        return (*sources, *map(self.corner, sources), 2 * edges)

    def _find_around(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the cells that share an edge or a corner with a cell, by circling each corner.

        Where infinitely many cells meet at a corner, only those that share an edge are returned.
        """
        found: dict[Cell, None] = {}
        for other, edge in self.sides(cell):
            found[other] = None
            while self._corners_close:
                other, edge = self.sides(other)[edge - 1]
                if other == cell:
                    break
                found[other] = None
        return tuple(found)

    def addresses(self) -> Addresses:
        """Create a converter of addresses that name an earlier tile and one of its edges."""
        return _BesideAddresses(self)

    def as_cell(self, at: object) -> Cell:
        """Return a tuple of ints unchanged, or raise ValueError. The cell may still not exist."""
        if type(at) is tuple and set(map(type, at)) == {int}:
            return at
        raise ValueError(f"on a surface, take a cell from game.placements(); {at!r} is not one")

    def remoteness(self, cell: Cell, filled: Container[Cell]) -> int:
        """Return minus the number of a cell's filled neighbors, so that holes are filled first."""
        return -sum(neighbor in filled for neighbor, _ in self.sides(cell))


class _BesideAddresses(Addresses):
    """Addresses on a surface: an earlier tile's number, and which of its edges is touched.

    A file writes each tile starting from its touching edge.
    """

    key = "beside"
    length = 2

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._turns = [surface.turn_by(steps) for steps in surface.faces]
        self._laid: list[Side] = [(surface.origin, 0)]
        """Each tile's cell, and which of that cell's edges the file calls edge 0."""
        self._numbers = {surface.origin: 0}

    def read(self, address: Sequence[int]) -> tuple[Cell, Rotation]:
        """Return the cell that a file's address names, and the rotation from the file to the field.

        The tile is recorded for later addresses, so read the turns in order. Raises ValueError if
        the address names a tile or an edge that does not exist.
        """
        number, edge = address
        edges = len(self._surface.faces)
        if number not in range(len(self._laid)):
            raise ValueError(
                Message(
                    "there is no tile {number} to lie beside: the newest is {newest}",
                    number=str(number),
                    newest=str(len(self._laid) - 1),
                )
            )
        if edge not in self._surface.faces:
            raise ValueError(
                Message(
                    "a tile has no edge {edge}: its edges are 0 to {last}",
                    edge=str(edge),
                    last=edges - 1,
                )
            )
        earlier, first = self._laid[number]
        cell, touching = self._surface.sides(earlier)[(first + edge) % edges]
        self._remember_tile(cell, touching)
        return cell, self._turns[touching]

    def write(self, cell: Cell) -> tuple[Sequence[int], Rotation]:
        """Return a cell's address in a file, and the rotation from the field to the file.

        The address is the number of the earliest tile beside the cell, and that tile's touching
        edge. The new tile is recorded for later addresses, so write the turns in order.
        """
        numbers = self._numbers
        sides = self._surface.sides(cell)
        number, touching = min(
            (numbers[other], edge) for edge, (other, _) in enumerate(sides) if other in numbers
        )
        self._remember_tile(cell, touching)
        edge = (sides[touching][1] - self._laid[number][1]) % len(sides)
        return (number, edge), self._turns[-touching]

    def forget_last(self) -> None:
        """Drop the record of the newest tile that was read or written."""
        cell, _ = self._laid.pop()
        if self._numbers[cell] == len(self._laid):
            del self._numbers[cell]

    def _remember_tile(self, cell: Cell, first: int) -> None:
        """Give the next number to the tile on a cell. The file calls its edge `first` edge 0."""
        self._numbers.setdefault(cell, len(self._laid))
        self._laid.append((cell, first))
