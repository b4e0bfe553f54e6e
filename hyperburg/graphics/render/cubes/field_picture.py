"""The picture of a stage, drawn again only when the stage, the view or the camera changes."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import NamedTuple

from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Box
from hyperburg.graphics.render.cubes.brush import CubeBrush, Emphasis
from hyperburg.graphics.render.cubes.features import FeatureLayer
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Job, ProgressiveRenderer, Steps, at_once
from hyperburg.graphics.scene.cubes.chunks import Chunk
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import mesh_of
from hyperburg.graphics.scene.cubes.sight import chunks_in_sight, ladder_of
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import HELD, Look, look_of
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.sky import NIGHT

_SMALL_FIELD = 60
"""In a field of fewer tiles, the far side of the glass shows, and glass lies over everything."""
_BUILDING_SECONDS = 0.025
"""A draft builds meshes for so long. The blocks that are not ready then are drawn as far ones."""
_PENNANT_PIXELS = 14


class _Shot(NamedTuple):
    """All that a picture depends on."""

    stage: CubeStage
    revision: int
    lens: Lens
    view: str
    line: float
    tiles: int

    @property
    def look(self) -> Look:
        stage = self.stage
        chunks = self.stage.chunks
        return look_of(self.view, len(chunks.tiles), bool(chunks.slab), stage.packed, stage.plain)


class FieldPicture:
    """The picture of a field of cubes. Its methods' `line` scales outlines, for a dense display."""

    def __init__(self, painter: Painter, clock: Callable[[], float] = perf_counter) -> None:
        self._painter = painter
        self._clock = clock
        self._refinery = ProgressiveRenderer(painter, clock)
        self._store = MeshStore()
        self._emphasis = Emphasis()
        self._front = FeatureLayer(painter)
        self._shot: _Shot | None = None
        self._style: object = None
        self._draft_fell_short = False
        self.canvas = self._refinery.fine

    @property
    def unfinished(self) -> bool:
        """Whether it is still a draft."""
        return self._refinery.unfinished

    @property
    def in_motion(self) -> bool:
        """Whether it is a draft of a moving camera. What turns with it may be drafted too."""
        return self._refinery.in_motion

    @property
    def has_news(self) -> bool:
        """Whether `lay` has something better to show than it last had."""
        return self._refinery.has_news

    def refine(self) -> bool:
        """Do a slice of the work that `follow` has begun, if one is due. Returns whether it was."""
        return self._refinery.carry_on()

    def follow(self, stage: CubeStage, lens: Lens, view: str, line: float = 1) -> None:
        """Do one frame's work toward the picture. `lay` then shows the best that there is."""
        shot = _Shot(stage, stage.revision, lens, view, line, len(stage.chunks.points))
        if shot == self._shot:
            self._refinery.carry_on()
        else:
            self._refinery.start(lens, self._job(shot))

    def paint(self, stage: CubeStage, lens: Lens, view: str, line: float = 1) -> None:
        """Bring `canvas` up to date at once, however long that takes."""
        shot = _Shot(stage, stage.revision, lens, view, line, len(stage.chunks.points))
        if shot != self._shot or self.unfinished:
            self._refinery.paint_whole(lens, self._job(shot))

    def lay(self, onto: Box, opacity: float = 1) -> None:
        """Put it on a part of the bound framebuffer. What is not opaque sinks into the night."""
        plain = self._shot and self._shot.stage.plain
        self._refinery.lay(onto, opacity, BACKGROUND if plain else NIGHT)

    def release(self) -> None:
        for owned in (self._refinery, self._store, self._emphasis, self._front):
            owned.release()

    def _job(self, shot: _Shot) -> Job:
        last = self._shot
        stage = shot.stage
        patch = None
        style = stage.chunks, stage.plain, shot.view
        if last and style == self._style and last.tiles <= shot.tiles:
            # Tiles were laid, or only the emphasis changed: a draft of it all would be a flicker.
            laid = stage.chunks.points[last.tiles :]
            patch = shot.lens.box_round(laid, 2, reach=0.87) or (0, 0, 0, 0)
        self._shot = shot
        self._style = style
        self._draft_fell_short = False
        self._emphasis.show(stage.emphasis)
        return Job(partial(self._draft, shot), self._preparing(shot), self._drawing(shot), patch)

    def _in_sight(self, shot: _Shot, draft: bool) -> list[tuple[Chunk, Detail]]:
        return chunks_in_sight(shot.stage.chunks, shot.lens, ladder_of(shot.stage.plain, draft))

    def _brush(self, shot: _Shot, look: Look, draft_scale: float | None = None) -> CubeBrush:
        line = shot.line * (draft_scale or 1)
        short = not (draft_scale or self._refinery.is_quick)
        plain = shot.stage.plain
        return CubeBrush(
            self._painter, self._emphasis, shot.lens, look, line, plain, short_steps=short
        )

    def _buffers(self, shot: _Shot, chunk: Chunk, detail: Detail) -> MeshBuffers:
        placed = shot.stage.chunks.placed(chunk, detail)
        return self._store.get((chunk, detail), chunk.version, lambda: mesh_of(placed))

    def _pennants(self, shot: _Shot) -> list[MeshBuffers]:
        if shot.lens.focal / shot.lens.pose.distance < _PENNANT_PIXELS * shot.line:
            return []
        mesh = shot.stage.completed.mesh
        return [self._store.get("pennants", mesh, lambda: mesh)]

    def _preparing(self, shot: _Shot) -> Steps:
        """The draft's meshes too, so that the camera can start to move at once."""
        drafts = self._in_sight(shot, True)
        fine = self._in_sight(shot, False)
        far = [(block, Detail.FAR_ZONES) for block in shot.stage.chunks.blocks.values()]
        self._store.tidy([*drafts, *fine, *far, "pennants"])
        yield from self._building(shot, drafts)
        if self._draft_fell_short:
            self._refinery.draft(shot.lens, partial(self._draft, shot))
            yield
        yield from self._building(shot, fine)
        if shot.view == "focus":
            yield from self._front.preparing(shot.stage.front, self._brush(shot, HELD))

    def _building(self, shot: _Shot, wanted: list[tuple[Chunk, Detail]]) -> Steps:
        for chunk, detail in wanted:
            placed = shot.stage.chunks.placed(chunk, detail)
            yield from self._store.prepare((chunk, detail), chunk.version, placed)

    def _drawing(self, shot: _Shot) -> Steps:
        stage = shot.stage
        look = shot.look
        meshes = [self._buffers(shot, *each) for each in self._in_sight(shot, False)]
        brush = self._brush(shot, look)
        crowd = len(stage.chunks.tiles) / _SMALL_FIELD
        if not stage.plain:
            self._painter.sky(shot.lens)
            yield
        if crowd < 1:
            yield from brush.far_edges(meshes, 0.45 * (1 - crowd))
        yield from brush.contents(meshes + self._pennants(shot))
        if look.frames_over_glass:
            yield from brush.glass(meshes)
        yield from brush.frames(meshes, far_side=max(1 - 0.25 * crowd, 0.45))
        if crowd >= 1 and not look.frames_over_glass:
            yield from brush.glass(meshes)
        if shot.view == "focus":
            yield from self._front.drawing(stage.front, self._brush(shot, HELD))
        if crowd < 1 and not look.frames_over_glass:
            yield from brush.glass(meshes)
        self._painter.stars(shot.lens, stage.stars_seen(shot.lens))

    def _draft(self, shot: _Shot, scale: float) -> None:
        stage = shot.stage
        close, far = self._draft_meshes(shot)
        brush = self._brush(shot, shot.look, scale)
        at_once(brush.draft_contents(close + far + self._pennants(shot)))
        if not stage.plain:
            self._painter.sky(shot.lens, fine=False)
        GL.glFlush()  # A software renderer then starts on its other threads, while Python goes on.
        at_once(brush.draft_glass(close), brush.frames(close))
        GL.glFlush()
        if shot.view == "focus":
            self._front.draft(stage.front, self._brush(shot, HELD, scale))
        self._painter.stars(shot.lens, stage.stars_seen(shot.lens))

    def _draft_meshes(self, shot: _Shot) -> tuple[list[MeshBuffers], list[MeshBuffers]]:
        """Those that are close enough to have glass, and the others."""
        chunks = shot.stage.chunks
        wanted = self._in_sight(shot, True)
        deadline = self._clock() + _BUILDING_SECONDS
        late = {}
        for chunk, detail in wanted:
            if not self._store.find((chunk, detail), chunk.version):
                if self._clock() < deadline:
                    self._buffers(shot, chunk, detail)
                else:
                    late[chunks.block_of(chunk)] = Detail.FAR_ZONES
        self._draft_fell_short = bool(late)
        drawn = [each for each in wanted if chunks.block_of(each[0]) not in late] + [*late.items()]
        close = [self._buffers(shot, *each) for each in drawn if each[1] is not Detail.FAR_ZONES]
        return close, [self._buffers(shot, *each) for each in drawn if each[1] is Detail.FAR_ZONES]
