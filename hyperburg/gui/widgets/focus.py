"""What every control needs so that it can be found, and reached with the keys."""

from functools import partial

from slimgui import imgui

from hyperburg.graphics.color import WHITE
from hyperburg.gui.widgets import draw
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
    """Put the next control in a rectangle, and note where it is."""
    imgui.set_cursor_screen_pos(rect.start)
    if in_sight(rect):
        frame.add_control(name, rect)


def keys_in_panels() -> bool:
    return keyboard.in_use and imgui.get_io().nav_visible


def take_keys(offset: int) -> None:
    """Give the keys to the next control (0), or to the one just made (-1)."""
    imgui.set_keyboard_focus_here(offset)
    imgui.set_nav_cursor_visible(True)  # Dear ImGui ignores Enter while it is hidden.
    frame.focus_control(None)
    frame.request_redraw()


def lead(name: str, *, left: str = "", right: str = "", up: str = "", down: str = "") -> None:
    """Have the arrows go from the control just made to others.

    Sideways Dear ImGui finds only one in line, and up or down it strays into other columns.
    """
    if keyboard.control == name:
        for arrow, target in zip(_ARROWS, (left, right, up, down), strict=True):
            if target and imgui.is_key_pressed(arrow):
                # After the pass, or a control that is drawn later could take the same key again.
                frame.defer(partial(frame.focus_control, target))
                frame.request_redraw()


def show_focus(name: str, rect: Rect) -> bool:
    """Ring the control just made, if the keys are on it. Returns whether they are."""
    if not imgui.is_item_focused():
        return False
    keyboard.control = name
    if keys_in_panels() and in_sight(rect):
        (left, top) = imgui.get_window_pos()
        (width, height) = imgui.get_window_size()
        with draw.on_top(), draw.clipped(Rect(left, top, width, height).inset(-3)):
            draw.border(rect.inset(-1), WHITE, 2)
    return keys_in_panels()
