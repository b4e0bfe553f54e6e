"""A still: one picture of a game, whole and at full quality, which depends only on its moves."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL
from OpenGL.error import GLError

from hyperburg.graphics.render.canvas import Canvas


class Picture(Protocol):
    """A finished picture, on a canvas of its own."""

    @property
    def canvas(self) -> Canvas: ...

    def release(self) -> None: ...


def longest_side() -> int:
    """Return the most pixels across or down that the graphics driver can draw."""
    limits = GL.GL_MAX_RENDERBUFFER_SIZE, GL.GL_MAX_TEXTURE_SIZE, GL.GL_MAX_VIEWPORT_DIMS
    return min(int(np.min(GL.glGetIntegerv(limit))) for limit in limits)


def pixels_of(paint: Callable[[], Picture]) -> NDArray[np.uint8]:
    """Paint a picture, release it, and return its pixels. Raises MemoryError if too large."""
    try:
        picture = paint()
        pixels = picture.canvas.pixels()
    except GLError as error:
        # Some drivers say nothing when memory runs out, and leave the framebuffer incomplete.
        if error.err in (GL.GL_OUT_OF_MEMORY, GL.GL_INVALID_FRAMEBUFFER_OPERATION):
            raise MemoryError from error
        raise
    picture.release()
    return pixels
