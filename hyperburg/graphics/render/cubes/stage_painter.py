"""Draws a stage on whatever canvas is bound: finely in short steps, or as a draft at once."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.cubes.brush import CubeBrush, EmphasisTexture
from hyperburg.graphics.render.cubes.chips import StarPainter
from hyperburg.graphics.render.cubes.depth import DepthMap
from hyperburg.graphics.render.cubes.rims import RimPainter
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Steps, at_once, drawn_on
from hyperburg.graphics.scene.cubes.chunks import Chunk
from hyperburg.graphics.scene.cubes.detail import detail_rules
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import mesh_of
from hyperburg.graphics.scene.cubes.stage import BaseStage
from hyperburg.graphics.scene.cubes.stars import hidden_behind
from hyperburg.graphics.scene.cubes.views import Look
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens

_SMALL_BOARD = 60
"""On a board of fewer tiles, the far side of the glass shows."""
_BUILDING_SECONDS = 0.025
"""A draft builds meshes for this long. Blocks that are not ready by then are drawn as far ones."""
_PENNANT_PIXELS = 14
"""Pennants are drawn only where a cell is at least this wide."""


class Shot(NamedTuple):
    """Everything that a picture of a stage depends on."""

    stage: BaseStage
    revision: int
    lens: Lens
    look: Look
    line: float
    """The pixels to a point, by which outlines and stars grow."""
    sky: bool
    small: bool = False
    """Whether it is so small a picture that even tiny tiles must have models."""
    seconds: float = 0
    """The world's time."""

    @classmethod
    def of(cls, stage: BaseStage, lens: Lens, look: Look, line: float) -> "Shot":
        """Return a description of the picture that a lens would take of a stage as it is now."""
        return cls(stage, stage.revision, lens, look, line, sky=not stage.plain)

    def chunks(self, draft: bool = False) -> list[tuple[Chunk, Detail]]:
        """Return the blocks of tiles that are in sight, each with its level of detail."""
        return self.stage.chunks_seen(self.lens, detail_rules(self.stage.plain, draft, self.small))

    @property
    def has_rims(self) -> bool:
        """Whether any feature in the picture gets a colored outline."""
        return bool(self.look.wash and self.stage.rimmed.pieces)


