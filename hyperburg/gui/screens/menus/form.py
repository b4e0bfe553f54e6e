"""Laying out a dialog: labeled lines, small print, and the buttons at the bottom."""

from functools import partial

from hyperburg.graphics.color import Color
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

LINE = 32
LABEL_WIDTH = 112
FOOT = 42


class Form:
    """A dialog's area, from whose top the rectangles for its lines are cut one after another."""

    def __init__(self, area: Rect, label_width: float = LABEL_WIDTH) -> None:
        self.rest = area
        self._height = area.height
        self.label_width = label_width

    def take(self, height: float = LINE, gap: float = theme.GAP) -> Rect:
        """Cut the next line and a gap off the top of `rest`, and return the line's rectangle."""
        line, self.rest = self.rest.cut_top(height, gap)
        return line

    def line(self, label: str = "", height: float = LINE, gap: float = theme.GAP) -> Rect:
        """Cut off the form's next line, draw a label at its left, and return the room beside it."""
        words, room = self.take(height, gap).cut_left(self.label_width)
        draw.text_in(words, label, theme.MUTED)
        return room

    def option(self, title: str, small: str = "", height: float = 40, gap: float = 14) -> Rect:
        """Cut off the next row, draw an option's title and small print; return the control's room.

        That room is beside the words, or under them in a form with no width for labels.
        """
        if self.label_width:
            words, room = self.take(height, gap).cut_left(self.label_width)
        else:
            words = self.take(height, 4)
            room = self.take(height, gap)
        line, words = words.cut_bottom(18 if small else 0)
        draw.text_in(words, title, size=18, bold=True)
        small_print(line, small)
        return room

    def foot(self, *buttons: tuple[str, str, widgets.Callback | None]) -> Rect:
        """Cut off the bottom line, and draw buttons at its right. Returns the room to their left.

        Each button is its control's name, its label and its callback. The last one is lit.
        """
        line, self.rest = self.rest.cut_bottom(FOOT, 10)
        places, room = line.cut_right(170 * len(buttons), 14)
        for (name, label, callback), place in zip(
            buttons, places.columns(len(buttons)), strict=True
        ):
            widgets.button(name, label, place, callback, lit=name == buttons[-1][0], size=18)
        return room

    def fit_height(self, dialog: Dialog, at_least: float = 0) -> None:
        """Replace the height in a dialog's `size` with what the form's lines have used.

        Call this after the last line. A change has the frame laid out again before it is painted.
        """
        size = dialog.size[0], round(max(self._height - self.rest.height, at_least))
        if size != dialog.size:
            frame.defer(partial(setattr, dialog, "size", size))


def small_print(rect: Rect, words: str, color: Color = theme.MUTED) -> None:
    """Draw a line of small, muted text."""
    draw.text_in(rect, words, color, theme.SMALL)


def one_line(
    rect: Rect,
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    keep_end: bool = False,
    bold: bool = False,
) -> float:
    """Draw a text on one line, cut with an ellipsis if it does not fit. Return the width drawn."""
    shown = draw.shortened(words, size, rect.width, keep_end, bold)
    width, height = draw.measure(shown, size, bold=bold)
    draw.text((rect.x, rect.middle[1] - height / 2), shown, color, size, bold=bold)
    return width


def typed_number(typed: str, allowed: range) -> int | None:
    """Return the whole number in a typed text, or None if there is none in the allowed range.

    Commas and spaces are ignored.
    """
    digits = "".join(typed.replace(",", "").split())
    is_allowed = digits.isdecimal() and len(digits) < 30 and int(digits) in allowed
    return int(digits) if is_allowed else None
