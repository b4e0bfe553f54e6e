"""Meshes in the graphics card's memory."""

import ctypes
from collections.abc import Sequence

import numpy as np
from OpenGL import GL

from hyperburg.scene.cubes.mesh import Mesh
from hyperburg.scene.cubes.parts import Layer

_FLOAT = 4
_FIELD_ATTRIBUTES = (3, 3, 4, 2)  # The columns of `shapes`, as `field.vert` reads them.


def describe_vertices(widths: Sequence[int]) -> None:
    """Tell the bound vertex array how the bound buffer's rows of floats divide into attributes."""
    for place, width in enumerate(widths):
        start = ctypes.c_void_p(_FLOAT * sum(widths[:place]))
        GL.glEnableVertexAttribArray(place)
        GL.glVertexAttribPointer(place, width, GL.GL_FLOAT, False, _FLOAT * sum(widths), start)


class MeshBuffers:
    """All of a mesh's layers in one pair of buffers."""

    def __init__(self, mesh: Mesh) -> None:
        self._array = GL.glGenVertexArrays(1)
        self._buffers = GL.glGenBuffers(2)
        self._spans: list[tuple[int, ctypes.c_void_p]] = []
        indices, first_vertex, first_index = [], 0, 0
        for shape in mesh.layers:
            self._spans.append((len(shape.indices), ctypes.c_void_p(_FLOAT * first_index)))
            indices.append(shape.indices + np.uint32(first_vertex))
            first_vertex += len(shape.vertices)
            first_index += len(shape.indices)
        GL.glBindVertexArray(self._array)
        targets = GL.GL_ARRAY_BUFFER, GL.GL_ELEMENT_ARRAY_BUFFER
        contents = np.concatenate([s.vertices for s in mesh.layers]), np.concatenate(indices)
        for target, buffer, data in zip(targets, self._buffers, contents, strict=True):
            GL.glBindBuffer(target, buffer)
            GL.glBufferData(target, data.nbytes, data if data.size else None, GL.GL_STATIC_DRAW)
        describe_vertices(_FIELD_ATTRIBUTES)

    def has(self, layer: Layer) -> bool:
        return bool(self._spans[layer][0])

    def draw(self, layer: Layer) -> None:
        count, start = self._spans[layer]
        GL.glBindVertexArray(self._array)
        mode = GL.GL_LINES if layer is Layer.LINES else GL.GL_TRIANGLES
        GL.glDrawElements(mode, count, GL.GL_UNSIGNED_INT, start)

    def release(self) -> None:
        GL.glDeleteVertexArrays(1, [self._array])
        GL.glDeleteBuffers(2, self._buffers)


class Uploaded:
    """The buffers of one mesh at a time, uploaded again only when it is another mesh."""

    def __init__(self) -> None:
        self._held: tuple[Mesh, MeshBuffers] | None = None

    def of(self, mesh: Mesh) -> MeshBuffers:
        if not self._held or self._held[0] is not mesh:
            self.release()
            self._held = mesh, MeshBuffers(mesh)
        return self._held[1]

    def release(self) -> None:
        if self._held:
            self._held[1].release()
            self._held = None
