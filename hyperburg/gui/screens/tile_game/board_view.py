"""What the game screen needs from one kind of picture: the cubes, or the land on a surface.

A view is told what to show, and decides nothing about the game. To the screen, cells are opaque.
Points and rectangles are in the window's own points.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.scene.confetti import Burst
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.screens.tile_game.camera_director import Camera
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.hand import Hand


class LooseTile(NamedTuple):
    """A tile painted over the board: the ghost, the tile put down, or one that has just arrived."""

    tile: Tile
    cell: Cell
    fits: bool = True
    player: int | None = None
    """Who has put it down. None for a ghost."""
    landing: float = 0.0
    """How much of its landing is still to come once it is put down, from 1 to 0."""
    flight: float = 0.0
    """How much of its way it still has to fly, from the picture's top right corner (1) to 0."""

    @property
    def scale(self) -> float:
        """The factor on the tile's size: 1.3 as it is put down, then just under 1, then 1."""
        return 1 + 0.3 * _spring(self.landing**2)

    @property
    def rise(self) -> float:
        """The factor on the height of the tile's buildings, which spring up to 1 as it arrives."""
        return 1 - 0.85 * _spring(min(1.3 * self.landing + 2 * self.flight, 1))


def _spring(left: float) -> float:
    """Return a value that goes from 1 to 0 as `left` does, but first swings a tenth past 0."""
    return left * left * (2.7 * left - 1.7)


class Dimming(Enum):
    """How much the rest of the board is dimmed."""

    NONE = auto()
    BEHIND_A_MOVE = auto()
    BEHIND_A_FEATURE = auto()


class Highlight(NamedTuple):
    """What is painted through and over the board in one frame."""

    tile: LooseTile | None = None
    features: Sequence[Feature] = ()
    dimming: Dimming = Dimming.NONE
    joined: Sequence[Feature] = ()
    """What the ghost would join, for a picture in which that is hard to see."""
    pointer: Point | None = None
    """Where the pointer is, if it is on the board. Color comes back around it."""
    claiming: bool = False
    """Whether a chip is being chosen for `tile`. Whatever hides that tile is then cut away."""
    last_tile: Cell | None = None
    """The other player's tile that is pointed out. It keeps its color."""
    full_color: bool = False
    """Whether nothing fades, as behind the result."""
    confetti: Sequence[Burst] = ()
    """The bursts over a feature that has just been finished."""


class Locator(Protocol):
    """Says where the things on the board are in the window.

    An answer may lie outside `rect`. It is None, or empty, for what has no place in the picture
    at all, such as a cell behind the eye or on a planet's far side.
    """

    @property
    def rect(self) -> Rect:
        """The part of the window that shows the board."""

    @property
    def stamp(self) -> Hashable:
        """A value that changes whenever any answer would."""

    def in_sight(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        """Return a dict from each cell whose middle is inside `rect` to that middle, in order."""

    def is_visible(self, cell: Cell) -> bool:
        """Whether a player can see a cell: in sight, large enough, and not behind other tiles."""

    def point_of(self, cell: Cell) -> Point | None:
        """Return the middle of a cell, or None if the cell has no place in the picture."""

    def size_of(self, cell: Cell) -> float:
        """Return roughly how wide a cell is in the picture, in points."""

    def corners_of(self, cell: Cell) -> list[Point]:
        """Return the corners of a cell, or none if it has no place in the picture."""

    def edges_of(self, cell: Cell, size: float = 1) -> Collection[Sequence[Point]]:
        """Return the lines that outline a cell, each from corner to corner, scaled by `size`."""

    def face_point(self, cell: Cell, face: int) -> Point | None:
        """Return the middle of one of a cell's faces, or None if that has no place."""

    def face_corners(self, cell: Cell, face: int) -> list[Point]:
        """Return four points around a face; on a surface, around a strip along that edge."""

    def piece_point(self, cell: Cell, piece: Piece) -> Point | None:
        """Return the visible middle of a piece of the tile that lies, or is shown, on a cell."""

    def chip_point(self, chip: Chip) -> Point | None:
        """Return where a chip is drawn, or where it stood if it has been taken back."""


class Picker(Protocol):
    """Says what the player sees under a point of the window."""

    always_inspects: bool
    """Whether pointing at a laid piece lights it even outside Inspect, as on a surface."""

    def chip_at(self, point: Point) -> Chip | None:
        """Return the chip that is drawn under a point, if any."""

    def piece_at(self, point: Point) -> tuple[Cell, Piece] | None:
        """Return the laid piece that is drawn under a point, with its cell, if any."""

    def cell_at(self, point: Point) -> Cell | None:
        """Return the empty cell where a click on this point would put the tile, or None."""

    def is_over(self, point: Point, cell: Cell) -> bool:
        """Whether a point is within a cell's outline, whatever lies in front."""


class TileInHand(Protocol):
    """The picture of the tile in hand. It has no buttons; a drag or a click on it turns it."""

    rect: Rect | None
    """Where it was last drawn, while it is shown."""

    def show(self, tile: Tile | None) -> None:
        """Choose the tile that is pictured, or with None no tile."""

    def draw(self, rect: Rect) -> None:
        """Reserve a rectangle for the picture, kept as `rect`. The view's `paint` fills it."""

    def drag(self, by: Point, hand: Hand) -> None:
        """Turn the tile in hand as a drag of `by` points asks."""

    def drop(self) -> None:
        """End a drag."""


class BoardView(Protocol):
    """The board in a rectangle of the window."""

    @property
    def locator(self) -> Locator:
        """The part that says where the things on the board are in the window."""

    @property
    def picker(self) -> Picker:
        """The part that says what is under a point of the window."""

    @property
    def camera(self) -> Camera:
        """The part that moves the picture, as the `CameraDirector` tells it to."""

    @property
    def tile_in_hand(self) -> TileInHand:
        """The picture of the tile in hand."""

    def follow(self, position: Position, viewer: int) -> None:
        """Show a new turn. The features and the chips of `viewer` stand out."""

    def show_only(self, excerpt: Excerpt | None) -> None:
        """Show a close-up in place of the board, or with None the board again.

        The locator and the picker then answer for the close-up, and `Camera.frame` would frame it.
        This does not move the camera. On a surface the board stays, dimmed around the close-up.
        """

    def picture_of(self, excerpt: Excerpt, size: tuple[int, int]) -> PictureSteps:
        """Return a generator that paints a small picture of an excerpt, a short step at a time."""

    def place(self, rect: Rect) -> None:
        """Set the part of the window that the view fills. This is called before every layout."""

    def advance(self, seconds: float) -> bool:
        """Move the view's animations on by some seconds. Return whether to draw again."""

    def refine(self) -> bool:
        """Work a little on a finer picture, while no frame is wanted. Returns whether it did."""

    @property
    def has_news(self) -> bool:
        """Whether `refine` has made a better picture than was last painted."""

    def paint(self, highlight: Highlight) -> None:
        """Paint the board and the tile in hand. GL is called only here, and by `refine`."""

    def release(self) -> None:
        """Free the view's OpenGL objects."""

    def act(self, action: Action, focus: Cell) -> bool:
        """Change the view or the slice, near `focus`. Returns whether the key was for that."""

    def tools(self) -> list[Tool]:
        """Return this view's own entries for the View menu, such as its views and the slice."""

    def draw_controls(self, go_to: Callable[[Cell], object]) -> None:
        """Draw the view's own controls over the board: the slice's bar, or the rim's pointers."""
