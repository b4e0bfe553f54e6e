"""Text and plain shapes. Text never passes through a label or a format, so it is only ever text.

Text that is not simple goes through `ui.text`, which is imported only then.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist

from slimgui import imgui

from hyperburg.graphics.color import Color
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.text.letters import is_simple

LEFT = 0.0
MIDDLE = 0.5
RIGHT = 1.0
SMALLEST_TEXT = 10

_on_top = False


def sheet() -> imgui.DrawList:
    return imgui.get_foreground_draw_list() if _on_top else imgui.get_window_draw_list()


@contextmanager
def on_top() -> Iterator[None]:
    """Draw over every panel and dialog."""
    global _on_top
    _on_top = True
    try:
        yield
    finally:
        _on_top = False


@contextmanager
def clipped(rect: Rect) -> Iterator[None]:
    sheet().push_clip_rect(rect.start, rect.end, True)
    try:
        yield
    finally:
        sheet().pop_clip_rect()


@lru_cache(maxsize=2048)
def ink(color: Color, alpha: float = 1.0) -> int:
    return imgui.color_convert_float4_to_u32((*color, alpha))


def measure(words: str, size: float = theme.BODY, width: float = -1) -> Point:
    """The width and height of text, wrapped if a width is given."""
    return _measure(words, size, width, frame.scale)


@lru_cache(maxsize=4096)
def _measure(words: str, size: float, width: float, scale: float) -> Point:
    if not is_simple(words):
        from hyperburg.gui.widgets.text.lines import wrapped

        lines = wrapped(words, max(width, 0) / size)
        return ceil(max(line.width for line in lines) * size), len(lines) * size
    imgui.push_font(None, size)
    extent = imgui.calc_text_size(words, False, width)
    imgui.pop_font()
    return extent


def text(
    at: Point,
    words: str,
    color: Color = theme.TEXT,
    size: float = theme.BODY,
    width: float = 0,
    bold: bool = False,
    alpha: float = 1.0,
) -> None:
    """Text from its top left corner, wrapped if a width is given."""
    # The font has one weight, so bold is drawn twice.
    for shift in (0, 1) if bold else (0,):
        start = round(at[0]) + shift, round(at[1])
        if is_simple(words):
            sheet().add_text(imgui.get_font(), size, start, ink(color, alpha), words, width)
        else:
            _shaped_text(start, words, size, width, ink(color, alpha))


def _shaped_text(at: Point, words: str, size: float, width: float, color: int) -> None:
    from hyperburg.gui.widgets.text.lines import wrapped
    from hyperburg.gui.widgets.text.stamps import stamp

    for number, line in enumerate(wrapped(words, max(width, 0) / size)):
        stamp(sheet(), (at[0], at[1] + number * size), line, size, color)


def text_in(
    rect: Rect,
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    align: float = LEFT,
    bold: bool = False,
) -> None:
    """Text that stays inside a rectangle: it wraps, and shrinks if that is not enough."""
    room = max(rect.width, 1)
    while size > SMALLEST_TEXT and not fits(words, size, rect):
        size -= 1
    width, height = measure(words, size, room)
    start = rect.x + (rect.width - width) * align, rect.y + (rect.height - height) / 2
    text(start, words, color, size, room, bold)


def shortened(words: str, size: int, width: float, keep_end: bool = False) -> str:
    """As much of some text as fits on one line, with an ellipsis for the rest."""

    def cut_to(length: int) -> str:
        return f"…{words[len(words) - length :]}" if keep_end else f"{words[:length].rstrip()}…"

    if measure(words, size)[0] <= width:
        return words
    lengths = range(1, len(words))
    return cut_to(bisect_right(lengths, width, key=lambda length: measure(cut_to(length), size)[0]))


def fits(words: str, size: int, rect: Rect) -> bool:
    if measure(words, size)[0] <= rect.width:
        return True
    return measure(words, size, max(rect.width, 1))[1] <= rect.height


def box(rect: Rect, color: Color, rounding: float = theme.ROUNDING, alpha: float = 1.0) -> None:
    sheet().add_rect_filled(rect.start, rect.end, ink(color, alpha), rounding)


def border(
    rect: Rect, color: Color, width: float = 1.0, rounding: float = theme.ROUNDING, alpha: float = 1
) -> None:
    sheet().add_rect(rect.start, rect.end, ink(color, alpha), rounding, thickness=width)


def card(rect: Rect, edge: Color = theme.BORDER) -> None:
    """A ground for text that floats over the field."""
    box(rect, theme.PANEL, 8, 0.93)
    border(rect, edge, 1, 8)


def path(
    points: Sequence[Point], color: Color, width: float = 1, alpha: float = 1, closed: bool = False
) -> None:
    flags = imgui.DrawFlags.CLOSED if closed else imgui.DrawFlags.NONE
    sheet().add_polyline(points, ink(color, alpha), flags, width)


def dashed_path(
    points: Sequence[Point],
    color: Color,
    width: float = 1,
    alpha: float = 1,
    closed: bool = False,
    dash: float = 6,
    gap: float = 4,
) -> None:
    """Draw a dashed line through the points. The pattern carries on around corners."""
    corners = [*points, *points[:1]] if closed else points
    dash_start = 0.0  # Measured along the current segment, so negative if begun on an earlier one.
    for start, end in pairwise(corners):
        length = dist(start, end)
        while length and dash_start < length:
            if dash_start + dash > 0:
                first = _between(start, end, max(dash_start, 0) / length)
                last = _between(start, end, min(dash_start + dash, length) / length)
                sheet().add_line(first, last, ink(color, alpha), width)
            if dash_start + dash > length:
                break
            dash_start += dash + gap
        dash_start -= length


def _between(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies a share of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fill(points: Sequence[Point], color: Color, alpha: float = 1.0) -> None:
    """A polygon whose corners go round clockwise."""
    sheet().add_concave_poly_filled(points, ink(color, alpha))


def disc(center: Point, radius: float, color: Color, alpha: float = 1.0) -> None:
    sheet().add_circle_filled(center, radius, ink(color, alpha))


def ring(center: Point, radius: float, color: Color, width: float = 1, alpha: float = 1) -> None:
    sheet().add_circle(center, radius, ink(color, alpha), 0, width)


def picture(rect: Rect, texture: int) -> None:
    """A canvas's texture, whose rows GL keeps bottom first."""
    white = ink((1.0, 1.0, 1.0))
    sheet().add_image_rounded(texture, rect.start, rect.end, (0, 1), (1, 0), white, theme.ROUNDING)
