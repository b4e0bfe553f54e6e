"""OpenGL with nothing on the screen: through EGL on Linux, otherwise in a hidden window."""

import ctypes
import os
import sys

import pyglet

from hyperburg.gui.window.launch import WindowError, hidden_window

_EGL_EXTENSIONS = 0x3055


def open_offscreen() -> "pyglet.window.BaseWindow":
    """Return a hidden window, whose OpenGL context is current until the window is closed.

    Call this before importing any GL. Raises WindowError if OpenGL cannot be had.
    """
    if sys.platform == "linux" and _has_egl_driver():
        pyglet.options.headless = True
    elif sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise WindowError(
            "drawing with no display needs EGL, which this computer does not offer. Install Mesa"
            " (Debian and Ubuntu: sudo apt install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri)."
        )
    return hidden_window()


def _has_egl_driver() -> bool:
    """Return whether EGL can draw with no display. pyglet cannot try one platform, then another."""
    try:
        query = ctypes.CDLL("libEGL.so.1").eglQueryString
    except OSError:
        return False
    query.argtypes = (ctypes.c_void_p, ctypes.c_int)
    query.restype = ctypes.c_char_p
    return b"EGL_EXT_platform_device" in (query(None, _EGL_EXTENSIONS) or b"")
