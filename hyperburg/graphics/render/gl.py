"""OpenGL 3.3's functions and constants, with their C signatures, and helpers for the awkward ones.

They come from PyOpenGL's raw modules. Its usual `OpenGL.GL` wraps every function of every version,
which takes three times as long to import and makes each call slower. Checking for an error after
every call is slow too, so it is done once for each frame or picture. To find the call that fails,
set PYOPENGL_ERROR_CHECKING=1.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

os.environ.setdefault("PYOPENGL_ERROR_CHECKING", "0")

if TYPE_CHECKING:  # The raw modules have no type stubs.
    from OpenGL.GL import *
else:
    from OpenGL.raw.GL.VERSION.GL_1_0 import *
    from OpenGL.raw.GL.VERSION.GL_1_1 import *
    from OpenGL.raw.GL.VERSION.GL_1_2 import *
    from OpenGL.raw.GL.VERSION.GL_1_3 import *
    from OpenGL.raw.GL.VERSION.GL_1_4 import *
    from OpenGL.raw.GL.VERSION.GL_1_5 import *
    from OpenGL.raw.GL.VERSION.GL_2_0 import *
    from OpenGL.raw.GL.VERSION.GL_3_0 import *
    from OpenGL.raw.GL.VERSION.GL_3_1 import *
    from OpenGL.raw.GL.VERSION.GL_3_3 import *

# PyOpenGL keeps the error that says its optional accelerator is missing. That error's traceback
# would keep alive, for good, the game whose opening first imported this module.
if _error := getattr(sys.modules.get("OpenGL._dispatch"), "_IMPORT_ERROR", None):
    _error.__traceback__ = None


def create(generate: Callable[[int, Any], object]) -> int:
    """Create one object with a function such as `glGenTextures`, and return its number."""
    number = (ctypes.c_uint * 1)()
    generate(1, number)
    return int(number[0])


def delete(destroy: Callable[[int, Any], object], *numbers: int) -> None:
    """Delete the objects with these numbers, with a function such as `glDeleteTextures`."""
    destroy(len(numbers), (ctypes.c_uint * len(numbers))(*numbers))


def integers(query: Callable[..., object], *arguments: int, count: int = 1) -> list[int]:
    """Call a function such as `glGetIntegerv`, and return the `count` numbers that it reports."""
    values = (ctypes.c_int * count)()
    query(*arguments, values)
    return list(values)


def fill_buffer(target: int, buffer: int, data: NDArray[Any], usage: int) -> None:
    """Bind a buffer to a target, and replace its content with an array's."""
    data = np.ascontiguousarray(data)
    glBindBuffer(target, buffer)
    glBufferData(target, data.nbytes, ctypes.c_void_p(data.ctypes.data), usage)
