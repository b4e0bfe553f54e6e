"""Passing notes go away by themselves. A warning stays until the player has seen it."""

import logging

import pytest

from hyperburg.core.messages import Message
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.floating import Notes, Tips
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect


@pytest.fixture
def notes(bench):
    notes = Notes()
    notes.add("note")
    notes.warn("warning")
    bench.show(notes.draw)
    return notes


def play_for(notes, seconds):
    for _ in range(seconds):
        notes.notice_input()
        notes.advance(1)


def test_clearing_and_hurrying_spare_a_warning(notes):
    seconds_left = notes.shown["warning"]
    notes.shorten_passing()
    notes.click((-1, -1))
    notes.clear_passing()
    assert notes.shown == {"warning": seconds_left}


def test_a_warning_waits_for_a_player_who_is_away(notes):
    notes.notice_input()
    notes.advance(3600)
    assert list(notes.shown) == ["warning"]
    play_for(notes, 10)
    assert not notes.shown


def test_a_click_dismisses_a_warning(notes):
    notes.click(notes.places[0].middle)
    assert list(notes.shown) == ["note"]


def test_a_warning_waits_while_a_dialog_hides_it(notes):
    notes.hide()
    play_for(notes, 60)
    notes.unhide()
    assert notes.warnings == ["warning"]


def test_a_warning_waits_until_there_is_room_for_it(notes, bench):
    for number in range(4):
        notes.warn(f"later {number}")
        notes.add(f"passing {number}")
    bench.settle()
    play_for(notes, 60)
    assert list(notes.shown) == ["later 3"]


def test_a_warning_is_logged_once_and_in_english(pseudo_language, monkeypatch):
    lines = []
    handler = logging.Handler()
    handler.emit = lambda record: lines.append(record.getMessage())
    monkeypatch.setattr(logging.getLogger("hyperburg"), "handlers", [handler])
    message = Message("Close (Esc)")
    notes = Notes()
    notes.warn(message)
    notes.warn(message)
    assert lines == [str(message)] != notes.warnings


@pytest.mark.parametrize(("top", "is_below"), [(80, True), (300, False)])
def test_a_tip_never_covers_the_title_at_the_top(bench, monkeypatch, top, is_below):
    cards = []
    monkeypatch.setattr(draw, "card", cards.append)
    tips = Tips()
    control = Rect(20, top, 400, 100)
    bench.show(lambda _: frame.show_tip("two\nlines", control), lambda _: tips.draw())
    tips.advance(1)
    bench.settle()
    assert cards[-1].y > control.bottom if is_below else cards[-1].bottom < control.y
