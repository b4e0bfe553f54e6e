"""The `drawn_text` fixture, which records every text that is drawn, with or without a window."""

import inspect
from pathlib import Path

import pytest
from slimgui import imgui

from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect

_SLACK = 1.5  # Points, for rounding.


class DrawnText:
    """The texts drawn since the last `clear`. Each maps to the file and line that drew it."""

    def __init__(self, monkeypatch):
        self.strings = {}
        self.shrunk = {}
        """Texts that did not fit their rectangle at the size asked for."""
        self.cut_off = {}
        """Texts that were given an ellipsis, broken within a word, or drawn beyond an edge."""
        self._text = draw.text
        self._text_in = draw.text_in
        self._shortened = draw.shortened
        monkeypatch.setattr(draw, "text", self._record_text)
        monkeypatch.setattr(draw, "text_in", self._record_text_in)
        monkeypatch.setattr(draw, "shortened", self._record_shortened)

    def misfits(self, excusing=()):
        """Return the shrunk and cut off texts, except those that hold one of the given names."""
        found = self.shrunk | self.cut_off
        starts = [name[:8] for name in excusing]  # A name may have been shortened already.
        return {text: at for text, at in found.items() if not any(s in text for s in starts)}

    def clear(self):
        self.strings.clear()
        self.shrunk.clear()
        self.cut_off.clear()

    def _record_text(
        self, at, words, color=theme.TEXT, size=theme.BODY, width=0, bold=False, **more
    ):
        self._text(at, words, color, size, width, bold, **more)
        if not words:
            return
        self.strings[words] = _caller()
        rect = Rect(*at, *draw.measure(words, size, width or -1, bold))
        is_broken = width > 0 and not draw.fits(words, size, rect._replace(width=width), bold)
        if is_broken or _crosses_an_edge(rect):
            self.cut_off[words] = _caller()

    def _record_text_in(
        self, rect, words, color=theme.TEXT, size=theme.BODY, align=draw.LEFT, bold=False
    ):
        self._text_in(rect, words, color, size, align, bold)
        if words and not draw.fits(words, size, rect, bold):
            self.shrunk[words] = _caller()

    def _record_shortened(self, words, *args, **kwargs):
        shown = self._shortened(words, *args, **kwargs)
        if shown != words:
            self.cut_off[words] = _caller()
        return shown


def _crosses_an_edge(rect):
    """Return whether the window or a clipping rectangle hides a part that scrolling cannot show."""
    left, top = draw.draw_list().get_clip_rect_min()
    right, bottom = draw.draw_list().get_clip_rect_max()
    if rect.x < max(left, 0) - _SLACK or rect.right > min(right, frame.area.right) + _SLACK:
        return True
    in_a_list = imgui.get_window_size() != (frame.area.width, frame.area.height)
    return not in_a_list and (rect.y < top - _SLACK or rect.bottom > bottom + _SLACK)


def _caller():
    """Return the file and line, outside the widgets, that asked for a text to be drawn."""
    caller = inspect.currentframe()
    while caller.f_globals["__name__"].startswith((__name__, "hyperburg.gui.widgets")):
        caller = caller.f_back
    return f"{Path(caller.f_code.co_filename).name}:{caller.f_lineno}"


@pytest.fixture
def drawn_text(monkeypatch):
    return DrawnText(monkeypatch)
