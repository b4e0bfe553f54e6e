"""Shaping text into lines of glyphs, and wrapping it. Lengths are multiples of the text's size."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb

from hyperburg.gui.widgets.text.fonts import Font, font_for, own_font
from hyperburg.gui.widgets.text.letters import (
    bidi_levels,
    letters_of,
    unbreakable_ranges,
    visual_order,
)
from hyperburg.text.translation import current_language

_LONGEST_RUN = 48  # Letters. Each run becomes a texture, and those have a largest size.
# Inter must look as it does from Dear ImGui, and "->" in a path must not become an arrow.
_NO_FEATURES = {"kern": False, "calt": False, "liga": False}


class GlyphRun(NamedTuple):
    """Glyphs of one font, each with its place from the run's left end and above the baseline."""

    font: Font
    glyphs: tuple[tuple[int, float, float], ...]
    width: float


class LetterSpan(NamedTuple):
    """A letter: its range of characters in the text, and where reading enters and leaves it."""

    start: int
    end: int
    enters: float
    leaves: float


class ShapedLine(NamedTuple):
    """One line of text, ready to be drawn."""

    runs: tuple[tuple[float, GlyphRun], ...]
    """From left to right, each with its distance from the line's left end."""
    spans: tuple[LetterSpan, ...]
    """In the order of the text."""
    width: float

    def caret_position(self, caret: int) -> float:
        """Return the distance from the line's left end to a caret at an index of the text.

        It is in multiples of the text's size, not in points.
        """
        before = [span.leaves for span in self.spans if span.end <= caret]
        if before:
            return before[-1]
        return self.spans[0].enters if self.spans else 0.0

    def caret_at(self, position: float) -> int:
        """Return the index in the text of the caret that is nearest to a position.

        The position is measured from the line's left end, in multiples of the text's size.
        """
        stops = [(self.caret_position(0), 0), *((span.leaves, span.end) for span in self.spans)]
        return min(stops, key=lambda stop: abs(stop[0] - position))[1]


@cache
def em_and_baseline() -> tuple[float, float]:
    """Return the font's em, and its baseline's distance from the top, as shares of line height."""
    font = own_font(False)
    extents = font.shaper.get_font_extents("ltr")
    height = extents.ascender - extents.descender
    return font.em / height, extents.ascender / height


@lru_cache(maxsize=2048)
def shape_line(text: str, bold: bool = False) -> ShapedLine:
    """Return a text as one `ShapedLine`: its glyphs, and where each letter lies."""
    letters = letters_of(text)
    return _shape_letters(letters, bidi_levels(letters), bold)


@lru_cache(maxsize=1024)
def wrap_lines(text: str, width: float, bold: bool = False) -> tuple[ShapedLine, ...]:
    """Return a text as shaped lines that are at most `width` wide, in multiples of its size.

    With a width of 0, only a newline ends a line.
    """
    lines = []
    for paragraph in text.removesuffix("\n").split("\n"):
        whole = shape_line(paragraph, bold)
        if width <= 0 or whole.width <= width:
            lines.append(whole)
            continue
        letters = letters_of(paragraph)
        levels = bidi_levels(letters)  # Of the whole paragraph, since a name may span two lines.
        widths = [abs(span.leaves - span.enters) for span in whole.spans]
        for part in _line_slices(letters, widths, width):
            lines.append(_shape_letters(letters[part], levels[part], bold))
    return tuple(lines)


def _line_slices(letters: Sequence[str], widths: Sequence[float], room: float) -> Iterator[slice]:
    """Yield the slice of letters on each line. Only a word longer than a line is broken."""
    start = end = 0
    for word in unbreakable_ranges(letters):
        visible = [index for index in word if letters[index] != " "]
        if sum(widths[index] for index in visible) > room:
            pieces = [(index, index + 1) for index in visible]
        else:
            pieces = [(word.start, visible[-1] + 1)] if visible else []
        for piece_start, piece_end in pieces:
            if end > start and sum(widths[start:piece_end]) > room:
                yield slice(start, end)
                start = piece_start
            end = piece_end
    yield slice(start, end)


def _shape_letters(letters: Sequence[str], levels: Sequence[int], bold: bool) -> ShapedLine:
    """Shape letters with known bidirectional levels, as runs of one font and direction each."""
    fonts, shown = _choose_fonts(letters, bold)
    groups = []
    for _, group in groupby(range(len(letters)), lambda index: (fonts[index], levels[index])):
        indexes = list(group)
        groups += [indexes[at : at + _LONGEST_RUN] for at in range(0, len(indexes), _LONGEST_RUN)]
    starts = [0, *accumulate(map(len, letters))]
    runs = []
    spans = []
    x = 0.0
    for number in visual_order([levels[indexes[0]] for indexes in groups]):
        indexes = groups[number]
        right_to_left = levels[indexes[0]] % 2 == 1
        run, widths = _shape_run(fonts[indexes[0]], [shown[i] for i in indexes], right_to_left)
        runs.append((x, run))
        for index, width in sorted(zip(indexes, widths, strict=True), reverse=right_to_left):
            edges = (x + width, x) if right_to_left else (x, x + width)
            spans.append(LetterSpan(starts[index], starts[index + 1], *edges))
            x += width
    return ShapedLine(tuple(runs), tuple(sorted(spans)), x)


def _choose_fonts(letters: Sequence[str], bold: bool) -> tuple[list[Font], list[str]]:
    """Return two lists: the letters' fonts, and the text to draw for each letter.

    That is the letter itself, or its code in hexadecimal if no font has it.
    """
    fonts: list[Font] = []
    shown = []
    for letter in letters:
        text = unicodedata.normalize("NFC", letter)
        font = font_for(text, bold, fonts[-1] if fonts else None)
        if font is None:
            font = own_font(bold)
            text = "".join(char if font.has(char) else f"‹{ord(char):X}›" for char in text)
        fonts.append(font)
        shown.append(text)
    return fonts, shown


def _shape_run(
    font: Font, letters: Sequence[str], right_to_left: bool
) -> tuple[GlyphRun, list[float]]:
    """Shape letters of one font and direction. Return the run, and each letter's width."""
    # The digits of a missing letter's code must stay in order, so Inter is reversed by letters.
    reversed_here = right_to_left and font.is_own
    if reversed_here:
        from bidi.mirror import MIRRORED  # Late: it would slow the start in Chinese.

        letters = [MIRRORED.get(letter, letter) for letter in reversed(letters)]
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for letter in letters for char in letter])
    # One font may hold the Chinese, Japanese and Korean forms of a character.
    buffer.language = current_language().replace("_", "-")
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if right_to_left and not reversed_here else "ltr"
    hb.shape(font.shaper, buffer, _NO_FEATURES if font.is_own else {})
    letter_of_character = [index for index, letter in enumerate(letters) for _ in letter]
    unit = em_and_baseline()[0] / font.em
    x = 0.0
    glyphs = []
    widths = [0.0] * len(letters)
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((info.codepoint, x + place.x_offset * unit, place.y_offset * unit))
        widths[letter_of_character[info.cluster]] += place.x_advance * unit
        x += place.x_advance * unit
    return GlyphRun(font, tuple(glyphs), x), widths[::-1] if reversed_here else widths
