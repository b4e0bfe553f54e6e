"""Rims, the colored outlines of features: solid where visible, and dashed where hidden."""

import numpy as np

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Box, Canvas
from hyperburg.graphics.render.cubes.brush import CubeBrush
from hyperburg.graphics.render.cubes.depth import DepthMap
from hyperburg.graphics.render.cubes.passes import program_of
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter, start_flat_drawing
from hyperburg.graphics.render.refining import Steps, drawn_on
from hyperburg.graphics.scene.cubes.detail import detail_of_group
from hyperburg.graphics.scene.cubes.mesh import PieceGroup, mesh_of
from hyperburg.graphics.scene.lens import Lens

_INNER_RIM_DEPTH = 0.8
"""A part gets a rim against another that is this many cells behind it, but not its own base."""
_PATCH = 24
"""Rims are drawn only on the squares of so many pixels that a feature's cells touch."""


class RimPainter:
    """Keeps the meshes of a group of pieces, and draws rims around them."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._store = MeshStore()
        self._mask = Canvas(smooth=False)

    def preparing(self, group: PieceGroup, brush: CubeBrush) -> Steps:
        """Yield steps that build the meshes of the pieces to outline, both coarse and fine."""
        for draft in (True, False):
            detail = detail_of_group(group, brush.lens, brush.plain, draft)
            yield from self._store.prepare(detail, group, group.placed(detail))

    def meshes(self, group: PieceGroup, brush: CubeBrush, draft: bool = False) -> list[MeshBuffers]:
        """Return the uploaded meshes of the pieces to outline, building them at once if need be."""
        detail = detail_of_group(group, brush.lens, brush.plain, draft)
        return [self._store.get(detail, group, lambda: mesh_of(group.placed(detail)))]

    def masking(self, group: PieceGroup, brush: CubeBrush, board: DepthMap) -> Steps:
        """Yield steps that draw some pieces' silhouette on a canvas that is kept for `drawing`.

        The silhouette marks the parts that the board hides. No canvas is bound after the last step.
        """
        self._mask.start(brush.lens.size, None)
        depths = _depth_range(group, brush.lens)
        meshes = self.meshes(group, brush)
        yield from drawn_on(self._mask, brush.mask(meshes, board, depths))
        yield

    def drawing(self, group: PieceGroup, brush: CubeBrush) -> Steps:
        """Yield steps that outline the silhouette from `masking`, and tint its hidden parts."""
        lens = brush.lens
        width = min(brush.line * 1.9 + lens.focal / lens.pose.distance / 120, brush.line * 3)
        depth_step = max(_INNER_RIM_DEPTH / _depth_range(group, lens)[1], 2 / 255)
        patches = patches_of(group, lens)
        steps = [[box] for box in patches] if brush.short_steps else [patches]
        for boxes in steps:
            program = program_of(self._painter, "shaders/box.vert", "rim.frag")
            program.use(width=width, depth_step=depth_step, wash=brush.look.wash)
            start_flat_drawing(blend=True)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._mask.texture)
            for box in boxes:
                self._painter.fill(program, box, lens.size)
            yield

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._store.release()
        self._mask.release()


def patches_of(group: PieceGroup, lens: Lens) -> list[Box]:
    """Return boxes of pixels that do not overlap, and together cover some pieces' cells.

    The boxes lie on a coarse grid, so they may reach beyond the picture's top and right edges.
    """
    width, height = lens.size
    seen = lens.project(group.points)
    seen = seen[seen[:, 2] > lens.near - 1]
    reach = 0.85 * lens.focal / np.maximum(seen[:, 2:] - 0.5, 0.1) + 4
    middles = seen[:, :2] * (1, -1) + (0, height)
    corners = np.hstack([middles - reach, middles + reach + _PATCH]) // _PATCH
    touched = np.zeros((height // _PATCH + 1, width // _PATCH + 1), bool)
    for left, bottom, right, top in np.maximum(corners, 0).astype(int).tolist():
        touched[bottom:top, left:right] = True
    rows, ends = np.nonzero(np.diff(touched, prepend=False, append=False))
    runs = zip(rows[::2].tolist(), ends[::2].tolist(), ends[1::2].tolist(), strict=True)
    return [
        (start * _PATCH, row * _PATCH, (end - start) * _PATCH, _PATCH) for row, start, end in runs
    ]


def _depth_range(group: PieceGroup, lens: Lens) -> tuple[float, float]:
    """Return the greatest depth from the eye that some pieces reach, and the depth that they span.

    Both are in cells.
    """
    depths = lens.project(group.points)[:, 2]
    nearest = max(float(depths.min()) - 1, lens.near)
    farthest = max(float(depths.max()), nearest) + 1
    return farthest, farthest - nearest
