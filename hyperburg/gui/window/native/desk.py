"""Places on the desktop, in the system's own unit: points on macOS, and pixels elsewhere."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle on the desktop.

    It counts from its top left corner. A window's is its inside, without the title bar.
    """

    x: int
    y: int
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def shared_with(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))


class Monitor(NamedTuple):
    work_area: Box
    """What taskbars, docks and menu bars leave free."""
    scale: float
    """How many of the system's units make a point."""
