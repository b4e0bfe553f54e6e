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


def drag_kind(button: int, modifiers: int) -> Drag:
    """Return the `Drag` of a mouse button with these modifiers: what it does to the camera.

    Any button zooms with Ctrl. Otherwise the left one turns, unless Shift is held, and the rest
    move.
    """
    # macOS reports Ctrl + left as the right button, with Ctrl still among the modifiers.
    if modifiers & key.MOD_CTRL:
        return Drag.ZOOM
    return Drag.TURN if button == mouse.LEFT and not modifiers & key.MOD_SHIFT else Drag.MOVE


class ButtonPress:
    """One press of a mouse button, until its release. Once it has dragged, it is never a click."""

    def __init__(
        self, point: Point, now: float, drag: Drag, previous: "ButtonPress | None"
    ) -> None:
        self.start = point
        self._last_point = point
        self.time = now
        self.drag = drag
        self.dragged = False
        self.double: bool = bool(
            previous
            and not previous.dragged
            and 0 <= now - previous.time < _DOUBLE_SECONDS
            and dist(point, previous.start) < _DOUBLE_DISTANCE
        )

    def move_to(self, point: Point) -> Point | None:
        """Record the pointer's new place, and return its step since the last one, as (x, y).

        Return None while the pointer has stayed so near the start that this may still be a click.
        """
        self.dragged = self.dragged or dist(point, self.start) > _DRAG_DISTANCE
        if not self.dragged:
            return None
        x, y = self._last_point
        self._last_point = point
        return point[0] - x, point[1] - y


class ClickGuard:
    """Keeps a click from a control that has just replaced the one it was meant for.

    That happens after a double click's first half, and when the game moves on by itself, as after
    a bot's move, while the pointer rests on a control.
    """

    def __init__(self) -> None:
        self._first_target: object = None
        self._replaced: tuple[Point, float] | None = None

    def note_replaced_control(self, point: Point, now: float) -> None:
        """Record that the control under the pointer has gone without the player's input.

        `is_meant_for` then refuses the next press, if it comes at that point too soon to react.
        """
        self._replaced = point, now

    def is_meant_for(self, press: ButtonPress, target: object, now: float) -> bool:
        """Return whether a press was meant for `target`, and not for what that just replaced.

        Call this once for each press, since it remembers the target for a double click's second
        half.
        """
        if press.double:
            return target == self._first_target
        self._first_target = target
        replaced = self._replaced
        self._replaced = None
        if replaced and now - replaced[1] < _REACTION_SECONDS:
            return dist(press.start, replaced[0]) >= _DOUBLE_DISTANCE
        return True
