"""Small pictures that are painted a little in each frame, so that they never hold up input."""

from collections.abc import Callable, Generator, Hashable
from time import perf_counter
from typing import TYPE_CHECKING

from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Rect

if TYPE_CHECKING:
    from hyperburg.graphics.render.canvas import Canvas, Size

PictureSteps = Generator["Canvas | None", None, None]
"""The work on one picture: None wherever it may pause, then the canvas. Closing it releases all."""

_SLICE_SECONDS = 0.025


class ThumbnailCache:
    """A set of pictures, each painted once in a run, in the order shown, after `delay` seconds."""

    def __init__(self, delay: float = 0) -> None:
        self._delay = delay
        self._wanted: dict[Hashable, Callable[[], PictureSteps]] = {}
        self._in_work: tuple[Hashable, PictureSteps] | None = None
        self._pass = 0.0
        self._busy = False

    @property
    def is_complete(self) -> bool:
        """Whether every picture in sight is painted."""
        return not (self._busy or self._wanted)

    def show(self, rect: Rect, name: Hashable, paint: Callable[["Size"], PictureSteps]) -> None:
        """Draw a picture, or an empty place if it is still to come."""
        if self._pass != frame.now:
            self._pass = frame.now
            self._wanted = {}
        size = round(rect.width * frame.scale), round(rect.height * frame.scale)
        if number := pictures.get((name, size)):
            draw.picture(rect, number)
        else:
            draw.box(rect, theme.INK)
            self._wanted[name, size] = lambda: paint(size)

    def advance(self, seconds: float) -> bool:
        """Returns whether it wants a frame, to paint in or to show what it has painted."""
        self._delay -= seconds
        return self._delay <= 0 and not self.is_complete

    def paint(self) -> None:
        if self._pass != frame.now:
            self._wanted = {}
        self._busy = bool(self._wanted)
        deadline = perf_counter() + _SLICE_SECONDS
        while self._delay <= 0 and self._wanted and perf_counter() < deadline:
            if not self._in_work or self._in_work[0] not in self._wanted:
                self.release()
                key, begin = next(iter(self._wanted.items()))
                self._in_work = key, begin()
            key, painting = self._in_work
            if canvas := next(painting):
                pictures.add(key, canvas.size, canvas.opaque_bytes())
                del self._wanted[key]
                self.release()

    def release(self) -> None:
        if self._in_work:
            self._in_work[1].close()
            self._in_work = None


class ThumbnailDialog(Dialog):
    """A dialog whose pictures are painted by its `album`."""

    album: ThumbnailCache

    def advance(self, seconds: float) -> bool:
        return self.album.advance(seconds)

    def paint(self) -> None:
        self.album.paint()

    def closed(self) -> None:
        self.album.release()
