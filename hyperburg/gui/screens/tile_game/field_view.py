"""What the game screen asks of one kind of picture: cubes, a disk, a plane or a planet.

A view is told what to show, and decides nothing about the game. Cells are opaque, and points and
rectangles are in the window's own points.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.widgets.actions import Action, Drag, Press
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Hand


class LooseTile(NamedTuple):
    """A tile painted over the field: the ghost, the tile put down, or a laid one that is lit."""

    tile: Tile
    cell: Cell
    fits: bool = True
    player: int | None = None
    """Who has put it down."""
    scale: float = 1.0


class Dimming(Enum):
    """How far the field gives way to what is lit."""

    NONE = auto()
    BEHIND_A_MOVE = auto()
    BEHIND_A_FEATURE = auto()


class Highlight(NamedTuple):
    """What is painted through and over the field in one frame."""

    tile: LooseTile | None = None
    features: Sequence[Feature] = ()
    dimming: Dimming = Dimming.NONE
    joined: Sequence[Feature] = ()
    """What a ghost would join, for a picture in which that is otherwise only a hint."""


class Locator(Protocol):
    """Where the things of the field are in the window.

    An answer may lie outside `rect`. It is None, or empty, for what has no place in the picture
    at all, such as a cell behind the eye or on a planet's far side.
    """

    @property
    def rect(self) -> Rect: ...

    @property
    def stamp(self) -> Hashable:
        """A value that changes whenever any answer would."""

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        """The middles of those cells that are shown inside `rect`, in the order given."""

    def direction_to(self, cell: Cell) -> Point | None:
        """The way, right and down, to a cell beyond the picture's edge; None for any other."""

    def point_of(self, cell: Cell) -> Point | None: ...

    def size_of(self, cell: Cell) -> float: ...

    def corners_of(self, cell: Cell) -> list[Point]: ...

    def edges_of(self, cell: Cell, size: float = 1) -> Collection[Sequence[Point]]:
        """The lines that outline a cell, each from corner to corner. `size` enlarges it."""

    def face_point(self, cell: Cell, face: int) -> Point | None: ...

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        """Four points round a face; on a surface, round a strip along that edge."""

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        """Where a chip on this piece would stand."""

    def chip_point(self, chip: Chip) -> Point | None: ...

    def star_radius(self, chip: Chip) -> float:
        """0 for a chip that has no star in the picture."""

    def chip_points(self) -> list[Point]:
        """The chips in sight, which no sign should hide."""

    def hidden_by(self, rects: Sequence[Rect]) -> list[int]:
        """How much a sign in each would hide of what a player looks for, such as a road."""


class Picker(Protocol):
    """What lies under a point of the window."""

    always_inspects: bool
    """Whether a laid piece is lit even outside Inspect: so it is where none hides an empty cell."""

    def chip_at(self, point: Point) -> Chip | None: ...

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None: ...

    def cell_at(self, point: Point) -> Cell | None:
        """The empty cell that a click there means."""

    def is_over(self, point: Point, cell: Cell) -> bool:
        """Whether a point is within a cell's outline, whatever lies in front."""


class TileInHand(Protocol):
    """The picture of the tile in hand, with whatever controls turn it."""

    how_to_turn: str
    """A few words for its heading."""
    rect: Rect | None
    """Where it was last drawn, while it is shown."""

    def show(self, tile: Tile | None) -> None: ...

    def draw(self, rect: Rect, hand: Hand | None) -> None:
        """Draw it; with a hand, its controls too."""

    def drag(self, by: Point, hand: Hand) -> None: ...

    def drop(self, hand: Hand | None) -> None: ...


class FieldView(Protocol):
    """The field in a rectangle of the window, with its camera and its own controls."""

    how_to_place: str
    """A few words for the banner, as in "Place the tile: click an outer face"."""

    @property
    def locator(self) -> Locator: ...

    @property
    def picker(self) -> Picker: ...

    @property
    def tile_in_hand(self) -> TileInHand: ...

    # Following the game, and painting it.

    def follow(self, position: Position, continued: Iterable[Feature]) -> None:
        """Show a new turn. `continued` is what the tile in hand could continue."""

    def place(self, rect: Rect) -> None: ...

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""

    def refine(self) -> bool:
        """Work a little on a finer picture, while no frame is wanted. Returns whether it did."""

    @property
    def has_news(self) -> bool:
        """Whether `refine` has made a better picture than was last painted."""

    def paint(self, highlight: Highlight) -> None:
        """Paint the field and the tile in hand. Only this, `refine` and `release` may call GL."""

    def state(self) -> dict[str, Any]:
        """What is saved with the game, such as the camera."""

    def release(self) -> None: ...

    # The camera.

    @property
    def dragging(self) -> bool: ...

    def drag(self, start: Point, by: Point, kind: Drag) -> None: ...

    def drop(self) -> None: ...

    def zoom(self, point: Point, steps: float) -> None: ...

    def fly_to(self, cell: Cell) -> None:
        """Go close to a cell, because the player has asked to."""

    def reveal(self, cell: Cell, turning: bool) -> None:
        """Bring a cell into sight for this turn, from another side only if `turning`."""

    def show_all_of(self, cells: Sequence[Cell], always: bool = False) -> None:
        """Frame cells that are out of sight or too small to read, or `always`."""

    def close_in(self, cell: Cell | None) -> None:
        """Show the whole of the tile put down, large enough to claim on; with None, go back."""

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """Frame cells closely and at once, turned by `swing` radians from the usual side."""

    def drift(self, seconds: float) -> bool:
        """Turn slowly behind the result, as far as in that time. Returns whether that blurs it."""

    # Its own controls. A view offers those that mean something in it, or none.

    def act(self, action: Action, focus: Cell) -> bool:
        """Do what a key asks, near `focus` if it needs a place. Returns whether it was for this."""

    def modes(self) -> list[Tool]:
        """The ways of seeing the field, which lead the toolbar."""

    def tools(self) -> list[Tool]:
        """Any further buttons for the toolbar."""

    def draw_controls(self, press: Press) -> None:
        """Draw the controls that lie over the field."""

    def free_rect(self) -> Rect:
        """The field's rectangle, less any bar of controls across it."""

    def corner_rects(self) -> list[Rect]:
        """The controls in its right corners, which signs and notes keep clear of."""
