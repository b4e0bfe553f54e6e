"""Choosing a game's length, with a slider or by typing it."""

from hyperburg.gui.screens.menus.form import whole_number
from hyperburg.gui.widgets import draw, inputs, theme, widgets
from hyperburg.gui.widgets.rect import Rect


class Length:
    """A slider and a field. `moves` is the last length allowed; `on_done` follows a choice."""

    def __init__(self, moves: int, allowed: range, on_done: widgets.Callback) -> None:
        self.moves = moves
        self._allowed = allowed
        self._on_done = on_done
        self.problem = ""
        """What is wrong with the text typed, if anything."""
        self._typed = str(moves)
        self._settled = moves

    def choose(self, moves: int) -> None:
        self._slide(moves)
        self._on_done()

    def draw(self, rect: Rect) -> None:
        unit, rect = rect.cut_right(50, 8)
        field, track = rect.cut_right(76, 8)
        moves = self.moves
        allowed = self._allowed
        inputs.slider("length", track, moves, allowed, self._slide, "", True, self._on_done)
        inputs.text_field("moves", field, self._typed, self._type, on_done=self._end_typing)
        draw.text_in(unit, "moves", theme.MUTED)

    def _slide(self, moves: int) -> None:
        self.moves = self._settled = moves
        self._typed = str(moves)
        self.problem = ""

    def _type(self, text: str) -> None:
        self._typed = text
        allowed = self._allowed
        if moves := whole_number(text, allowed):
            self.moves = moves
            self.problem = ""
        else:
            self.moves = self._settled
            self.problem = (
                f"The length must be a whole number from {allowed[0]:,} to {allowed[-1]:,}."
            )

    def _end_typing(self) -> None:
        if not self.problem:
            self.choose(self.moves)
