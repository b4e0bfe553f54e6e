"""How far away the board is at each pixel, kept for what is drawn over the board afterwards."""

from typing import Any

from OpenGL import GL

from hyperburg.graphics.render.canvas import Box, Size, new_texture
from hyperburg.graphics.render.cubes.passes import program_of
from hyperburg.graphics.render.painter import Painter, start_flat_drawing
from hyperburg.graphics.render.program import Sampler
from hyperburg.graphics.scene.lens import SLOPE, Lens

_TOLERANCE = 0.1
"""A thing counts as hidden only this far behind the board, in cells: its own surface is there."""
_TOLERANCE_PIXELS = 2.5
"""On a slope a depth is off by about a pixel's width, so the width of so many is added."""


class DepthMap:
    """A copy of a canvas's depths, which shaders read through `depth.glsl`."""

    def __init__(self) -> None:
        self._texture = new_texture(smooth=False)
        self._framebuffer = int(GL.glGenFramebuffers(1))
        self._size: Size = (0, 0)

    def capture(self) -> None:
        """Copy the depths of the canvas that is being drawn on, which stays bound."""
        source = int(GL.glGetIntegerv(GL.GL_DRAW_FRAMEBUFFER_BINDING))
        _, _, width, height = map(int, GL.glGetIntegerv(GL.GL_VIEWPORT))
        if (width, height) != self._size:
            self._resize((width, height))
        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, source)
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, self._framebuffer)
        corners = 0, 0, width, height
        GL.glBlitFramebuffer(*corners, *corners, GL.GL_DEPTH_BUFFER_BIT, GL.GL_NEAREST)
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, source)

    def bind(self, lens: Lens, more_tolerance: float = 0) -> dict[str, Any]:
        """Bind the depths to the second texture unit, and return the uniforms of `depth.glsl`."""
        GL.glActiveTexture(GL.GL_TEXTURE1)
        GL.glBindTexture(GL.GL_TEXTURE_2D, self._texture)
        GL.glActiveTexture(GL.GL_TEXTURE0)
        per_cell_of_depth = _TOLERANCE_PIXELS * 2 * SLOPE / max(self._size[1], 1)
        return {
            "board_depth": Sampler(1),
            "clip": lens.depth_to_clip,
            "tolerance": (_TOLERANCE + more_tolerance, per_cell_of_depth),
        }

    def occlude(self, painter: Painter, lens: Lens, boxes: list[Box]) -> None:
        """Write the depths into boxes of the bound canvas, so that they hide what is drawn next."""
        program = program_of(painter, "shaders/box.vert", "depth.glsl occluder.frag")
        program.use(**self.bind(lens))
        start_flat_drawing(blend=False)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_ALWAYS)
        GL.glColorMask(False, False, False, False)
        for box in boxes:
            painter.fill(program, box, lens.size)
        GL.glColorMask(True, True, True, True)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        GL.glDeleteFramebuffers(1, [self._framebuffer])
        GL.glDeleteTextures([self._texture])

    def _resize(self, size: Size) -> None:
        """Allocate the texture anew. This leaves the map's own framebuffer bound."""
        self._size = size
        target = GL.GL_TEXTURE_2D
        GL.glBindTexture(target, self._texture)
        layout = GL.GL_DEPTH_COMPONENT, GL.GL_UNSIGNED_INT
        GL.glTexImage2D(target, 0, GL.GL_DEPTH_COMPONENT24, *size, 0, *layout, None)
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self._framebuffer)
        GL.glFramebufferTexture2D(
            GL.GL_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT, target, self._texture, 0
        )
        # OpenGL 3.3 calls a framebuffer with no colors complete only once it is told so.
        GL.glDrawBuffer(GL.GL_NONE)
        GL.glReadBuffer(GL.GL_NONE)
