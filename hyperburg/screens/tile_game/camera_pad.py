"""Buttons for the camera, so that one mouse button and no key is enough."""

from collections.abc import Callable
from functools import partial
from math import pi

from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.actions import Action
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect

_SIDE, _GAP = 26, 2
WIDTH = 3 * _SIDE + 2 * _GAP

# Each arrow's column, row and angle.
_ARROWS = {
    Action.UP: (1, 0, -pi / 2),
    Action.LEFT: (0, 1, pi),
    Action.DOWN: (1, 1, pi / 2),
    Action.RIGHT: (2, 1, 0),
}
_ZOOMS = {Action.ZOOM_OUT: (0, "−", "Zoom out"), Action.ZOOM_IN: (2, "+", "Zoom in")}


def rect_in(field: Rect) -> Rect:
    return Rect(field.right - WIDTH - 8, field.y + 8, WIDTH, 3 * _SIDE + 2 * _GAP - 4)


def draw_camera_pad(field: FieldView, press: Callable[[Action], object]) -> None:
    pad = rect_in(field.rect)
    draw.box(pad.inset(-3), theme.PANEL, 8, 0.85)
    frame.covers.append(pad)

    def key(column: int, row: int) -> Rect:
        return Rect(pad.x + column * (_SIDE + _GAP), pad.y + row * (_SIDE + _GAP), _SIDE, _SIDE)

    verb, keys = ("Move", "Shift + drag") if field.drags_move else ("Turn", "drag, or the arrows")
    for action, (column, row, angle) in _ARROWS.items():
        name = f"{verb} {action.name.lower()}"
        widgets.button("", key(column, row), partial(press, action), f"{name} ({keys})", name=name)
        icons.arrow(key(column, row).middle, 5, angle, theme.MUTED)
    for action, (column, sign, name) in _ZOOMS.items():
        widgets.button(
            "", key(column, 0), partial(press, action), f"{name} (wheel, {sign})", name=name
        )
        draw.text_in(key(column, 0), sign, theme.MUTED, theme.LARGE, draw.MIDDLE)
    modes = {False: "turn", True: "move"}
    switch = partial(setattr, field, "drags_move")
    widgets.segments(
        "Drag", pad.cut_bottom(_SIDE - 4)[0], modes, field.drags_move, switch, quiet=True
    )
