"""One world's tile paintings in the graphics card's memory, each uploaded when first drawn."""

from collections.abc import Iterable

import numpy as np

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import bind_texture
from hyperburg.graphics.scene.land.art import props
from hyperburg.graphics.scene.land.art.ground import SIZE, Pixels
from hyperburg.graphics.scene.land.painting_cache import PaintingCache

# Texture units. Unit 0 is left to the rest of the program.
PAINTINGS_UNIT = 1
REGIONS_UNIT = 2
SHADOWS_UNIT = 3
ANCHORS_UNIT = 4

_ARRAY = gl.GL_TEXTURE_2D_ARRAY
_MIPMAP_LEVELS = 7


def _new_texture_array(layers: int, levels: int, stored_as: int, channels: int) -> int:
    """Allocate an array texture of tile-sized layers, and return its number.

    `levels` counts its mipmaps. With only one, the texture is not interpolated.
    """
    texture = gl.create(gl.glGenTextures)
    gl.glBindTexture(_ARRAY, texture)
    for level in range(levels):
        side = SIZE >> level
        gl.glTexImage3D(
            _ARRAY, level, stored_as, side, side, layers, 0, channels, gl.GL_UNSIGNED_BYTE, None
        )
    for name, value in (
        (gl.GL_TEXTURE_MAX_LEVEL, levels - 1),
        (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST if levels > 1 else gl.GL_NEAREST),
        (gl.GL_TEXTURE_MAG_FILTER, gl.GL_LINEAR if levels > 1 else gl.GL_NEAREST),
        (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
        (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
    ):
        gl.glTexParameteri(_ARRAY, name, value)
    return texture


def _upload_layer(layer: int, level: int, pixels: Pixels, channels: int) -> None:
    """Fill one mipmap level of one layer of the bound array texture."""
    side = len(pixels)
    gl.glTexSubImage3D(
        _ARRAY, level, 0, 0, layer, side, side, 1, channels, gl.GL_UNSIGNED_BYTE, pixels.tobytes()
    )


def _next_mipmap(pixels: Pixels) -> Pixels:
    """Return an image at half its size. GL could do this, but only for all layers at once."""
    rows = pixels[::2].astype(np.uint16) + pixels[1::2]
    return np.asarray((rows[:, ::2] + rows[:, 1::2] + 2) >> 2, np.uint8)


class TileAtlas:
    """The textures and the prop meshes of one world's tiles. Each kind of tile has one layer."""

    def __init__(self, paintings: PaintingCache) -> None:
        self._paintings = paintings
        self.models: dict[int, MeshBuffers] = {}
        layers = len(paintings.kinds)
        self._grounds = _new_texture_array(layers, _MIPMAP_LEVELS, gl.GL_RGBA8, gl.GL_RGBA)
        self._regions = _new_texture_array(layers, 1, gl.GL_R8, gl.GL_RED)
        self._uploaded: dict[int, Pixels] = {}

    def upload(self, kinds: Iterable[int]) -> None:
        """Upload the textures and prop meshes of some kinds of tile, unless they are up to date.

        A painting that is still a sketch has no props, and is uploaded again once it has changed.
        """
        for kind in kinds:
            painting = self._paintings.painting(kind)
            if self._uploaded.get(kind) is painting.ground:
                continue
            self._uploaded[kind] = painting.ground
            gl.glBindTexture(_ARRAY, self._regions)
            _upload_layer(kind, 0, painting.labels, gl.GL_RED)
            gl.glBindTexture(_ARRAY, self._grounds)
            pixels = painting.ground
            for level in range(_MIPMAP_LEVELS):
                _upload_layer(kind, level, pixels, gl.GL_RGBA)
                pixels = _next_mipmap(pixels)
            if painting.models:
                self.models[kind] = MeshBuffers([painting.models.mesh], props.ATTRIBUTES)

    def bind(self) -> None:
        """Bind the tiles' ground textures and their maps of features to their texture units."""
        bind_texture(PAINTINGS_UNIT, self._grounds, _ARRAY)
        bind_texture(REGIONS_UNIT, self._regions, _ARRAY)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteTextures, self._grounds, self._regions)
        for buffers in self.models.values():
            buffers.release()
