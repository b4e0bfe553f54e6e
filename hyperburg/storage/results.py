"""The entries of the player's record, and how each is written as JSON."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.values import bot_named, players_to_json, required, whole_number, word
from hyperburg.core.messages import Message
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat, people_in

_SIZES = range(1, 10**9)
_PLAYER_COUNTS = range(2, 6)
_POINTS = range(10**12)


class Mark(StrEnum):
    """A note that a game had help or was changed. A win with any mark beats no opponent."""

    HINT = "hint"
    ADVISOR = "advisor"
    TAKE_BACK = "take-back"
    SEATS = "seats"
    LENGTH = "length"


class Result(NamedTuple):
    """A finished game in which a person played."""

    id: str
    """The same for every copy of the game, however the copy goes on."""
    finished: datetime
    """The local time."""
    rules: str
    size: int
    """A tile game's length, or the side of the school game's board."""
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    """Empty for the school game."""
    winners: tuple[int, ...]
    """Empty after a draw."""
    marks: tuple[str, ...] = ()
    file: str = ""
    """The name that the game had in the games folder."""
    friends: tuple[str, ...] = ()
    """In a shared game, for each seat the id of the friend there, or "" for ours and for bots."""

    @property
    def people(self) -> list[int]:
        """The indices of the players who were people at this computer, and not bots or friends."""
        return [each for each in people_in(self.seats) if not (self.friends and self.friends[each])]

    def to_json(self) -> dict[str, Any]:
        """Return the result as the JSON object that the record's file holds."""
        return {
            "id": self.id,
            "finished": self.finished.isoformat(timespec="seconds"),
            "rules": self.rules,
            "size": self.size,
            "players": players_to_json(self.seats),
            "scores": list(self.scores),
            "winners": list(self.winners),
            "marks": list(self.marks),
            "file": self.file,
        } | ({"friends": list(self.friends)} if self.friends else {})

    @classmethod
    def from_json(cls, stored: Any) -> "Result":
        """Read a result from its JSON object, or raise RecordError if that is damaged.

        An unknown world, level or mark is accepted.
        """
        stored = _as_object(stored)
        players = required(stored, "players")
        if not isinstance(players, list) or len(players) not in _PLAYER_COUNTS:
            raise _wrong_value_error("players")
        scores = _read_numbers(stored, "scores", _POINTS)
        if scores and len(scores) != len(players):
            raise _wrong_value_error("scores")
        marks = stored.get("marks") or []
        if not isinstance(marks, list) or not all(isinstance(mark, str) for mark in marks):
            raise _wrong_value_error("marks")
        file = stored.get("file")
        return cls(
            id=word(stored, "id"),
            finished=_read_time(stored, "finished"),
            rules=word(stored, "rules"),
            size=whole_number(stored, "size", _SIZES),
            seats=tuple(map(_read_seat, players)),
            scores=scores,
            winners=_read_numbers(stored, "winners", range(len(players))),
            marks=tuple(mark.strip().lower() for mark in marks),
            file=file if isinstance(file, str) else "",
            friends=read_friends(stored.get("friends"), len(players)),
        )


class SolvedPuzzle(NamedTuple):
    """A puzzle that the player has solved."""

    id: str

    def to_json(self) -> str:
        """Return the puzzle's id, which is all that the record's file holds of it."""
        return self.id

    @classmethod
    def from_json(cls, stored: Any) -> "SolvedPuzzle":
        """Read a solved puzzle from its id, or raise RecordError if that is not text."""
        if not isinstance(stored, str):
            raise RecordError(Message("a puzzle's id must be text"))
        return cls(stored.strip())


class CarriedMark(NamedTuple):
    """A mark of help, such as a hint, that passes from one try at a daily game to the next."""

    id: str
    mark: str

    def to_json(self) -> dict[str, str]:
        """Return the game's id and the mark, as the JSON object that the record's file holds."""
        return self._asdict()

    @classmethod
    def from_json(cls, stored: Any) -> "CarriedMark":
        """Read a daily game's id and a mark from a JSON object, or raise RecordError."""
        stored = _as_object(stored)
        return cls(word(stored, "id"), word(stored, "mark"))


Entry = Result | SolvedPuzzle | CarriedMark


def read_friends(stored: Any, seats: int) -> tuple[str, ...]:
    """Return a stored list with each seat's friend's id, or "", as a tuple; () if it is damaged."""
    is_valid = isinstance(stored, list) and all(isinstance(each, str) for each in stored)
    return tuple(stored) if is_valid and len(stored) == seats else ()


def _wrong_value_error(key: str) -> RecordError:
    """Make, but do not raise, the error that says that a key has a wrong value."""
    return RecordError(Message('"{key}" has a wrong value', key=key))


def _as_object(stored: Any) -> dict[str, Any]:
    """Return a value unchanged, or raise RecordError if it is not a JSON object."""
    if not isinstance(stored, dict):
        raise RecordError(Message("the entry must be a JSON object"))
    return stored


def _read_numbers(stored: dict[str, Any], key: str, allowed: range) -> tuple[int, ...]:
    """Return the numbers under a key as a tuple. Raises RecordError if one is not allowed."""
    numbers = required(stored, key)
    if isinstance(numbers, list) and all(type(n) is int and n in allowed for n in numbers):
        return tuple(numbers)
    raise _wrong_value_error(key)


def _read_seat(player: Any) -> Seat:
    """Read one player's name and bot level from a result. Raises RecordError if it has no name."""
    name = player.get("name") if isinstance(player, dict) else None
    if not isinstance(name, str):
        raise _wrong_value_error("players")
    return Seat(name[:MAX_NAME_LENGTH], bot_named(player))


def _read_time(stored: dict[str, Any], key: str) -> datetime:
    """Read a key's ISO time, dropping any time zone, or raise RecordError."""
    text = required(stored, key)
    try:
        return datetime.fromisoformat(text.strip()).replace(tzinfo=None)
    except (AttributeError, ValueError):
        raise _wrong_value_error(key) from None
