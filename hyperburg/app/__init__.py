"""The window: its input, screens and panels."""

import pyglet

# Set before any module here imports pyglet's window, which would otherwise open a hidden one.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False  # PyOpenGL does the checking.
