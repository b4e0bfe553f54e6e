"""Cutting text into letters as a reader sees them, and putting those in the order of reading."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

_SIMPLE = re.compile("[\n -~¡-¬®-ňŊ-žΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ–—‘’“”•…←-↓−]*")
_JOINER = "\u200d"
# Joiners, the later parts of a Korean syllable, skin tones, and the tags of a flag.
_GOES_ON = re.compile("[\u200c\u200d\u1160-\u11ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_HALF_A_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_WITHIN_A_NAME = " -'\"._’\u00a0"


def is_simple(text: str) -> bool:
    """Whether our own font has it all, one glyph for each character."""
    return _SIMPLE.fullmatch(text) is not None


def letters_of(text: str) -> list[str]:
    """Each character, with the accents and other parts that belong to it."""
    letters: list[str] = []
    for char in text:
        if letters and _belongs_to(letters[-1], char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _belongs_to(letter: str, char: str) -> bool:
    category = unicodedata.category(char)
    return bool(
        category.startswith("M")
        or _GOES_ON.match(char)
        or (letter.endswith(_JOINER) and category == "So")
        or (_HALF_A_FLAG.fullmatch(letter) and _HALF_A_FLAG.match(char))
    )


def _direction(letter: str) -> str:
    """Left to right, right to left, a digit, or none of these: L, R, D or N."""
    kind = unicodedata.bidirectional(letter[0])
    return {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}.get(kind, "N")


def reads_leftwards(text: str) -> bool:
    """Whether all its words run from right to left, as in a Hebrew name on its own."""
    directions = set(map(_direction, text))
    return "R" in directions and "L" not in directions


def levels_of(letters: Sequence[str], leftwards: bool) -> list[int]:
    """Each letter's level, as in Unicode's bidirectional algorithm. Odd ones run leftwards.

    That algorithm would join "NAME 12, NAME 8" in an English sentence into one stretch, and swap
    the two players. Here a stretch ends where a name would.
    """
    directions = "".join(
        "_" if letter in _WITHIN_A_NAME else _direction(letter) for letter in letters
    )
    levels = [int(leftwards)] * len(letters)
    for stretch in re.finditer("R(?:[RD_]*R)?D*", directions):
        levels[stretch.start() : stretch.end()] = [1] * len(stretch[0])
    for number in re.finditer("D+(?:[_N]D+)*", directions):
        for place in range(*number.span()):
            if levels[place] and letters[place] != " ":
                levels[place] = 2
    return levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The places of things with those levels, in the order in which they are drawn."""
    order = list(range(len(levels)))
    for least in (2, 1):
        stretches = groupby(order, lambda place: levels[place] >= least)  # noqa: B023
        order = [each for turn, part in stretches for each in [*part][:: -1 if turn else 1]]
    return order
