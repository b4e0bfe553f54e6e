"""The player's settings: one line for each, with its default and the values it allows."""

import copy
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from hyperburg.core.bots.bot import LEVELS
from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS, PLAYERS
from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.values import describe, plain_items, to_json
from hyperburg.core.printable import printable
from hyperburg.core.school.board import DEFAULT_SIZE, SIZES
from hyperburg.core.school.bot import LEVELS as SCHOOL_LEVELS
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.storage.folders import make_folder, settings_file

VERSION = 1
FIRST_WINDOW = (1280, 800)
LARGEST_WINDOW = 16384
SMALLEST_WINDOW = (1024, 640)
"""Every layout fits this many points. A smaller window lowers the scale instead."""
SLOWEST_PACE = 5
_SHOWN_ITEMS = 5

ValueT = TypeVar("ValueT")
# A check returns the value as the program uses it, or raises ValueError.
Check = Callable[[Any], Any]


def _require(condition: bool, value: Any) -> Any:
    if not condition:
        raise ValueError
    return value


def _flag(value: Any) -> Any:
    return _require(isinstance(value, bool), value)


def _name(value: Any) -> Any:
    return _require(isinstance(value, str) and len(value) <= MAX_NAME_LENGTH, value)


def _number(lowest: float, highest: float, also: float | None = None) -> Check:
    return lambda value: float(
        _require(
            type(value) in (int, float) and (lowest <= value <= highest or value == also), value
        )
    )


def _whole(allowed: range) -> Check:
    return lambda value: _require(type(value) is int and value in allowed, value)


def _level(levels: Collection[str]) -> Check:
    def check(value: Any) -> Any:
        level = _require(isinstance(value, str), value).strip().lower()
        return _require(level == "" or level in levels, level)

    return check


def _row(kind: Callable[[Any], Any], checks: list[Check]) -> Check:
    def check(value: Any) -> Any:
        _require(isinstance(value, list | tuple), value)
        return kind(each(item) for each, item in zip(checks, value, strict=True))

    return check


def _by_name(check: Check) -> Check:
    return lambda value: {
        name: check(each) for name, each in _require(isinstance(value, dict), value).items()
    }


def _or_none(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def _setting(default: ValueT, check: Check) -> ValueT:
    return field(default_factory=lambda: copy.copy(default), metadata={"check": check})


_SIZE = _row(tuple, [_whole(range(least, LARGEST_WINDOW + 1)) for least in SMALLEST_WINDOW])
_PLACE = _or_none(_row(tuple, [_whole(range(-(10**6), 10**6 + 1))] * 2))
_NAMES = _row(list, [_name] * PLAYERS[-1])
_BOTS = _row(list, [_level(LEVELS)] * PLAYERS[-1])  # "" is a person.


@dataclass
class Settings:
    """What the player has chosen, kept from one start to the next."""

    animations: bool = _setting(True, _flag)
    plain_style: bool = _setting(False, _flag)  # The cubes as their seven zones, with no models.
    tags: bool = _setting(True, _flag)
    fold: bool = _setting(False, _flag)  # Whether a tile game's column is folded away.
    sound: bool = _setting(True, _flag)
    volume: float = _setting(0.5, _number(0, 1))
    ui_scale: float = _setting(0.0, _number(0.75, 3, also=0))  # 0 follows the display.
    bot_pace: float = _setting(1.0, _number(0, SLOWEST_PACE))  # Seconds between bots' moves.
    tutorial_offered: bool = _setting(False, _flag)
    window_size: tuple[int, int] = _setting(FIRST_WINDOW, _SIZE)
    window_place: tuple[int, int] | None = _setting(None, _PLACE)
    window_maximized: bool = _setting(False, _flag)
    players: int = _setting(2, _whole(PLAYERS))
    moves: int = _setting(DEFAULT_LENGTH, _whole(LENGTHS))
    lengths: dict[str, int] = _setting({}, _by_name(_whole(LENGTHS)))  # noqa: RUF009
    equal_turns: bool = _setting(True, _flag)
    names: list[str] = _setting(["", "", "", "", ""], _NAMES)  # noqa: RUF009
    bots: list[str] = _setting(["", "casual", "", "", ""], _BOTS)  # noqa: RUF009
    school_size: int = _setting(DEFAULT_SIZE, _whole(SIZES))
    school_bot: str = _setting("medium", _level(SCHOOL_LEVELS))


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, and a note for the player on each thing that fell back to its default."""
    settings = Settings()
    try:
        stored = _read(settings_file())
    except RecordError as error:
        return settings, [f"The settings file cannot be read, so the defaults apply: {error}."]
    notes = []
    for setting in fields(Settings):
        if setting.name not in stored:
            continue
        try:
            setattr(settings, setting.name, setting.metadata["check"](stored[setting.name]))
        except ValueError:
            found = _spelled_out(stored[setting.name])
            notes.append(f'The setting "{setting.name}" ({found}) is not valid, so it was reset.')
    return settings, notes


def _spelled_out(value: Any) -> str:
    """A value for a note. A short list or object shows its items, since the fault is among them."""
    if isinstance(value, list) and len(value) <= _SHOWN_ITEMS:
        return f"[{', '.join(map(describe, value))}]"
    if isinstance(value, dict) and len(value) <= _SHOWN_ITEMS:
        items = (f"{describe(key)}: {describe(item)}" for key, item in value.items())
        return f"{{{', '.join(items)}}}"
    return describe(value)


def save_settings(settings: Settings) -> str | None:
    """Write the settings, keeping the keys of other releases. Returns a warning if that fails."""
    path = settings_file()
    try:
        stored = _read(path)
    except RecordError:
        stored = {}
        # It may be one typo away from good, so keep it for its owner.
        with suppress(OSError):
            if path.is_file():
                path.replace(path.with_suffix(".damaged.json"))
    known = {setting.name: getattr(settings, setting.name) for setting in fields(Settings)}
    entries = plain_items({"version": VERSION} | stored | known)
    lines = [b"  %s: %s" % (to_json(key), to_json(value)) for key, value in entries.items()]
    try:
        make_folder(path.parent)
        write_atomically(path, b"{\n%s\n}\n" % b",\n".join(lines))
    except OSError as error:
        return f"The settings cannot be saved to {printable(str(path))}: {cause_of(error)}."
    return None


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = read_json(path)
    except RecordError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return {}
        raise
    if not isinstance(stored, dict):
        raise RecordError(f"it holds {describe(stored)}, not an object")
    return stored
