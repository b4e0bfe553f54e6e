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
        """Whether every picture in sight is painted, and the last `paint` found nothing to do."""
        return not (self._busy or self._wanted)

    def texture_for(
        self, rect: Rect, name: Hashable, paint: PaintPicture, subject: Hashable = None
    ) -> int | None:
        """Return the OpenGL texture of a named picture at a rectangle's size, or queue the picture.

        The argument `paint` takes a size in pixels and returns the steps that paint it. Until it is
        painted, this returns the last picture of the same `subject`, or None. A picture stays
        queued only while it is asked for in every pass.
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
        """Draw a named picture in a rectangle, or queue it to be painted, as `texture_for` does.

        Until it is painted, the last picture of the same `subject` is drawn, or else a dark box.
        """
        if texture := self.texture_for(rect, name, paint, subject):
            draw.picture(rect, texture)
        else:
            draw.box(rect, theme.INK)

    def advance(self, seconds: float) -> bool:
        """Count down the starting delay. Return whether a frame is needed to paint pictures in."""
        self._delay -= seconds
        return self._delay <= 0 and not self.is_complete

    def paint(self) -> None:
        """Use a part of this frame to paint the pictures that are in sight and still missing."""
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
        """Abandon the picture that is being painted, and free its OpenGL objects."""
        if self._in_work:
            self._in_work[1].close()
            self._in_work = None


class ThumbnailDialog(Dialog):
    """A dialog whose pictures are painted by its `thumbnails`."""

    thumbnails: ThumbnailCache

    def advance(self, seconds: float) -> bool:
        """Return whether a frame is needed, to paint a thumbnail or to show a finished one."""
        return self.thumbnails.advance(seconds)

    def paint(self) -> None:
        """Use a part of this frame to paint the thumbnails that are in sight and still missing."""
        self.thumbnails.paint()

    def closed(self) -> None:
        """Abandon the thumbnail that is being painted, as the dialog closes."""
        self.thumbnails.release()
