"""How one game ended, as the ledger keeps it."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.values import (
    bot_named,
    players_to_json,
    required,
    whole_number,
    word,
    wrong,
)
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat, people_in

_SIZES = range(1, 10**9)
_SEATS = range(2, 6)
_POINTS = range(10**12)


class Mark(StrEnum):
    """Something that happened in a game, and makes its result less than a plain one."""

    HINT = "hint"
    ADVISOR = "advisor"
    TAKE_BACK = "take-back"
    SEATS = "seats"
    LENGTH = "length"


class Result(NamedTuple):
    """A finished game in which a person played."""

    id: str
    """The same for every copy of the game, however it goes on."""
    finished: datetime
    """By the local clock."""
    rules: str
    size: int
    """A tile game's length, or the side of the school game's board."""
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]  # Empty for the school game.
    winners: tuple[int, ...]  # Empty after a draw.
    marks: tuple[str, ...] = ()
    file: str = ""
    """The name that it had in the games folder."""

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

    def ended_like(self, other: "Result") -> bool:
        return (self.rules, self.scores, self.winners) == (other.rules, other.scores, other.winners)

    def to_json(self) -> dict[str, Any]:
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
        }

    @classmethod
    def from_json(cls, stored: Any) -> "Result":
        """A stored result, or RecordError. An unknown world, level or mark is no fault."""
        if not isinstance(stored, dict):
            raise wrong("a result", "an object", stored)
        players = required(stored, "players")
        if not isinstance(players, list) or len(players) not in _SEATS:
            raise wrong('"players"', "a list of 2 to 5", players)
        scores = _numbers(stored, "scores", _POINTS)
        if scores and len(scores) != len(players):
            raise wrong('"scores"', f"a list of {len(players)}", stored["scores"])
        marks = stored.get("marks") or []
        file = stored.get("file")
        if not isinstance(marks, list) or not all(isinstance(mark, str) for mark in marks):
            raise wrong('"marks"', "a list of words", marks)
        return cls(
            word(stored, "id"),
            _moment(required(stored, "finished")),
            word(stored, "rules"),
            whole_number(stored, "size", _SIZES),
            tuple(map(_seat, players)),
            scores,
            _numbers(stored, "winners", range(len(players))),
            tuple(mark.strip().lower() for mark in marks),
            file if isinstance(file, str) else "",
        )


def _numbers(stored: dict[str, Any], key: str, allowed: range) -> tuple[int, ...]:
    numbers = required(stored, key)
    if not isinstance(numbers, list):
        raise wrong(f'"{key}"', "a list", numbers)
    for number in numbers:
        if type(number) is not int or number not in allowed:
            raise wrong(f'each of "{key}"', f"a whole number up to {allowed[-1]:,}", number)
    return tuple(numbers)


def _seat(player: Any) -> Seat:
    name = player.get("name") if isinstance(player, dict) else None
    if not isinstance(name, str):
        raise RecordError('each player must be an object such as {"name": "Ann"}')
    return Seat(name[:MAX_NAME_LENGTH], bot_named(player))


def _moment(text: Any) -> datetime:
    try:
        return datetime.fromisoformat(text.strip()).replace(tzinfo=None)
    except (AttributeError, ValueError):
        raise wrong('"finished"', "a time such as 2026-12-25T18:30:00", text) from None
