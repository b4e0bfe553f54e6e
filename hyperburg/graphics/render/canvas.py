"""Pictures off screen, which are kept until what they show changes; and boxes within them."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import Color
from hyperburg.graphics.render import gl

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, bottom, width and height, as GL counts them."""

LARGEST_WHOLE = 1_800_000
"""A picture of more pixels is worth drawing in bands. A board at 1920×1080 has fewer."""
BAND_PIXELS = 600_000

# How a renderbuffer is stored, and where it is attached.
_COLORS = gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0
_DEPTHS = gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT


def box_around_both(first: Box | None, second: Box | None) -> Box | None:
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
    """Return the part of a box that lies within a picture of this size.

    For a box that is wholly outside, the width or the height is zero or negative.
    """
    left = max(box[0], 0)
    bottom = max(box[1], 0)
    return (
        left,
        bottom,
        min(box[0] + box[2], size[0]) - left,
        min(box[1] + box[3], size[1]) - bottom,
    )


def bands_of(size: Size, box: Box | None = None) -> list[Box]:
    """Cut a picture, or a box of it, into strips of rows that can be drawn in little memory."""
    left, bottom, width, height = box or (0, 0, *size)
    rows = max(BAND_PIXELS // size[0], 1)
    top = bottom + height
    return [(left, row, width, min(rows, top - row)) for row in range(bottom, top, rows)]


def new_texture(smooth: bool) -> int:
    """Create and bind an empty texture, and return its number. A `smooth` one is interpolated."""
    texture = gl.create(gl.glGenTextures)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    for name in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_LINEAR if smooth else gl.GL_NEAREST)
    for name in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_CLAMP_TO_EDGE)
    return texture


def bind_texture(unit: int, texture: int, target: int = gl.GL_TEXTURE_2D) -> None:
    """Bind a texture to a unit, and leave unit 0 active."""
    gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
    gl.glBindTexture(target, texture)
    gl.glActiveTexture(gl.GL_TEXTURE0)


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
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, ctypes.c_void_p(rows.ctypes.data))
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
    return rows[::-1]


def clear_box(box: Box, color: Color) -> None:
    """Fill a box of the bound framebuffer with a color."""
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(*box)
    gl.glClearColor(*color, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glDisable(gl.GL_SCISSOR_TEST)


class _Samples:
    """A framebuffer with four colors and depths to a pixel, on which smooth pictures are drawn.

    It takes eight times the memory of a texture, so it has only as many rows as were ever needed.
    """

    def __init__(self) -> None:
        self.framebuffer = gl.create(gl.glGenFramebuffers)
        self._colors = gl.create(gl.glGenRenderbuffers)
        self._depths = gl.create(gl.glGenRenderbuffers)
        self._count = min(4, *gl.integers(gl.glGetIntegerv, gl.GL_MAX_SAMPLES))
        self._size: Size = (0, 0)

    def reserve(self, width: int, rows: int) -> None:
        """Make the framebuffer exactly this wide, and at least so many rows high.

        If it has to be allocated again, its content is lost and it is left bound.
        """
        if width != self._size[0] or rows > self._size[1]:
            self._size = width, max(rows, 1)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
            _attach(self._colors, _COLORS, self._size, self._count)
            _attach(self._depths, _DEPTHS, self._size, self._count)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteFramebuffers, self.framebuffer)
        gl.delete(gl.glDeleteRenderbuffers, self._colors, self._depths)


def _attach(renderbuffer: int, role: tuple[int, int], size: Size, samples: int = 0) -> None:
    """Allocate a renderbuffer, and attach it to the bound framebuffer for colors or for depths."""
    stored_as, attachment = role
    gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
    gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, stored_as, *size)
    gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)


class Canvas:
    """A picture off screen.

    With `smooth`, it is drawn with four samples a pixel and then resolved into `texture`. With
    `filtered`, that texture is read smoothly between its pixels, as when it is stretched.

    A smooth canvas can borrow the samples of a smooth `lender`, if neither canvas is begun while
    the other is unfinished. Shaders that draw on a smooth canvas must not use `gl_FragCoord`,
    since the samples' first row is that of the box being drawn.
    """

    def __init__(
        self, smooth: bool, filtered: bool = False, lender: "Canvas | None" = None
    ) -> None:
        self.size: Size = (0, 0)
        self.opaque = True
        self.texture = new_texture(smooth=filtered)
        self.framebuffer = gl.create(gl.glGenFramebuffers)
        self._box: Box = (0, 0, 0, 0)
        self._depths = gl.create(gl.glGenRenderbuffers)
        self._own_samples = _Samples() if smooth and not lender else None
        self._samples: _Samples | None = lender._samples if lender else self._own_samples

    @contextmanager
    def drawing(self, size: Size, ground: Color | None, box: Box | None = None) -> Iterator[None]:
        """Return a context manager within which a new picture is drawn on the canvas.

        On entry the canvas is bound, and cleared to the color `ground`, or to transparent for None.
        On exit the picture is finished and the window is bound. Only `box` changes, if one is
        given.
        """
        self.start(size, ground, box)
        with self.resumed():
            yield
            self.resolve()

    def start(self, size: Size, ground: Color | None, box: Box | None = None) -> None:
        """Begin a new picture by clearing the canvas, or a box of it, to a color or to nothing.

        A smooth canvas goes on showing its last picture until `resolve`.
        """
        if size != self.size:
            self._resize(size)
        self.opaque = ground is not None
        self._box = box or (0, 0, *size)
        if self._samples:
            self._samples.reserve(size[0], self._box[3])
        with self.resumed():
            gl.glClearColor(*((*ground, 1) if ground else (0, 0, 0, 0)))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)

    @contextmanager
    def resumed(self) -> Iterator[None]:
        """Bind the canvas for a `with` block that draws more of the picture that `start` began.

        The window's framebuffer is bound afterwards.
        """
        left, bottom, width, height = self._box
        first_row = bottom if self._samples else 0
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, (self._samples or self).framebuffer)
        gl.glViewport(0, -first_row, *self.size)
        if (width, height) != self.size:
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(left, bottom - first_row, width, height)
        try:
            yield
        finally:
            gl.glDisable(gl.GL_SCISSOR_TEST)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def resolve(self) -> None:
        """Average a smooth canvas's samples into `texture`. Call this last within `resumed`."""
        if self._samples:
            left, bottom, width, height = self._box
            source = left, 0, left + width, height
            target = left, bottom, left + width, bottom + height
            gl.glDisable(gl.GL_SCISSOR_TEST)
            gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self.framebuffer)
            gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    @contextmanager
    def retouching(self) -> Iterator[None]:
        """Bind the finished picture for a `with` block that draws over it, with no smoothing."""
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
        gl.delete(gl.glDeleteFramebuffers, self.framebuffer)
        gl.delete(gl.glDeleteRenderbuffers, self._depths)
        gl.delete(gl.glDeleteTextures, self.texture)
        if self._own_samples:
            self._own_samples.release()

    def _resize(self, size: Size) -> None:
        """Allocate the texture for a new size, and a depth buffer unless the samples have one."""
        self.size = size
        # Mesa's software renderer stretches a draft twice as fast in the window's own order.
        # A texture that samples are resolved into keeps theirs, as GL asks for equal formats.
        fill_texture(self.texture, size, None, gl.GL_RGBA if self._samples else gl.GL_BGRA)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture, 0
        )
        if not self._samples:
            _attach(self._depths, _DEPTHS, size)
