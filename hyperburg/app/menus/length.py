"""Choosing a game's length, with a slider or by typing it."""

from hyperburg.app.ui import draw, theme, widgets
from hyperburg.app.ui.rect import Rect


class Length:
    """`moves` is always allowed. `on_done` follows once a length is settled on."""

    def __init__(self, moves: int, allowed: range, on_done: widgets.Deed) -> None:
        self.moves, self._allowed, self._on_done = moves, allowed, on_done
        self.problem = ""
        """What was wrong with the number last typed, until another is chosen."""
        self._typed = str(moves)

    def choose(self, moves: int) -> None:
        self._slide(moves)
        self._on_done()

    def draw(self, rect: Rect) -> None:
        unit, rect = rect.cut_right(50, 8)
        field, track = rect.cut_right(76, 8)
        moves, allowed = self.moves, self._allowed
        widgets.slider("Length", track, moves, allowed, self._slide, "", True, self._on_done)
        widgets.text_field("Moves", field, self._typed, self._type, on_done=self._end_typing)
        draw.text_in(unit, "moves", theme.MUTED)

    def _slide(self, moves: int) -> None:
        self.moves, self._typed, self.problem = moves, str(moves), ""

    def _type(self, text: str) -> None:
        self._typed, allowed = text, self._allowed
        digits = "".join(text.replace(",", "").split())
        number = int(digits.lstrip("0")[:9] or 0) if digits.isdecimal() else None
        if number is not None:
            self.moves = min(max(number, allowed[0]), allowed[-1])
        limits = f"The length is a whole number from {allowed[0]:,} to {allowed[-1]:,}."
        self.problem = "" if number == self.moves else limits

    def _end_typing(self) -> None:
        self._typed = str(self.moves)
        self._on_done()
