"""What every kind of picture draws alike: the sky, the chips, and one canvas on another."""

from collections.abc import Sequence
from functools import cache

from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers, describe_vertices
from hyperburg.graphics.render.canvas import Box, Canvas
from hyperburg.graphics.render.program import ShaderProgram
from hyperburg.graphics.scene import sky
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.stars import SeenStar, star_triangles


class Painter:
    """The shared programs and shapes. One serves every picture of a context."""

    def __init__(self) -> None:
        self.program = cache(ShaderProgram)
        """Each is compiled when first needed."""
        self._star_array = GL.glGenVertexArrays(1)
        self._star_buffer = GL.glGenBuffers(1)
        self._no_vertices = GL.glGenVertexArrays(1)
        self._backdrop = cache(lambda fine: MeshBuffers([sky.backdrop(fine)], sky.ATTRIBUTES))

    def sky(self, lens: Lens, fine: bool = True) -> None:
        """Behind all else: it is as deep as a depth can be."""
        self._flat(blend=False)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_LEQUAL)
        program = self.program("shaders/sky.vert", "shaders/flat.frag")
        program.use(placing=sky.placing(lens), width=sky.WIDTH)
        backdrop = self._backdrop(fine)
        backdrop.draw(backdrop.span())

    def stars(self, lens: Lens, stars: Sequence[SeenStar]) -> None:
        triangles = star_triangles(lens.size, stars)
        if len(triangles):
            self._flat(blend=False)
            self.program("shaders/flat.vert", "shaders/flat.frag").use()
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
        self.program("shaders/copy.vert", "shaders/copy.frag").use(opacity=opacity)
        GL.glBindTexture(GL.GL_TEXTURE_2D, canvas.texture)
        GL.glBindVertexArray(self._no_vertices)
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
        GL.glDisable(GL.GL_SCISSOR_TEST)

    def veil(self, box: Box) -> None:
        """Blend the program in use over a box, where the depth that it gives passes the test."""
        self._flat(blend=True)
        scissor = (
            GL.glGetIntegerv(GL.GL_SCISSOR_BOX) if GL.glIsEnabled(GL.GL_SCISSOR_TEST) else None
        )
        GL.glEnable(GL.GL_SCISSOR_TEST)
        GL.glScissor(*box)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_LEQUAL)
        GL.glDepthMask(False)
        GL.glBindVertexArray(self._no_vertices)
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
        GL.glDepthMask(True)
        if scissor is None:
            GL.glDisable(GL.GL_SCISSOR_TEST)
        else:
            GL.glScissor(*scissor)

    def finish(self) -> None:
        """Wait until all is drawn, so that it can be timed."""
        GL.glFinish()

    def _flat(self, blend: bool) -> None:
        GL.glDisable(GL.GL_DEPTH_TEST)
        GL.glDisable(GL.GL_CULL_FACE)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)
