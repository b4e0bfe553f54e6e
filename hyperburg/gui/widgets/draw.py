"""Drawing text and plain shapes.

Text never passes through a Dear ImGui label or format string, so no character in it is special.
Text that is not simple goes through the `text` package, which is imported only then.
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
from hyperburg.gui.widgets.typeface import imgui_font, is_simple

LEFT = 0.0
MIDDLE = 0.5
RIGHT = 1.0
SMALLEST_TEXT = 10

_on_top = False


def draw_list() -> imgui.DrawList:
    """Return the Dear ImGui draw list that shapes are being added to."""
    return imgui.get_foreground_draw_list() if _on_top else imgui.get_window_draw_list()


@contextmanager
def on_top() -> Iterator[None]:
    """Within this block, draw over every panel and dialog."""
    global _on_top
    _on_top = True
    try:
        yield
    finally:
        _on_top = False


@contextmanager
def clipped(rect: Rect) -> Iterator[None]:
    """Within this block, draw only inside a rectangle."""
    draw_list().push_clip_rect(rect.start, rect.end, True)
    try:
        yield
    finally:
        draw_list().pop_clip_rect()


@lru_cache(maxsize=2048)
def packed_color(color: Color, alpha: float = 1.0) -> int:
    """Pack a color into the integer that Dear ImGui takes."""
    return imgui.color_convert_float4_to_u32((*color, alpha))


def measure(words: str, size: float = theme.BODY, width: float = -1, bold: bool = False) -> Point:
    """Return the width and height of a text in points, wrapped if a width is given."""
    return _measure(words, size, width, bold, frame.scale)


@lru_cache(maxsize=4096)
def _measure(words: str, size: float, width: float, bold: bool, scale: float) -> Point:
    """Return a text's width and height in points, and cache them.

    `scale` only keeps the cached results apart, since Dear ImGui rounds glyphs to pixels.
    """
    if not is_simple(words):
        from hyperburg.gui.widgets.text.lines import wrap_lines

        lines = wrap_lines(words, max(width, 0) / size, bold)
        return ceil(max(line.width for line in lines) * size), len(lines) * size
    imgui.push_font(imgui_font(bold), size)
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
    centered: bool = False,
) -> None:
    """Draw a text with its top left corner at a point, wrapped if a width is given.

    With `centered`, each line stands in the middle of that width.
    """
    left = round(at[0])
    top = round(at[1])
    if not is_simple(words):
        from hyperburg.gui.widgets.text.lines import wrap_lines
        from hyperburg.gui.widgets.text.raster import draw_line

        for number, line in enumerate(wrap_lines(words, max(width, 0) / size, bold)):
            indent = round((width - line.width * size) / 2) if centered else 0
            draw_line(
                draw_list(),
                (left + indent, top + number * size),
                line,
                size,
                packed_color(color, alpha),
            )
    elif centered:
        for number, part in enumerate(_simple_lines(words, size, width, bold)):
            indent = round((width - measure(part, size, bold=bold)[0]) / 2)
            start = left + indent, top + number * size
            draw_list().add_text(imgui_font(bold), size, start, packed_color(color, alpha), part, 0)
    else:
        draw_list().add_text(
            imgui_font(bold), size, (left, top), packed_color(color, alpha), words, width
        )


def _simple_lines(words: str, size: float, width: float, bold: bool) -> Iterator[str]:
    """Yield the lines of a text, broken at its line breaks, and at spaces to fit `width`.

    A word that is wider than that stays whole, on a line of its own.
    """
    for paragraph in words.split("\n"):
        line, *rest = paragraph.split(" ")
        for word in rest:
            if measure(f"{line} {word}", size, bold=bold)[0] <= width:
                line += f" {word}"
            else:
                yield line
                line = word
        yield line


def text_in(
    rect: Rect,
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    align: float = LEFT,
    bold: bool = False,
) -> None:
    """Draw a text inside a rectangle, wrapped, and centered from top to bottom.

    A text that does not fit is shrunk. That is for players' long names and paths: the layout tests
    fail if it happens to one of the game's own messages.
    """
    room = max(rect.width, 1)
    while size > SMALLEST_TEXT and not fits(words, size, rect, bold):
        size -= 1
    width, height = measure(words, size, room, bold)
    top = rect.y + (rect.height - height) / 2
    if align == MIDDLE and height >= 2 * size and fits(words, size, rect, bold):
        text((rect.x, top), words, color, size, room, bold, centered=True)
    else:
        text((rect.x + (rect.width - width) * align, top), words, color, size, room, bold)


def shortened(
    words: str, size: int, width: float, keep_end: bool = False, bold: bool = False
) -> str:
    """Return as much of a text's start (or end) as fits on one line, with an ellipsis if cut."""

    def cut_to(length: int) -> str:
        return f"…{words[len(words) - length :]}" if keep_end else f"{words[:length].rstrip()}…"

    def width_at(length: int) -> float:
        return measure(cut_to(length), size, bold=bold)[0]

    if measure(words, size, bold=bold)[0] <= width:
        return words
    return cut_to(bisect_right(range(1, len(words)), width, key=width_at))


