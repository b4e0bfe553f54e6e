"""Meshes in the graphics card's memory."""

import ctypes
from collections.abc import Sequence

import numpy as np

from hyperburg.graphics.render import gl
from hyperburg.graphics.scene.geometry import ATTRIBUTES, Geometry

_BYTES = 4  # Of a float, and of an index.


def describe_vertices(widths: Sequence[int]) -> None:
    """Tell the bound vertex array how the bound buffer's rows of floats divide into attributes."""
    for place, width in enumerate(widths):
        start = ctypes.c_void_p(_BYTES * sum(widths[:place]))
        gl.glEnableVertexAttribArray(place)
        gl.glVertexAttribPointer(place, width, gl.GL_FLOAT, False, _BYTES * sum(widths), start)


class MeshBuffers:
    """A mesh's layers, one after another in one pair of buffers."""

    def __init__(self, layers: Sequence[Geometry], attributes: Sequence[int] = ATTRIBUTES) -> None:
        self._array = gl.create(gl.glGenVertexArrays)
        self._buffers = gl.create(gl.glGenBuffers), gl.create(gl.glGenBuffers)
        self._starts = [0]
        indices = []
        first_vertex = 0
        for layer in layers:
            self._starts.append(self._starts[-1] + len(layer.indices))
            indices.append(layer.indices + np.uint32(first_vertex))
            first_vertex += len(layer.vertices)
        gl.glBindVertexArray(self._array)
        targets = gl.GL_ARRAY_BUFFER, gl.GL_ELEMENT_ARRAY_BUFFER
        contents = np.concatenate([layer.vertices for layer in layers]), np.concatenate(indices)
        for target, buffer, data in zip(targets, self._buffers, contents, strict=True):
            gl.fill_buffer(target, buffer, data, gl.GL_STATIC_DRAW)
        describe_vertices(attributes)
        self.bytes = sum(data.nbytes for data in contents)

    def span(self, first: int = 0, last: int = 0) -> range:
        """Return the range of indices that holds the layers `first` to `last`, inclusive."""
        return range(self._starts[first], self._starts[last + 1])

    def draw(self, span: range, lines: bool = False) -> None:
        """Draw a range of the mesh's indices with the current program, as triangles or lines."""
        gl.glBindVertexArray(self._array)
        mode = gl.GL_LINES if lines else gl.GL_TRIANGLES
        start = ctypes.c_void_p(_BYTES * span.start)
        gl.glDrawElements(mode, len(span), gl.GL_UNSIGNED_INT, start)

    def draw_copies(self, count: int) -> None:
        """Draw the first layer `count` times. The shader tells the copies apart."""
        gl.glBindVertexArray(self._array)
        gl.glDrawElementsInstanced(
            gl.GL_TRIANGLES, self._starts[1], gl.GL_UNSIGNED_INT, None, count
        )

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteVertexArrays, self._array)
        gl.delete(gl.glDeleteBuffers, *self._buffers)
