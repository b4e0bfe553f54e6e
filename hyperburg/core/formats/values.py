"""Checked values out of parsed JSON, with errors that say what was found; and values as text."""

import json
import math
from collections.abc import Iterable
from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import CONFLICTING
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat

_HUGE = 10**20
_MAX_DEPTH = 20
_SHOWN_CHARACTERS = 40
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def to_json(value: object) -> bytes:
    """One line of UTF-8. A lone surrogate comes out as its JSON escape."""
    return _ENCODER.encode(value).encode("utf-8", "backslashreplace")


def plain_items(fields: dict[str, Any]) -> dict[str, Any]:
    """The entries that can be written as strict JSON, so that one bad value costs only itself."""
    return {key: value for key, value in fields.items() if _is_plain(value, _MAX_DEPTH)}


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict):
        return all(isinstance(key, str) for key in value) and _is_plain([*value.values()], depth)
    if isinstance(value, list | tuple):
        return depth > 0 and all(_is_plain(item, depth - 1) for item in value)
    if isinstance(value, int | float):
        return abs(value) < _HUGE  # NaN fails this too.
    return value is None or isinstance(value, str)


def describe(value: object) -> str:
    """A short, harmless name for any value."""
    if value is CONFLICTING:
        return "two different values"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str):
        cut = "..." if len(value) > _SHOWN_CHARACTERS else ""
        return f'"{printable(value[:_SHOWN_CHARACTERS])}{cut}"'
    if isinstance(value, int | float) and abs(value) >= _HUGE:
        return "a huge number"
    return "NaN" if isinstance(value, float) and math.isnan(value) else json.dumps(value)


def span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"


def numbers_in(allowed: range) -> str:
    return f"{'an odd' if allowed.step == 2 else 'a whole'} number from {span(allowed)}"


def wrong(what: str, expected: str, value: object) -> RecordError:
    return RecordError(f"{what} must be {expected}, not {describe(value)}")


def required(fields: dict[str, Any], key: str) -> Any:
    if key not in fields:
        raise RecordError(f'"{key}" is missing')
    return fields[key]


def whole_number(fields: dict[str, Any], key: str, allowed: range) -> int:
    value = required(fields, key)
    if type(value) is not int or value not in allowed:
        raise wrong(f'"{key}"', numbers_in(allowed), value)
    return value


def word(fields: dict[str, Any], key: str) -> str:
    """A text in which letter case and spaces do not count: in lower case, with no spaces."""
    value = required(fields, key)
    if not isinstance(value, str):
        raise wrong(f'"{key}"', "text", value)
    return "".join(value.split()).lower()


def whole_numbers(fields: dict[str, Any], key: str, count: int) -> tuple[int, ...]:
    value = required(fields, key)
    if not isinstance(value, list) or len(value) != count:
        raise wrong(f'"{key}"', f"a list of {count} whole numbers", value)
    for number in value:
        if type(number) is not int or abs(number) >= _HUGE:
            raise wrong(f'each number in "{key}"', "a whole number", number)
    return tuple(value)


def format_version(fields: Any, name: str) -> int | None:
    """The version of a file's format; None if the file does not name that format."""
    named = fields.get("format") if isinstance(fields, dict) else None
    if not isinstance(named, str) or word(fields, "format") != name:
        return None
    version = required(fields, "version")
    if type(version) is not int or version < 1:
        raise wrong('"version"', "a whole number from 1 up", version)
    return version


def players_to_json(seats: Iterable[Seat]) -> list[dict[str, str]]:
    return [{"name": seat.name} | ({"bot": seat.bot} if seat.bot else {}) for seat in seats]


def bot_named(player: dict[str, Any]) -> str | None:
    """The level that a player in a file has, known or not; None for a person."""
    return None if player.get("bot") is None else word(player, "bot") or None
