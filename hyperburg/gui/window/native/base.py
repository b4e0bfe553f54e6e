"""What the game asks of a system's window, beyond what pyglet offers."""

from abc import abstractmethod
from enum import Enum, auto
from time import perf_counter
from typing import Protocol

from pyglet.window import BaseWindow

from hyperburg.gui.window.native.desk import Box, Monitor


class State(Enum):
    NORMAL = auto()
    MAXIMIZED = auto()
    OTHER = auto()
    """Minimized, tiled or full screen: nothing to remember."""


class SessionEnd(Protocol):
    """How the system ends the game."""

    def end_soon(self) -> None:
        """Have the main loop end. Any thread may call it."""

    def end_now(self, may_refuse: bool = False) -> bool:
        """Take the closing steps, since the process ends on return. False if it refuses."""


class Native(BaseWindow):
    """A system's window.

    Its key events name keys as `keys.plain_key` does, and its text is whole characters.
    """

    ending: SessionEnd | None = None
    loop_interval: float | None = None
    """What pyglet's main loop is to be run with."""
    chooses_place = False
    """Whether the system finds a good place for a new window."""

    def draw(self, dt: float) -> None:
        """Nothing: the game draws its own frames.

        pyglet calls this while a window is dragged on Windows, and would show an undrawn buffer.
        """

    def click_time(self) -> float:
        """When the button went down that is being reported, which a slow frame may have delayed."""
        return perf_counter()

    def box(self) -> Box:
        return Box(*self.get_location(), *self.get_size())

    def place(self, box: Box, maximized: bool, move: bool = True) -> None:
        """Show the window there. `box` is also where it returns to from being maximized."""
        self.set_size(box.width, box.height)
        self.set_location(box.x, box.y)
        self.set_visible()
        if maximized:
            self.maximize()

    @abstractmethod
    def monitors(self) -> list[Monitor]:
        """The main one is first."""

    @abstractmethod
    def state(self) -> State: ...
