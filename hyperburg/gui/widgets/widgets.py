"""Controls that are clicked. Each is drawn in a rectangle, and is given a callback.

A control's `name` is its id: the keys, the tutorial and the tests find it by that. It is never
shown, and stays the same whatever the label says.
"""

from collections.abc import Callable, Mapping
from functools import partial
from math import pi
from typing import NamedTuple, TypeVar

from slimgui import imgui

from hyperburg.graphics.color import WHITE, mixed
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.focus import begin_control, show_focus, take_focus
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

ValueT = TypeVar("ValueT")
Callback = Callable[[], object]


class ItemState(NamedTuple):
    """Whether a control is pointed at, by the pointer or the keyboard, and whether it is held."""

    pointed: bool
    held: bool


def heading(rect: Rect, words: str, aside: str = "") -> None:
    """Draw a section's heading in capitals, with an optional remark at the right."""
    draw.text_in(rect, words.upper(), theme.MUTED, 13)
    draw.text_in(rect, aside, theme.MUTED, 13, draw.RIGHT)


def item(name: str, rect: Rect, on_click: Callback | None, tip: str = "") -> ItemState:
    """Add an invisible control that can be pointed at, focused and clicked. Return its state."""
    begin_control(name, rect)
    size = max(rect.width, 1), max(rect.height, 1)
    if imgui.invisible_button(f"##{name}", size, imgui.ButtonFlags.ENABLE_NAV) and on_click:
        frame.defer(on_click)
    if frame.focus == name:
        imgui.set_window_focus()
        take_focus(-1)
    pointed = show_focus(name, rect) or imgui.is_item_hovered(imgui.HoveredFlags.NO_NAV_OVERRIDE)
    if pointed and tip:
        frame.show_tip(tip, rect)
    return ItemState(pointed, imgui.is_item_active())


def row(name: str, rect: Rect, on_click: Callback | None, selected: bool = False) -> bool:
    """Add a clickable row of a list, and draw its background. Return whether it is pointed at."""
    pointed = item(name, rect, on_click).pointed
    if pointed or selected:
        draw.box(rect, theme.HOVER if selected else theme.CONTROL)
    return pointed


def folding(name: str, rect: Rect, words: str, aside: str, is_open: bool, fold: Callback) -> None:
    """Add a heading with an arrow, which a click folds and unfolds."""
    row(name, rect, fold)
    sign, rest = rect.cut_left(14, 2)
    icons.arrow(sign.middle, 4.5, pi / 2 * is_open, theme.MUTED)
    heading(rest.cut_right(4)[1], words, aside)


def button(
    name: str,
    label: str,
    rect: Rect,
    on_click: Callback | None,
    tip: str = "",
    lit: bool = False,
    size: int = theme.BODY,
) -> bool:
    """Add a button, and return whether it is pointed at.

    With no `on_click` the button is disabled. `lit` marks the chosen or the main button.
    """
    pointed, held = item(name, rect, on_click, tip)
    background = theme.ACCENT if lit else theme.CONTROL
    text_color = theme.INK if lit else theme.TEXT
    if on_click is None:
        background = theme.CARD
        text_color = theme.FAINT
    elif pointed:
        background = mixed(background, WHITE, 0.22 if held else 0.12)
    draw.box(rect, background)
    draw.text_in(rect.inset(4, 2), label, text_color, size, draw.MIDDLE)
    return pointed


def segments(
    name: str,
    rect: Rect,
    labels: Mapping[ValueT, str],
    value: ValueT,
    on_change: Callable[[ValueT], object],
    quiet: bool = False,
    tips: Mapping[ValueT, str] | None = None,
) -> None:
    """Add a row of buttons that choose one of a few values. Each is named "name: value"."""
    for (option, label), part in zip(labels.items(), rect.columns(len(labels), 3), strict=True):
        choose = partial(on_change, option)
        if quiet:
            row(f"{name}: {option}", part, choose, option == value)
            color = theme.TEXT if option == value else theme.MUTED
            draw.text_in(part, label, color, 13, draw.MIDDLE)
        else:
            tip = tips.get(option, "") if tips else ""
            button(f"{name}: {option}", label, part, choose, tip, option == value, 15)


def switch(
    name: str, label: str, rect: Rect, value: bool, on_change: Callable[[bool], object]
) -> None:
    """Add a labeled on/off switch."""
    row(name, rect, partial(on_change, not value))
    track, caption = rect.inset(4, 0).cut_left(34, 10)
    track = track.centered(34, 18)
    draw.box(track, theme.ACCENT if value else theme.BORDER, 9)
    knob = track.right - 9 if value else track.x + 9, track.middle[1]
    draw.disc(knob, 7, theme.INK if value else theme.MUTED)
    draw.text_in(caption, label)
