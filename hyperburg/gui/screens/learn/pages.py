"""The kinds of page in the help. Each fits the dialog whole, so none has to be scrolled."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.scene.camera import OrbitCamera
from hyperburg.gui.screens.learn.pictures import ExamplePicture, SchoolPicture
from hyperburg.gui.screens.thumbnail_cache import PictureSteps, ThumbnailCache
from hyperburg.gui.widgets import draw, focus, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.text.translation import tr

Picture = ExamplePicture | SchoolPicture
Sign = Callable[[Point], object]
"""Draws a sign around a point."""

_GAP = 8
_CAPTION_TEXT = 15
_ROW_HEIGHT = 72
_KEYS_WIDTH = 250
_SIGN_WIDTH = 110
_TURN_PER_POINT = 0.01
_TURN_PER_KEY = 0.5


def draw_paragraphs(area: Rect, paragraphs: Sequence[str]) -> Rect:
    """Draw paragraphs at the bottom of an area, and return the room above them."""
    heights = [draw.measure(text, 17, area.width)[1] + 7 for text in paragraphs]
    words, area = area.cut_bottom(sum(heights) - 7, 10)
    for text, height in zip(paragraphs, heights, strict=True):
        line, words = words.cut_top(height)
        draw.text(line.start, text, size=17, width=line.width)
    return area


def _caption_height(captions: Iterable[str], width: float) -> float:
    """Return the height of the tallest of some captions, when each is wrapped to a width."""
    return max(draw.measure(caption, _CAPTION_TEXT, width)[1] for caption in captions) + 2


class HelpPage(ABC):
    """One page of the help. Its OpenGL objects exist only between `open` and `release`."""

    def __init__(self, title: str) -> None:
        self.title = title

    def open(self) -> None:
        """Create the page's pictures, just before it is shown."""
        return

    @abstractmethod
    def draw(self, area: Rect) -> None:
        """Draw the page in an area of the dialog."""

    def advance(self, seconds: float) -> bool:
        """Move the page's timers on by some seconds. Return whether another frame is wanted."""
        return False

    def paint(self) -> None:
        """Render the page's pictures into their textures."""
        return

    def release(self) -> None:
        """Free the page's OpenGL objects."""
        return


class TablePage(HelpPage):
    """A page of rows, each an input or a sign and what it means."""

    def __init__(self, title: str, rows: Sequence[tuple[str | Sign, str]]) -> None:
        super().__init__(title)
        self.rows = rows

    def draw(self, area: Rect) -> None:
        """Draw the rows, each with an input or a sign on the left and its meaning on the right."""
        height = min(area.height / len(self.rows), _ROW_HEIGHT)
        for what, meaning in self.rows:
            row, area = area.cut_top(height - 3, 3)
            draw.box(row, theme.CARD)
            width = _KEYS_WIDTH if isinstance(what, str) else _SIGN_WIDTH
            left, right = row.inset(10, 2).cut_left(width, 12)
            if isinstance(what, str):
                draw.text_in(left, what, theme.ACCENT)
            else:
                what(left.middle)
            draw.text_in(right, meaning)


