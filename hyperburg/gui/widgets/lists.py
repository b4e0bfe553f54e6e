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
_heights: dict[Rect, int] = {}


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
    return _rows[-1].width


def next_row(height: float, gap: float = 2) -> Rect:
    row, _rows[-1] = _rows[-1].cut_top(height, gap)
    return row


def even_rows(count: int, height: float, gap: float = 2) -> Iterator[tuple[int, Rect]]:
    """Of many equal rows, those in sight and the next few, which the keys can move on to."""
    whole = next_row(count * (height + gap), 0)
    step = height + gap
    first = int((imgui.get_window_pos()[1] - whole.y) // step)
    page = int(imgui.get_window_size()[1] // step) + 2
    near = range(max(first - page, 0), min(first + 2 * page, count))
    for number in sorted({0, *near, count - 1}) if count else ():  # Home and End need the ends.
        yield number, whole._replace(y=whole.y + number * step, height=height)


def in_sight(rect: Rect) -> bool:
    return imgui.is_rect_visible(rect.start, rect.end)


def within_reach(rect: Rect) -> bool:
    """Whether a row is in sight, or near enough for the keys to step to. Others cost nothing."""
    return imgui.is_rect_visible((rect.x, rect.y - _REACH), (rect.right, rect.bottom + _REACH))


def scroll_to(rect: Rect) -> None:
    """Bring a row of the scrolling panel wholly into sight."""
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
    """Wrapped text as the next row."""
    row = next_row(draw.measure(words, size, row_width(), bold)[1], gap)
    if in_sight(row):
        draw.text(row.start, words, color, size, row.width, bold)
