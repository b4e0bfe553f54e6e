"""A picture that is drafted at once and finished in slices, so that it never holds up input."""

from collections.abc import Callable, Iterator
from math import prod
from time import perf_counter
from typing import NamedTuple, Protocol

from OpenGL import GL

from hyperburg.graphics.color import Color
from hyperburg.graphics.render.canvas import Box, Canvas, Size, clear_box, joined
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.palette import BACKGROUND

Steps = Iterator[None]
"""Work that yields wherever it may be left for a while. After that it sets all GL state anew."""

_SMOOTH_SECONDS = 0.022
"""Where a fine picture takes longer than this, a moving camera gets drafts."""
_QUICK_SECONDS = 0.06
"""Where it takes less than this, drafts have the full resolution, and no step is waited for."""
_DRAFT_PIXELS = 190_000
"""Elsewhere they have half of it, and at most so many pixels."""
_SLICE_SECONDS = 0.025
_REST_SECONDS = 0.075
"""A fine picture is begun only when nothing has changed for this long."""


def at_once(*work: Steps) -> None:
    for steps in work:
        for _ in steps:
            pass


def on_canvas(canvas: Canvas, steps: Steps) -> Steps:
    """The same steps, each on a canvas whose picture has been begun."""
    while True:
        with canvas.resumed():
            if next(steps, "done"):
                return
        yield


class Outlook(Protocol):
    """What a picture is seen from, such as a lens. It is unequal once the camera has moved."""

    @property
    def size(self) -> Size: ...


class Job(NamedTuple):
    """How to paint one state of a picture."""

    draft: Callable[[float], None]
    """Draws at once, on a canvas that is scaled by its argument."""
    preparing: Steps
    """Builds what the fine picture needs."""
    drawing: Steps
    patch: Box | None = None
    """If given, the last picture is near enough everywhere else, until this one is finished."""


class ProgressiveRenderer:
    """The two canvases of a picture, and the choice of which to paint when."""

    def __init__(self, painter: Painter, clock: Callable[[], float] = perf_counter) -> None:
        self._painter = painter
        self._clock = clock
        self.fine = Canvas(smooth=True)
        self._draft = Canvas(smooth=False, filtered=True)
        self.seconds = float("inf")
        """How long the last fine picture took to draw."""
        self.has_news = False
        """Whether there is a better picture than was last laid."""
        self._lens: Outlook | None = None
        self._steps: Steps | None = None
        self._spent = self._due = self._paused = 0.0
        self._waiting = self._fine_is_near = self._moved = False
        self._patch: Box | None = None

    @property
    def unfinished(self) -> bool:
        return self._steps is not None

    @property
    def is_quick(self) -> bool:
        """Whether a fine picture is so quick here that its steps need not be short."""
        return self.seconds <= _QUICK_SECONDS

    @property
    def in_motion(self) -> bool:
        """Whether it shows a draft of a camera that has not yet come to rest."""
        return self.unfinished and self._moved and not self._is_due

    @property
    def _is_due(self) -> bool:
        return self.unfinished and self._clock() >= self._due

    def start(self, lens: Outlook, job: Job) -> None:
        """Drop any work on the last state, and have something to show of this one."""
        self._moved = moved = self._lens is not None and lens != self._lens
        near = self._fine_is_near and not moved and job.patch is not None
        self._patch = joined(self._patch, job.patch) if near else None
        self._lens = lens
        self._fine_is_near = near
        self._steps = self._all_steps(lens.size, job)
        if self.seconds <= _SMOOTH_SECONDS:
            self._work(_SLICE_SECONDS)
        if self.unfinished:
            self.draft(lens, job.draft)
            self._due = self._clock() + _REST_SECONDS

    def draft(self, lens: Outlook, draw: Callable[[float], None]) -> None:
        """Draw the draft. A job's `preparing` may do so again, once it can do better."""
        scale = 1 if self.is_quick else min((_DRAFT_PIXELS / prod(lens.size)) ** 0.5, 0.5)
        width, height = (max(int(side * scale), 1) for side in lens.size)
        with self._draft.drawing((width, height), BACKGROUND):
            draw(scale)
        self.has_news = True

    def carry_on(self) -> bool:
        """Work for a slice of time, if that is due. Returns whether it was."""
        if due := self._is_due:
            self._work(_SLICE_SECONDS)
        return due

    def paint_whole(self, lens: Outlook, job: Job) -> None:
        """Make the fine picture at once."""
        self._lens, self._steps = lens, self._all_steps(lens.size, job)
        self._work(float("inf"))

    def lay(self, onto: Box, opacity: float, ground: Color) -> None:
        """Put the best that there is on a part of the bound framebuffer, over a color."""
        self.has_news = False
        layers: list[tuple[Canvas, Box | None]] = [(self.fine, None)] if self._fine_is_near else []
        if self.unfinished:
            layers.append((self._draft, self._patch))
        for canvas, only in layers:
            if opacity < 1:
                clear_box(
                    (onto[0] + only[0], onto[1] + only[1], *only[2:]) if only else onto, ground
                )
            self._painter.lay(canvas, onto, only, opacity)

    def release(self) -> None:
        self.fine.release()
        self._draft.release()

    def _all_steps(self, size: Size, job: Job) -> Steps:
        # A driver only queues what it is told. Where that may be much, each step is waited for.
        self._waiting = not self.is_quick
        yield from job.preparing
        self._spent = -self._clock()
        self.fine.start(size, BACKGROUND)
        yield
        yield from on_canvas(self.fine, job.drawing)
        with self.fine.resumed():
            self.fine.resolve()
        GL.glFinish()
        self.seconds = self._spent + self._clock()

    def _work(self, seconds: float) -> None:
        assert self._steps
        started = self._clock()
        self._spent -= started - self._paused  # The time between slices is not the picture's.
        for _ in self._steps:
            if self._waiting and seconds < float("inf"):
                GL.glFinish()
            self._paused = self._clock()
            if self._paused >= started + seconds:
                return
        self._steps = self._patch = None
        self._fine_is_near = self.has_news = True
