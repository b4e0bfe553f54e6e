"""A page of the help with still pictures in rows, over some paragraphs."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import NamedTuple

from hyperburg.graphics.render.canvas import Size
from hyperburg.gui.screens.album import PictureSteps, ThumbnailCache
from hyperburg.gui.screens.learn.pages import HelpPage, draw_paragraphs
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Rect

_GAP = 8


class Figure(NamedTuple):
    """A picture with its caption. Equal names are the same picture."""

    name: Hashable
    paint: Callable[[Size], PictureSteps]
    caption: str


class ThumbnailPage(HelpPage):
    def __init__(self, title: str, figures: Sequence[Figure], paragraphs: Sequence[str]) -> None:
        super().__init__(title)
        self.figures = figures
        self.paragraphs = paragraphs
        self.album = ThumbnailCache()

    def draw(self, area: Rect) -> None:
        area = draw_paragraphs(area, self.paragraphs)
        count = len(self.figures)
        across = count if count <= 3 else 4 if count <= 8 or count == 16 else 5 if count < 16 else 6
        rows = ceil(count / across)
        height = (area.height + _GAP) / rows - _GAP
        for first in range(0, count, across):
            row, area = area.cut_top(height, _GAP)
            for figure, cell in zip(self.figures[first:], row.columns(across, _GAP), strict=False):
                caption, rect = cell.cut_bottom(42 if rows == 1 else 17, 1)
                self.album.show(rect, figure.name, figure.paint)
                draw.text_in(caption, figure.caption, theme.MUTED, 15, draw.MIDDLE)

    def advance(self, seconds: float) -> bool:
        return self.album.advance(seconds)

    def paint(self) -> None:
        self.album.paint()

    def release(self) -> None:
        self.album.release()
