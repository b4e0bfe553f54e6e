"""Taking checked values out of parsed JSON, and turning values into JSON text."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import CONFLICTING
from hyperburg.core.messages import Message, PluralMessage
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat

# A game is never refused over a bot's level. This level plays in place of an unknown one.
_STAND_IN_LEVEL = "medium"
_HUGE = 10**20
_MAX_DEPTH = 20
_SHOWN_CHARACTERS = 40
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)
_LENIENT_ENCODER = json.JSONEncoder(ensure_ascii=False, default=lambda _: "...")


def to_json(value: object) -> bytes:
    """Return a value as one line of JSON, in UTF-8 bytes. A lone surrogate comes out escaped."""
    return _ENCODER.encode(value).encode("utf-8", "backslashreplace")


def plain_items(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the entries that strict JSON can hold, so that one bad value costs only itself."""
    return {key: value for key, value in fields.items() if _is_plain(value, _MAX_DEPTH)}


def _is_plain(value: object, depth: int) -> bool:
    """Return whether strict JSON can hold a value, nested no more than `depth` deep.

    An infinity, NaN or a number of over 20 digits does not count as plain.
    """
    if isinstance(value, dict):
        return all(isinstance(key, str) for key in value) and _is_plain([*value.values()], depth)
    if isinstance(value, list | tuple):
        return depth > 0 and all(_is_plain(item, depth - 1) for item in value)
    if isinstance(value, int | float):
        return abs(value) < _HUGE  # NaN fails this too.
    return value is None or isinstance(value, str)


def describe(value: object) -> str:
    """Return any value from a file as short, printable JSON text, for an error to quote."""
    text = ""
    for chunk in _LENIENT_ENCODER.iterencode(value):  # Lazily, since the value may be huge.
        text += chunk
        if len(text) > _SHOWN_CHARACTERS:
            text = text[:_SHOWN_CHARACTERS] + "..."
            break
    return printable(text)


def required(fields: dict[str, Any], key: str) -> Any:
    """Return the value of a key in a JSON object.

    Raises RecordError if the key is missing, or was given twice with different values.
    """
    if key not in fields:
        raise RecordError(Message('"{key}" is missing', key=key))
    value = fields[key]
    if value is CONFLICTING:
        raise RecordError(Message('"{key}" is given twice, with different values', key=key))
    return value


def required_list(fields: dict[str, Any], key: str) -> list[Any]:
    """Return the list under a key of a JSON object, or raise RecordError if there is none."""
    value = required(fields, key)
    if not isinstance(value, list):
        raise RecordError(
            Message('"{key}" must be a list, not {found}', key=key, found=describe(value))
        )
    return value


def required_text(fields: dict[str, Any], key: str) -> str:
    """Return the text under a key of a JSON object, or raise RecordError if there is none."""
    value = required(fields, key)
    if not isinstance(value, str):
        raise RecordError(
            Message('"{key}" must be text, not {found}', key=key, found=describe(value))
        )
    return value


def word(fields: dict[str, Any], key: str) -> str:
    """Return the text under a key of a JSON object, in lower case and without any spaces.

    Raises RecordError if the key is missing, or its value is not text.
    """
    value = fields.get(key)
    if type(value) is not str:  # Loading comes here on every turn, so the usual case is kept short.
        value = required_text(fields, key)
    return "".join(value.split()).lower()


def whole_number(fields: dict[str, Any], key: str, allowed: range) -> int:
    """Return the int under a key of a JSON object, or raise RecordError unless it is in a range."""
    value = required(fields, key)
    if type(value) is int and value in allowed:
        return value
    # The limits are given as text, since a file cannot have separators in its numbers.
    facts = {"key": key, "low": str(allowed[0]), "high": str(allowed[-1]), "found": describe(value)}
    if allowed.step == 2:
        raise RecordError(
            Message('"{key}" must be an odd number from {low} to {high}, not {found}', **facts)
        )
    raise RecordError(
        Message('"{key}" must be a whole number from {low} to {high}, not {found}', **facts)
    )


def whole_numbers(fields: dict[str, Any], key: str, count: int) -> tuple[int, ...]:
    """Return a tuple of the `count` ints listed under a JSON object's key, or raise RecordError."""
    value = fields.get(key)
    if isinstance(value, list) and len(value) == count:
        for number in value:
            if type(number) is not int or abs(number) >= _HUGE:
                break
        else:
            return tuple(value)
    raise RecordError(
        PluralMessage(
            '"{key}" must be a list of {n} whole number, not {found}',
            '"{key}" must be a list of {n} whole numbers, not {found}',
            count,
            key=key,
            found=describe(required(fields, key)),
        )
    )


def format_version(fields: Any, name: str) -> int | None:
    """Return the version of a file's format, or None if the file is not in the named format.

    `fields` is the file's parsed JSON. Raises RecordError if the version is missing, or is not a
    whole number from 1 up.
    """
    named = fields.get("format") if isinstance(fields, dict) else None
    if not isinstance(named, str) or word(fields, "format") != name:
        return None
    version = required(fields, "version")
    if type(version) is not int or version < 1:
        found = describe(version)
        raise RecordError(
            Message('"version" must be a whole number from 1 up, not {found}', found=found)
        )
    return version


def players_to_json(seats: Iterable[Seat]) -> list[dict[str, str]]:
    """Return seats as a file's list of players: dicts of the name and any bot's level."""
    return [{"name": seat.name} | ({"bot": seat.bot} if seat.bot else {}) for seat in seats]


def seat_with_level(name: str, level: str | None, known: Collection[str]) -> Seat:
    """Return a person's seat if `level` is None, and otherwise a bot's.

    A level that is not `known` is played by a default one, and is remembered for saving.
    """
    if level is None or level in known:
        return Seat(name, level)
    return Seat(name, _STAND_IN_LEVEL, unknown_level=level)


def bot_named(player: dict[str, Any]) -> str | None:
    """Return the bot's level, known or not, in a file's entry for a player; None for a person."""
    if player.get("bot") is None:
        return None
    return word(player, "bot") or None
