"""Random input for the window: who gives it, and the places where it starts."""

import hyperburg.gui.window  # noqa: F401 (It sets the options that pyglet's window reads on import.)
