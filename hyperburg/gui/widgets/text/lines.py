"""Shaping a line of text into glyphs, and wrapping. Lengths are in multiples of the text's size."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb

from hyperburg.gui.widgets.text.fonts import Font, font_for, own_font
from hyperburg.gui.widgets.text.letters import left_to_right, letters_of, levels_of, reads_leftwards

_LONGEST_RUN = 48  # Letters. Each run becomes a texture, and those have a largest size.
# Our own font is to look as it does from Dear ImGui, and a path is not to grow arrows.
_PLAIN = {"kern": False, "calt": False, "liga": False}
_MIRRORED = dict(zip("()[]{}<>", ")(][}{><", strict=True))


class Run(NamedTuple):
    """Glyphs of one font, each with its place from the run's left end and above the baseline."""

    font: Font
    glyphs: tuple[tuple[int, float, float], ...]
    width: float


class Span(NamedTuple):
    """A letter: its characters in the text, and where a reader enters it and leaves it."""

    start: int
    end: int
    enters: float
    leaves: float


class Line(NamedTuple):
    runs: tuple[tuple[float, Run], ...]
    """From left to right, each with where it starts."""
    spans: tuple[Span, ...]
    """In the order of the text."""
    width: float

    def place_of(self, caret: int) -> float:
        before = [span.leaves for span in self.spans if span.end <= caret]
        return before[-1] if before else self.spans[0].enters if self.spans else 0.0

    def caret_at(self, place: float) -> int:
        stops = [(self.place_of(0), 0), *((span.leaves, span.end) for span in self.spans)]
        return min(stops, key=lambda stop: abs(stop[0] - place))[1]


@cache
def proportions() -> tuple[float, float]:
    """The em, and the baseline from the top. As in Dear ImGui, a size is a line's whole height."""
    font = own_font()
    extents = font.shapes.get_font_extents("ltr")
    height = extents.ascender - extents.descender
    return font.em / height, extents.ascender / height


@lru_cache(maxsize=2048)
def line_of(text: str, leftwards: bool | None = None) -> Line:
    """`leftwards` is the direction of the paragraph, if this is only a part of one."""
    letters = letters_of(text)
    levels = levels_of(letters, reads_leftwards(text) if leftwards is None else leftwards)
    fonts, shown = _fonts_for(letters)
    groups = [
        places[first : first + _LONGEST_RUN]
        for _, group in groupby(range(len(letters)), lambda place: (fonts[place], levels[place]))
        for places in [list(group)]
        for first in range(0, len(places), _LONGEST_RUN)
    ]
    starts = [0, *accumulate(map(len, letters))]
    runs = []
    spans = []
    x = 0.0
    for number in left_to_right([levels[group[0]] for group in groups]):
        group = groups[number]
        way = -1 if levels[group[0]] % 2 else 1
        run, widths = _shape(fonts[group[0]], [shown[place] for place in group], way)
        runs.append((x, run))
        for place, width in list(zip(group, widths, strict=True))[::way]:
            spans.append(Span(starts[place], starts[place + 1], *(x, x + width)[::way]))
            x += width
    return Line(tuple(runs), tuple(sorted(spans)), x)


def _fonts_for(letters: Sequence[str]) -> tuple[list[Font], list[str]]:
    """Each letter's font, and what is drawn for it: itself in NFC, or else its numbers."""
    fonts: list[Font] = []
    shown = []
    for letter in letters:
        whole = unicodedata.normalize("NFC", letter)
        font = font_for(whole, fonts[-1] if fonts else None)
        if font is None:
            whole = "".join(char if own_font().has(char) else f"‹{ord(char):X}›" for char in whole)
        fonts.append(font or own_font())
        shown.append(whole)
    return fonts, shown


def _shape(font: Font, letters: Sequence[str], way: int) -> tuple[Run, list[float]]:
    """The run, and each letter's share of its width."""
    buffer = hb.Buffer()
    # The digits of a letter's number stay in their order, so our own font never runs leftwards.
    backwards = way < 0 and font is own_font()
    if backwards:
        letters = [_MIRRORED.get(letter, letter) for letter in reversed(letters)]
    buffer.add_codepoints([ord(char) for letter in letters for char in letter])
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if way < 0 and not backwards else "ltr"
    hb.shape(font.shapes, buffer, _PLAIN if font is own_font() else {})
    owners = [number for number, letter in enumerate(letters) for _ in letter]
    unit = proportions()[0] / font.em
    x = 0.0
    glyphs = []
    widths = [0.0] * len(letters)
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((info.codepoint, x + place.x_offset * unit, place.y_offset * unit))
        widths[owners[info.cluster]] += place.x_advance * unit
        x += place.x_advance * unit
    return Run(font, tuple(glyphs), x), widths[::-1] if backwards else widths


@lru_cache(maxsize=1024)
def wrapped(text: str, width: float) -> tuple[Line, ...]:
    """The lines of a text. With a width of 0, they end only where the text says."""
    return tuple(
        line_of(part, reads_leftwards(paragraph))
        for paragraph in text.removesuffix("\n").split("\n")
        for part in (_parts(paragraph, width) if width > 0 else [paragraph])
    )


def _parts(paragraph: str, width: float) -> Iterator[str]:
    """Lines end at spaces, and within a word only if it is longer than a line."""
    line = ""
    used = 0.0
    for word, gap in re.findall("([^ ]*)( *)", paragraph):
        whole = line_of(word)
        pieces = [(word, whole.width)]
        if whole.width > width:
            pieces = [(word[s.start : s.end], abs(s.leaves - s.enters)) for s in whole.spans]
        for piece, length in pieces:
            if line and length and used + length > width:
                yield line.rstrip(" ")
                line = ""
                used = 0.0
            line = line + piece
            used = used + length
        line = line + gap
        used = used + line_of(gap).width
    yield line
