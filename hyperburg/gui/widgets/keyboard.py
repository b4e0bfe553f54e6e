"""The keyboard's state among the controls, as of the latest layout pass."""

from collections.abc import Callable
from dataclasses import dataclass

from slimgui import imgui

# On a slider the arrows are passed on as these keys, or they would move to the next control.
LESS = imgui.Key.KEY_MINUS
MORE = imgui.Key.KEY_EQUAL


@dataclass
class Keyboard:
    """Which control has the focus, and text on its way into or out of a text field."""

    control: str | None = None
    """The name of the focused control."""
    on_slider: bool = False
    in_use: bool = False
    """Whether a key came after the last click. Only then does the focus show."""
    typed: str = ""
    """Text for the active field, typed or pasted since the previous pass."""
    copied: str = ""
    """Text from a field or a button, on its way to the clipboard."""
    paste_into: Callable[[str], object] | None = None
    """A function that waits to be given the clipboard's text."""


keyboard = Keyboard()
