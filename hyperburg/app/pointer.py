"""Telling clicks, double clicks and drags apart."""

from math import dist

from pyglet.window import key, mouse

from hyperburg.ui.actions import Drag
from hyperburg.ui.rect import Point

_DRAG_DISTANCE = 5
_DOUBLE_SECONDS, _DOUBLE_DISTANCE = 0.45, 6


def drag_of(button: int, modifiers: int) -> Drag:
    # macOS reports Ctrl + left as the right button, with Ctrl still among the modifiers.
    if modifiers & key.MOD_CTRL:
        return Drag.ZOOM
    return Drag.TURN if button == mouse.LEFT and not modifiers & key.MOD_SHIFT else Drag.MOVE


class Press:
    """A button from going down to coming up. Once it has dragged, it is never a click."""

    def __init__(self, point: Point, now: float, drag: Drag, before: "Press | None") -> None:
        self.start = self._last = point
        self.time, self.drag = now, drag
        self.dragged = False
        self.double: bool = bool(
            before
            and not before.dragged
            and now - before.time < _DOUBLE_SECONDS
            and dist(point, before.start) < _DOUBLE_DISTANCE
        )

    def move_to(self, point: Point) -> Point | None:
        """How far it has dragged since it was last asked; None while it may still be a click."""
        self.dragged = self.dragged or dist(point, self.start) > _DRAG_DISTANCE
        if not self.dragged:
            return None
        (x, y), self._last = self._last, point
        return point[0] - x, point[1] - y
