"""What every kind of picture draws alike: the sky, boxes, and one canvas on another."""

from collections.abc import Sequence
from functools import cache

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Box, Canvas, Size
from hyperburg.graphics.render.program import ShaderProgram
from hyperburg.graphics.scene import sky
from hyperburg.graphics.scene.confetti import Burst
from hyperburg.graphics.scene.lens import Lens

_SCRAPS_IN_A_BURST = 28
_SCRAP_POINTS = 4.5


class Painter:
    """The shared shader programs and shapes. One painter serves every picture of a GL context."""

    def __init__(self) -> None:
        self.program = cache(ShaderProgram)
        """Returns the program made of some shader files. Each is compiled when first needed."""
        self._no_vertices = gl.create(gl.glGenVertexArrays)
        self._backdrop = cache(lambda fine: MeshBuffers([sky.backdrop(fine)], sky.ATTRIBUTES))

    def sky(self, lens: Lens, fine: bool = True, night: float = 0, seconds: float = 0) -> None:
        """Draw the sky behind everything else, as it looks at `seconds` on the world's clock.

        `night` darkens it, from 0 to 1. Without `fine`, a simpler sky is drawn for a draft.
        """
        start_flat_drawing(blend=False)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        program = self.program("shaders/clock.glsl shaders/sky.vert", "shaders/flat.frag")
        program.use(
            placing=sky.placing(lens), width=sky.WIDTH, night=(*sky.NIGHT, night), seconds=seconds
        )
        backdrop = self._backdrop(fine)
        backdrop.draw(backdrop.span())

    def draw_canvas(
        self, canvas: Canvas, onto: Box, only: Box | None = None, opacity: float = 1
    ) -> None:
        """Draw a canvas stretched over the box `onto` of the bound framebuffer.

        With `only`, just that box changes. It is measured from the bottom left corner of `onto`.
        The viewport is left at `onto`.
        """
        start_flat_drawing(blend=opacity < 1 or not canvas.opaque)
        gl.glViewport(*onto)
        if only:
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(onto[0] + only[0], onto[1] + only[1], only[2], only[3])
        self.program("shaders/copy.vert", "shaders/copy.frag").use(opacity=opacity)
        gl.glBindTexture(gl.GL_TEXTURE_2D, canvas.texture)
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def fill(self, program: ShaderProgram, box: Box, size: Size) -> None:
        """Draw a rectangle of pixels with a shader program, in a viewport of this size.

        The program's vertex shader must be `box.vert`.
        """
        left, bottom, width, height = box
        across, up = size
        program.use(
            box=(left / across, bottom / up, (left + width) / across, (bottom + height) / up)
        )
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def confetti(self, bursts: Sequence[Burst], size: tuple[float, float]) -> None:
        """Draw bursts of confetti over the present viewport, which is `size` points large."""
        across = 2 / size[0]
        up = 2 / size[1]
        for (x, y), radius, share, color in bursts:
            start_flat_drawing(blend=False)
            self.program("shaders/confetti.vert", "shaders/flat.frag").use(
                burst=(x * across - 1, 1 - y * up, radius * across, radius * up),
                scrap=(_SCRAP_POINTS * across, _SCRAP_POINTS * up),
                share=share,
                player_color=color,
            )
            gl.glBindVertexArray(self._no_vertices)
            gl.glDrawArrays(gl.GL_TRIANGLES, 0, 6 * _SCRAPS_IN_A_BURST)

    def finish(self) -> None:
        """Wait until the graphics driver has drawn everything that it was told to."""
        gl.glFinish()


def start_flat_drawing(blend: bool) -> None:
    """Set GL's state for drawing with no depth. Colors that are blended must be premultiplied."""
    gl.glDisable(gl.GL_DEPTH_TEST)
    gl.glDisable(gl.GL_CULL_FACE)
    gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
    (gl.glEnable if blend else gl.glDisable)(gl.GL_BLEND)
