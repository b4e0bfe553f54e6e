"""The player's settings.

To add a setting, give `Settings` one more line, with the default and a check of the stored value.
Reading, saving and falling back to the default then follow by themselves. Add a row to the table in
docs/format.md, and a control to gui/screens/menus/settings_dialog.py.
"""

import copy
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from hyperburg.core.bots.bot import LEVELS
from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS, PLAYERS
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.shared_entries import MAX_RELAYS, RELAY_URL
from hyperburg.core.formats.values import plain_items, to_json
from hyperburg.core.messages import Message
from hyperburg.core.school.board import DEFAULT_SIZE, SIZES
from hyperburg.core.school.bot import LEVELS as SCHOOL_LEVELS
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.storage.folders import make_folder, settings_file, spare_for, write_failure_cause

VERSION = 1
FIRST_WINDOW = (1280, 800)
LARGEST_WINDOW = 16384
SMALLEST_WINDOW = (1024, 640)
"""Every layout fits this many points. A smaller window lowers the scale instead."""
SLOWEST_PACE = 5
_STAND_IN_LEVEL = "medium"
_OLD_LENGTH_KEY = "moves"
"""The key under which releases 1.0 and 1.1 kept the default world's length."""

ValueT = TypeVar("ValueT")
Check = Callable[[Any], Any]
"""A function that turns a stored value into the one that the program uses, or raises ValueError."""


def _require(condition: bool) -> None:
    """Raise a bare ValueError unless the condition holds, to refuse a stored value."""
    if not condition:
        raise ValueError


def _boolean(value: Any) -> Any:
    """Return a stored setting if it is true or false, or else raise ValueError."""
    _require(isinstance(value, bool))
    return value


def _text(value: Any) -> Any:
    """Return a stored setting if it is text, or else raise ValueError."""
    _require(isinstance(value, str))
    return value


def _identifier(value: Any) -> Any:
    """Return a stored text in lower case and stripped of spaces. Raises ValueError if not text."""
    return _text(value).strip().lower()


def _player_name(value: Any) -> Any:
    """Return a stored name if it is text of an allowed length, or else raise ValueError."""
    _require(isinstance(value, str) and len(value) <= MAX_NAME_LENGTH)
    return value


def _number(lowest: float, highest: float, also: float | None = None) -> Check:
    """Return a function that checks a stored number, and returns it as a float.

    The number must be from `lowest` to `highest`, or equal to `also`.
    """

    def check(value: Any) -> Any:
        _require(type(value) in (int, float) and (lowest <= value <= highest or value == also))
        return float(value)

    return check


def _integer(allowed: range) -> Check:
    """Return a function that checks that a stored setting is a whole number in a range."""

    def check(value: Any) -> Any:
        _require(type(value) is int and value in allowed)
        return value

    return check


def _level(known: Collection[str]) -> Check:
    """Return a function that checks a stored bot level, where "" means a person.

    That function turns a level that is not `known` into "medium".
    """

    def check(value: Any) -> Any:
        level = _identifier(value)
        return level if level == "" or level in known else _STAND_IN_LEVEL

    return check


def _sequence(kind: Callable[[Any], Any], checks: list[Check]) -> Check:
    """Return a function that checks a stored list of fixed length, and converts it to `kind`.

    The list must have exactly one item for each of `checks`, which that check must pass.
    """

    def check(value: Any) -> Any:
        _require(isinstance(value, list | tuple))
        return kind(check_item(item) for check_item, item in zip(checks, value, strict=True))

    return check


def _dictionary(check_item: Check) -> Check:
    """Return a function that checks a stored JSON object, each of its values with `check_item`."""

    def check(value: Any) -> Any:
        _require(isinstance(value, dict))
        return {key: check_item(item) for key, item in value.items()}

    return check


def _relay_urls(value: Any) -> Any:
    """Return a stored list of relays if it is short and holds only URLs, or raise ValueError."""
    _require(isinstance(value, list) and len(value) <= MAX_RELAYS)
    _require(all(isinstance(url, str) and RELAY_URL.fullmatch(url) for url in value))
    return list(value)


