"""Laying out a dialog: labeled lines, remarks, and the buttons at the bottom."""

from hyperburg.graphics.color import Color
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect

LINE = 32
LABEL_WIDTH = 112
FOOT = 38


class Form:
    """An area whose lines are handed out from the top."""

    def __init__(self, area: Rect, label_width: float = LABEL_WIDTH) -> None:
        self.rest = area
        self._label_width = label_width

    def take(self, height: float = LINE, gap: float = theme.GAP) -> Rect:
        """Cut the next line off the top of the form, and return its rectangle."""
        line, self.rest = self.rest.cut_top(height, gap)
        return line

    def line(self, label: str = "", height: float = LINE, gap: float = theme.GAP) -> Rect:
        """Draw the next line's label, and return the room beside the label."""
        words, room = self.take(height, gap).cut_left(self._label_width)
        draw.text_in(words, label, theme.MUTED)
        return room

    def rule(self, room: float = 6) -> None:
        """Draw a horizontal dividing line, with some room above and below it."""
        middle = self.take(2 * room + 1).centered(self.rest.width, 1)
        draw.box(middle, theme.CONTROL, 0)

    def foot(self, *buttons: tuple[str, str, widgets.Callback | None]) -> Rect:
        """Draw buttons at the bottom right, the main one last. Returns the room to their left.

        Each button is its control's name, its label and its callback.
        """
        line, self.rest = self.rest.cut_bottom(FOOT, 10)
        places, room = line.cut_right(140 * len(buttons), 14)
        for (name, label, callback), place in zip(
            buttons, places.columns(len(buttons)), strict=True
        ):
            widgets.button(name, label, place, callback, lit=name == buttons[-1][0])
        return room


def remark(rect: Rect, words: str, color: Color = theme.MUTED) -> None:
    """Draw a line of small, muted text."""
    draw.text_in(rect, words, color, theme.SMALL)


def one_line(
    rect: Rect,
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    keep_end: bool = False,
) -> float:
    """Draw text that is shortened with an ellipsis where it does not fit. Returns its width."""
    shown = draw.shortened(words, size, rect.width, keep_end)
    width, height = draw.measure(shown, size)
    draw.text((rect.x, rect.middle[1] - height / 2), shown, color, size)
    return width


def whole_number(typed: str, allowed: range) -> int | None:
    """Return the typed number if it is an allowed one, or None. Commas and spaces are ignored."""
    digits = "".join(typed.replace(",", "").split())
    is_allowed = digits.isdecimal() and len(digits) < 30 and int(digits) in allowed
    return int(digits) if is_allowed else None
