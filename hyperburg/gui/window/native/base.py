"""What the game needs from each system's window, beyond what pyglet offers.

Places on the desktop are in the system's own unit: points on macOS, and pixels elsewhere.
"""

from abc import abstractmethod
from enum import Enum, auto
from time import perf_counter
from typing import NamedTuple, Protocol

from pyglet.window import BaseWindow

_USUAL_REFRESH_RATE = 60


class Box(NamedTuple):
    """A rectangle on the desktop, from its top left. A window's box leaves out the title bar."""

    x: int
    y: int
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def intersection(self, other: "Box") -> "Box":
        """Return the part that two boxes share, which may have no area."""
        left = max(self.x, other.x)
        top = max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))


class Monitor(NamedTuple):
    """A monitor's usable area and its scale."""

    work_area: Box
    """The part that taskbars, docks and menu bars leave free."""
    scale: float
    """How many of the system's units make a point."""


class WindowMode(Enum):
    """Whether a window has its own box, is maximized, or is in some other state."""

    NORMAL = auto()
    MAXIMIZED = auto()
    OTHER = auto()
    """Minimized, tiled or full screen, none of which is remembered."""


class ShutdownHandler(Protocol):
    """What a native window calls when the system ends the game, as at a logout."""

    def end_soon(self) -> None:
        """Ask the main loop to end. Any thread may call this."""

    def end_now(self, may_refuse: bool = False) -> bool:
        """Save everything, since the process ends on return. Return whether it may end.

        Only with `may_refuse` can that be False, when the player must first be asked.
        """


class NativeWindow(BaseWindow):
    """A system's window, with the same events on every system.

    Key events name keys as `keys.shortcut_key` does, and text events have whole characters.
    Scrolling is in notches of a wheel, and positive to the right and upwards.
    """

    shutdown_handler: ShutdownHandler | None = None
    loop_interval: float | None = None
    """The interval that pyglet's main loop must be run with."""
    chooses_place = False
    """Whether the system finds a good place for a new window."""

    def draw(self, dt: float) -> None:
        """Do nothing, since the game draws its own frames.

        pyglet calls this while a window is dragged on Windows, and would show an undrawn buffer.
        """

    def click_time(self) -> float:
        """Return when the press being reported happened. A slow frame may have delayed it."""
        return perf_counter()

    def box(self) -> Box:
        """Return the window's place and size on the desktop."""
        return Box(*self.get_location(), *self.get_size())

    def place(self, box: Box, maximized: bool, move: bool = True) -> None:
        """Show the window in a box, and then maximize it if that is asked for.

        The box is where it returns to from being maximized. Only X11's version heeds `move`.
        """
        self.set_size(box.width, box.height)
        self.set_location(box.x, box.y)
        self.set_visible()
        if maximized:
            self.maximize()

    def refresh_rate(self) -> float:
        """Return how many frames a second the fastest monitor shows, but at least 60.

        On a slower monitor, showing a frame waits for the refresh. A virtual monitor may have no
        mode, and some built-in ones report a rate of 0.
        """
        modes = (screen.get_mode() for screen in self.display.get_screens())
        rates = [mode.rate for mode in modes if mode and mode.rate]
        return max([_USUAL_REFRESH_RATE, *rates])

    def is_full_screen(self) -> bool:
        """Return whether the window fills a monitor, with no frame."""
        return self.fullscreen

    def toggle_full_screen(self, normal_box: Box, maximized: bool) -> None:
        """Fill the monitor that the window is mostly on, or go back to a box."""
        if self.fullscreen:
            self.set_fullscreen(False, width=normal_box.width, height=normal_box.height)
            self.place(normal_box, maximized)  # pyglet forgets that the window was maximized.
            return
        box = self.box()
        screen = max(
            self.display.get_screens(),
            key=lambda each: box.intersection(Box(each.x, each.y, each.width, each.height)).area,
        )
        self.set_fullscreen(True, screen)

    @abstractmethod
    def monitors(self) -> list[Monitor]:
        """Return a `Monitor`, with a work area and a scale, for each one, the main one first."""

    @abstractmethod
    def mode(self) -> WindowMode:
        """Return the window's `WindowMode`: normal, maximized, or another such as full screen."""
