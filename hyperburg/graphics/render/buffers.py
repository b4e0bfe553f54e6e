"""Meshes in the graphics card's memory."""

import ctypes
from collections.abc import Sequence

import numpy as np
from OpenGL import GL
from OpenGL.raw.GL.VERSION.GL_1_1 import glDrawElements  # type: ignore[import-not-found]

from hyperburg.graphics.scene.geometry import ATTRIBUTES, Geometry

_BYTES = 4  # Of a float, and of an index.


def describe_vertices(widths: Sequence[int]) -> None:
    """Tell the bound vertex array how the bound buffer's rows of floats divide into attributes."""
    for place, width in enumerate(widths):
        start = ctypes.c_void_p(_BYTES * sum(widths[:place]))
        GL.glEnableVertexAttribArray(place)
        GL.glVertexAttribPointer(place, width, GL.GL_FLOAT, False, _BYTES * sum(widths), start)


class MeshBuffers:
    """A mesh's layers, one after another in one pair of buffers."""

    def __init__(self, layers: Sequence[Geometry], attributes: Sequence[int] = ATTRIBUTES) -> None:
        self._array = GL.glGenVertexArrays(1)
        self._buffers = GL.glGenBuffers(2)
        self._starts = [0]
        indices = []
        first_vertex = 0
        for layer in layers:
            self._starts.append(self._starts[-1] + len(layer.indices))
            indices.append(layer.indices + np.uint32(first_vertex))
            first_vertex += len(layer.vertices)
        GL.glBindVertexArray(self._array)
        targets = GL.GL_ARRAY_BUFFER, GL.GL_ELEMENT_ARRAY_BUFFER
        contents = np.concatenate([layer.vertices for layer in layers]), np.concatenate(indices)
        for target, buffer, data in zip(targets, self._buffers, contents, strict=True):
            GL.glBindBuffer(target, buffer)
            GL.glBufferData(target, data.nbytes, data if data.size else None, GL.GL_STATIC_DRAW)
        describe_vertices(attributes)
        self.bytes = sum(data.nbytes for data in contents)

    def span(self, first: int = 0, last: int = 0) -> range:
        """Return the range of indices that the layers from `first` to `last` take up."""
        return range(self._starts[first], self._starts[last + 1])

    def draw(self, span: range, lines: bool = False) -> None:
        """Draw a range of the indices with the program in use, as triangles or as lines."""
        GL.glBindVertexArray(self._array)
        mode = GL.GL_LINES if lines else GL.GL_TRIANGLES
        start = ctypes.c_void_p(_BYTES * span.start)
        # PyOpenGL's usual wrapper converts arrays, which takes longer than the call itself.
        glDrawElements(mode, len(span), GL.GL_UNSIGNED_INT, start)

    def draw_copies(self, count: int) -> None:
        """Draw the first layer `count` times. The shader tells the copies apart."""
        GL.glBindVertexArray(self._array)
        GL.glDrawElementsInstanced(
            GL.GL_TRIANGLES, self._starts[1], GL.GL_UNSIGNED_INT, None, count
        )

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        GL.glDeleteVertexArrays(1, [self._array])
        GL.glDeleteBuffers(2, self._buffers)
