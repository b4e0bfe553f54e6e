"""Pictures off screen, which are kept until what they show changes; and boxes within them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import Color
from hyperburg.graphics.render import gl

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, bottom, width and height, as GL counts them."""


def joined(first: Box | None, second: Box | None) -> Box | None:
    """Return the smallest box that holds two boxes. One that is None or empty is ignored."""
    if not (first and first[2]):
        return second or first
    if not (second and second[2]):
        return first
    left = min(first[0], second[0])
    bottom = min(first[1], second[1])
    right, top = (max(box[axis] + box[axis + 2] for box in (first, second)) for axis in (0, 1))
    return left, bottom, right - left, top - bottom


def clipped(box: Box, size: Size) -> Box:
    """Return the part of a box that lies within a picture of this size."""
    left = max(box[0], 0)
    bottom = max(box[1], 0)
    return (
        left,
        bottom,
        min(box[0] + box[2], size[0]) - left,
        min(box[1] + box[3], size[1]) - bottom,
    )


def new_texture(smooth: bool) -> int:
    """Create and bind an empty texture. A `smooth` one is interpolated between its pixels."""
    texture = gl.create(gl.glGenTextures)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    for name in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_LINEAR if smooth else gl.GL_NEAREST)
    for name in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_CLAMP_TO_EDGE)
    return texture


def fill_texture(
    texture: int, size: Size, pixels: NDArray[np.uint8] | None, order: int = gl.GL_RGBA
) -> None:
    """Give a texture a size and its pixels, or with None leave their colors undefined."""
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    data = None if pixels is None else pixels.tobytes()
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, order, gl.GL_UNSIGNED_BYTE, data)


def read_pixels(size: Size, framebuffer: int = 0) -> NDArray[np.uint8]:
    """Return a framebuffer's red, green and blue, top row first. The window's is number 0."""
    return _read_rgba(size, framebuffer)[:, :, :3]


def _read_rgba(size: Size, framebuffer: int) -> NDArray[np.uint8]:
    """Return a framebuffer's red, green, blue and alpha, top row first."""
    rows = np.empty((size[1], size[0], 4), np.uint8)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer)
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rows)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
    return rows[::-1]


def clear_box(box: Box, color: Color) -> None:
    """Fill a box of the bound framebuffer with a color."""
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(*box)
    gl.glClearColor(*color, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glDisable(gl.GL_SCISSOR_TEST)


class Canvas:
    """A picture off screen.

    With `smooth`, it is drawn with four samples a pixel and then resolved into `texture`. With
    `filtered`, that texture is read smoothly between its pixels, as when it is stretched.

    The samples take eight times the memory of the texture. A smooth canvas can borrow those of a
    smooth `lender`, if it has the lender's size and neither is begun while the other is unfinished.
    """

    def __init__(
        self, smooth: bool, filtered: bool = False, lender: "Canvas | None" = None
    ) -> None:
        self.size: Size = (0, 0)
        self.opaque = True
        self._box: Box | None = None
        self.texture = new_texture(smooth=filtered)
        self._samples = min(4, *gl.integers(gl.glGetIntegerv, gl.GL_MAX_SAMPLES)) if smooth else 0
        self._framebuffers = gl.create(gl.glGenFramebuffers), gl.create(gl.glGenFramebuffers)
        self._renderbuffers = gl.create(gl.glGenRenderbuffers), gl.create(gl.glGenRenderbuffers)
        self.framebuffer = int(self._framebuffers[0])
        self._target: int = int(self._framebuffers[1 if self._samples else 0])
        self._borrows_samples = False
        if lender and self._samples:
            self._target = lender._target
            self._borrows_samples = True

    @contextmanager
    def drawing(self, size: Size, ground: Color | None, box: Box | None = None) -> Iterator[None]:
        """Draw a whole new picture, on a color or on nothing. Only `box` changes, if given."""
        self.start(size, ground, box)
        with self.resumed():
            yield
            self.resolve()

    def start(self, size: Size, ground: Color | None, box: Box | None = None) -> None:
        """Begin a picture. Until `resolve`, a smooth canvas shows its last one of this size."""
        if size != self.size:
            self._resize(size)
        self.opaque = ground is not None
        self._box = box
        with self.resumed():
            gl.glClearColor(*((*ground, 1) if ground else (0, 0, 0, 0)))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)

    @contextmanager
    def resumed(self) -> Iterator[None]:
        """Bind the canvas, to draw more of the picture that `start` began."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glViewport(0, 0, *self.size)
        if self._box:
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(*self._box)
        try:
            yield
        finally:
            gl.glDisable(gl.GL_SCISSOR_TEST)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def resolve(self) -> None:
        """End the picture, so that `texture` shows it. Call this within `resumed`."""
        if self._samples:
            left, bottom, width, height = self._box or (0, 0, *self.size)
            corners = left, bottom, left + width, bottom + height
            gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self.framebuffer)
            gl.glBlitFramebuffer(*corners, *corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    @contextmanager
    def retouching(self) -> Iterator[None]:
        """Bind the finished picture, to draw on top of it with no depth and no samples."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glViewport(0, 0, *self.size)
        yield
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def make_opaque(self) -> None:
        """Make the texture read as opaque, for a canvas that a panel shows.

        Otherwise Mesa 22's software renderer, which takes a short cut for plain textures, leaves
        square holes in it.
        """
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.texture)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_SWIZZLE_A, gl.GL_ONE)

    def pixels(self) -> NDArray[np.uint8]:
        """Return the finished picture's red, green and blue, top row first."""
        return read_pixels(self.size, self.framebuffer)

    def rgba(self) -> NDArray[np.uint8]:
        """Return the finished picture's premultiplied colors and its alpha, top row first."""
        return _read_rgba(self.size, self.framebuffer)

    def opaque_bytes(self) -> bytes:
        """Return the picture as opaque RGBA, bottom row first, as a texture takes it."""
        rows = self.pixels()[::-1]
        return np.dstack([rows, np.full(rows.shape[:2], 255, np.uint8)]).tobytes()

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteFramebuffers, *self._framebuffers)
        gl.delete(gl.glDeleteRenderbuffers, *self._renderbuffers)
        gl.delete(gl.glDeleteTextures, self.texture)

    def _resize(self, size: Size) -> None:
        """Allocate the texture, the depth buffer and any samples for a new size."""
        self.size = size
        # Mesa's software renderer stretches a draft twice as fast in the window's own order.
        # A texture that samples are resolved into keeps theirs, as GL asks for equal formats.
        fill_texture(self.texture, size, None, gl.GL_RGBA if self._samples else gl.GL_BGRA)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture, 0
        )
        if self._borrows_samples:
            return
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        stores = [(gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT)]
        if self._samples:
            stores.append((gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0))
        for buffer, (kind, attachment) in zip(self._renderbuffers, stores, strict=False):
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, self._samples, kind, *size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, buffer)
