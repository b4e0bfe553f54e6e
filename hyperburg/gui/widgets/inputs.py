"""Sliders and text fields: the controls that are built on Dear ImGui's own."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from slimgui import imgui

from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.graphics.color import WHITE
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.focus import begin_control, show_focus, take_focus
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import LESS, MORE, keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.typeface import is_simple
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.text.translation import LANGUAGE_NAME, tr, translate

if TYPE_CHECKING:
    from hyperburg.gui.widgets.text.field import ActiveField

_active_fields: dict[str, "ActiveField"] = {}
"""The one text field that last had the keyboard focus, under its name."""


def slider(
    name: str,
    rect: Rect,
    value: int,
    allowed: range,
    on_change: Callable[[int], object],
    caption: str = "",
    logarithmic: bool = False,
    on_done: Callback | None = None,
) -> None:
    """Add a slider for a whole number in the range `allowed`, which the arrow keys move too.

    After the layout pass, `on_change` is called with any new value, and `on_done` if the slider has
    been let go.
    """
    flags = imgui.SliderFlags.ALWAYS_CLAMP | imgui.SliderFlags.NO_INPUT
    if logarithmic:
        flags |= imgui.SliderFlags.LOGARITHMIC
    with _imgui_control(name, rect):
        last = len(allowed) - 1
        if allowed.step == 1:
            changed, value = imgui.slider_int(
                f"##{name}", value, allowed[0], allowed[-1], "", flags
            )
        else:
            index = round((value - allowed.start) / allowed.step)
            changed, index = imgui.slider_int(f"##{name}", index, 0, last, "", flags)
            value = allowed[min(max(index, 0), last)]
    done = imgui.is_item_deactivated_after_edit()
    show_focus(name, rect)
    if keyboard.control == name:
        keyboard.on_slider = True
        done = done or imgui.is_key_released(MORE) or imgui.is_key_released(LESS)
        if direction := imgui.is_key_pressed(MORE) - imgui.is_key_pressed(LESS):
            stride = max(value // 10 if logarithmic else last // 200, 1) * allowed.step
            value = min(max(value + direction * stride, allowed[0]), allowed[-1])
            changed = True
    # The caption keeps to the side that the handle is not on.
    side = draw.LEFT if value > allowed[(len(allowed) - 1) // 2] else draw.RIGHT
    draw.text_in(rect.inset(7, 0), caption, theme.TEXT, theme.SMALL, side)
    if changed:
        frame.defer(partial(on_change, value))
    if done and on_done:
        frame.defer(on_done)


def text_field(
    name: str,
    rect: Rect,
    value: str,
    on_change: Callable[[str], object],
    hint: str = "",
    on_done: Callback | None = None,
    on_enter: Callback | None = None,
    on_escape: Callback | None = None,
) -> None:
    """Add a field for one line of text, which shows `hint` while it is empty.

    After the layout pass, `on_change` is called with any new text. `on_done` is called however the
    typing ends, and then `on_enter` or `on_escape` if that key ended it. Esc restores the text from
    before the typing.
    """
    with _imgui_control(name, rect):
        # Dear ImGui's field only handles the focus. It stays empty, as it cannot edit every script.
        imgui.push_style_color(imgui.Col.FRAME_BG, (*theme.NIGHT, 1.0))
        imgui.input_text(f"##{name}", "")
        imgui.pop_style_color()
    draw.border(rect, theme.MUTED if imgui.is_item_hovered() else theme.BORDER, 1.2)
    active = imgui.is_item_active()
    if imgui.is_item_activated():
        frame.request_redraw()  # Dear ImGui asks for text only from the next pass on.
    before = value
    room = rect.inset(8, 1)
    if active:
        value = _edit_text(name, room, value)
    else:
        escaped = imgui.is_item_deactivated() and imgui.is_key_pressed(imgui.Key.KEY_ESCAPE, False)
        if escaped and name in _active_fields:
            value = _active_fields[name].editor.original_text
        with draw.clipped(rect):
            draw.text_in(room, value)
    if not show_focus(name, rect) and active:
        draw.border(rect, WHITE, 1.5)
    if not value:
        draw.text_in(rect.inset(9, 0), hint, theme.MUTED)
    if value != before:
        frame.defer(partial(on_change, value))
    if imgui.is_item_deactivated():
        by_key = {imgui.Key.KEY_ENTER: on_enter, imgui.Key.KEY_ESCAPE: on_escape}
        pressed = [callback for key, callback in by_key.items() if imgui.is_key_pressed(key, False)]
        for callback in filter(None, [on_done, *pressed]):
            frame.defer(callback)


def name_field(
    name: str,
    rect: Rect,
    value: str,
    on_change: Callable[[str], object],
    hint: str,
    on_enter: Callback | None = None,
    on_escape: Callback | None = None,
) -> None:
    """Add a `text_field` for a person's name.

    It gets a Paste button if the player may use an input method, which cannot always type here.
    """

    def take_pasted(text: str) -> None:
        if pasted := printable(text.strip()[:MAX_NAME_LENGTH]):
            on_change(pasted)

    def ask_for_paste() -> None:
        keyboard.paste_into = take_pasted

    label = tr("Paste")
    button = None
    if _may_use_an_input_method():
        button, rect = rect.cut_right(draw.measure(label)[0] + 20, 6)
    text_field(name, rect, value, on_change, hint, None, on_enter, on_escape)
    if button:
        widgets.button(f"paste {name}", label, button, ask_for_paste)


def _may_use_an_input_method() -> bool:
    """Return whether the player may type through an input method, such as IBus for Chinese.

    That is so if the desktop has one, or the window's language is not in a simple script.
    """
    desktop_has_one = os.environ.get("XMODIFIERS", "") not in ("", "@im=none")
    return desktop_has_one or not is_simple(translate(LANGUAGE_NAME))


def _edit_text(name: str, room: Rect, value: str) -> str:
    """Apply this pass's input to the active text field, draw the field, and return its text."""
    from hyperburg.gui.widgets.text.field import ActiveField  # Late: few starts need it.

    if imgui.is_item_activated() or name not in _active_fields:
        _active_fields.clear()
        _active_fields[name] = ActiveField(value)
    else:
        _active_fields[name].handle_pointer(room)
        _active_fields[name].handle_keys()
    _active_fields[name].draw(room)
    return _active_fields[name].editor.text


@contextmanager
def _imgui_control(name: str, rect: Rect) -> Iterator[None]:
    """Make the Dear ImGui control that is created in this block fill a rectangle.

    The control is registered under `name`, and takes the keyboard focus if that was asked for.
    """
    begin_control(name, rect)
    if frame.focus == name:
        take_focus(0)
    imgui.set_next_item_width(rect.width)
    imgui.push_style_var(imgui.StyleVar.FRAME_PADDING, (8, (rect.height - theme.BODY) / 2))
    yield
    imgui.pop_style_var()
