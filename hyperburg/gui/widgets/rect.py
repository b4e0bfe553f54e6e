"""Rectangles, and cutting them up: all the layout that the screens need."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle in the window, in points from the top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def start(self) -> Point:
        """The top left corner."""
        return self.x, self.y

    @property
    def end(self) -> Point:
        """The bottom right corner."""
        return self.right, self.bottom

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        """Return whether a point is inside the rectangle."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        """Return whether two rectangles share any area. Touching edges do not count."""
        shared_width = min(self.right, other.right) - max(self.x, other.x)
        shared_height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return shared_width > 0 and shared_height > 0

    def inset(self, x: float, y: float | None = None) -> "Rect":
        """Return the rectangle less a margin of `x` at the sides, and `y` at the top and bottom.

        `y` is `x` unless it is given. A negative margin enlarges the rectangle.
        """
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def centered(self, width: float, height: float) -> "Rect":
        """Return a rectangle of another size with the same middle."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip cut off the left, and what is left after a gap."""
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Rect(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip cut off the right, and what is left after a gap."""
        rest, part = self.cut_left(self.width - width - gap, gap)
        return part, rest

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip cut off the top, and what is left after a gap."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Rect(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip cut off the bottom, and what is left after a gap."""
        rest, part = self.cut_top(self.height - height - gap, gap)
        return part, rest

    def columns(self, count: int, gap: float = 6) -> list["Rect"]:
        """Split the rectangle into equal columns, with a gap between them."""
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + i * (width + gap), width=width) for i in range(count)]
