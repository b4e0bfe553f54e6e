"""Controls that are clicked. Each is drawn in a rectangle, and is given a callback.

A control's `name` is its id: the keys, the tutorial and the tests find it by that. It is never
shown, and stays the same whatever the label says.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import pi
from typing import NamedTuple, TypeVar

from slimgui import imgui

from hyperburg.gui.widgets import draw, icons, slabs, theme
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
    """Add an invisible control that can be pointed at, focused and clicked.

    Return whether it is pointed at and whether it is held. `on_click` is called after the layout
    pass, and `tip` is shown while the control is pointed at.
    """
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


def tip_over(rect: Rect, text: str) -> None:
    """Show a tooltip while the pointer rests in a rectangle that is no control."""
    if frame.pointer and rect.contains(frame.pointer):
        frame.show_tip(text, rect)


def row(name: str, rect: Rect, on_click: Callback | None, selected: bool = False) -> bool:
    """Add a clickable row of a list, and draw its background. Return whether it is pointed at."""
    pointed = item(name, rect, on_click).pointed
    if pointed or selected:
        draw.box(rect, theme.HOVER if selected else theme.CONTROL)
    return pointed


def folding(name: str, rect: Rect, words: str, aside: str, is_open: bool, fold: Callback) -> None:
    """Add a heading with an arrow, which folds or unfolds its section when it is clicked."""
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
    style = slabs.DISABLED if on_click is None else slabs.GOLD if lit else slabs.QUIET
    face = slabs.slab(rect, style, pointed and on_click is not None, held)
    draw.text_in(face.inset(4, 0), label, style.text, size, draw.MIDDLE, bold=lit)
    return pointed


def raised(
    name: str, rect: Rect, on_click: Callback | None, style: slabs.SlabStyle, tip: str = ""
) -> Rect:
    """Add a button with nothing on it, and return its face's rectangle for the caller to draw on.

    With no `on_click` the button is disabled.
    """
    pointed, held = item(name, rect, on_click, tip)
    if on_click is None:
        return slabs.slab(rect, slabs.DISABLED)
    return slabs.slab(rect, style, pointed, held)


def big_button(
    name: str,
    label: str,
    rect: Rect,
    on_click: Callback | None,
    style: slabs.SlabStyle = slabs.QUIET,
    size: int = theme.BODY,
    glyph: str = "",
    small: str = "",
    tip: str = "",
) -> None:
    """Add a button with a bold label, and optionally a glyph before it or a small line under it.

    With no `on_click` the button is disabled.
    """
    face = raised(name, rect, on_click, style, tip).inset(8, 0)
    style = style if on_click else slabs.DISABLED
    if small:
        line, face = face.centered(face.width, size + 18).cut_bottom(16, 2)
        draw.text_in(line, small, style.small_text, theme.SMALL, draw.MIDDLE)
    if glyph:
        width = min(draw.measure(label, size, bold=True)[0] + 28, face.width)
        sign, face = face.centered(width, face.height).cut_left(20, 6)
        slabs.glyph(glyph, sign.middle, style.text)
    draw.text_in(face, label, style.text, size, draw.MIDDLE, bold=True)


def icon_button(name: str, glyph: str, rect: Rect, on_click: Callback, tip: str) -> None:
    """Add a small button that shows only a glyph. Its tip says what it does."""
    slabs.glyph(glyph, raised(name, rect, on_click, slabs.QUIET, tip).middle, side=22)


def columns_for(rect: Rect, needs: Sequence[float], gap: float = 6) -> list[Rect]:
    """Split a rectangle into a column for each width in `needs`, and return the columns.

    They are equal, unless one needs more than that and all the needs fit. Then each gets its need
    and an equal share of what is spare.
    """
    columns = rect.columns(len(needs), gap)
    spare = (rect.width - sum(needs) - gap * (len(needs) - 1)) / len(needs)
    if max(needs) <= columns[0].width or spare < 0:
        return columns
    columns = []
    for need in needs:
        column, rect = rect.cut_left(need + spare, gap)
        columns.append(column)
    return columns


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
    size = 13 if quiet else 15
    needs = [draw.measure(label, size, bold=not quiet)[0] + 10 for label in labels.values()]
    for (option, label), part in zip(labels.items(), columns_for(rect, needs, 4), strict=True):
        choose = partial(on_change, option)
        if quiet:
            row(f"{name}: {option}", part, choose, option == value)
            color = theme.TEXT if option == value else theme.MUTED
            draw.text_in(part, label, color, size, draw.MIDDLE)
        else:
            chosen = option == value
            style = slabs.PAPER if chosen else slabs.QUIET
            tip = tips.get(option, "") if tips else ""
            face = raised(f"{name}: {option}", part, choose, style, tip)
            draw.text_in(face.inset(3, 0), label, style.text, size, draw.MIDDLE, bold=chosen)


def switch(
    name: str, label: str, rect: Rect, value: bool, on_change: Callable[[bool], object]
) -> None:
    """Add a labeled on/off switch. After a click, `on_change` is called with the other value."""
    row(name, rect, partial(on_change, not value))
    track, caption = rect.inset(4, 0).cut_left(34, 10)
    track = track.centered(34, 18)
    draw.box(track, theme.GOOD if value else theme.BORDER, 9)
    knob = track.right - 9 if value else track.x + 9, track.middle[1]
    draw.disc(knob, 7, theme.INK if value else theme.MUTED)
    draw.text_in(caption, label)
