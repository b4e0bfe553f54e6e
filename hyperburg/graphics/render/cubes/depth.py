"""How far away the board is at each pixel, kept for what is drawn over the board afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.canvas import Box, Size, bind_texture, new_texture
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
        self._framebuffer = gl.create(gl.glGenFramebuffers)
        self._size: Size = (0, 0)

    def capture(self) -> None:
        """Copy the depth buffer of the bound canvas into this map. The canvas stays bound."""
        [source] = gl.integers(gl.glGetIntegerv, gl.GL_DRAW_FRAMEBUFFER_BINDING)
        _, _, width, height = gl.integers(gl.glGetIntegerv, gl.GL_VIEWPORT, count=4)
        if (width, height) != self._size:
            self._resize((width, height))
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self._framebuffer)
        corners = 0, 0, width, height
        gl.glBlitFramebuffer(*corners, *corners, gl.GL_DEPTH_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, source)

    def clear(self, size: Size) -> None:
        """Empty the map and give it a size, so that depths can be drawn straight onto it."""
        if size != self._size:
            self._resize(size)
        with self.resumed():
            gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

    @contextmanager
    def resumed(self) -> Iterator[None]:
        """Bind the map as the framebuffer for a `with` block. Only the depths drawn are kept."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        gl.glViewport(0, 0, *self._size)
        yield
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def bind(self, lens: Lens, more_tolerance: float = 0) -> dict[str, Any]:
        """Bind the depths to the second texture unit, and return the uniforms of `depth.glsl`."""
        bind_texture(1, self._texture)
        per_cell_of_depth = _TOLERANCE_PIXELS * 2 * SLOPE / max(self._size[1], 1)
        return {
            "board_depth": Sampler(1),
            "clip": lens.depth_to_clip,
            "tolerance": (_TOLERANCE + more_tolerance, per_cell_of_depth),
        }

    def occlude(self, painter: Painter, lens: Lens, boxes: list[Box]) -> None:
        """Write the board's depths into boxes of the bound canvas, to hide what is drawn next."""
        program = program_of(painter, "shaders/box.vert", "depth.glsl occluder.frag")
        program.use(**self.bind(lens))
        start_flat_drawing(blend=False)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_ALWAYS)
        gl.glColorMask(False, False, False, False)
        for box in boxes:
            painter.fill(program, box, lens.size)
        gl.glColorMask(True, True, True, True)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteFramebuffers, self._framebuffer)
        gl.delete(gl.glDeleteTextures, self._texture)

    def _resize(self, size: Size) -> None:
        """Allocate the texture anew. This leaves the map's own framebuffer bound."""
        self._size = size
        target = gl.GL_TEXTURE_2D
        gl.glBindTexture(target, self._texture)
        layout = gl.GL_DEPTH_COMPONENT, gl.GL_UNSIGNED_INT
        gl.glTexImage2D(target, 0, gl.GL_DEPTH_COMPONENT24, *size, 0, *layout, None)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, target, self._texture, 0
        )
        # OpenGL 3.3 calls a framebuffer with no colors complete only once it is told so.
        gl.glDrawBuffer(gl.GL_NONE)
        gl.glReadBuffer(gl.GL_NONE)
