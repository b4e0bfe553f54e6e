"""Draws the chips' stars, over everything else."""

from collections.abc import Sequence

import numpy as np

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import describe_vertices
from hyperburg.graphics.render.cubes.depth import DepthMap
from hyperburg.graphics.render.cubes.passes import program_of
from hyperburg.graphics.render.painter import Painter, start_flat_drawing
from hyperburg.graphics.scene.cubes.stars import SeenStar
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.star_shape import star_dimensions

_ATTRIBUTES = (4, 4, 3)
_OWN_DEPTH = 0.55
"""What hides a chip's foot by less than this many cells is taken to be the chip's own piece."""


class StarPainter:
    """Draws stars. The shader makes hollow those whose foot the board hides."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._array = gl.create(gl.glGenVertexArrays)
        self._buffer = gl.create(gl.glGenBuffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        describe_vertices(_ATTRIBUTES)
        for place in range(len(_ATTRIBUTES)):
            gl.glVertexAttribDivisor(place, 1)

    def draw(self, stars: Sequence[SeenStar], lens: Lens, board: DepthMap) -> None:
        """Draw the chips' stars into the viewport, which must show the picture of `lens`.

        A star is hollow if the depths in `board` hide its foot.
        """
        if not stars:
            return
        rows = [
            (*place, star.color + 1, star.large, *star_dimensions(star.color))
            for star, *place in stars
        ]
        data = np.array(rows, np.float32)
        program = program_of(self._painter, "depth.glsl star.vert", "star.frag")
        program.use(size=lens.size, **board.bind(lens, _OWN_DEPTH))
        start_flat_drawing(blend=True)
        gl.glBindVertexArray(self._array)
        gl.fill_buffer(gl.GL_ARRAY_BUFFER, self._buffer, data, gl.GL_STREAM_DRAW)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(stars))

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteVertexArrays, self._array)
        gl.delete(gl.glDeleteBuffers, self._buffer)
