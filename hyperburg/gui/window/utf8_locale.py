"""The locale in which X11 turns keys into text."""

import ctypes
import locale
from contextlib import suppress


def use_utf8_locale() -> None:
    """Keep the player's locale if pyglet and X11 both take it for UTF-8, or change to one that is.

    In any other, pyglet does without dead keys and letters beyond ASCII, or does not load at all.
    File names are not affected: Python settled their encoding when it started.
    """
    for name in (None, "C.UTF-8", "en_US.UTF-8"):
        with suppress(locale.Error, ValueError):  # It is not installed, or Python does not know it.
            locale.setlocale(locale.LC_CTYPE, name)
            if locale.getlocale()[1] == "UTF-8" and _suits_x11():
                return
    locale.setlocale(locale.LC_CTYPE, "C")


def _suits_x11() -> bool:
    try:
        return bool(ctypes.CDLL("libX11.so.6").XSupportsLocale())
    except OSError:  # Drawing with no window does not need it.
        return True
