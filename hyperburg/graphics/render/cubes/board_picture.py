"""The picture of a board of cubes, drawn again only when the board or the camera changes."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.canvas import Box, Canvas
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.cubes.passes import program_of
from hyperburg.graphics.render.cubes.stage_painter import Shot, StagePainter
from hyperburg.graphics.render.painter import Painter, start_flat_drawing
from hyperburg.graphics.render.refining import Job, ProgressiveRenderer, Steps, painting
from hyperburg.graphics.scene.cubes.mesh import PieceGroup
from hyperburg.graphics.scene.cubes.stage import BaseStage
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.sky import NIGHT

_SLICE_SECONDS = 0.02
_LANTERN_CELLS = 2.1
_LANTERN_POINTS = 110, 190
"""The lantern's radius is so many cells, but within these limits."""


class BoardPicture:
    """The picture of the cubes, in four layers: the board, the lantern, the overlay and the stars.

    The lantern is a disk around the pointer, cut from a second picture of the board in daylight.
    So moving the pointer, the ghost or what is lit never draws the board again.
    """

    def __init__(self, painter: Painter, clock: Callable[[], float] = perf_counter) -> None:
        self._painter = painter
        self._clock = clock
        self._renderer = ProgressiveRenderer(painter, clock)
        self._stage_painter = StagePainter(painter, clock)
        self._overlay = CubeOverlay(painter)
        self._shot: Shot | None = None
        self._lone: LoneTile | None = None
        self._patchable: object = None
        self._tiles_landed = 0
        self._daylight = Canvas(smooth=True, lender=self._renderer.fine)
        self._daylight_steps: Steps | None = None
        self._has_daylight = False
        self._daylight_is_new = False
        self._pointer: tuple[float, float] | None = None
        self.canvas = self._renderer.fine

    @property
    def unfinished(self) -> bool:
        """Whether the board is still a draft."""
        return self._renderer.unfinished

    @property
    def in_motion(self) -> bool:
        """Whether the picture is a draft because the camera is moving."""
        return self._renderer.in_motion

    @property
    def wants_motion(self) -> bool:
        """Whether the picture shows things that move, and this computer can draw them moving."""
        return bool(self._shot and not self._shot.stage.plain) and self._renderer.wants_motion

    @property
    def has_news(self) -> bool:
        """Whether `show` has something better to show than it last had."""
        return self._renderer.has_news or self._daylight_is_new

    def refine(self) -> bool:
        """Work for a moment on the fine picture, or else on the full-color one under the pointer.

        Return whether any work was done.
        """
        if self.unfinished:
            return self._renderer.refine()
        if not (self._pointer and self._daylight_steps):
            return False
        deadline = self._clock() + _SLICE_SECONDS
        for _ in self._daylight_steps:
            self._painter.finish()
            if self._clock() >= deadline:
                return True
        self._daylight_is_new = True
        return True

    def update(
        self,
        stage: BaseStage,
        lens: Lens,
        view: str,
        line: float = 1,
        lone: LoneTile | None = None,
        lit: PieceGroup | None = None,
        seconds: float = 0,
    ) -> None:
        """Do one frame's work on the off-screen picture of a board, which `show` then draws.

        If nothing has changed, the fine picture is worked on. If only the time has, a quick
        computer draws the next frame of animation. Any other change starts a new picture.

        `line` is the pixels to a point. A `lone` tile, such as the ghost, and the `lit` pieces are
        painted on the overlay. `seconds` is the time on the world's clock.
        """
        shot = Shot.of(stage, lens, stage.look(view), line)._replace(seconds=seconds)
        is_a_later_moment = self._shot and shot == self._shot._replace(seconds=seconds)
        if shot == self._shot:
            self._renderer.refine()
        elif is_a_later_moment and self._renderer.can_animate:
            self._shot = shot
            drawing = self._stage_painter.drawing(shot, short_steps=False, has_depths=True)
            self._renderer.animate(drawing, self._animating_over(shot, lone, lit))
        else:
            self._renderer.start(lens, self._job(shot, view))
        self._lone = lone
        self._paint_overlay(shot, lone, lit)

    def paint(self, stage: BaseStage, lens: Lens, view: str, line: float = 1) -> None:
        """Paint the fine picture and the chips on `canvas` at once, however long that takes.

        Nothing is done if the fine picture of this very shot is finished already.
        """
        shot = Shot.of(stage, lens, stage.look(view), line)
        if shot != self._shot or self.unfinished:
            self._renderer.paint_whole(lens, self._job(shot, view))
            with self.canvas.retouching():
                self._stage_painter.draw_stars(shot)

    def show(
        self, onto: Box, opacity: float = 1, pointer: tuple[float, float] | None = None
    ) -> None:
        """Draw the best picture so far, with the overlay and the chips, on a box of the window.

        With less `opacity` the board is dimmed. Full color shows around the pixel `pointer`.
        """
        assert self._shot
        self._pointer = pointer
        self._daylight_is_new = False
        self._renderer.show(onto, opacity, NIGHT if self._shot.sky else BACKGROUND)
        if pointer and self._has_daylight and opacity == 1:
            self._draw_lantern(self._shot, pointer)
        if self._overlay.box:
            self._painter.draw_canvas(self._overlay.canvas, onto, only=self._overlay.box)
        self._stage_painter.draw_stars(self._shot, self._lone.middle if self._lone else None)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        for owned in (self._renderer, self._stage_painter, self._overlay, self._daylight):
            owned.release()

    def _job(self, shot: Shot, view: str) -> Job:
        """Record a new shot as the current one, and return the `Job` that paints it.

        If only tiles were laid or the emphasis changed, the job's draft is shown only around the
        new tiles. The lantern's picture is dropped, to be painted again.
        """
        stage = shot.stage
        patchable = stage.chunks, stage.plain, view, stage.attention.cutaway
        tiles_landed = len(stage.chunks.points) - (stage.attention.arriving is not None)
        patch = None
        if patchable == self._patchable and self._tiles_landed <= tiles_landed:
            # Tiles were laid, or only the emphasis changed: a draft of it all would be a flicker.
            laid = stage.chunks.points[self._tiles_landed : tiles_landed]
            patch = shot.lens.box_around(laid, 2, reach=0.87) or (0, 0, 0, 0)
        self._shot = shot
        self._patchable = patchable
        self._tiles_landed = tiles_landed
        self._start_daylight(shot)
        drawing = partial(self._drawing, shot)
        return Job(partial(self._stage_painter.draft, shot), self._preparing(shot), drawing, patch)

    def _preparing(self, shot: Shot) -> Steps:
        """Yield steps that build the meshes that a shot needs, beginning with its draft's.

        They also free idle meshes, redraw a draft that lacked some meshes, and work out the board's
        depths for a picture that is drawn in bands.
        """
        stage_painter = self._stage_painter
        stage_painter.release_idle(shot)
        yield from stage_painter.building(shot, draft=True)
        if stage_painter.draft_ran_out_of_time:
            self._renderer.draft(shot.lens, partial(stage_painter.draft, shot))
            yield
        yield from stage_painter.building(shot)
        if self._renderer.draws_in_bands:
            yield from stage_painter.finding_depths(shot)

    def _drawing(self, shot: Shot) -> Steps:
        """Return the steps that draw a shot's fine picture, or one band of it."""
        renderer = self._renderer
        return self._stage_painter.drawing(shot, not renderer.is_quick, renderer.draws_in_bands)

    def _paint_overlay(self, shot: Shot, lone: LoneTile | None, lit: PieceGroup | None) -> None:
        """Paint a lone tile and lit pieces on the overlay, unless it shows just those already."""
        depth = self._stage_painter.depth
        self._overlay.paint_over(shot, depth, lone, lit, self._renderer.draws_in_bands)

    def _animating_over(self, shot: Shot, lone: LoneTile | None, lit: PieceGroup | None) -> Steps:
        """Yield steps that paint the lantern's picture and the overlay for a frame of animation."""
        self._start_daylight(shot)
        if self._pointer and self._daylight_steps:
            yield from self._daylight_steps
        self._paint_overlay(shot, lone, lit)

    def _start_daylight(self, shot: Shot) -> None:
        """Drop the lantern's full-color picture, and make ready the steps that paint a new one.

        Nothing is drawn yet. A look with no lantern gets no steps.
        """
        self._has_daylight = False
        self._daylight_steps = self._painting_daylight(shot) if shot.look.has_lantern else None

    def _painting_daylight(self, shot: Shot) -> Steps:
        """Yield steps that paint the board in full color, to be shown around the pointer.

        The ordinary picture must be finished first, since its depths and samples are reused.
        """
        in_daylight = shot._replace(look=shot.look.in_lantern())
        renderer = self._renderer
        drawing = partial(
            self._stage_painter.drawing, in_daylight, not renderer.is_quick, has_depths=True
        )
        yield from painting(self._daylight, shot.lens.size, drawing, renderer.draws_in_bands)
        self._daylight_steps = None
        self._has_daylight = True

    def _draw_lantern(self, shot: Shot, pointer: tuple[float, float]) -> None:
        """Draw a soft-edged disk of the full-color picture around the pointer's pixel."""
        width, height = shot.lens.size
        least, most = (points * shot.line for points in _LANTERN_POINTS)
        radius = min(max(_LANTERN_CELLS * shot.lens.focal / shot.lens.pose.distance, least), most)
        x = pointer[0]
        y = height - pointer[1]
        program = program_of(self._painter, "shaders/box.vert", "lantern.frag")
        program.use(disk=(x / width, y / height, radius / width, radius / height))
        start_flat_drawing(blend=True)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._daylight.texture)
        box = round(x - radius), round(y - radius), round(2 * radius), round(2 * radius)
        self._painter.fill(program, box, shot.lens.size)
