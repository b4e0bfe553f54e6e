"""Rectangles, and cutting them up: all the layout that the screens need."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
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
        return self.x, self.y

    @property
    def end(self) -> Point:
        return self.right, self.bottom

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0 and min(self.bottom, other.bottom) > max(self.y, other.y)

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def centered(self, width: float, height: float) -> "Rect":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    # Each cut returns the part cut off, and then what is left after a gap.

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, part = self.cut_left(self.width - width - gap, gap)
        return part, rest

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, part = self.cut_top(self.height - height - gap, gap)
        return part, rest

    def columns(self, count: int, gap: float = 6) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + i * (width + gap), width=width) for i in range(count)]