def fits(words: str, size: float, rect: Rect, bold: bool = False) -> bool:
    """Return whether a text fits a rectangle, on one line or wrapped with no word broken.

    A single line counts as fitting however low the rectangle is.
    """
    width, height = measure(words, size, bold=bold)
    if width > rect.width:
        # A line of Chinese has no spaces, and may be broken almost anywhere.
        simple_words = filter(is_simple, words.split())
        if any(measure(word, size, bold=bold)[0] > rect.width for word in simple_words):
            return False
        height = measure(words, size, max(rect.width, 1), bold)[1]
    return height < 2 * size or height <= rect.height


def box(rect: Rect, color: Color, rounding: float = theme.ROUNDING, alpha: float = 1.0) -> None:
    """Fill a rectangle with rounded corners."""
    draw_list().add_rect_filled(rect.start, rect.end, packed_color(color, alpha), rounding)


def border(
    rect: Rect, color: Color, width: float = 1.0, rounding: float = theme.ROUNDING, alpha: float = 1
) -> None:
    """Outline a rectangle with rounded corners."""
    draw_list().add_rect(
        rect.start, rect.end, packed_color(color, alpha), rounding, thickness=width
    )


def card(rect: Rect, edge: Color = theme.BORDER) -> None:
    """Draw the background for text that floats over the board. It does not stop the pointer."""
    box(rect, theme.PANEL, 8, 0.93)
    border(rect, edge, 1, 8)


def path(
    points: Sequence[Point], color: Color, width: float = 1, alpha: float = 1, closed: bool = False
) -> None:
    """Draw a line through the points."""
    flags = imgui.DrawFlags.CLOSED if closed else imgui.DrawFlags.NONE
    draw_list().add_polyline(points, packed_color(color, alpha), flags, width)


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
                draw_list().add_line(first, last, packed_color(color, alpha), width)
            if dash_start + dash > length:
                break
            dash_start += dash + gap
        dash_start -= length


def _between(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies a share of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fill(points: Sequence[Point], color: Color, alpha: float = 1.0) -> None:
    """Fill a polygon whose corners are in clockwise order."""
    draw_list().add_concave_poly_filled(points, packed_color(color, alpha))


def disc(center: Point, radius: float, color: Color, alpha: float = 1.0) -> None:
    """Fill a circle."""
    draw_list().add_circle_filled(center, radius, packed_color(color, alpha))


def ring(center: Point, radius: float, color: Color, width: float = 1, alpha: float = 1) -> None:
    """Outline a circle."""
    draw_list().add_circle(center, radius, packed_color(color, alpha), 0, width)


def picture(rect: Rect, texture: int) -> None:
    """Draw an OpenGL texture, whose rows run from the bottom, with rounded corners."""
    white = packed_color((1.0, 1.0, 1.0))
    draw_list().add_image_rounded(
        texture, rect.start, rect.end, (0, 1), (1, 0), white, theme.ROUNDING
    )
