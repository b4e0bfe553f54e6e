"""One world's paintings in the graphics card's memory: each is sent when it is first drawn."""

from collections.abc import Iterable

import numpy as np
from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.scene.land.art import props
from hyperburg.graphics.scene.land.art.ground import SIZE, Pixels
from hyperburg.graphics.scene.land.gallery import Gallery

PAINTINGS_UNIT = 1
REGIONS_UNIT = 2
SHADOWS_UNIT = 3
FOOTING_UNIT = 4
"""Texture units. Unit 0 is left to the rest of the program."""

_ARRAY = GL.GL_TEXTURE_2D_ARRAY
_LEVELS = 7


def bind(unit: int, texture: int, target: int = GL.GL_TEXTURE_2D) -> None:
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    GL.glBindTexture(target, texture)
    GL.glActiveTexture(GL.GL_TEXTURE0)


def _new_array(layers: int, levels: int, inner: int, outer: int) -> int:
    texture = int(GL.glGenTextures(1))
    GL.glBindTexture(_ARRAY, texture)
    for level in range(levels):
        side = SIZE >> level
        GL.glTexImage3D(
            _ARRAY, level, inner, side, side, layers, 0, outer, GL.GL_UNSIGNED_BYTE, None
        )
    for name, value in (
        (GL.GL_TEXTURE_MAX_LEVEL, levels - 1),
        (GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST if levels > 1 else GL.GL_NEAREST),
        (GL.GL_TEXTURE_MAG_FILTER, GL.GL_LINEAR if levels > 1 else GL.GL_NEAREST),
        (GL.GL_TEXTURE_WRAP_S, GL.GL_CLAMP_TO_EDGE),
        (GL.GL_TEXTURE_WRAP_T, GL.GL_CLAMP_TO_EDGE),
    ):
        GL.glTexParameteri(_ARRAY, name, value)
    return texture


def _send(layer: int, level: int, pixels: Pixels, order: int) -> None:
    side = len(pixels)
    data = pixels.tobytes()
    GL.glTexSubImage3D(_ARRAY, level, 0, 0, layer, side, side, 1, order, GL.GL_UNSIGNED_BYTE, data)


def _halved(pixels: Pixels) -> Pixels:
    """GL could make mipmaps itself, but only of all the layers at once."""
    rows = pixels[::2].astype(np.uint16) + pixels[1::2]
    return np.asarray((rows[:, ::2] + rows[:, 1::2] + 2) >> 2, np.uint8)


class Atlas:
    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery
        self.models: dict[int, MeshBuffers] = {}
        self._paintings = _new_array(len(gallery.kinds), _LEVELS, GL.GL_RGBA8, GL.GL_RGBA)
        self._regions = _new_array(len(gallery.kinds), 1, GL.GL_R8, GL.GL_RED)
        self._sent: dict[int, Pixels] = {}

    def load(self, kinds: Iterable[int]) -> None:
        """Bring some kinds up to date."""
        for kind in kinds:
            painting = self.gallery.painting(kind)
            if self._sent.get(kind) is painting.ground:
                continue
            pixels = self._sent[kind] = painting.ground
            GL.glBindTexture(_ARRAY, self._regions)
            _send(kind, 0, painting.labels, GL.GL_RED)
            GL.glBindTexture(_ARRAY, self._paintings)
            for level in range(_LEVELS):
                _send(kind, level, pixels, GL.GL_RGBA)
                pixels = _halved(pixels)
            if painting.models:
                self.models[kind] = MeshBuffers([painting.models.mesh], props.ATTRIBUTES)

    def bind(self) -> None:
        bind(PAINTINGS_UNIT, self._paintings, _ARRAY)
        bind(REGIONS_UNIT, self._regions, _ARRAY)

    def release(self) -> None:
        GL.glDeleteTextures([self._paintings, self._regions])
        for buffers in self.models.values():
            buffers.release()
