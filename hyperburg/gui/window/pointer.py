"""Telling clicks, double clicks and drags apart, and what each was meant for."""

from math import dist

from pyglet.window import key, mouse

from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Point

_DRAG_DISTANCE = 5
_DOUBLE_SECONDS = 0.45
_DOUBLE_DISTANCE = 6
_REACTION_SECONDS = 0.3
"""No one sees a new control and clicks it faster."""


def drag_of(button: int, modifiers: int) -> Drag:
    # macOS reports Ctrl + left as the right button, with Ctrl still among the modifiers.
    if modifiers & key.MOD_CTRL:
        return Drag.ZOOM
    return Drag.TURN if button == mouse.LEFT and not modifiers & key.MOD_SHIFT else Drag.MOVE


class ButtonPress:
    """A button from going down to coming up. Once it has dragged, it is never a click."""

    def __init__(self, point: Point, now: float, drag: Drag, before: "ButtonPress | None") -> None:
        self.start = self._last = point
        self.time = now
        self.drag = drag
        self.dragged = False
        self.double: bool = bool(
            before
            and not before.dragged
            and 0 <= now - before.time < _DOUBLE_SECONDS
            and dist(point, before.start) < _DOUBLE_DISTANCE
        )

    def move_to(self, point: Point) -> Point | None:
        """How far it has dragged since it was last asked; None while it may still be a click."""
        self.dragged = self.dragged or dist(point, self.start) > _DRAG_DISTANCE
        if not self.dragged:
            return None
        (x, y) = self._last
        self._last = point
        return point[0] - x, point[1] - y


class ClickGuard:
    """What keeps a click from whatever has just taken the place of what it was meant for.

    That happens after a double click's first half, and when the game moves on by itself, as after
    a bot's move, while the pointer rests on a control.
    """

    def __init__(self) -> None:
        self._meant: object = None
        self._replaced: tuple[Point, float] | None = None

    def replaced(self, point: Point, now: float) -> None:
        """The control under the pointer has gone, through nothing that the player did."""
        self._replaced = point, now

    def hits(self, press: ButtonPress, target: object, now: float) -> bool:
        """Whether a press is meant for the target, which is what lies under it now."""
        if press.double:
            return target == self._meant
        self._meant = target
        replaced = self._replaced
        self._replaced = None
        if replaced and now - replaced[1] < _REACTION_SECONDS:
            return dist(press.start, replaced[0]) >= _DOUBLE_DISTANCE
        return True