class PicturePage(HelpPage):
    """A page with pictures side by side over some paragraphs. Those of cubes can be turned."""

    def __init__(
        self, title: str, make: Callable[[], Sequence[Picture]], paragraphs: Sequence[str]
    ) -> None:
        super().__init__(title)
        self._make = make
        self._paragraphs = paragraphs
        self.pictures: Sequence[Picture] = ()
        self._rects: list[Rect] = []
        self._held: tuple[OrbitCamera, Point] | None = None

    def open(self) -> None:
        """Create the page's pictures."""
        self.pictures = self._make()
        for picture in self.pictures:
            picture.canvas.make_opaque()

    def draw(self, area: Rect) -> None:
        """Draw the pictures side by side with their captions, above the paragraphs."""
        area = draw_paragraphs(area, self._paragraphs)
        self._rects = []
        columns = area.columns(len(self.pictures), 10)
        height = _caption_height((picture.caption for picture in self.pictures), columns[0].width)
        for picture, column in zip(self.pictures, columns, strict=True):
            caption, rect = column.cut_bottom(height, 4)
            self._rects.append(rect)
            draw.picture(rect, picture.canvas.texture)
            draw.text_in(caption, picture.caption, theme.MUTED, _CAPTION_TEXT, draw.MIDDLE)
        self._follow_drag()

    def paint(self) -> None:
        """Render each picture at the size at which it was last laid out."""
        for picture, rect in zip(self.pictures, self._rects, strict=False):
            picture.paint(frame.pixels(rect)[2:], frame.scale)

    def release(self) -> None:
        """Free the pictures' OpenGL objects."""
        for picture in self.pictures:
            picture.release()
        self.pictures = ()

    def _follow_drag(self) -> None:
        """Turn the cube picture that is being dragged, and label each such picture "Drag to turn".

        Each also becomes a control that the keys can turn.
        """
        if self._held and frame.pointer:  # Also in the pass that lets go, which ends a flick.
            camera, (last_x, last_y) = self._held
            x, y = frame.pointer
            if (x, y) != (last_x, last_y):
                by = (last_x - x) * _TURN_PER_POINT, (y - last_y) * _TURN_PER_POINT
                frame.defer(partial(camera.turn, *by))
        self._held = None
        for number, (picture, rect) in enumerate(zip(self.pictures, self._rects, strict=True), 1):
            if isinstance(picture, ExamplePicture):
                draw.text((rect.x + 8, rect.y + 6), tr("Drag to turn"), theme.MUTED, 12)
                by_keys = focus.keys_in_panels()
                turn = partial(picture.camera.turn, _TURN_PER_KEY, 0) if by_keys else None
                if widgets.item(f"picture {number}", rect, turn).held and frame.pointer:
                    self._held = picture.camera, frame.pointer


class Figure(NamedTuple):
    """A still picture with its caption. Figures with equal names share one picture."""

    name: Hashable
    paint: Callable[[Size], PictureSteps]
    caption: str


class ThumbnailPage(HelpPage):
    """A page with still pictures in rows, over some paragraphs."""

    def __init__(self, title: str, figures: Sequence[Figure], paragraphs: Sequence[str]) -> None:
        super().__init__(title)
        self.figures = figures
        self.paragraphs = paragraphs
        self.thumbnails = ThumbnailCache()

    def draw(self, area: Rect) -> None:
        """Draw the pictures in a grid with their captions, above the paragraphs."""
        area = draw_paragraphs(area, self.paragraphs)
        count = len(self.figures)
        across = _columns_for(count)
        rows = ceil(count / across)
        height = (area.height + _GAP) / rows - _GAP
        width = area.columns(across, _GAP)[0].width
        caption_height = _caption_height((figure.caption for figure in self.figures), width)
        for first in range(0, count, across):
            row, area = area.cut_top(height, _GAP)
            for figure, cell in zip(self.figures[first:], row.columns(across, _GAP), strict=False):
                caption, rect = cell.cut_bottom(caption_height, 1)
                self.thumbnails.show(rect, figure.name, figure.paint)
                draw.text_in(caption, figure.caption, theme.MUTED, _CAPTION_TEXT, draw.MIDDLE)

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether a frame is wanted, to paint a missing picture."""
        return self.thumbnails.advance(seconds)

    def paint(self) -> None:
        """Work on rendering the pictures that are still missing."""
        self.thumbnails.paint()

    def release(self) -> None:
        """Abandon the picture that is being painted. Finished ones stay cached."""
        self.thumbnails.release()


def _columns_for(count: int) -> int:
    """Return how many pictures to put in a row, so that a number of them fill a page."""
    if count <= 3:
        return count
    if count <= 8 or count == 16:
        return 4
    return 5 if count < 16 else 6