def _optional(check: Check) -> Check:
    """Return a setting's check that lets None through, and gives any other value to `check`."""
    return lambda value: None if value is None else check(value)


def _setting(default: ValueT, check: Check) -> ValueT:
    """Declare a field of `Settings`, with its default and the check of a stored value."""
    return field(default_factory=lambda: copy.copy(default), metadata={"check": check})


_SIZE = _sequence(tuple, [_integer(range(least, LARGEST_WINDOW + 1)) for least in SMALLEST_WINDOW])
_PLACE = _optional(_sequence(tuple, [_integer(range(-(10**6), 10**6 + 1))] * 2))
_NAMES = _sequence(list, [_player_name] * PLAYERS[-1])
_BOTS = _sequence(list, [_level(LEVELS)] * PLAYERS[-1])


@dataclass
class Settings:
    """What the player has chosen, kept from one start to the next."""

    language: str = _setting("", _text)  # A code such as "ru", or "" for the system's.
    animations: bool = _setting(True, _boolean)
    plain_style: bool = _setting(False, _boolean)  # The cubes as their seven zones, with no models.
    board_tags: bool = _setting(False, _boolean)  # Whether each held feature has a label.
    fold: bool = _setting(False, _boolean)  # Whether a tile game's column is folded away.
    sound: bool = _setting(True, _boolean)
    volume: float = _setting(0.5, _number(0, 1))
    ui_scale: float = _setting(0.0, _number(0.75, 3, also=0))  # 0 follows the display.
    bot_pace: float = _setting(1.0, _number(0, SLOWEST_PACE))  # Seconds between bots' moves.
    tutorial_offered: bool = _setting(False, _boolean)
    window_size: tuple[int, int] = _setting(FIRST_WINDOW, _SIZE)
    window_place: tuple[int, int] | None = _setting(None, _PLACE)
    window_maximized: bool = _setting(False, _boolean)
    world: str = _setting(DEFAULT_RULES, _identifier)  # The one chosen last.
    # Each topic or world whose lesson was offered or begun, and whether it was finished.
    lessons: dict[str, bool] = _setting({}, _dictionary(_boolean))  # noqa: RUF009
    puzzle_worlds: str = _setting("tried", _identifier)  # Which puzzles are listed.
    players: int = _setting(2, _integer(PLAYERS))
    # The number of moves in each world where the player has changed the usual one.
    lengths: dict[str, int] = _setting({}, _dictionary(_integer(LENGTHS)))  # noqa: RUF009
    equal_turns: bool = _setting(True, _boolean)
    names: list[str] = _setting(["", "", "", "", ""], _NAMES)  # noqa: RUF009
    bots: list[str] = _setting(["", "easy", "", "", ""], _BOTS)  # noqa: RUF009
    school_size: int = _setting(DEFAULT_SIZE, _integer(SIZES))
    school_bot: str = _setting("medium", _level(SCHOOL_LEVELS))
    # The relays for play with friends. None is iroh's own, and none at all the local network.
    relays: list[str] | None = _setting(None, _optional(_relay_urls))  # noqa: RUF009


_CHECKS: dict[str, Check] = {each.name: each.metadata["check"] for each in fields(Settings)}


def load_settings() -> tuple[Settings, list[Message]]:
    """Read the player's `Settings` from the disk, and return them with a list of warnings.

    Whatever is missing gets its default. So does a bad value or an unreadable file, with a warning.
    If a failed save has left a spare file, that is read instead.
    """
    # A spare file exists only while it is newer than the proper one.
    spare = spare_for(settings_file())
    return _load(spare if os.path.isfile(spare) else settings_file())  # noqa: PTH113 - never raises


