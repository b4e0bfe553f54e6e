"""Typing a new game's seed."""

from hyperburg.core.engine.game import SEEDS
from hyperburg.gui.screens.menus.form import whole_number
from hyperburg.gui.widgets import inputs
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

_TIP = (
    "The same seed deals the same tiles, and the bots reply alike. Leave it empty for a new deal."
)


class SeedField:
    """The text field for a seed. `seed` is None while the field is empty, or wrong."""

    def __init__(self) -> None:
        self.seed: int | None = None
        self.problem = ""
        """What is wrong with the text typed, if anything."""
        self._typed = ""

    def draw(self, rect: Rect) -> None:
        inputs.text_field("seed", rect, self._typed, self.type, "Any")
        if not self._typed and frame.pointer and rect.holds(frame.pointer):
            frame.show_tip(_TIP, rect)

    def type(self, text: str) -> None:
        self._typed = text
        self.seed = whole_number(text, SEEDS)
        self.problem = ""
        if self.seed is None and text.strip():
            self.problem = f"The seed must be empty, or a whole number from 0 to {SEEDS[-1]}."
