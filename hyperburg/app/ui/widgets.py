"""Controls. Each is drawn in a rectangle, and is given what to do when it is used.

Inside a `scrolling` panel, `next_row` hands out the rectangles.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from slimgui import imgui

from hyperburg.app.ui import draw, theme
from hyperburg.app.ui.frame import frame
from hyperburg.app.ui.keyboard import LESS, MORE, keyboard
from hyperburg.app.ui.rect import Rect
from hyperburg.scene.palette import WHITE, Color, mixed

ValueT = TypeVar("ValueT")
Deed = Callable[[], object]

_SCROLLBAR = 10
_rows: list[Rect] = []


class Item(NamedTuple):
    pointed: bool
    """By the pointer, or by the keys."""
    held: bool


@contextmanager
def scrolling(name: str, rect: Rect) -> Iterator[None]:
    """A panel that scrolls when its rows do not fit. Another name starts at the top again."""
    imgui.set_cursor_screen_pos(rect.start)
    imgui.begin_child(name, (rect.width, max(rect.height, 1)), imgui.ChildFlags.NAV_FLATTENED)
    # The scrollbar's room is always kept, so that text does not wrap anew when it appears.
    _rows.append(Rect(rect.x, rect.y - imgui.get_scroll_y(), rect.width - _SCROLLBAR, 0))
    try:
        yield
    finally:
        imgui.set_cursor_screen_pos(_rows.pop().start)
        imgui.dummy((0, 0))
        imgui.end_child()


def row_width() -> float:
    return _rows[-1].width


def next_row(height: float, gap: float = 2) -> Rect:
    row, _rows[-1] = _rows[-1].cut_top(height, gap)
    return row


def even_rows(count: int, height: float, gap: float = 2) -> Iterator[tuple[int, Rect]]:
    """Of many equal rows, those in sight and the next few, which the keys can move on to."""
    whole, step = next_row(count * (height + gap), 0), height + gap
    first = int((imgui.get_window_pos()[1] - whole.y) // step)
    page = int(imgui.get_window_size()[1] // step) + 2
    near = range(max(first - page, 0), min(first + 2 * page, count))
    for number in sorted({0, *near, count - 1}) if count else ():  # Home and End need the ends.
        yield number, whole._replace(y=whole.y + number * step, height=height)


def in_sight(rect: Rect) -> bool:
    return imgui.is_rect_visible(rect.start, rect.end)


def scroll_to(rect: Rect) -> None:
    """Bring a row of the scrolling panel wholly into sight."""
    top = imgui.get_window_pos()[1]
    above, below = rect.y - top, rect.bottom - top - imgui.get_window_size()[1]
    if above < -1 or (below > 1 and above > 1):
        imgui.set_scroll_y(imgui.get_scroll_y() + min(above, below) * (above < 0 or below > 0))
        frame.again = True


def paragraph(
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    gap: float = 6,
    bold: bool = False,
) -> None:
    """Wrapped text as the next row."""
    row = next_row(draw.measure(words, size, row_width())[1], gap)
    if in_sight(row):
        draw.text(row.start, words, color, size, row.width, bold)


def heading(rect: Rect, words: str, aside: str = "") -> None:
    draw.text_in(rect, words.upper(), theme.MUTED, 13)
    draw.text_in(rect, aside, theme.MUTED, 13, draw.RIGHT)


def item(name: str, rect: Rect, on_click: Deed | None, tip: str = "") -> Item:
    """A place that can be pointed at, reached with the keys and clicked. Only its focus shows."""
    _begin_control(name, rect)
    size = max(rect.width, 1), max(rect.height, 1)
    if imgui.invisible_button(f"##{name}", size, imgui.ButtonFlags.ENABLE_NAV) and on_click:
        frame.deferred.append(on_click)
    if frame.focus == name:
        imgui.set_window_focus()
        _take_keys(-1)
    pointed = _show_focus(name, rect) or imgui.is_item_hovered(imgui.HoveredFlags.NO_NAV_OVERRIDE)
    if pointed and tip:
        frame.tip = tip, rect
    return Item(pointed, imgui.is_item_active())


def keys_in_panels() -> bool:
    return keyboard.in_use and imgui.get_io().nav_visible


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


def slider(
    name: str,
    rect: Rect,
    value: int,
    allowed: range,
    on_change: Callable[[int], object],
    caption: str = "",
    logarithmic: bool = False,
    on_done: Deed | None = None,
) -> None:
    """The left and right arrows move it too. `on_done` follows once it is let go."""
    flags = imgui.SliderFlags.ALWAYS_CLAMP | imgui.SliderFlags.NO_INPUT
    if logarithmic:
        flags |= imgui.SliderFlags.LOGARITHMIC
    with _native(name, rect):
        last = len(allowed) - 1
        if allowed.step == 1:
            changed, value = imgui.slider_int(
                f"##{name}", value, allowed[0], allowed[-1], "", flags
            )
        else:
            place = round((value - allowed.start) / allowed.step)
            changed, place = imgui.slider_int(f"##{name}", place, 0, last, "", flags)
            value = allowed[min(max(place, 0), last)]
    done = imgui.is_item_deactivated_after_edit()
    _show_focus(name, rect)
    if keyboard.control == name:
        keyboard.on_slider = True
        done = done or imgui.is_key_released(MORE) or imgui.is_key_released(LESS)
        if way := imgui.is_key_pressed(MORE) - imgui.is_key_pressed(LESS):
            stride = max(value // 10 if logarithmic else last // 200, 1) * allowed.step
            value = min(max(value + way * stride, allowed[0]), allowed[-1])
            changed = True
    draw.text_in(rect.inset(4, 0), caption, theme.TEXT, theme.SMALL, draw.MIDDLE)
    if changed:
        frame.deferred.append(partial(on_change, value))
    if done and on_done:
        frame.deferred.append(on_done)


def text_field(
    name: str,
    rect: Rect,
    value: str,
    on_change: Callable[[str], object],
    hint: str = "",
    on_done: Deed | None = None,
    on_enter: Deed | None = None,
    on_escape: Deed | None = None,
) -> bool:
    """`on_done` follows however the typing ends. Returns whether it is being typed in."""
    with _native(name, rect):
        changed, value = imgui.input_text(f"##{name}", value, imgui.InputTextFlags.AUTO_SELECT_ALL)
    active = imgui.is_item_active()
    if not active and draw.measure(value)[0] > rect.width - 12:  # Show all of it, smaller.
        draw.box(rect, theme.CONTROL)
        with draw.clipped(rect):
            draw.text_in(rect.inset(8, 1), value)
    if not _show_focus(name, rect) and active:
        draw.border(rect, WHITE, 1.5)
    if not value:
        draw.text_in(rect.inset(9, 0), hint, theme.MUTED)
    if changed:
        frame.deferred.append(partial(on_change, value))
    if imgui.is_item_deactivated():
        by_key = {imgui.Key.KEY_ENTER: on_enter, imgui.Key.KEY_ESCAPE: on_escape}
        deeds = [deed for key, deed in by_key.items() if imgui.is_key_pressed(key, False)]
        frame.deferred += filter(None, [on_done, *deeds])
    return active


def _take_keys(offset: int) -> None:
    imgui.set_keyboard_focus_here(offset)
    imgui.set_nav_cursor_visible(True)  # Dear ImGui ignores Enter while it is hidden.
    frame.focus, frame.again = None, True


def _show_focus(name: str, rect: Rect) -> bool:
    """Ring the control just made, if the keys are on it. Returns whether they are."""
    if not imgui.is_item_focused():
        return False
    keyboard.control = name
    if keys_in_panels() and in_sight(rect):
        (left, top), (width, height) = imgui.get_window_pos(), imgui.get_window_size()
        with draw.on_top(), draw.clipped(Rect(left, top, width, height).inset(-3)):
            draw.border(rect.inset(-1), WHITE, 2)
    return keys_in_panels()


@contextmanager
def _native(name: str, rect: Rect) -> Iterator[None]:
    """Make one of Dear ImGui's own controls fill a rectangle."""
    _begin_control(name, rect)
    if frame.focus == name:
        _take_keys(0)
    imgui.set_next_item_width(rect.width)
    imgui.push_style_var(imgui.StyleVar.FRAME_PADDING, (8, (rect.height - theme.BODY) / 2))
    yield
    imgui.pop_style_var()


def _begin_control(name: str, rect: Rect) -> None:
    imgui.set_cursor_screen_pos(rect.start)
    if in_sight(rect):
        frame.controls[name] = rect
