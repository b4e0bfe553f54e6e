"""What every control needs so that it can be found, and reached with the keys."""

from slimgui import imgui

from hyperburg.color import WHITE
from hyperburg.ui import draw
from hyperburg.ui.frame import frame
from hyperburg.ui.keyboard import keyboard
from hyperburg.ui.lists import in_sight
from hyperburg.ui.rect import Rect


def begin_control(name: str, rect: Rect) -> None:
    """Put the next control in a rectangle, and note where it is."""
    imgui.set_cursor_screen_pos(rect.start)
    if in_sight(rect):
        frame.controls[name] = rect


def keys_in_panels() -> bool:
    return keyboard.in_use and imgui.get_io().nav_visible


def take_keys(offset: int) -> None:
    """Give the keys to the next control (0), or to the one just made (-1)."""
    imgui.set_keyboard_focus_here(offset)
    imgui.set_nav_cursor_visible(True)  # Dear ImGui ignores Enter while it is hidden.
    frame.focus, frame.again = None, True


def lead_left(name: str, target: str) -> None:
    """Have the left arrow go from the control just made to another.

    Dear ImGui finds only one in line.
    """
    if keyboard.control == name and imgui.is_key_pressed(imgui.Key.KEY_LEFT_ARROW, False):
        frame.focus, frame.again = target, True


def show_focus(name: str, rect: Rect) -> bool:
    """Ring the control just made, if the keys are on it. Returns whether they are."""
    if not imgui.is_item_focused():
        return False
    keyboard.control = name
    if keys_in_panels() and in_sight(rect):
        (left, top), (width, height) = imgui.get_window_pos(), imgui.get_window_size()
        with draw.on_top(), draw.clipped(Rect(left, top, width, height).inset(-3)):
            draw.border(rect.inset(-1), WHITE, 2)
    return keys_in_panels()
