"""The window: opening it, its input, and the application that it shows.

Importing this package configures pyglet, which reads its options when its window is first imported.
"""

import ctypes
import locale
import sys
from contextlib import suppress

import pyglet


def _use_utf8_locale() -> None:
    """Keep the player's locale if pyglet and X11 both take it for UTF-8, or change to one that is.

    In any other, pyglet has no dead keys or letters beyond ASCII, or does not load at all. If there
    is none, "C" is used. File names are not affected: Python settled their encoding when it
    started.
    """
    for name in (None, "C.UTF-8", "en_US.UTF-8"):
        with suppress(locale.Error, ValueError):  # It is not installed, or Python does not know it.
            locale.setlocale(locale.LC_CTYPE, name)
            if locale.getlocale()[1] == "UTF-8" and _x11_supports_locale():
                return
    locale.setlocale(locale.LC_CTYPE, "C")


def _x11_supports_locale() -> bool:
    """Return whether Xlib accepts the present locale; True if Xlib cannot be loaded."""
    try:
        return bool(ctypes.CDLL("libX11.so.6").XSupportsLocale())
    except OSError:  # Drawing with no window does not need X11.
        return True


pyglet.options.shadow_window = False
pyglet.options.debug_gl = False  # PyOpenGL does the checking.
if sys.platform == "linux":
    _use_utf8_locale()
