"""The picture of a stage, drawn again only when the stage, the view or the camera changes."""

from bisect import bisect
from time import perf_counter

import numpy as np

from hyperburg.render.buffers import MeshBuffers, Uploaded
from hyperburg.render.canvas import Box, Canvas
from hyperburg.render.painter import Painter
from hyperburg.scene.cubes.chunks import SIDE, Chunk, Chunks
from hyperburg.scene.cubes.parts import Detail
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.cubes.views import HELD, look_of
from hyperburg.scene.lens import Lens
from hyperburg.scene.palette import BACKGROUND

# The pixels that a cell must cover to be drawn in plain detail, and in fine.
_FULL_PIXELS = 16, 24
_DRAFT_PIXELS = 26, 110

_FINE_TILES_KEPT = 3000
_CHUNK_RADIUS = SIDE * 3**0.5 / 2


class FieldPicture:
    """A draft has half the resolution and less detail. It is for a camera in motion."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._full, self._draft = Canvas(smooth=True), Canvas(smooth=False)
        self._chunks: dict[tuple[Chunk, Detail], tuple[int, MeshBuffers]] = {}
        self._held = Uploaded()
        self._shown: tuple[object, ...] = ()
        self.canvas = self._full
        self.box: Box | None = None
        """The part of the picture that is not bare ground."""
        self.seconds = 0.0
        """How long a full picture takes here."""

    @property
    def is_draft(self) -> bool:
        return self.canvas is self._draft

    def shows(self, stage: Stage, lens: Lens, view: str) -> bool:
        return self._shown == (stage, stage.revision, lens, view)

    def paint(
        self, stage: Stage, lens: Lens, view: str, line: float = 1, draft: bool = False
    ) -> None:
        """Bring `canvas` up to date. `line` scales outlines, for a dense display."""
        if self.shows(stage, lens, view) and (draft or not self.is_draft):
            return
        self._shown = stage, stage.revision, lens, view
        self.canvas = self._draft if draft else self._full
        size = (max(lens.size[0] // 2, 1), max(lens.size[1] // 2, 1)) if draft else lens.size
        meshes = self._meshes(stage.chunks, lens, draft)
        close = [buffers for detail, buffers in meshes if detail is not Detail.FAR]
        far = [buffers for detail, buffers in meshes if detail is Detail.FAR]
        painter, tiles = self._painter, len(stage.chunks.tiles)
        line = line / 2 if draft else line
        painter.emphasize(stage.emphasis)
        started = perf_counter()
        with self.canvas.drawing(size, BACKGROUND):
            painter.begin(lens, look_of(view, tiles, bool(stage.chunks.slab)), line)
            if tiles < 60:
                painter.far_edges(close, 0.45 * (1 - tiles / 60))
            if draft:
                painter.sketch(close, far)
            else:
                painter.contents(close + far)
                painter.glass(close + far)
            if view == "focus":
                painter.begin(lens, HELD, line)
                painter.contents([self._held.of(stage.front_mesh)])
            painter.stars(lens, stage.stars)
        self.box = lens.box_round(stage.chunks.points, lens.size[1] / 40, reach=0.87)
        if not draft:
            painter.finish()
            self.seconds = perf_counter() - started

    def release(self) -> None:
        self._keep_only(set(), set())
        for owned in (self._full, self._draft, self._held):
            owned.release()

    def _meshes(self, chunks: Chunks, lens: Lens, draft: bool) -> list[tuple[Detail, MeshBuffers]]:
        """The meshes in sight, nearest first so that depth tests save work."""
        blocks = list(chunks.blocks.values())
        found = []
        seen = lens.project(np.reshape([block.middle for block in blocks], (-1, 3))).tolist()
        for (x, y, depth), block in sorted(zip(seen, blocks, strict=True), key=lambda p: p[0][2]):
            reach = 1.5 * _CHUNK_RADIUS * lens.focal / max(depth - _CHUNK_RADIUS, 1e-3)
            beside = max(-x, x - lens.size[0], -y, y - lens.size[1]) > reach
            if not beside and depth + _CHUNK_RADIUS > lens.near:
                cell_pixels = lens.focal / max(depth, lens.pose.distance)
                detail = Detail(bisect(_DRAFT_PIXELS if draft else _FULL_PIXELS, cell_pixels))
                found.append((detail, self._buffers(chunks, block, detail)))
        self._keep_only(set(blocks), {buffers for _, buffers in found})
        return found

    def _buffers(self, chunks: Chunks, chunk: Chunk, detail: Detail) -> MeshBuffers:
        version, buffers = self._chunks.get((chunk, detail), (None, None))
        if not buffers or version != chunk.version:
            if buffers:
                buffers.release()
            buffers = MeshBuffers(chunks.mesh(chunk, detail))
            self._chunks[chunk, detail] = chunk.version, buffers
        return buffers

    def _keep_only(self, blocks: set[Chunk], in_use: set[MeshBuffers]) -> None:
        """Release the meshes of chunks that are gone, and the idle fine ones once they are many."""
        fine = sum(len(chunk.cells) for chunk, detail in self._chunks if detail is Detail.FINE)
        for (chunk, detail), (_, buffers) in list(self._chunks.items()):
            idle = detail is Detail.FINE and fine > _FINE_TILES_KEPT and buffers not in in_use
            if idle or chunk not in blocks:
                self._chunks.pop((chunk, detail))[1].release()
