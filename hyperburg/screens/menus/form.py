"""What the dialogs are laid out with: labelled lines, remarks and the buttons at the foot."""

from hyperburg.color import Color
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.rect import Rect

LINE, LABEL_WIDTH = 32, 112
FOOT = 38


class Form:
    """An area whose lines are handed out from the top."""

    def __init__(self, area: Rect, label_width: float = LABEL_WIDTH) -> None:
        self.rest, self._label_width = area, label_width

    def take(self, height: float = LINE, gap: float = theme.GAP) -> Rect:
        line, self.rest = self.rest.cut_top(height, gap)
        return line

    def line(self, label: str = "", height: float = LINE, gap: float = theme.GAP) -> Rect:
        """Writes the label, and returns the room beside it."""
        words, room = self.take(height, gap).cut_left(self._label_width)
        draw.text_in(words, label, theme.MUTED)
        return room

    def rule(self, room: float = 6) -> None:
        middle = self.take(2 * room + 1).centered(self.rest.width, 1)
        draw.box(middle, theme.CONTROL, 0)

    def foot(self, *buttons: tuple[str, str, widgets.Deed | None]) -> Rect:
        """Draw buttons at the bottom right, the main one last. Returns the room to their left.

        Each is a name, a label and what it does.
        """
        line, self.rest = self.rest.cut_bottom(FOOT, 10)
        places, room = line.cut_right(140 * len(buttons), 14)
        for (name, label, deed), place in zip(buttons, places.columns(len(buttons)), strict=True):
            widgets.button(name, label, place, deed, lit=name == buttons[-1][0])
        return room


def remark(rect: Rect, words: str, color: Color = theme.MUTED) -> None:
    draw.text_in(rect, words, color, theme.SMALL)


def one_line(
    rect: Rect,
    words: str,
    color: Color = theme.TEXT,
    size: int = theme.BODY,
    keep_end: bool = False,
) -> float:
    """Text that is shortened with an ellipsis where it does not fit. Returns its width."""

    def shortened(length: int) -> str:
        return f"…{words[len(words) - length :]}" if keep_end else f"{words[:length].rstrip()}…"

    shown = words
    if draw.measure(words, size)[0] > rect.width:
        fitting, too_long = 0, len(words)
        while too_long - fitting > 1:
            length = (fitting + too_long) // 2
            fits = draw.measure(shortened(length), size)[0] <= rect.width
            fitting, too_long = (length, too_long) if fits else (fitting, length)
        shown = shortened(fitting)
    width, height = draw.measure(shown, size)
    draw.text((rect.x, rect.middle[1] - height / 2), shown, color, size)
    return width
