"""The part of the field in which signs may stand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hyperburg.graphics.scene.spread import spread
from hyperburg.gui.widgets.rect import Point, Rect

_GRID = 3


class Room(NamedTuple):
    """A rectangle, and the controls and notes that lie over it."""

    rect: Rect
    covers: tuple[Rect, ...] = ()

    def spread(
        self, points: Sequence[Point], apart: float, taken: Sequence[Point] = ()
    ) -> list[Point]:
        """The points moved apart, inside the rectangle and clear of what covers it."""
        inner = self.rect.inset(apart / 2)
        covers = [each.inset(-apart / 2) for each in self.covers]
        bounds = *inner.start, *inner.end
        return spread(points, apart, bounds, lambda p: any(c.holds(p) for c in covers), taken)


class Vacancy:
    """What is still free of a room, on a coarse grid. Each row is the bits of one number."""

    def __init__(self, room: Room) -> None:
        self._rect = room.rect
        self._rows = [0] * (int(room.rect.height) // _GRID + 1)
        for cover in room.covers:
            self.take(cover)

    def take(self, rect: Rect) -> None:
        rows, bits = self._span(rect)
        for row in rows:
            self._rows[row] |= bits

    def take_round(self, points: Iterable[Point], radius: float) -> None:
        for x, y in points:
            self.take(Rect(x - radius, y - radius, 2 * radius, 2 * radius))

    def is_free(self, rect: Rect) -> bool:
        """`_span` is spelled out for a rectangle inside: a crowd of tags tries thousands."""
        (x, y, width, height) = rect
        (left, top, across, down) = self._rect
        x, y = x - left, y - top
        if x < 0 or y < 0 or x + width >= across or y + height >= down:
            return False
        bits = (1 << round((x + width) / _GRID)) - (1 << round(x / _GRID))
        rows = self._rows[round(y / _GRID) : round((y + height) / _GRID)]
        return not any(map(bits.__and__, rows))

    def _span(self, rect: Rect) -> tuple[range, int]:
        x = rect.x - self._rect.x
        y = rect.y - self._rect.y
        most = self._rect.width
        left = round(min(max(x, 0), most) / _GRID)
        right = round(min(max(x + rect.width, 0), most) / _GRID)
        top, bottom = round(y / _GRID), round((y + rect.height) / _GRID)
        return range(max(top, 0), min(bottom, len(self._rows))), (1 << right) - (1 << left)
