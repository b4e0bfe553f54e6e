"""Keyboard focus: registering controls, moving the focus among them, and showing it."""

from functools import partial

from slimgui import imgui

from hyperburg.graphics.color import WHITE
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.lists import in_sight
from hyperburg.gui.widgets.rect import Rect

_ARROWS = (
    imgui.Key.KEY_LEFT_ARROW,
    imgui.Key.KEY_RIGHT_ARROW,
    imgui.Key.KEY_UP_ARROW,
    imgui.Key.KEY_DOWN_ARROW,
)


def begin_control(name: str, rect: Rect) -> None:
    """Put the next Dear ImGui control in a rectangle, and register it under a name."""
    imgui.set_cursor_screen_pos(rect.start)
    if in_sight(rect):
        frame.add_control(name, rect)


def keys_in_panels() -> bool:
    """Return whether the player is moving among the controls with the keyboard."""
    return keyboard.in_use and imgui.get_io().nav_visible


def take_focus(offset: int) -> None:
    """Give the keyboard focus to the next control (offset 0), or to the one just made (-1).

    This clears any request made with `frame.focus_control`, and asks for another frame.
    """
    imgui.set_keyboard_focus_here(offset)
    imgui.set_nav_cursor_visible(True)  # Dear ImGui ignores Enter while it is hidden.
    frame.focus_control(None)
    frame.request_redraw()


def set_arrow_targets(
    name: str, *, left: str = "", right: str = "", up: str = "", down: str = ""
) -> None:
    """Name the controls to which the arrow keys move the focus from the control just made.

    Sideways, Dear ImGui finds only a control in line. Up or down, it strays into other columns.
    """
    if keyboard.control == name:
        for arrow, target in zip(_ARROWS, (left, right, up, down), strict=True):
            if target and imgui.is_key_pressed(arrow):
                # After the pass, or a control that is drawn later could take the same key again.
                frame.defer(partial(frame.focus_control, target))
                frame.request_redraw()


def show_focus(name: str, rect: Rect) -> bool:
    """Outline the control just made if it has the focus and the player is using the keys.

    A focused control's name is put in `keyboard.control` even if the mouse is in use. Return
    whether the control has the focus while the keys are in use.
    """
    if not imgui.is_item_focused():
        return False
    keyboard.control = name
    if keys_in_panels() and in_sight(rect):
        left, top = imgui.get_window_pos()
        width, height = imgui.get_window_size()
        with draw.on_top(), draw.clipped(Rect(left, top, width, height).inset(-3)):
            rounding = min(rect.height / 4, 12)
            draw.border(rect.inset(1), theme.NIGHT, 2, rounding)  # For gold and paper buttons.
            draw.border(rect.inset(-1), WHITE, 2.5, rounding + 2)
    return keys_in_panels()
