"""What floats over every screen: a dialog's frame, notes, and the tip on a control."""

import logging
from collections.abc import Callable

from hyperburg.core.messages import Message
from hyperburg.gui.widgets import draw, icons, slabs, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.text.translation import tr, translate

_PADDING = 20
_TITLE_HEIGHT = 44
_NOTE_WIDTH = 440
_LEAST_SECONDS = 4
_LETTERS_READ_PER_SECOND = 16
_ATTENTIVE_SECONDS = 2
_MOST_NOTES = 4
_TIP_DELAY = 0.45
_HEADLINE_HEIGHT = 64
"""The top of the window holds a page's title or a game's prompt, which no tooltip may cover."""

_logger = logging.getLogger(__name__)


def draw_dialog(
    heading: str, size: Point, draw_body: Callable[[Rect], object], close: widgets.Callback
) -> None:
    """Draw a dialog's card over the dimmed window, with its heading and a Close button.

    `draw_body` is called with the body's rectangle, which is `size` or as much of it as fits.
    """
    width = min(size[0] + 2 * _PADDING, frame.area.width - 24)
    height = min(size[1] + 2 * _PADDING + _TITLE_HEIGHT, frame.area.height - 24)
    card = frame.area.centered(width, height)
    draw.box(frame.area, theme.NIGHT, 0, 0.7)
    slabs.panel(card)
    top, body = card.inset(_PADDING).cut_top(_TITLE_HEIGHT - 12, 12)
    corner, title = top.cut_right(34, 8)
    slabs.title(title, heading, 25)
    draw_body(body)
    widgets.icon_button("close", "close", corner.centered(34, 36), close, tr("Close (Esc)"))


class Notes:
    """Short messages at the top of the window, which need no answer.

    A passing note stays for as long as it takes to read. A warning stays until the player clicks
    it, or has been active for that long with the warning on the screen.
    """

    def __init__(self) -> None:
        self.shown: dict[str, float] = {}
        """The text of each note and warning, with the seconds that it has left."""
        self._hidden: dict[str, float] = {}
        self._warnings: set[str] = set()
        self._cards: dict[str, Rect] = {}
        self._attentive_seconds = 0.0
        """How much longer the player is taken to be looking at the window."""

    @property
    def places(self) -> list[Rect]:
        """The rectangles that the notes cover."""
        return [card for text, card in self._cards.items() if text in self.shown]

    @property
    def warnings(self) -> list[str]:
        """The texts of the warnings that have not gone yet, the hidden ones included."""
        return [text for text in self._hidden | self.shown if text in self._warnings]

    def add(self, text: str) -> None:
        """Show a note at the top of the window, which goes once there has been time to read it.

        A text that is already shown only has its time started again.
        """
        self.shown[text] = _LEAST_SECONDS + len(text) / _LETTERS_READ_PER_SECOND

    def warn(self, warning: Message | str) -> None:
        """Log a warning, and show it until the player has seen it. The log gets the English."""
        text = translate(warning) if isinstance(warning, Message) else warning
        if text not in self.warnings:
            _logger.warning("%s", warning)
        self._warnings.add(text)
        self._attentive_seconds = 0.0
        self.add(text)

    def clear_passing(self) -> None:
        """Remove the passing notes, and keep the warnings."""
        self.shown = {text: left for text, left in self.shown.items() if text in self._warnings}

    def notice_input(self) -> None:
        """Record that the player has just used the mouse or a key, and so is there to read."""
        self._attentive_seconds = _ATTENTIVE_SECONDS

    def shorten_passing(self) -> None:
        """Cut the time left of every note but the warnings to a few seconds at most."""
        for text in self.shown.keys() - self._warnings:
            self.shown[text] = min(self.shown[text], _LEAST_SECONDS)

    def click(self, point: Point) -> None:
        """Dismiss the note or warning at a point, if any, and shorten the passing notes."""
        for text, card in self._cards.items():
            if card.contains(point):
                self.shown.pop(text, None)
        self.shorten_passing()

    def hide(self) -> None:
        """Hide everything shown so far until `unhide`, so that it does not cover a dialog."""
        self._hidden |= self.shown
        self.shown = {}

    def unhide(self) -> None:
        """Show again what `hide` has hidden."""
        self.shown = self._hidden | self.shown
        self._hidden = {}

    def advance(self, seconds: float) -> bool:
        """Count down the notes' time, and remove those that are over. Return whether any was.

        A warning's time passes only while it is on the screen and the player is active.
        """
        watched = min(seconds, self._attentive_seconds)
        self._attentive_seconds -= watched
        count = len(self.shown)
        for text in self.shown:
            if text not in self._warnings:
                self.shown[text] -= seconds
            elif text in self._cards:
                self.shown[text] -= watched
        self.shown = {text: left for text, left in self.shown.items() if left > 0}
        return len(self.shown) != count

    def draw(self, room: Rect) -> None:
        """Draw the oldest warnings, then the newest notes, down from the top of `room`."""
        warnings = [text for text in self.shown if text in self._warnings]
        passing = [text for text in self.shown if text not in self._warnings]
        before = self._cards
        self._cards = {}
        with draw.on_top():
            for text in (warnings + passing[-_MOST_NOTES:])[:_MOST_NOTES]:
                card = self._draw_card(text, room)
                self._cards[text] = card
                room = room.cut_top(card.height, 6)[1]
        if self._cards != before:  # The signs under a new note then make way.
            frame.request_redraw()

    def _draw_card(self, text: str, room: Rect) -> Rect:
        """Draw one note and return its card: centered, or at the left if it has several lines."""
        is_long = "\n" in text
        size = theme.SMALL if is_long else theme.BODY
        wrap = min(_NOTE_WIDTH, room.width - 48)
        width, height = draw.measure(text, size, wrap)
        centered = min((frame.area.width - width) / 2 - 24, room.right - width - 48)
        card = Rect(room.x if is_long else max(centered, room.x), room.y, width + 48, height + 18)
        frame.cover(card)
        draw.card(card, theme.BAD if text in self._warnings else theme.ACCENT)
        icons.cross((card.right - 16, card.y + 16), 4, theme.MUTED, 1.6)
        draw.text(card.inset(14, 9).start, text, size=size, width=wrap)
        return card


class Tips:
    """Shows the tooltip of a control once the control has been pointed at for a moment."""

    def __init__(self) -> None:
        self._tip: tuple[str, Rect] | None = None
        self._wait = 0.0

    def advance(self, seconds: float) -> bool:
        """Count down the delay. Return whether a tooltip has just become due."""
        was_waiting = self._wait > 0
        self._wait -= seconds
        return bool(self._tip) and was_waiting and self._wait <= 0

    def draw(self) -> None:
        """Draw the requested tooltip above its control, or below it if there is no room.

        A new tooltip only starts the delay, and nothing is drawn until that is over.
        """
        if frame.tip != self._tip:
            self._tip = frame.tip
            self._wait = _TIP_DELAY
        if not self._tip or self._wait > 0:
            return
        text, control = self._tip
        width, height = draw.measure(text, theme.SMALL, 300)
        x = min(max(control.middle[0] - width / 2 - 9, 4), frame.area.width - width - 22)
        above = control.y - height - 18
        top = above if above > _HEADLINE_HEIGHT else control.bottom + 6
        card = Rect(x, top, width + 18, height + 12)
        with draw.on_top():
            draw.card(card)
            draw.text(card.inset(9, 6).start, text, size=theme.SMALL, width=300)
