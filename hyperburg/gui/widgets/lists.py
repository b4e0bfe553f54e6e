"""Panels that scroll. Inside `scrolling`, `next_row` hands out the rectangles."""

from collections.abc import Iterator
from contextlib import contextmanager

from slimgui import imgui

from hyperburg.graphics.color import Color
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

_SCROLLBAR = 10
_REACH = 90
_rows: list[Rect] = []
"""For each open scrolling panel, an empty rectangle where its next row starts."""
_heights: dict[Rect, int] = {}
"""The height of each panel's content in the previous layout pass."""


@contextmanager
def scrolling(name: str, rect: Rect) -> Iterator[None]:
    """Draw this block in a panel that scrolls when it is full. A new name starts at the top."""
    imgui.set_cursor_screen_pos(rect.start)
    imgui.begin_child(name, (rect.width, max(rect.height, 1)), imgui.ChildFlags.NAV_FLATTENED)
    # The scrollbar's room is always kept, so that text does not wrap anew when it appears.
    _rows.append(Rect(rect.x, rect.y - imgui.get_scroll_y(), rect.width - _SCROLLBAR, 0))
    try:
        yield
    finally:
        end = _rows.pop()
        # Dear ImGui sizes the scrollbar by the pass before, so new contents need one more.
        height = round(end.y + imgui.get_scroll_y() - rect.y)
        if _heights.get(rect) != height:
            frame.request_redraw()
        _heights[rect] = height
        imgui.set_cursor_screen_pos(end.start)
        imgui.dummy((0, 0))
        imgui.end_child()


def row_width() -> float:
    """Return the width of a row in the current scrolling panel."""
    return _rows[-1].width


def next_row(height: float, gap: float = 2) -> Rect:
    """Return the open `scrolling` panel's next row, and move on past the row and `gap`."""
    row, _rows[-1] = _rows[-1].cut_top(height, gap)
    return row


def even_rows(count: int, height: float, gap: float = 2) -> Iterator[tuple[int, Rect]]:
    """Reserve many equal rows in the scrolling panel, and yield those worth drawing.

    Each comes as its index and its rectangle. They are the visible rows, a page more each way for
    the keys, and both ends for Home and End.
    """
    whole = next_row(count * (height + gap), 0)
    step = height + gap
    first = int((imgui.get_window_pos()[1] - whole.y) // step)
    page = int(imgui.get_window_size()[1] // step) + 2
    near = range(max(first - page, 0), min(first + 2 * page, count))
    for number in sorted({0, *near, count - 1}) if count else ():
        yield number, whole._replace(y=whole.y + number * step, height=height)


def in_sight(rect: Rect) -> bool:
    """Return whether any part of a rectangle is visible in the current panel."""
    return imgui.is_rect_visible(rect.start, rect.end)


def within_reach(rect: Rect) -> bool:
    """Return whether a row is visible, or near enough for the arrow keys to step to."""
    return imgui.is_rect_visible((rect.x, rect.y - _REACH), (rect.right, rect.bottom + _REACH))


def scroll_to_top() -> None:
    """Scroll the current panel back to its first row."""
    if imgui.get_scroll_y():
        imgui.set_scroll_y(0)
        frame.request_redraw()


def scroll_to(rect: Rect) -> None:
    """Scroll the current panel so that one of its rows is wholly visible."""
    top = imgui.get_window_pos()[1]
    above = rect.y - top
    below = rect.bottom - top - imgui.get_window_size()[1]
    if above < -1 or (below > 1 and above > 1):
        imgui.set_scroll_y(imgui.get_scroll_y() + min(above, below))
        frame.request_redraw()


def paragraph(
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    gap: float = 6,
    bold: bool = False,
) -> None:
    """Draw wrapped text as the next row of the current scrolling panel."""
    row = next_row(draw.measure(words, size, row_width(), bold)[1], gap)
    if in_sight(row):
        draw.text(row.start, words, color, size, row.width, bold)
