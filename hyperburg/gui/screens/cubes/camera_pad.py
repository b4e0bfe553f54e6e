"""Buttons for the camera, so that one mouse button and no key is enough."""

from functools import partial
from math import pi

from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

_SIDE = 26
_GAP = 2
WIDTH = 3 * _SIDE + 2 * _GAP

# Each arrow's column, row and angle.
_ARROWS = {
    Action.UP: (1, 0, -pi / 2),
    Action.LEFT: (0, 1, pi),
    Action.DOWN: (1, 1, pi / 2),
    Action.RIGHT: (2, 1, 0),
}
_ZOOMS = {
    Action.ZOOM_OUT: ("zoom out", 0, "−", "Zoom out"),
    Action.ZOOM_IN: ("zoom in", 2, "+", "Zoom in"),
}


def rect_in(field: Rect) -> Rect:
    return Rect(field.right - WIDTH - 8, field.y + 8, WIDTH, 3 * _SIDE + 2 * _GAP - 4)


def draw_camera_pad(viewport: CubeViewport, press: Press) -> None:
    pad = rect_in(viewport.rect)
    draw.box(pad.inset(-3), theme.PANEL, 8, 0.85)
    frame.cover(pad)

    def key(column: int, row: int) -> Rect:
        return Rect(pad.x + column * (_SIDE + _GAP), pad.y + row * (_SIDE + _GAP), _SIDE, _SIDE)

    moves = viewport.drag_mode == "move"
    verb, keys = ("Move", "Shift + drag") if moves else ("Turn", "drag, or the arrows")
    for action, (column, row, angle) in _ARROWS.items():
        way = action.name.lower()
        place = key(column, row)
        widgets.button(f"camera {way}", "", place, partial(press, action), f"{verb} {way} ({keys})")
        icons.arrow(place.middle, 5, angle, theme.MUTED)
    for action, (name, column, sign, tip) in _ZOOMS.items():
        widgets.button(name, "", key(column, 0), partial(press, action), f"{tip} (wheel, {sign})")
        draw.text_in(key(column, 0), sign, theme.MUTED, theme.LARGE, draw.MIDDLE)
    modes = {"turn": "turn", "move": "move"}
    switch = partial(setattr, viewport, "drag_mode")
    place = pad.cut_bottom(_SIDE - 4)[0]
    widgets.segments("drag", place, modes, viewport.drag_mode, switch, quiet=True)
