"""Pictures of a whole game for the window, painted a little in each frame."""

from collections.abc import Iterator
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from hyperburg.gui.widgets.pictures import pictures

if TYPE_CHECKING:
    from hyperburg.graphics.export import FrameSteps

StepT = TypeVar("StepT")

_SLICE_SECONDS = 0.04


def steps_for_one_frame(steps: Iterator[StepT]) -> Iterator[StepT]:
    """Yield items from an iterator of work steps, until they have used up one frame's time."""
    deadline = perf_counter() + _SLICE_SECONDS
    for step in steps:
        yield step
        if perf_counter() >= deadline:
            return


class GameFrames:
    """Paints `count` pictures of a game over several frames, and keeps them for drawing."""

    def __init__(self, steps: "FrameSteps", count: int = 1) -> None:
        self._steps = steps
        self.count = count
        self._painted: list[tuple[tuple[int, int], bytes]] = []
        self._key = object()
        self._has_news = False

    @property
    def is_complete(self) -> bool:
        """Whether all the pictures have been painted."""
        return len(self._painted) == self.count

    def wants_a_frame(self) -> bool:
        """Return whether the window should draw again, to paint more or to show a new picture.

        Each new picture is reported only once.
        """
        had_news = self._has_news
        self._has_news = False
        return had_news or not self.is_complete

    def paint(self) -> None:
        """Use a part of this frame to paint the next pictures with OpenGL."""
        for image in steps_for_one_frame(self._steps):
            if image:
                bottom_row_first = image.convert("RGBA").tobytes("raw", "RGBA", 0, -1)
                self._painted.append((image.size, bottom_row_first))
                self._has_news = True
        if self.is_complete:
            self.release()

    def texture(self, number: int) -> int | None:
        """Return the OpenGL texture of a picture, or of the last that is ready; None if none is."""
        if not self._painted:
            return None
        number = min(number, len(self._painted) - 1)
        key = self._key, number
        return pictures.get(key) or pictures.add(key, *self._painted[number])

    def release(self) -> None:
        """Stop painting, and free the OpenGL objects that the painting used.

        The pictures that are finished stay available through `texture`.
        """
        self._steps.close()
