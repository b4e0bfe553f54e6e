"""What the help asks of a kind of picture, and the rows that every kind has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hyperburg.gui.widgets.rect import Point

Sign = Callable[[Point], object]
KeyRow = tuple[str, str]
"""An input, and what it does."""
SignRow = tuple[Sign, str]
"""What draws a sign, and what that means."""

ZOOM_ROWS = [("Wheel; Ctrl + drag", "Zooms"), ("+ or =, and −", "Zooms in and out")]
LAST_MOVE_ROW = "L", "Flies to each player's last tile in turn"
LOOKING_ROWS = [
    ("Click it", "Pins it, until Esc or another click"),
    ("Point at a player", "Lights up all of their features"),
    ("I", "Inspect: point at anything, or step through held features with Tab"),
    ("T", "Hides the tags and the gaps' marks, or shows them"),
    ("V", "Folds the column away, or brings it back"),
]


class Shape(NamedTuple):
    """A cell in a legend: its corners, and the pairs of those that an edge joins."""

    corners: Sequence[Point]
    edges: Sequence[tuple[int, int]]


class ViewHelp(ABC):
    """The help's words on the picture of one world."""

    place: str
    """What is clicked to put the tile down."""
    sides: str
    """What a tile's sides are called."""
    cell: Shape
    has_holes: bool
    """Whether there can be a cell that no tile fits."""
    turns_examples: bool
    """Whether the pictures of the rules can be dragged round."""
    looking_rows: Sequence[KeyRow]
    terrain_looks: Mapping[str, str]

    @abstractmethod
    def camera_rows(self) -> Sequence[KeyRow]: ...

    @abstractmethod
    def sign_rows(self) -> list[SignRow]:
        """The signs that only this kind of picture has."""

    def caption(self, name: str) -> str:
        """The words under a picture of the world."""
        return name
