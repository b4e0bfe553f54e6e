"""Progressive rendering: a quick draft at once, then the fine picture in slices between frames.

How much is drafted depends on measured times. A driver only queues what it is told, so queued work
is finished before each timing, and a timing that includes compiling a shader is thrown away.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from math import inf, prod
from time import perf_counter
from typing import NamedTuple, Protocol

from hyperburg.graphics.color import Color
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.canvas import (
    LARGEST_WHOLE,
    Box,
    Canvas,
    Size,
    bands_of,
    box_around_both,
    clear_box,
)
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.palette import BACKGROUND

Steps = Iterator[None]
"""Work that yields wherever it may be paused. After a pause it sets all its GL state again."""

_SMOOTH_SECONDS = 0.022
"""If a fine picture takes longer than this, a moving camera gets drafts."""
_QUICK_SECONDS = 0.06
"""If a fine picture takes less than this, drafts have full size and no step is waited for."""
_DRAFT_SECONDS = 0.014
"""Otherwise a draft is as large as can be drawn in this time."""
_FEWEST_DRAFT_PIXELS = 190_000
"""However slow, a draft has this many pixels, or half the full width and height if that is less."""
_WORTHWHILE_GROWTH = 2
"""A draft grows only if it can have so many times as many. Less would cost time, and not show."""
_DRAFTS_PER_TIMING = 12
"""Timing a draft waits for the driver, so once the size is steady, most drafts are not timed."""
_SLICE_SECONDS = 0.025
_REST_SECONDS = 0.075
"""A fine picture is begun only when nothing has changed for this long."""
_AMBIENT_SECONDS = 0.016
"""A frame of ambient motion that takes longer than this is late."""
_MOST_LATE_FRAMES = 10
"""Ambient motion stops when the late frames outnumber the punctual ones by so many."""
_RESTART_SECONDS = _AMBIENT_SECONDS / 2
"""Only a whole picture this quick starts it again. The gap keeps it from going on and off."""


def at_once(*work: Steps) -> None:
    """Run some steps to their end, with no pause."""
    for steps in work:
        for _ in steps:
            pass


class Resumable(Protocol):
    """Something that is drawn on in steps, such as a canvas."""

    def resumed(self) -> AbstractContextManager[None]:
        """Return a context manager that binds this surface while one more step draws on it."""


def drawn_on(canvas: Resumable, steps: Steps) -> Steps:
    """Yield the same drawing steps, binding a canvas before each and unbinding it after."""
    while True:
        with canvas.resumed():
            if next(steps, "done"):
                return
        yield


def painting(
    canvas: Canvas,
    size: Size,
    drawing: Callable[[], Steps],
    in_bands: bool,
    ground: Color | None = BACKGROUND,
) -> Steps:
    """Yield steps that paint a picture on a canvas. `drawing` is called once for each band."""
    for box in bands_of(size) if in_bands else [None]:
        canvas.start(size, ground, box)
        yield
        yield from drawn_on(canvas, drawing())
        with canvas.resumed():
            canvas.resolve()


class Viewpoint(Protocol):
    """What a picture is seen from, such as a lens. Two are unequal if the camera has moved."""

    @property
    def size(self) -> Size:
        """The picture's width and height in pixels."""


class Job(NamedTuple):
    """The work of painting one version of a picture, first as a draft and then finely."""

    draft: Callable[[float], None]
    """Draws the draft at once. Its argument is the draft's size as a share of the full size."""
    preparing: Steps
    """Builds what the fine picture needs."""
    drawing: Callable[[], Steps]
    """Returns the steps that draw the fine picture, or one band of it."""
    patch: Box | None = None
    """If given, only this part has changed, and the rest shows the last fine picture meanwhile."""


