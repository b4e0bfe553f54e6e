"""Shaping, with the fonts that the tests install, and editing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hyperburg.gui.widgets.text import fonts
from hyperburg.gui.widgets.text.editor import LONGEST, Editor
from hyperburg.gui.widgets.text.letters import (
    is_simple,
    left_to_right,
    letters_of,
    levels_of,
    reads_leftwards,
)
from hyperburg.gui.widgets.text.lines import line_of, wrapped


def glyphs(text):
    return [glyph for _, run in line_of(text).runs for glyph, *_ in run.glyphs]


def test_our_font_has_all_that_is_called_simple():
    simple = [chr(code) for code in range(33, 0x3000) if is_simple(chr(code))]
    assert len(simple) > 400 and [char for char in simple if not fonts.own_font().has(char)] == []


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב is to move", "בא is to move"),
        ("אב גד wins", "דג בא wins"),
        ("Final: אב 12, גד 8", "Final: בא 12, דג 8"),
        ("אב and גד", "בא and דג"),
        ("אב12 wins", "12בא wins"),
        ("אב 12", "12 בא"),
        ("אב 1.5!", "!1.5 בא"),
        ("/home/אב/גד.hyperburg", "/home/בא/דג.hyperburg"),
    ],
)
def test_the_order_from_left_to_right(text, seen):
    order = left_to_right(levels_of(text, reads_leftwards(text)))
    assert "".join(text[place] for place in order) == seen


def test_letters_keep_their_parts():
    letters = ["e\u0301", "\u1100\u1161\u11a8", "👩🏽\u200d🚀", "🇫🇷", "🇩🇪", "कि", "x"]
    assert letters_of("".join(letters)) == letters


def test_an_accent_is_drawn_in_nfc():
    assert glyphs("Jose\u0301") == glyphs("José")


@pytest.mark.linux
def test_scripts_are_shaped():
    assert glyphs("\u1100\u1161") == glyphs("가")  # As macOS names files.
    assert len(set(glyphs("ببب"))) == 3  # A letter's first, middle and last form.
    assert glyphs("कि")[1:] == glyphs("क")  # The vowel stands before its consonant.
    assert glyphs("(אב)") == [*glyphs("("), *glyphs("ב"), *glyphs("א"), *glyphs(")")]


def test_what_no_font_has_is_drawn_as_its_number():
    assert glyphs("a\udcff\U000e0fff") == glyphs("a‹DCFF›‹E0FFF›")


def test_a_damaged_font_is_passed_over(tmp_path):
    for name, data in ("empty.ttf", b""), ("cut.ttf", fonts.FONT.read_bytes()[:40]):
        (tmp_path / name).write_bytes(data)
        assert not fonts._characters_in(tmp_path / name)
    assert not fonts._characters_in(tmp_path / "gone.ttf")


def test_wrapping_at_spaces_and_within_a_word_that_is_too_long():
    word = line_of("김가").width
    assert [line.width for line in wrapped("김가 김가\n김가", word * 1.9)] == [word] * 3
    lines = wrapped("김가" * 5, word * 2.1)
    assert [len(line.spans) for line in lines] == [4, 4, 2]


def test_the_caret_runs_leftwards_through_hebrew():
    line = line_of("שלום")
    places = [line.place_of(caret) for caret in range(5)]
    assert places == sorted(places, reverse=True) and (places[0], places[4]) == (line.width, 0)
    assert list(map(line.caret_at, places)) == [0, 1, 2, 3, 4]


@settings(max_examples=150)
@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("אب1 (\u0301\u200d\n")))
def test_any_text_can_be_laid_out(text):
    spans = line_of(text).spans
    assert "".join(text[span.start : span.end] for span in spans) == text
    assert wrapped(text, 3) and 0 not in glyphs(text)  # 0 is a font's "missing" sign.


def test_the_editor_moves_and_erases_by_whole_letters():
    editor = Editor("e\u0301👩🏽\u200d🚀x")
    editor.step(1)
    editor.step(-1)
    editor.erase(-1)
    assert (editor.text, editor.caret) == ("e\u0301x", 2)
    editor.undo()
    editor.undo(again=True)
    editor.type("a\nb" * LONGEST)
    assert editor.text.startswith("e\u0301a b") and len(editor.text) == LONGEST
