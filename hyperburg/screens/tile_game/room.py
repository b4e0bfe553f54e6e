"""The part of the field in which signs may stand."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.scene.spread import spread
from hyperburg.ui.rect import Point, Rect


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
