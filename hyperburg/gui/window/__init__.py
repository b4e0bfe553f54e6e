"""The window: its input, screens and panels."""

import sys

import pyglet

from hyperburg.gui.window.utf8_locale import use_utf8_locale

# All this comes before any module here imports pyglet's window, which reads it only then.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False  # PyOpenGL does the checking.
if sys.platform == "linux":
    use_utf8_locale()
