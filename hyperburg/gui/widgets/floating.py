"""What floats over every screen: a dialog's frame, notes, and the tip on a control."""

from collections.abc import Callable

from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

_PADDING = 20
_TITLE_HEIGHT = 44
_NOTE_WIDTH = 440
_LEAST_SECONDS = 4
_TIP_DELAY = 0.45


def draw_dialog(
    heading: str, size: Point, draw_body: Callable[[Rect], object], close: widgets.Callback
) -> None:
    """Draw a card over the dimmed window, with a body of at most `size`."""
    width = min(size[0] + 2 * _PADDING, frame.area.width - 24)
    height = min(size[1] + 2 * _PADDING + _TITLE_HEIGHT, frame.area.height - 24)
    card = frame.area.centered(width, height)
    draw.box(frame.area, (0.0, 0.0, 0.03), 0, 0.6)
    draw.box(card, theme.PANEL, 12)
    draw.border(card, theme.BORDER, 1, 12)
    top, body = card.inset(_PADDING).cut_top(_TITLE_HEIGHT - 12, 12)
    corner, title = top.cut_right(32, 8)
    draw.text_in(title, heading, size=24, bold=True)
    draw_body(body)
    widgets.button("close", "", corner, close, "Close (Esc)")
    icons.cross(corner.middle, 5, theme.TEXT, 2)


class Notes:
    """Short messages that need no answer. Each stays for as long as it takes to read."""

    def __init__(self) -> None:
        self.shown: dict[str, float] = {}
        self._held: dict[str, float] = {}
        self._cards: dict[str, Rect] = {}

    @property
    def places(self) -> list[Rect]:
        return [card for text, card in self._cards.items() if text in self.shown]

    def add(self, text: str) -> None:
        self.shown[text] = _LEAST_SECONDS + len(text) / 16

    def hurry(self) -> None:
        """The player has gone on to something else."""
        self.shown = {text: min(left, _LEAST_SECONDS) for text, left in self.shown.items()}

    def click(self, point: Point) -> None:
        for text, card in self._cards.items():
            if card.holds(point):
                self.shown.pop(text, None)
        self.hurry()

    def hold(self) -> None:
        """Put away those that are up, which would cover a dialog, until `release`."""
        self._held = self._held | self.shown
        self.shown = {}

    def release(self) -> None:
        self._held, self.shown = {}, self._held | self.shown

    def advance(self, seconds: float) -> bool:
        count = len(self.shown)
        self.shown = {text: left - seconds for text, left in self.shown.items() if left > seconds}
        return len(self.shown) != count

    def draw(self, room: Rect) -> None:
        """Draw each as near the middle as `room` allows. A long one keeps to the side."""
        top = room.y
        wrap = min(_NOTE_WIDTH, room.width - 48)
        before = self._cards
        self._cards = {}
        with draw.on_top():
            for text in list(self.shown)[-4:]:
                long = "\n" in text
                size = theme.SMALL if long else theme.BODY
                width, height = draw.measure(text, size, wrap)
                left = min((frame.area.width - width) / 2 - 24, room.right - width - 48)
                card = Rect(room.x if long else max(left, room.x), top, width + 48, height + 18)
                self._cards[text] = card
                frame.covers.append(card)
                draw.card(card, theme.ACCENT)
                icons.cross((card.right - 16, card.y + 16), 4, theme.MUTED, 1.6)
                draw.text(card.inset(14, 9).start, text, size=size, width=wrap)
                top = card.bottom + 6
        frame.again |= self._cards != before  # The signs under a new note then make way.


class Tips:
    """The tip of the control that has been pointed at for a moment."""

    def __init__(self) -> None:
        self._tip: tuple[str, Rect] | None = None
        self._wait = 0.0

    def advance(self, seconds: float) -> bool:
        waiting = self._wait > 0
        self._wait = self._wait - seconds
        return bool(self._tip) and waiting and self._wait <= 0

    def draw(self) -> None:
        if frame.tip != self._tip:
            self._tip = frame.tip
            self._wait = _TIP_DELAY
        if not self._tip or self._wait > 0:
            return
        text, control = self._tip
        width, height = draw.measure(text, theme.SMALL, 300)
        x = min(max(control.middle[0] - width / 2 - 9, 4), frame.area.width - width - 22)
        above = control.y - height - 18
        card = Rect(x, above if above > 0 else control.bottom + 6, width + 18, height + 12)
        with draw.on_top():
            draw.card(card)
            draw.text(card.inset(9, 6).start, text, size=theme.SMALL, width=300)
