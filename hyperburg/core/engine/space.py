"""What the engine needs to know of the space that tiles lie in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

Cell = tuple[int, ...]
"""A place for a tile. Only its own space knows what the numbers mean."""
Side = tuple[Cell, int]
"""A cell and one of its faces. A surface's edges are called faces too."""
Rotation = tuple[int, ...]
"""For each zone, the zone that the rotation brings there."""


@dataclass(frozen=True, eq=False, slots=True)
class Link:
    """A stretch of a face by which a piece joins another in the next cell."""

    face: int
    stretch: int
    """0 for the middle of the face. The link that it meets has the opposite number."""
    behind: tuple[int, ...]
    """The zone that the link meets in the next cell, by which face of that cell touches."""


class Addresses(ABC):
    """Converts between cells and a saved game's addresses. It must see every tile, in order."""

    key: str
    """The key of a turn that holds the address."""
    length: int
    """How many whole numbers an address has."""
    are_cells = False
    """Whether an address is the cell itself, so that a turn can name any cell."""

    @abstractmethod
    def read(self, address: Sequence[int]) -> tuple[Cell, Rotation | None]:
        """Return the cell at the next tile's address, and the rotation from the file to the field.

        The rotation is None in a space whose files hold tiles as they lie. The tile is recorded for
        later addresses. Raises ValueError if there is no such cell.
        """

    @abstractmethod
    def write(self, cell: Cell) -> tuple[Sequence[int], Rotation | None]:
        """Return the address of the next tile's cell, and the rotation from the field to the file.

        The rotation is None in a space whose files hold tiles as they lie. The tile is recorded for
        later addresses.
        """

    @abstractmethod
    def forget_last(self) -> None:
        """Take back the newest tile that was read or written."""


class Space(ABC):
    """Cells, and how they adjoin. Zones are numbers: the faces first, and the center last."""

    origin: Cell
    """The start tile's cell."""
    faces: range
    zones: tuple[str, ...]
    """Each zone's name in moves and saved games."""
    rotations: tuple[Rotation, ...]
    """Every way to turn a tile, the smallest turns first."""
    dimensions: int
    is_flat: bool
    """Whether the space has no curvature anywhere."""
    size: int | None = None
    """The number of cells, if the space has an end."""
    sides: Callable[[Cell], tuple[Side, ...]]
    """For each face of a cell, the cell and the face on its other side."""
    around: Callable[[Cell], tuple[Cell, ...]]
    """The cells that surround a monastery."""

    def __init__(self) -> None:
        self.center = len(self.zones) - 1
        self.zone_numbers = {zone: number for number, zone in enumerate(self.zones)}
        self.middles = tuple(Link(face, 0, tuple(self.faces)) for face in self.faces)
        """The link through the middle of each face."""
        self.links = {(link.face, link.stretch): link for link in self.middles}
        """Every link, by its face and its stretch."""

    @abstractmethod
    def addresses(self) -> Addresses:
        """Create a converter of a saved game's addresses, which knows only the start tile."""

    @abstractmethod
    def as_cell(self, at: object) -> Cell:
        """Return a caller's value as a cell, or raise ValueError if it is not one."""

    @abstractmethod
    def remoteness(self, cell: Cell, filled: Container[Cell]) -> int:
        """Return a number for an empty cell that is lower, the more compact it keeps the field."""
