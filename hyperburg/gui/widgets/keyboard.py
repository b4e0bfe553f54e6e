"""Where the keys are among the controls, as of the latest pass."""

from dataclasses import dataclass

from slimgui import imgui

# On a slider the arrows are passed on as these keys, or they would move to the next control.
LESS = imgui.Key.KEY_MINUS
MORE = imgui.Key.KEY_EQUAL


@dataclass
class Keyboard:
    control: str | None = None
    on_slider: bool = False
    in_use: bool = False
    """Whether a key came after the last click. Only then does the focus show."""
    typed: str = ""
    """Text for the field that has the keys, typed or pasted since the pass before."""
    copied: str = ""
    """Text from a field or a button, on its way to the clipboard."""


keyboard = Keyboard()
