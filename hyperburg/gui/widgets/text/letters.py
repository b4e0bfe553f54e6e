"""Unicode's rules for text: where a letter ends, where a line may end, and the order of reading.

A letter here is a grapheme cluster: a character together with its accents and other parts.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby

from hyperburg.gui.widgets.typeface import is_simple

_LONGEST_LETTER = 128
"""In characters. uniseg's time grows with the square of a letter's length."""
_CHINESE = re.compile("[\u3001-\u3029\u4e00-\u9fff\uff01-\uff5e]+")
"""Chinese characters and punctuation, each of which is a letter by itself."""
_REORDERING_CLASSES = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}


def letters_of(text: str) -> list[str]:
    """Split a text into letters as a reader sees them."""
    if is_simple(_CHINESE.sub("", text)):
        return list(text)
    letters: list[str] = []
    start = 0
    while start < len(text):
        found = _grapheme_clusters(text[start : start + _LONGEST_LETTER])
        if start + _LONGEST_LETTER < len(text) and len(found) > 1:
            found = found[:-1]  # The last one may go on beyond this slice.
        letters += found
        start += sum(map(len, found))
    return letters


@lru_cache(maxsize=256)
def _grapheme_clusters(text: str) -> tuple[str, ...]:
    """Split a short text into Unicode's grapheme clusters. Recent results are cached."""
    from uniseg.graphemecluster import grapheme_clusters  # Late: most text is simple.

    return tuple(grapheme_clusters(text))


def unbreakable_ranges(letters: Sequence[str]) -> list[range]:
    """Group the letters' indexes into words, with the spaces after each. Lines end between them."""
    from uniseg.linebreak import line_break_units

    ends = list(accumulate(map(len, line_break_units(_base_characters(letters)))))
    return list(map(range, [0, *ends], ends))


def is_right_to_left(text: str) -> bool:
    """Return whether a text is all in a right-to-left script, as a Hebrew name on its own is.

    A text with an isolated name in it is one of our messages, which run from left to right.
    """
    classes = set(map(unicodedata.bidirectional, text))
    return bool(classes & {"R", "AL"}) and not classes & {"L", "FSI"}


def bidi_levels(letters: Sequence[str]) -> list[int]:
    """Return each letter's level in the bidirectional algorithm. Odd levels run right to left."""
    text = _base_characters(letters)
    if _REORDERING_CLASSES.isdisjoint(map(unicodedata.bidirectional, text)):
        return [0] * len(letters)
    from bidi import get_display  # Late: it would slow the start in Chinese.

    report = str(get_display(text, base_dir="R" if is_right_to_left(text) else "L", debug=True))
    # python-bidi gives the levels only in this report, with one for each byte of UTF-8.
    levels = re.findall(r"\d+", report.partition("\n    levels: [")[2])
    offsets = accumulate((len(char.encode()) for char in text), initial=0)
    return [int(levels[offset]) for offset, _ in zip(offsets, text, strict=False)]


def visual_order(levels: Sequence[int]) -> list[int]:
    """Return the indexes of items with these bidirectional levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        is_deep = [each >= level for each in levels]
        stretches = [(deep, list(indexes)) for deep, indexes in groupby(order, is_deep.__getitem__)]
        order = []
        for deep, indexes in stretches:
            order += reversed(indexes) if deep else indexes
    return order


def _base_characters(letters: Sequence[str]) -> str:
    """Return each letter's first character, which decides its direction and its line breaks.

    Lone surrogates, which undecodable file names have, are replaced.
    """
    return "".join(letter[0] for letter in letters).encode(errors="replace").decode()