class StagePainter:
    """Keeps the uploaded meshes of stages, and draws shots of them."""

    def __init__(self, painter: Painter, clock: Callable[[], float] = perf_counter) -> None:
        self._painter = painter
        self._clock = clock
        self._store = MeshStore()
        self._emphasis = EmphasisTexture()
        self._rims = RimPainter(painter)
        self._stars = StarPainter(painter)
        self._fine_depth = DepthMap()
        self._draft_depth = DepthMap()
        self.depth = self._fine_depth
        """The depths of the contents that were last drawn, finely or as a draft."""
        self.draft_ran_out_of_time = False
        """Whether the last draft drew some near blocks as far ones, for lack of time."""

    def brush(self, shot: Shot, short_steps: bool = False, scale: float = 1) -> CubeBrush:
        """Return a `CubeBrush` that draws meshes for a shot, at `scale` times the shot's size.

        This also uploads the stage's emphasis, if that has changed.
        """
        self._emphasis.show(shot.stage.emphasis)
        line = shot.line * scale
        plain = shot.stage.plain
        return CubeBrush(
            self._painter,
            self._emphasis,
            shot.lens,
            shot.look,
            line,
            plain,
            None,
            short_steps,
            shot.seconds,
        )

    def release_idle(self, shot: Shot) -> None:
        """Free meshes that a shot does not use, if the uploaded ones take too much memory."""
        if not self._store.is_full:
            return
        far = [(block, Detail.FAR_ZONES) for block in shot.stage.chunks.blocks.values()]
        self._store.release_idle([*shot.chunks(draft=True), *shot.chunks(), *far, "pennants"])

    def building(self, shot: Shot, draft: bool = False) -> Steps:
        """Yield steps that build the meshes of a shot's fine picture, or of its draft."""
        for chunk, detail in shot.chunks(draft):
            placed = shot.stage.chunks.placed(chunk, detail)
            yield from self._store.prepare((chunk, detail), chunk.version, placed)
        if shot.has_rims and not draft:
            yield from self._rims.preparing(shot.stage.rimmed, self.brush(shot))

    def finding_depths(self, shot: Shot) -> Steps:
        """Yield steps that work out the board's depths and its outlined features' silhouette.

        A picture in bands needs both for all of its rows before the first band is drawn.
        """
        brush = self.brush(shot, short_steps=True)
        meshes = [self._buffers(shot, *each) for each in shot.chunks()] + self._pennants(shot)
        depth = self._fine_depth
        self.depth = self._draft_depth  # The fine depths are not whole until the last step.
        depth.clear(shot.lens.size)
        yield from drawn_on(depth, brush.contents(meshes))
        self.depth = depth
        if shot.has_rims:
            yield from self._rims.masking(shot.stage.rimmed, brush, depth)

    def drawing(self, shot: Shot, short_steps: bool, has_depths: bool = False) -> Steps:
        """Yield steps that draw the fine picture of the board, without chips, on the bound canvas.

        `has_depths` says that the board's depths and the rims' mask are there already: from
        `finding_depths`, or from a shot that differed only in its look or its time.
        """
        brush = self.brush(shot, short_steps)
        meshes = [self._buffers(shot, *each) for each in shot.chunks()]
        crowding = len(shot.stage.chunks.tiles) / _SMALL_BOARD
        has_glass = bool(shot.look.edge)
        if shot.sky:
            self._painter.sky(shot.lens, night=shot.look.night, seconds=shot.seconds)
            yield
        if has_glass and crowding < 1:
            yield from brush.far_edges(meshes, 0.4 * (1 - crowding))
        yield from brush.contents(meshes + self._pennants(shot))
        if not has_depths:
            self._capture(self._fine_depth)
            yield
        yield from brush.veil(meshes)
        if shot.look.frames_over_glass:
            yield from brush.glass(meshes)
        yield from brush.frames(meshes, far_side=max(1 - 0.25 * crowding, 0.45))
        if has_glass and not shot.look.frames_over_glass:
            yield from brush.glass(meshes)
        if shot.has_rims:
            if not has_depths:
                yield from self._rims.masking(shot.stage.rimmed, brush, self.depth)
            yield from self._rims.drawing(shot.stage.rimmed, brush)

    def draft(self, shot: Shot, scale: float) -> None:
        """Draw a quick, coarse picture of the board, without chips, on the bound canvas.

        The canvas is `scale` times the shot's size. The picture's depths become `depth`.
        """
        close, far = self._draft_meshes(shot)
        brush = self.brush(shot, scale=scale)
        at_once(brush.contents(close + far + self._pennants(shot), draft=True))
        self._capture(self._draft_depth)
        if shot.sky:
            self._painter.sky(shot.lens, fine=False, night=shot.look.night, seconds=shot.seconds)
        gl.glFlush()  # A software renderer then starts on its other threads, while Python goes on.
        at_once(brush.veil(close + far, draft=True))
        if shot.has_rims:
            at_once(brush.draft_wash(self._rims.meshes(shot.stage.rimmed, brush, draft=True)))
        at_once(brush.draft_glass(close), brush.frames(close))

    def draw_stars(self, shot: Shot, lone_tile: Floats | None = None) -> None:
        """Draw the chips, which are stars, over the picture of the board that was last drawn.

        `lone_tile` is the middle of a tile that has been drawn over the board, and may hide some.
        """
        stars = shot.stage.stars_seen(shot.lens, shot.line)
        if lone_tile is not None:
            stars = hidden_behind(stars, lone_tile, shot.lens)
        self._stars.draw(stars, shot.lens, self.depth)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        depths = self._fine_depth, self._draft_depth
        for owned in (self._store, self._emphasis, self._rims, self._stars, *depths):
            owned.release()

    def _capture(self, depth: DepthMap) -> None:
        """Copy the bound canvas's depths into a map, and make that the current one."""
        depth.capture()
        self.depth = depth

    def _buffers(self, shot: Shot, chunk: Chunk, detail: Detail) -> MeshBuffers:
        """Return a chunk's uploaded mesh, and build it at once if it is not ready."""
        placed = shot.stage.chunks.placed(chunk, detail)
        return self._store.get((chunk, detail), chunk.version, lambda: mesh_of(placed))

    def _pennants(self, shot: Shot) -> list[MeshBuffers]:
        """Return a list with the uploaded mesh of the flags on finished features.

        The list is empty if there are no flags, or if they would be specks.
        """
        mesh = shot.stage.pennants
        cell_pixels = shot.lens.focal / shot.lens.pose.distance
        if mesh is None or cell_pixels < _PENNANT_PIXELS * shot.line:
            return []
        return [self._store.get("pennants", mesh, lambda: mesh)]

    def _draft_meshes(self, shot: Shot) -> tuple[list[MeshBuffers], list[MeshBuffers]]:
        """Return a draft's near meshes and its far ones, building those that are missing.

        When time runs out, the remaining near tiles are given far meshes, which are quick to build.
        `draft_ran_out_of_time` is set to whether that happened.
        """
        chunks = shot.stage.chunks
        wanted = shot.chunks(draft=True)
        deadline = self._clock() + _BUILDING_SECONDS
        late = {}
        for chunk, detail in wanted:
            if not self._store.find((chunk, detail), chunk.version):
                if self._clock() < deadline:
                    self._buffers(shot, chunk, detail)
                else:
                    late[chunks.block_of(chunk)] = Detail.FAR_ZONES
        self.draft_ran_out_of_time = bool(late)
        drawn = [each for each in wanted if chunks.block_of(each[0]) not in late] + [*late.items()]
        close = [self._buffers(shot, *each) for each in drawn if each[1] is not Detail.FAR_ZONES]
        far = [self._buffers(shot, *each) for each in drawn if each[1] is Detail.FAR_ZONES]
        return close, far
