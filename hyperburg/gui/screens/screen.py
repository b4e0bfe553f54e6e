"""The base classes of screens, which fill the window, and of the dialogs over them."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.gui.widgets.rect import Point, Rect

if TYPE_CHECKING:
    from hyperburg.play.table import Table


class PointerInput:
    """Gets the clicks, drags and scrolling on a screen's board. This base class has no board."""

    def contains(self, point: Point) -> bool:
        """Return whether a point is on the board, whose input comes to the other methods."""
        return False

    def click(self, point: Point) -> None:
        """React to a left click at a point of the board."""

    def right_click(self, point: Point) -> None:
        """React to a right click at a point of the board."""

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """React to one step, `by`, of a drag from `start`."""

    def drop(self) -> None:
        """React to the end of a drag."""

    def scroll(self, point: Point, steps: float) -> None:
        """React to some notches of the wheel over the board."""


class Screen(ABC):
    """What fills the window. Only `draw` is required; its controls get input from Dear ImGui."""

    pointer_input = PointerInput()
    """What gets the pointer on the screen's board, if it has one."""
    own_keys = False
    """Whether keys come to `act` as shortcuts. If not, they move among the controls."""
    first_control: str | None = None
    """The control that has the keys at first, or after F6."""
    title = "Hyperburg"
    table: "Table[Any] | None" = None
    """The game that it shows. The application keeps that running, whatever lies over it."""
    holds_bots = False
    """Whether the bots should wait, because it is still showing the last move."""
    fills_window = False
    """Whether it is a menu that grows with the window, unless the player has set a scale."""
    ground = BACKGROUND
    """What the window is cleared to. Filling as much with a box is slow without a graphics card."""

    def update(self, area: Rect) -> None:
        """Bring the screen's state up to date with the game, the window's size and the pointer.

        This is called before every `draw`.
        """
        return

    @abstractmethod
    def draw(self, area: Rect) -> None:
        """Lay out the controls. This runs for every event, so it must not call OpenGL."""

    @property
    def draws_signs_apart(self) -> bool:
        """Whether a board is being dragged, and `draw` leaves out all that moves with it.

        The window then keeps the panels from frame to frame, and calls only `draw_signs`.
        """
        return False

    def draw_signs(self) -> None:
        """Draw the signs that move with the board, which lie under all the panels."""
        return

    def paint(self) -> None:
        """Paint with OpenGL what lies under the controls, and the pictures in them."""
        return

    def advance(self, seconds: float) -> bool:
        """Move animations and background work on by some seconds. Return whether to draw again."""
        return False

    def refine(self) -> bool:
        """Use idle time to paint part of a sharper picture. Return whether there was such work."""
        return False

    def watch(self) -> bool:
        """Check for outside events, such as a failed save. Return whether to draw again."""
        return False

    def room_for_notes(self, area: Rect) -> Rect:
        """Return the part of the window in which pop-up notes are shown, where they hide least."""
        return area.cut_top(70)[1]

    def act(self, action: Action) -> None:
        """Carry out the `Action` of a shortcut key. The base screen does nothing."""
        return

    def hover(self) -> None:
        """React to a move of the pointer. The base screen does nothing."""
        return

    def save(self) -> bool:
        """Save whatever leaving the screen would lose. Return False if that fails."""
        return True

    def close(self) -> None:
        """Save what is unsaved, and free the screen's OpenGL objects."""
        return


class Dialog(ABC):
    """A card over the screen, with a title and a button that closes it, as Esc does."""

    title: str
    size: tuple[float, float]
    """Of the part under the title. It is made smaller if the window is."""
    fills_window = False
    """Whether it is a page on the sky instead, which needs no `size`. See `widgets.page`."""
    help_world = ""
    """The world whose rules the help opens on over this page, if the page is about one."""
    first_control: str | None = None

    @abstractmethod
    def draw(self, area: Rect) -> None:
        """Lay out the controls under the title."""

    def paint(self) -> None:
        """Paint the dialog's pictures with OpenGL."""
        return

    def advance(self, seconds: float) -> bool:
        """Move animations and background work on by some seconds. Return whether to draw again."""
        return False

    def closed(self) -> None:
        """Save or free what the dialog holds. This is called once, however it was closed."""
        return
