"""Every key that means something in the window, as the system would report it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pyglet.window import key

from hyperburg.gui.window.keys import BY_KEY, BY_MOTION, BY_TEXT


class Stroke(NamedTuple):
    """A key with its modifiers, and the text that it types."""

    symbol: int
    modifiers: int = 0
    text: str = ""


def _typing(symbol: int, shift: bool) -> Stroke:
    """Return the stroke of a key, with or without Shift, and the character that it types."""
    text = chr(symbol) if symbol < 128 else ""
    return Stroke(symbol, key.MOD_SHIFT * shift, text.upper() if shift else text)


EVERY_KEY = (
    *(_typing(symbol, False) for symbol in (*BY_KEY, *BY_MOTION, key.BACKSPACE, key.DELETE)),
    *(_typing(symbol, True) for symbol, actions in (BY_KEY | BY_MOTION).items() if actions[1:]),
    *(Stroke(ord(sign), 0, sign) for sign in BY_TEXT),
    *(Stroke(symbol, key.MOD_ACCEL) for symbol in b"acvxyz"),
    Stroke(key.Z, key.MOD_ACCEL | key.MOD_SHIFT),
    *(Stroke(0, 0, text) for text in ("0", "é", "ש", "李", "%s##", "W" * 60)),
)
_PLAYING = [_typing(symbol, False) for symbol in (key.TAB, key.ENTER, key.SPACE) * 8]


def strokes(rng: Random) -> Iterator[Stroke]:
    """Yield every key in shuffled rounds without end, with more of those that make a move."""
    while True:
        yield from rng.sample([*EVERY_KEY, *_PLAYING], len(EVERY_KEY) + len(_PLAYING))
