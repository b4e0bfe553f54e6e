"""The picture of a stage, drawn again only when the stage, the view or the camera changes."""

from time import perf_counter

import numpy as np

from hyperburg.render.buffers import MeshBuffers, Uploaded
from hyperburg.render.canvas import Canvas
from hyperburg.render.painter import Painter
from hyperburg.scene.chunks import SIDE, Chunk, Chunks
from hyperburg.scene.lens import Lens
from hyperburg.scene.palette import BACKGROUND
from hyperburg.scene.stage import Stage
from hyperburg.scene.views import HELD, look_of

_FINE_PIXELS = 20
"""Where a cell covers fewer pixels than this, tubes become lines and buildings lose their doors."""

_CHUNK_RADIUS = SIDE * 3**0.5 / 2


class FieldPicture:
    """A draft has half the resolution and no smoothing. It is for a camera in motion."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._full, self._draft = Canvas(smooth=True), Canvas(smooth=False)
        self._chunks: dict[tuple[Chunk, bool], tuple[int, MeshBuffers]] = {}
        self._held = Uploaded()
        self._shown: tuple[object, ...] = ()
        self.canvas = self._full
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
        near, far = self._meshes(stage.chunks, Lens(lens.pose, size))
        painter, tiles = self._painter, len(stage.chunks.tiles)
        line = line / 2 if draft else line
        painter.emphasize(stage.emphasis)
        started = perf_counter()
        with self.canvas.drawing(size, BACKGROUND):
            painter.begin(lens, look_of(view, tiles), line)
            if tiles < 60:
                painter.far_edges(near, 0.45 * (1 - tiles / 60))
            detailed, rough = (near, far) if draft else (near + far, [])
            painter.contents(detailed, rough)
            painter.glass(detailed)
            if view == "focus":
                painter.begin(lens, HELD, line)
                painter.contents([self._held.of(stage.held_mesh)])
            painter.stars(lens, stage.stars)
        if not draft:
            painter.finish()
            self.seconds = perf_counter() - started

    def release(self) -> None:
        self._keep_only(set())
        for owned in (self._full, self._draft, self._held):
            owned.release()

    def _meshes(self, chunks: Chunks, lens: Lens) -> tuple[list[MeshBuffers], list[MeshBuffers]]:
        """The fine and the coarse meshes in sight, nearest first so that depth tests save work."""
        blocks = list(chunks.blocks.values())
        self._keep_only(set(blocks))
        near: list[MeshBuffers] = []
        far: list[MeshBuffers] = []
        seen = lens.project(np.reshape([block.middle for block in blocks], (-1, 3))).tolist()
        for (x, y, depth), block in sorted(zip(seen, blocks, strict=True), key=lambda p: p[0][2]):
            reach = 1.5 * _CHUNK_RADIUS * lens.focal / max(depth - _CHUNK_RADIUS, 1e-3)
            beside = max(-x, x - lens.size[0], -y, y - lens.size[1]) > reach
            if not beside and depth + _CHUNK_RADIUS > lens.near:
                fine = lens.focal > _FINE_PIXELS * max(depth, lens.pose.distance)
                (near if fine else far).append(self._buffers(chunks, block, fine))
        return near, far

    def _buffers(self, chunks: Chunks, chunk: Chunk, fine: bool) -> MeshBuffers:
        version, buffers = self._chunks.get((chunk, fine), (None, None))
        if not buffers or version != chunk.version:
            if buffers:
                buffers.release()
            buffers = MeshBuffers(chunks.mesh(chunk, fine))
            self._chunks[chunk, fine] = chunk.version, buffers
        return buffers

    def _keep_only(self, blocks: set[Chunk]) -> None:
        for key in [key for key in self._chunks if key[0] not in blocks]:
            self._chunks.pop(key)[1].release()
