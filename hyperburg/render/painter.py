"""The passes that draw meshes and stars. One painter serves every picture of a context."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from hyperburg.render.buffers import MeshBuffers, describe_vertices
from hyperburg.render.canvas import Box, Canvas, fill_texture, new_texture
from hyperburg.render.program import Program
from hyperburg.scene.cubes.parts import Layer
from hyperburg.scene.cubes.views import Look
from hyperburg.scene.lens import Lens
from hyperburg.scene.shapes import Floats
from hyperburg.scene.stars import Star, star_triangles

_UNTURNED = np.eye(3)


class Placing(NamedTuple):
    """Where a mesh is drawn, if not where it was built."""

    offset: tuple[float, float, float] = (0, 0, 0)
    scale: float = 1.0
    turn: Floats = _UNTURNED


class Painter:
    def __init__(self) -> None:
        self._program = cache(Program)  # Each is compiled when first needed.
        self._emphasis = new_texture(smooth=False)
        self._emphasized: NDArray[np.uint8] | None = None
        self._star_array, self._star_buffer = GL.glGenVertexArrays(1), GL.glGenBuffers(1)
        self._no_vertices = GL.glGenVertexArrays(1)
        self._uniforms: dict[str, Any] = {}
        self._look = Look()
        self._line = 1.0
        self.emphasize(np.zeros((1, 8, 4), np.uint8))

    def emphasize(self, table: NDArray[np.uint8]) -> None:
        """Use a stage's emphasis for what is drawn next."""
        if table is not self._emphasized:
            fill_texture(self._emphasis, (table.shape[1], table.shape[0]), table)
            self._emphasized = table

    def begin(
        self, lens: Lens, look: Look, line: float = 1, placing: Placing | None = None
    ) -> None:
        """Start a layer, in front of all that is drawn so far. `line` scales its outlines."""
        placing, distance = placing or Placing(), lens.pose.distance
        self._look, self._line = look, line
        self._uniforms = {
            "matrix": lens.matrix,
            "basis": lens.basis.T,
            "turn": placing.turn.T,
            "place": (*placing.offset, placing.scale),
            "fog_range": (distance * 0.82, distance * 1.27, 0.8 * look.fog),
            "scenery": look.scenery,
            "white": look.white,
            "holders": float(look.holders),
            "swell": 0.0,
            "edge_scale": lens.focal / distance * line * 0.45,
        }
        GL.glBindTexture(GL.GL_TEXTURE_2D, self._emphasis)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glDepthFunc(GL.GL_LEQUAL)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        GL.glDisable(GL.GL_BLEND)
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT)

    def contents(self, meshes: Sequence[MeshBuffers]) -> None:
        """What is inside the cubes."""
        look = self._look
        if look.holders:
            GL.glCullFace(GL.GL_FRONT)
            self._draw("rim", meshes, Layer.BODIES, swell=0.013)
            GL.glCullFace(GL.GL_BACK)
        self._draw("body", meshes, Layer.BODIES)
        self._draw("plain", meshes, Layer.LINES, opacity=0.9)
        self._nearest("solid", meshes, Layer.SOLIDS, opacity=look.solid, line_width=self._line)

    def sketch(self, close: Sequence[MeshBuffers], far: Sequence[MeshBuffers]) -> None:
        """Contents and glass in one pass each, with no patterns; what is far has no glass."""
        everything, look = [*close, *far], self._look
        self._draw("plain", everything, Layer.SOLIDS, opacity=look.solid)
        self._draw("plain", everything, Layer.BODIES, opacity=1.0)
        self._draw("plain", far, Layer.LINES, opacity=0.6)
        GL.glFlush()  # A software renderer then starts on its other threads, while Python goes on.
        # With no depth pass a few hidden faces show through, which motion hides.
        GL.glEnable(GL.GL_BLEND)
        GL.glEnable(GL.GL_POLYGON_OFFSET_FILL)
        GL.glPolygonOffset(-1, -1)
        self._draw("pane", close, Layer.GLASS, **self._glass(look.glass, look.edge))
        GL.glDisable(GL.GL_POLYGON_OFFSET_FILL)
        GL.glFlush()

    def far_edges(self, meshes: Sequence[MeshBuffers], strength: float) -> None:
        """The edges on the far side of the cubes, which make them read as glass."""
        GL.glCullFace(GL.GL_FRONT)
        self._blended("glass", meshes, Layer.GLASS, **self._glass(0, self._look.edge * strength))
        GL.glCullFace(GL.GL_BACK)

    def glass(self, meshes: Sequence[MeshBuffers]) -> None:
        """The nearest outer faces. They lie in front of every content, so they start afresh."""
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT)
        self._nearest(
            "glass", meshes, Layer.GLASS, **self._glass(self._look.glass, self._look.edge)
        )

    def stars(self, lens: Lens, stars: Sequence[Star]) -> None:
        triangles = star_triangles(lens, stars)
        if len(triangles):
            self._flat(blend=False)
            self._program("flat.vert", "flat.frag").use()
            GL.glBindVertexArray(self._star_array)
            GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self._star_buffer)
            GL.glBufferData(GL.GL_ARRAY_BUFFER, triangles.nbytes, triangles, GL.GL_STREAM_DRAW)
            describe_vertices((2, 3))
            GL.glDrawArrays(GL.GL_TRIANGLES, 0, len(triangles))

    def lay(self, canvas: Canvas, onto: Box, only: Box | None = None, opacity: float = 1) -> None:
        """Put a canvas on a part of the bound framebuffer. `only` is the part of it that counts."""
        self._flat(blend=opacity < 1 or not canvas.opaque)
        GL.glViewport(*onto)
        if only:
            GL.glEnable(GL.GL_SCISSOR_TEST)
            GL.glScissor(onto[0] + only[0], onto[1] + only[1], only[2], only[3])
        self._program("copy.vert", "copy.frag").use(opacity=opacity)
        GL.glBindTexture(GL.GL_TEXTURE_2D, canvas.texture)
        GL.glBindVertexArray(self._no_vertices)
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
        GL.glDisable(GL.GL_SCISSOR_TEST)

    def finish(self) -> None:
        """Wait until all is drawn, so that it can be timed."""
        GL.glFinish()

    def _flat(self, blend: bool) -> None:
        GL.glDisable(GL.GL_DEPTH_TEST)
        GL.glDisable(GL.GL_CULL_FACE)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)

    def _glass(self, opacity: float, edge: float) -> dict[str, Any]:
        width, color = self._line * self._look.edge_width, (*self._look.edge_color, edge)
        return {"opacity": opacity, "line_width": width, "edge_color": color}

    def _draw(self, shader: str, meshes: Sequence[MeshBuffers], layer: Layer, **own: Any) -> None:
        meshes = [mesh for mesh in meshes if mesh.has(layer)]
        if meshes:
            program = self._program("field.vert", "surface.glsl", f"{shader}.frag")
            program.use(**(self._uniforms | own))
            for mesh in meshes:
                mesh.draw(layer)

    def _blended(
        self, shader: str, meshes: Sequence[MeshBuffers], layer: Layer, **own: Any
    ) -> None:
        GL.glEnable(GL.GL_BLEND)
        GL.glDepthMask(False)
        self._draw(shader, meshes, layer, **own)
        GL.glDepthMask(True)
        GL.glDisable(GL.GL_BLEND)

    def _nearest(
        self, shader: str, meshes: Sequence[MeshBuffers], layer: Layer, **own: Any
    ) -> None:
        """Blend only the nearest surface: it needs no sorting, and many layers would be mud."""
        GL.glColorMask(False, False, False, False)
        self._draw("depth", meshes, layer)
        GL.glColorMask(True, True, True, True)
        self._blended(shader, meshes, layer, **own)
