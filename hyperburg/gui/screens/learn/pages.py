"""The kinds of page in the help. Each fits the dialog whole, so none has to be scrolled."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from hyperburg.graphics.scene.camera import Camera
from hyperburg.gui.screens.learn.pictures import ExamplePicture, SchoolPicture
from hyperburg.gui.screens.view_help import Sign
from hyperburg.gui.widgets import draw, focus, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

Picture = ExamplePicture | SchoolPicture

_ROW_HEIGHT = 64
_KEYS_WIDTH = 250
_SIGN_WIDTH = 110
_TURN_PER_POINT = 0.01
_TURN_PER_KEY = 0.5


def draw_paragraphs(area: Rect, paragraphs: Sequence[str]) -> Rect:
    """Write them at the bottom of an area. Returns the room above."""
    heights = [draw.measure(text, 17, area.width)[1] + 7 for text in paragraphs]
    words, area = area.cut_bottom(sum(heights) - 7, 10)
    for text, height in zip(paragraphs, heights, strict=True):
        line, words = words.cut_top(height)
        draw.text(line.start, text, size=17, width=line.width)
    return area


class HelpPage(ABC):
    """One page of the help. What it holds in GL exists between `open` and `release`."""

    def __init__(self, title: str) -> None:
        self.title = title

    def open(self) -> None:
        return

    @abstractmethod
    def draw(self, area: Rect) -> None: ...

    def advance(self, seconds: float) -> bool:
        return False

    def paint(self) -> None:
        return

    def release(self) -> None:
        return


class TablePage(HelpPage):
    """A page of rows, each an input or a sign and what it means."""

    def __init__(self, title: str, rows: Sequence[tuple[str | Sign, str]]) -> None:
        super().__init__(title)
        self.rows = rows

    def draw(self, area: Rect) -> None:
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
    """Pictures side by side, over some paragraphs. They exist only while it is open."""

    def __init__(
        self, title: str, make: Callable[[], Sequence[Picture]], paragraphs: Sequence[str]
    ) -> None:
        super().__init__(title)
        self._make = make
        self._paragraphs = paragraphs
        self.pictures: Sequence[Picture] = ()
        self._rects: list[Rect] = []
        self._held: tuple[Camera, Point] | None = None

    def open(self) -> None:
        self.pictures = self._make()
        for picture in self.pictures:
            picture.canvas.make_opaque()

    def draw(self, area: Rect) -> None:
        area = draw_paragraphs(area, self._paragraphs)
        self._rects = []
        for picture, column in zip(
            self.pictures, area.columns(len(self.pictures), 10), strict=True
        ):
            caption, rect = column.cut_bottom(42, 2)
            self._rects.append(rect)
            draw.picture(rect, picture.canvas.texture)
            draw.text_in(caption.inset(4, 0), picture.caption, theme.MUTED, 15, draw.MIDDLE)
        self._follow_drag()

    def paint(self) -> None:
        for picture, rect in zip(self.pictures, self._rects, strict=False):
            picture.paint(frame.pixels(rect)[2:], frame.scale)

    def release(self) -> None:
        for picture in self.pictures:
            picture.release()
        self.pictures = ()

    def _follow_drag(self) -> None:
        if self._held and frame.pointer:  # Also in the pass that lets go, which ends a flick.
            camera, (last_x, last_y), (x, y) = *self._held, frame.pointer
            if (x, y) != (last_x, last_y):
                by = (last_x - x) * _TURN_PER_POINT, (y - last_y) * _TURN_PER_POINT
                frame.defer(partial(camera.turn, *by))
        self._held = None
        for number, (picture, rect) in enumerate(zip(self.pictures, self._rects, strict=True), 1):
            if isinstance(picture, ExamplePicture):
                draw.text((rect.x + 8, rect.y + 6), "drag to turn", theme.MUTED, 12)
                by_keys = focus.keys_in_panels()
                turn = partial(picture.camera.turn, _TURN_PER_KEY, 0) if by_keys else None
                if widgets.item(f"picture {number}", rect, turn).held and frame.pointer:
                    self._held = picture.camera, frame.pointer
