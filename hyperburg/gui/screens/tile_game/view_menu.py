"""The View menu. It lies over the board's corner, so that each choice can be seen at once."""

from collections.abc import Sequence
from functools import partial
from math import pi

from hyperburg.gui.screens.bars import Tool, draw_tool
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr

_WIDTH = 330
_ROW = 30
_GAP = 4
_GROUP_GAP = 10
_PADDING = 10
# Each arrow's direction, with its angle.
_ARROWS = {"left": pi, "up": -pi / 2, "down": pi / 2, "right": 0}


def draw_view_menu(
    board: Rect, groups: Sequence[Sequence[Tool]], turns: bool, press: Press
) -> None:
    """Draw the View menu: groups of tools, then the buttons that turn, slide and zoom the camera.

    The row for turning is left out unless the board `turns`.
    """
    groups = [group for group in groups if group]
    rows = sum(-(-len(group) // 2) for group in groups) + 2 + turns
    height = rows * (_ROW + _GAP) + len(groups) * _GROUP_GAP + 2 * _PADDING - _GAP
    longest = max(
        (draw.measure(tool.label, 17)[0] for group in groups for tool in group), default=0
    )
    width = max(_WIDTH, 2 * (longest + 10 + _PADDING) + _GAP)
    card = Rect(board.right - width - 6, board.y + 6, width, height)
    frame.cover(card)
    draw.box(card, theme.PANEL, 10)
    draw.border(card, theme.BORDER, 1, 10)
    rest = card.inset(_PADDING)
    for group in groups:
        for first in range(0, len(group), 2):
            row, rest = rest.cut_top(_ROW, _GAP)
            for tool, place in zip(group[first : first + 2], row.columns(2, _GAP), strict=False):
                draw_tool(tool, place, press)
        rest = rest.cut_top(_GROUP_GAP)[1]
    if turns:
        row, rest = rest.cut_top(_ROW, _GAP)
        _draw_arrows(
            row, "camera", tr("Turn"), "", tr("Or drag the board, or use the arrow keys"), press
        )
    row, rest = rest.cut_top(_ROW, _GAP)
    tip = tr("Or drag with the right button, or hold Shift and use the arrow keys")
    _draw_arrows(row, "move camera", tr("Slide"), "SHIFT_", tip, press)
    out, nearer = _labelled(rest.cut_top(_ROW)[0], tr("Zoom")).columns(2, _GAP)
    tip = tr("Or use the wheel, or the keys + and −")
    widgets.button("zoom out", "−", out, partial(press, Action.ZOOM_OUT), tip, size=theme.LARGE)
    widgets.button("zoom in", "+", nearer, partial(press, Action.ZOOM_IN), tip, size=theme.LARGE)


def _labelled(row: Rect, label: str) -> Rect:
    """Draw a label in a row's left half, and return the right half."""
    left, right = row.columns(2, _GAP)
    draw.text_in(left.inset(6, 0), label, theme.MUTED, 15)
    return right


def _draw_arrows(row: Rect, name: str, label: str, prefix: str, tip: str, press: Press) -> None:
    """Draw a labeled row of four arrow buttons, whose actions' names start with `prefix`."""
    places = _labelled(row, label).columns(len(_ARROWS), _GAP)
    for (direction, angle), place in zip(_ARROWS.items(), places, strict=True):
        action = Action[prefix + direction.upper()]
        widgets.button(f"{name} {direction}", "", place, partial(press, action), tip)
        icons.arrow(place.middle, 6, angle)
