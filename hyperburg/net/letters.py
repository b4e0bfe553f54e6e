"""Play by messages: a part of a shared game as one line of text, to be sent by any means.

The window calls it a message. Here it is a letter, since a `Message` is a text to be translated.
"""

import base64
import re
import unicodedata
import zlib
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.shared_entries import ID_DIGITS, PROTOCOL, Json, check_protocol
from hyperburg.core.messages import Message

MAX_BYTES = 1 << 20
"""The most that a letter may hold once it is decompressed."""
# Base 32 has no 0, 1, 8 or 9, so those can mark the protocol's number and the end.
# The lookahead lets a letter start inside one that was cut short, as chats quote them.
_LETTER = re.compile(r"HYPERBURG0([0-9]{1,3}?)0(?=([A-Z2-7]*)(9?))")
_NOISE = re.compile(r"[^A-Z0-9]+")
_MARKUP = re.compile(r"</?[A-Z]{1,5}\b[^<>]{0,300}>|&#?\w{1,8};|^ *[A-Z]{1,4}>", re.MULTILINE)
"""Noise that has letters in it: HTML's tags and entities, and the initials before a quoted line."""
_MOST_AT_EACH_END = 20
"""How many letters are read from each end of a text. A mail has its newest first, a chat last."""


_GameId = Annotated[str, msgspec.Meta(pattern=rf"\A[0-9a-f]{{{ID_DIGITS}}}\Z")]


class Letter(msgspec.Struct, omit_defaults=True):
    """An offer, a join, or the start and the turns that the recipients may lack."""

    game: _GameId
    offer: Json | None = None
    join: Json | None = None
    start: Json | None = None
    first: Annotated[int, msgspec.Meta(ge=0)] = 0
    """The number of turns that come before `turns`."""
    turns: list[Any] = []
    replaces: list[_GameId] = []
    """The ids of the host's earlier offers, which `offer` has made worthless."""


def write_letter(letter: Letter) -> str:
    """Return a letter as text. Raises RecordError if it would be too long to be read."""
    content = msgspec.json.encode(letter)
    if len(content) > MAX_BYTES:
        raise RecordError(Message("This is too much for a message. Send the saved game instead."))
    body = base64.b32encode(zlib.compress(content, 9)).decode().rstrip("=")
    return f"HYPERBURG-0{PROTOCOL}0-{body}-9"


def find_letters(text: str) -> list[Letter]:
    """Return the latest letter of each game in a text, in the order in which the games appear.

    Wrapping, quoting, HTML and a change of case do no harm. A text with no letter gives an empty
    list. Raises RecordError if the text has only damaged letters, or one of another protocol.
    """
    plain = unicodedata.normalize("NFKD", text[: 4 * MAX_BYTES]).upper()
    found = _LETTER.findall(_NOISE.sub("", _MARKUP.sub("", plain)))
    del found[_MOST_AT_EACH_END:-_MOST_AT_EACH_END]
    by_game: dict[str, list[Letter]] = {}
    for protocol, body, end in found:
        check_protocol(int(protocol))
        with suppress(ValueError, zlib.error, RecursionError):  # msgspec raises a ValueError.
            letter = _decode(body if end else "")
            by_game.setdefault(letter.game, []).append(letter)
    if found and not by_game:
        raise RecordError(Message("This message is cut short or changed. Copy all of it again."))
    return [max(letters, key=_progress) for letters in by_game.values()]


def _decode(body: str) -> Letter:
    """Decompress and parse a letter's base 32 text. Raises ValueError or zlib.error."""
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), MAX_BYTES)
    if not unpacker.eof:
        raise ValueError("cut short, or too long")
    return msgspec.json.decode(content, type=Letter)


def _progress(letter: Letter) -> tuple[int, bool, bool]:
    """Return a key that orders a game's letters by when they were written."""
    return letter.first + len(letter.turns), bool(letter.start), bool(letter.join)
