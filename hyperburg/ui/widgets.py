"""Controls that are clicked. Each is drawn in a rectangle, and is given what to do."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from slimgui import imgui

from hyperburg.scene.palette import WHITE, mixed
from hyperburg.ui import draw, theme
from hyperburg.ui.focus import begin_control, show_focus, take_keys
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect

ValueT = TypeVar("ValueT")
Deed = Callable[[], object]


class Item(NamedTuple):
    pointed: bool
    """By the pointer, or by the keys."""
    held: bool


def heading(rect: Rect, words: str, aside: str = "") -> None:
    draw.text_in(rect, words.upper(), theme.MUTED, 13)
    draw.text_in(rect, aside, theme.MUTED, 13, draw.RIGHT)


def item(name: str, rect: Rect, on_click: Deed | None, tip: str = "") -> Item:
    """A place that can be pointed at, reached with the keys and clicked. Only its focus shows."""
    begin_control(name, rect)
    size = max(rect.width, 1), max(rect.height, 1)
    if imgui.invisible_button(f"##{name}", size, imgui.ButtonFlags.ENABLE_NAV) and on_click:
        frame.deferred.append(on_click)
    if frame.focus == name:
        imgui.set_window_focus()
        take_keys(-1)
    pointed = show_focus(name, rect) or imgui.is_item_hovered(imgui.HoveredFlags.NO_NAV_OVERRIDE)
    if pointed and tip:
        frame.tip = tip, rect
    return Item(pointed, imgui.is_item_active())


def row(name: str, rect: Rect, on_click: Deed | None, selected: bool = False) -> bool:
    """The ground of a list's row. Returns whether it is pointed at."""
    pointed = item(name, rect, on_click).pointed
    if pointed or selected:
        draw.box(rect, theme.HOVER if selected else theme.CONTROL)
    return pointed


def button(
    label: str,
    rect: Rect,
    on_click: Deed | None,
    tip: str = "",
    lit: bool = False,
    name: str | None = None,
    size: int = theme.BODY,
) -> bool:
    """With nothing to do it is disabled; `lit` marks the chosen or the main one.

    Give it a `name` if its label is not unique or holds a player's words. Returns whether it is
    pointed at.
    """
    pointed, held = item(name or label, rect, on_click, tip)
    ground, words = (theme.ACCENT, theme.INK) if lit else (theme.CONTROL, theme.TEXT)
    if on_click is None:
        ground, words = theme.CARD, theme.FAINT
    elif pointed:
        ground = mixed(ground, WHITE, 0.22 if held else 0.12)
    draw.box(rect, ground)
    draw.text_in(rect.inset(4, 2), label, words, size, draw.MIDDLE)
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
    """One of a few values, as a row of buttons named "name: label"."""
    for (option, label), part in zip(labels.items(), rect.columns(len(labels), 3), strict=True):
        choose = partial(on_change, option)
        if quiet:
            row(f"{name}: {label}", part, choose, option == value)
            draw.text_in(
                part, label, theme.TEXT if option == value else theme.MUTED, 13, draw.MIDDLE
            )
        else:
            tip = tips.get(option, "") if tips else ""
            button(label, part, choose, tip, option == value, f"{name}: {label}", 15)


def switch(label: str, rect: Rect, value: bool, on_change: Callable[[bool], object]) -> None:
    row(label, rect, partial(on_change, not value))
    track, words = rect.inset(4, 0).cut_left(34, 10)
    track = track.centered(34, 18)
    draw.box(track, theme.ACCENT if value else theme.BORDER, 9)
    knob = track.right - 9 if value else track.x + 9, track.middle[1]
    draw.disc(knob, 7, theme.INK if value else theme.MUTED)
    draw.text_in(words, label)
