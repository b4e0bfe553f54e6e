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
PaintPicture = Callable[["Size"], PictureSteps]

_SLICE_SECONDS = 0.025


class ThumbnailCache:
    """A set of pictures, each painted once in a run, in the order shown, after `delay` seconds."""

    def __init__(self, delay: float = 0) -> None:
        self._delay = delay
        self._wanted: dict[Hashable, Callable[[], PictureSteps]] = {}
        self._in_work: tuple[Hashable, PictureSteps] | None = None
        self._last_shown: dict[Hashable, Hashable] = {}
        self._pass = 0
        self._busy = False

    @property
    def is_complete(self) -> bool:
        """Whether every picture in sight is painted."""
        return not (self._busy or self._wanted)

    def texture_for(
        self, rect: Rect, name: Hashable, paint: PaintPicture, subject: Hashable = None
    ) -> int | None:
        """Return a picture's texture, or else ask for it to be painted.

        Until it is, the last picture of the same `subject` stands in, if there is one.
        """
        if self._pass != frame.passes:
            self._pass = frame.passes
            self._wanted = {}
        size = round(rect.width * frame.scale), round(rect.height * frame.scale)
        key = name, size
        if not pictures.get(key):
            self._wanted[key] = lambda: paint(size)
            return pictures.get(self._last_shown.get(subject))
        if subject is not None:
            self._last_shown[subject] = key
        return pictures.get(key)

    def show(
        self, rect: Rect, name: Hashable, paint: PaintPicture, subject: Hashable = None
    ) -> None:
        """Draw a picture, or an empty place if it is still to come."""
        if texture := self.texture_for(rect, name, paint, subject):
            draw.picture(rect, texture)
        else:
            draw.box(rect, theme.INK)

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether a frame is wanted, to paint in or to show a picture."""
        self._delay -= seconds
        return self._delay <= 0 and not self.is_complete

    def paint(self) -> None:
        """Work for a moment on the pictures that the last pass asked for."""
        if self._pass != frame.passes:
            self._wanted = {}
        self._busy = bool(self._wanted)
        deadline = perf_counter() + _SLICE_SECONDS
        while self._delay <= 0 and self._wanted and perf_counter() < deadline:
            if not self._in_work or self._in_work[0] not in self._wanted:
                self.release()
                key, begin = next(iter(self._wanted.items()))
                self._in_work = key, begin()
            key, painting = self._in_work
            if canvas := next(painting, None):
                pictures.add(key, canvas.size, canvas.opaque_bytes())
                del self._wanted[key]
                self.release()

    def release(self) -> None:
        """Drop the picture that is being painted."""
        if self._in_work:
            self._in_work[1].close()
            self._in_work = None


class ThumbnailDialog(Dialog):
    """A dialog whose pictures are painted by its `thumbnails`."""

    thumbnails: ThumbnailCache

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether a picture needs a frame, to be painted or shown."""
        return self.thumbnails.advance(seconds)

    def paint(self) -> None:
        """Work for a moment on the pictures that are in sight and not painted yet."""
        self.thumbnails.paint()

    def closed(self) -> None:
        """Drop the picture that was being painted."""
        self.thumbnails.release()