def save_settings(settings: Settings) -> Message | None:
    """Write the settings and return None. On failure, write a spare file and return a warning.

    Keys that this release does not know are kept. A damaged file is first renamed, not overwritten.
    """
    path = settings_file()
    content = _encode(settings, _read_or_set_aside(path))
    try:
        make_folder(path.parent)
        write_atomically(path, content)
    except OSError as error:
        with suppress(OSError):
            make_folder(spare_for(path).parent)
            write_atomically(spare_for(path), content)
        return Message(
            "The settings cannot be saved: {cause}. Hyperburg will keep trying.",
            cause=write_failure_cause(path, error),
        )
    with suppress(OSError):
        spare_for(path).unlink()
    return None


def merge_settings(other_file: Path) -> Message | None:
    """Copy another settings file's values into ours, wherever ours are still the defaults.

    The other file is then renamed, so that it is merged only once. Returns a warning on failure.
    """
    is_ours = os.path.realpath(other_file) == os.path.realpath(settings_file())
    if is_ours or not os.path.isfile(other_file):  # noqa: PTH113 - never raises
        return None
    settings, _ = load_settings()
    other, _ = _load(other_file)
    defaults = Settings()
    settings.lengths = other.lengths | settings.lengths
    for name in _CHECKS:
        if getattr(settings, name) == getattr(defaults, name):
            setattr(settings, name, getattr(other, name))
    warning = save_settings(settings)
    if not warning:
        with suppress(OSError):
            other_file.replace(other_file.with_suffix(".merged.json"))
    return warning


def _load(path: Path) -> tuple[Settings, list[Message]]:
    """Read settings from a file. Return them, and a warning for each value that had to be reset."""
    settings = Settings()
    try:
        stored = _read_object(path)
    except RecordError as error:
        warning = Message(
            "The settings file cannot be read, so the defaults apply: {cause}.",
            cause=message_of(error),
        )
        return settings, [warning]
    warnings = []
    for name, check in _CHECKS.items():
        try:
            if name in stored:
                setattr(settings, name, check(stored[name]))
        except ValueError:
            warnings.append(
                Message('The setting "{name}" had a wrong value, so it was reset.', name=name)
            )
    old_length = stored.get(_OLD_LENGTH_KEY)
    if type(old_length) is int and old_length in LENGTHS and old_length != DEFAULT_LENGTH:
        settings.lengths.setdefault(DEFAULT_RULES, old_length)
    return settings, warnings


def _encode(settings: Settings, stored: dict[str, Any]) -> bytes:
    """Return the settings as the bytes of a JSON file, keeping the unknown keys in `stored`."""
    entries = {"version": VERSION} | stored
    entries.pop(_OLD_LENGTH_KEY, None)
    for name, check in _CHECKS.items():
        entries[name] = _value_to_store(getattr(settings, name), stored.get(name), check)
    lines = [
        b"  %s: %s" % (to_json(key), to_json(value)) for key, value in plain_items(entries).items()
    ]
    return b"{\n%s\n}\n" % b",\n".join(lines)


def _value_to_store(current: Any, stored: Any, check: Check) -> Any:
    """Return what to write for a setting: the file's old value, unless the player changed it.

    That keeps the name of a later release's bot level, for which `current` has a stand-in.
    """
    try:
        as_read = check(stored)
    except ValueError:
        return current
    if isinstance(current, list) and isinstance(as_read, list) and len(current) == len(as_read):
        items = zip(current, as_read, stored, strict=True)
        return [old if now == read else now for now, read, old in items]
    return stored if current == as_read else current


def _read_or_set_aside(path: Path) -> dict[str, Any]:
    """Return a settings file's JSON object. If it is damaged, rename the file and return {}."""
    try:
        return _read_object(path)
    except RecordError:
        with suppress(OSError):
            if path.is_file():
                path.replace(path.with_suffix(".damaged.json"))
        return {}


def _read_object(path: Path) -> dict[str, Any]:
    """Return the JSON object in a file, or an empty one if there is no file.

    Raises RecordError if the file cannot be read, or holds anything else.
    """
    try:
        stored = read_json(path)
    except RecordError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return {}
        raise
    if not isinstance(stored, dict):
        raise RecordError(Message("it does not hold a JSON object"))
    return stored