class ProgressiveRenderer:
    """Keeps a draft and a fine canvas of one picture, and decides which to draw when."""

    def __init__(self, painter: Painter, clock: Callable[[], float] = perf_counter) -> None:
        self._painter = painter
        self._clock = clock
        self.fine = Canvas(smooth=True)
        self._draft = Canvas(smooth=False, filtered=True)
        self.has_news = False
        """Whether there is a better picture than the one that `show` last showed."""
        self._viewpoint: Viewpoint | None = None
        self._size: Size = (0, 0)
        self._camera_moved = False
        self._steps: Steps | None = None
        self._refine_at = 0.0
        self._fine_is_usable = False
        self._patch: Box | None = None
        self._fine_seconds = inf
        """How long the last fine picture took to draw."""
        self._seconds_so_far = 0.0
        self._timed_from = 0.0
        self._draft_pixels = 0.0
        """How many pixels a draft can have within its time, or 0 before the first timing."""
        self._drafts_until_timing = 0
        self._late_frames = 0

    @property
    def unfinished(self) -> bool:
        """Whether the fine picture has yet to be drawn."""
        return self._steps is not None

    @property
    def is_quick(self) -> bool:
        """Whether this computer draws the fine picture so quickly that it needs no short steps."""
        return self._fine_seconds <= _QUICK_SECONDS

    @property
    def draws_in_bands(self) -> bool:
        """Whether the picture is so large and so slow that it is drawn a band at a time.

        That takes longer, but a slow renderer keeps its samples in the computer's own memory.
        """
        return not self.is_quick and prod(self._size) > LARGEST_WHOLE

    @property
    def can_animate(self) -> bool:
        """Whether the fine picture is finished, and quick enough to draw again in every frame.

        This turns false once too many frames of animation have been late.
        """
        return self.is_quick and not self.unfinished and self._late_frames < _MOST_LATE_FRAMES

    @property
    def wants_motion(self) -> bool:
        """Whether the world's clock should run, so that the water and the flags move.

        It should if `can_animate`, and also while a finished picture has not been timed yet.
        """
        return self.can_animate or (self._fine_seconds == inf and not self.unfinished)

    @property
    def in_motion(self) -> bool:
        """Whether a draft is shown because the camera has not yet come to rest."""
        return self.unfinished and self._camera_moved and not self._is_due

    @property
    def _is_due(self) -> bool:
        """Whether the picture has been unchanged for long enough to work on the fine one."""
        return self.unfinished and self._clock() >= self._refine_at

    def start(self, viewpoint: Viewpoint, job: Job) -> None:
        """Drop any unfinished picture, and begin to paint a new job's picture.

        A fast computer draws the fine picture at once. Any other draws only a draft, and leaves the
        fine picture to later calls of `refine`.
        """
        self._camera_moved = self._viewpoint is not None and viewpoint != self._viewpoint
        self._take_viewpoint(viewpoint)
        if self._camera_moved or job.patch is None:
            self._fine_is_usable = False
        self._patch = box_around_both(self._patch, job.patch) if self._fine_is_usable else None
        self._steps = self._fine_steps(job)
        if self._fine_seconds <= _SMOOTH_SECONDS:
            self._work_for(_SLICE_SECONDS)
        if self.unfinished:
            self.draft(viewpoint, job.draft)
            self._refine_at = self._clock() + _REST_SECONDS

    def draft(self, viewpoint: Viewpoint, draw: Callable[[float], None]) -> None:
        """Paint a new draft on the draft canvas, as large as this computer can draw quickly.

        `draw` does the drawing, and is given the draft's width as a share of the full width. Some
        drafts are timed, to size the later ones.
        """
        scale = self._draft_scale(prod(viewpoint.size))
        width, height = (max(int(side * scale), 1) for side in viewpoint.size)
        self._drafts_until_timing -= 1
        with self._draft.drawing((width, height), BACKGROUND):
            if self.is_quick or self._drafts_until_timing > 0:
                draw(scale)
            else:
                self._draw_timed_draft(draw, scale, prod(viewpoint.size))
        self.has_news = True

    def refine(self) -> bool:
        """Work on the fine picture for a moment, if it is unfinished and the camera is at rest.

        Return whether any work was done.
        """
        if is_due := self._is_due:
            self._work_for(_SLICE_SECONDS)
        return is_due

    def paint_whole(self, viewpoint: Viewpoint, job: Job) -> None:
        """Draw the fine picture at once, however long that takes."""
        self._take_viewpoint(viewpoint)
        self._steps = self._fine_steps(job)
        self._work_for(inf)

    def animate(self, drawing: Steps, *afterward: Steps) -> None:
        """Draw the fine picture again at once, for the next frame of moving water and flags.

        The steps `afterward` are run next, and bind their own canvases. The whole frame is timed,
        and too many late frames switch `can_animate` off.
        """
        started = self._time_when_idle()
        with self.fine.drawing(self.fine.size, BACKGROUND):
            at_once(drawing)
        at_once(*afterward)
        is_late = self._time_when_idle() - started > _AMBIENT_SECONDS
        self._late_frames = max(self._late_frames + (1 if is_late else -1), 0)

    def show(self, onto: Box, opacity: float, ground: Color) -> None:
        """Copy the best picture so far onto a part of the bound framebuffer, and reset `has_news`.

        With an `opacity` below 1, the picture is faded toward the color `ground`.
        """
        self.has_news = False
        layers: list[tuple[Canvas, Box | None]] = []
        if self._fine_is_usable:
            layers.append((self.fine, None))
        if self.unfinished:
            layers.append((self._draft, self._patch))
        for canvas, part in layers:
            if opacity < 1:
                covered = (onto[0] + part[0], onto[1] + part[1], *part[2:]) if part else onto
                clear_box(covered, ground)
            self._painter.draw_canvas(canvas, onto, part, opacity)

    def release(self) -> None:
        """Free the canvases' OpenGL objects."""
        self.fine.release()
        self._draft.release()

    def _take_viewpoint(self, viewpoint: Viewpoint) -> None:
        """Record the new viewpoint, and expect a larger picture to be slower in proportion."""
        self._fine_seconds *= max(prod(viewpoint.size) / max(prod(self._size), 1), 1)
        self._viewpoint = viewpoint
        self._size = viewpoint.size

    def _draft_scale(self, full_pixels: int) -> float:
        """Return the width of the next draft as a share of the full width."""
        if self.is_quick:
            return 1
        fewest = min(_FEWEST_DRAFT_PIXELS, full_pixels / 4)
        pixels = self._draft_pixels if self._draft_pixels > _WORTHWHILE_GROWTH * fewest else fewest
        return min(float((pixels / full_pixels) ** 0.5), 1)

    def _draw_timed_draft(self, draw: Callable[[float], None], scale: float, pixels: int) -> None:
        """Draw a draft and time it, to size later drafts. `pixels` is the full picture's count."""
        shaders = self._shaders_compiled()
        started = self._time_when_idle()
        draw(scale)
        seconds = self._time_when_idle() - started
        if self._shaders_compiled() != shaders:
            return
        before = self._draft_pixels
        self._draft_pixels = pixels * scale**2 * _DRAFT_SECONDS / max(seconds, 1e-4)
        if abs(self._draft_scale(pixels) / scale - 1) < 0.1:  # A small change would only shimmer.
            self._draft_pixels = before
            self._drafts_until_timing = _DRAFTS_PER_TIMING

    def _fine_steps(self, job: Job) -> Steps:
        """Yield steps that prepare and draw the fine picture, and record how long drawing took."""
        yield from job.preparing
        shaders = self._shaders_compiled()
        self._seconds_so_far = 0.0
        self._timed_from = self._time_when_idle()
        yield from painting(self.fine, self._size, job.drawing, self.draws_in_bands)
        seconds = self._seconds_so_far + self._time_when_idle() - self._timed_from
        if self._shaders_compiled() == shaders:
            self._fine_seconds = seconds
            if seconds <= _RESTART_SECONDS:
                self._late_frames = 0

    def _work_for(self, seconds: float) -> None:
        """Run the fine picture's steps until they end or some seconds have passed.

        If they end, the picture is marked as finished and ready to show.
        """
        assert self._steps
        started = self._timed_from = self._time_when_idle()
        # A slow driver's queue could hold far more than a slice, so each step is waited for.
        now = self._clock if self.is_quick or seconds == inf else self._time_when_idle
        for _ in self._steps:
            if (paused := now()) >= started + seconds:
                self._seconds_so_far += paused - self._timed_from
                return
        self._steps = None
        self._patch = None
        self._fine_is_usable = True
        self.has_news = True

    def _time_when_idle(self) -> float:
        """Wait until the driver has done all that is queued, and return the time."""
        gl.glFinish()
        return self._clock()

    def _shaders_compiled(self) -> int:
        """Count the shader programs compiled so far, to tell whether a timing included one."""
        return self._painter.program.cache_info().misses
