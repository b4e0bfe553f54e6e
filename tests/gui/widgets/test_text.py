"""Shaping and wrapping, with the fonts that the tests install, and editing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hyperburg.gui.widgets.text import fonts
from hyperburg.gui.widgets.text.editor import LONGEST, Editor
from hyperburg.gui.widgets.text.letters import bidi_levels, letters_of, visual_order
from hyperburg.gui.widgets.text.lines import shape_line, wrap_lines
from hyperburg.gui.widgets.typeface import is_simple
from hyperburg.text.translation import tr


def glyphs_of(line):
    return [glyph for _, run in line.runs for glyph, *_ in run.glyphs]


def glyphs(text):
    return glyphs_of(shape_line(text))


def left_to_right(text):
    """Return the visible characters of a text in the order in which they are drawn."""
    ordered = (text[index] for index in visual_order(bidi_levels(text)))
    return "".join(char for char in ordered if char not in "\u2068\u2069")


def test_our_font_has_all_that_is_called_simple():
    simple = [chr(code) for code in range(33, 0x3000) if is_simple(chr(code))]
    assert len(simple) > 400
    assert [char for char in simple if not fonts.own_font(False).has(char)] == []


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב גד wins", "דג בא wins"),
        ("אב and גד", "בא and דג"),
        ("אב 12", "12 בא"),
        ("אב 1.5!", "!1.5 בא"),
        ('\n    levels: [7, "אב', '\n    levels: [7, "בא'),
    ],
)
def test_the_order_from_left_to_right(text, seen):
    assert left_to_right(text) == seen


@pytest.mark.parametrize(
    ("message", "seen"),
    [
        ("{a} wins.", "2 ןד wins."),
        ("Score: {a} 12, {b} 8", "Score: 2 ןד 12, בא 8"),
        ("{a}: 12", "2 ןד: 12"),
    ],
)
def test_a_name_keeps_its_order_inside_a_message(message, seen):
    assert left_to_right(tr(message, a="דן 2", b="אב")) == seen


@pytest.mark.linux
def test_the_marks_around_a_name_take_no_room():
    whole = shape_line(tr("a{name}b", name="דן 2"))
    assert whole.width == pytest.approx(shape_line("דן 2").width + shape_line("ab").width)


@pytest.mark.linux
def test_a_name_keeps_its_direction_on_its_second_line():
    text = tr("Well done {name}", name="אבג 2!")
    _, second = wrap_lines(text, shape_line("Well done אבג").width + 0.01)
    assert [glyph for glyph in glyphs_of(second) if glyph in glyphs("2!")] == glyphs("!2")


def test_letters_keep_their_parts_in_a_text_of_any_length():
    letters = ["e\u0301", "\u1100\u1161\u11a8", "👩🏽\u200d🚀", "🇫🇷", "🇩🇪", "कि", "x"] * 30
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


def test_lines_end_at_spaces_and_within_a_word_that_is_too_long():
    word = shape_line("ab").width
    assert [line.width for line in wrap_lines("ab ab\nab", word * 1.9)] == [word] * 3
    assert [len(line.spans) for line in wrap_lines("ab" * 5, word * 2.1)] == [4, 4, 2]


@pytest.mark.linux
@pytest.mark.parametrize("letters_per_line", range(3, 9))
def test_a_chinese_line_never_starts_with_a_comma_or_ends_with_an_open_bracket(letters_per_line):
    text = "你好，世界。这是（一个）很长的句子，对吗？"
    lines = wrap_lines(text, shape_line("你").width * (letters_per_line + 0.1))
    assert [glyph for line in lines for glyph in glyphs_of(line)] == glyphs(text)
    assert max(len(line.spans) for line in lines) == letters_per_line
    for line in lines:
        assert glyphs_of(line)[0] not in glyphs("，。）？")
        assert glyphs_of(line)[-1] not in glyphs("（")


def test_the_caret_runs_leftwards_through_hebrew():
    line = shape_line("שלום")
    positions = [line.caret_position(caret) for caret in range(5)]
    assert positions == sorted(positions, reverse=True)
    assert (positions[0], positions[4]) == (line.width, 0)
    assert list(map(line.caret_at, positions)) == [0, 1, 2, 3, 4]


TRICKY = st.sampled_from("אب1 (\u0301\u200d\n\u2068\u2069\u202e，")


@settings(max_examples=150)
@given(st.text(st.characters(exclude_categories=()) | TRICKY))
def test_any_text_can_be_laid_out(text):
    assert "".join(text[span.start : span.end] for span in shape_line(text).spans) == text
    assert wrap_lines(text, 3)
    assert 0 not in glyphs(text)  # 0 is a font's sign for a missing character.


def test_the_editor_moves_and_erases_by_whole_letters():
    editor = Editor("e\u0301👩🏽\u200d🚀x")
    editor.step(1)
    editor.step(-1)
    editor.erase(-1)
    assert (editor.text, editor.caret) == ("e\u0301x", 2)
    editor.undo()
    editor.redo()
    editor.type("a\nb" * LONGEST)
    assert editor.text.startswith("e\u0301a b")
    assert len(editor.text) == LONGEST
