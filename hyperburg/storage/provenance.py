"""What a saved game carries for the player's record: its id, and its marks.

A mark says that the game had help or was changed on the way, as by a hint or a take-back.
"""

import os
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Any

from hyperburg.core.formats.values import to_json
from hyperburg.core.formats.writing import Encoder, Snapshot
from hyperburg.core.seats import people_in
from hyperburg.storage.results import Mark, Result, read_friends
from hyperburg.storage.summary import Summary

KEY = "ledger"
"""The key of the provenance in a saved game's window state."""
DAILY_ID_PREFIX = "daily-"
_ID_BYTES = 8
_LONGEST_ID = 64


@dataclass
class Provenance:
    """A game's id and its marks of help, as saved with it. The defaults are those of a new game."""

    id: str = field(default_factory=lambda: os.urandom(_ID_BYTES).hex())
    marks: tuple[str, ...] = ()
    watched: bool = False
    """Whether the game ended with no move by a person at this computer. It then never counts."""
    friends: tuple[str, ...] = ()
    """As in `Summary`. A shared game writes this itself, so `to_json` leaves it out."""

    @classmethod
    def of(cls, snapshot: Snapshot, window: dict[str, Any]) -> "Provenance":
        """Read a game's id and marks from the window's state in its file.

        Whatever is missing or damaged gets a default. A missing id is computed from the moves.
        """
        return cls(
            stored_id(window) or _fingerprint(snapshot, window),
            _stored_marks(window),
            _stored_provenance(window).get("watched") is True,
            _stored_friends(window, len(snapshot.seats)),
        )

    def to_json(self) -> dict[str, Any]:
        """Return the id, the marks and `watched`, as a saved game stores them."""
        return {"id": self.id, "marks": list(self.marks), "watched": self.watched}

    def result(self, summary: Summary, finished: datetime, file: str) -> Result | None:
        """Return the `Result` that a game gets in the player's record, without adding it there.

        Return None if it gets none: it is unfinished, or no person at this computer played in it.
        """
        if self.watched or not counts_as_result(summary):
            return None
        return Result(
            id=self.id,
            finished=finished.replace(microsecond=0),
            rules=summary.rules,
            size=summary.size or summary.length,
            seats=summary.seats,
            scores=summary.scores,
            winners=summary.winners,
            marks=self.marks,
            file=file,
            friends=self.friends,
        )

    @property
    def is_daily(self) -> bool:
        """Whether the game is a daily game, of which every try has the same id."""
        return self.id.startswith(DAILY_ID_PREFIX)

    def marks_for_a_restart(self, turn: int) -> list[str]:
        """Return the marks of help that a new try at this game must start with.

        The player would remember the hints, and after any move (`turn`) also the tiles, which
        counts as a take-back. Changes of the seats or the length do not carry over.
        """
        marks = [mark for mark in self.marks if mark not in (Mark.SEATS, Mark.LENGTH)]
        return [*marks, Mark.TAKE_BACK] if turn else marks


def counts_as_result(summary: Summary) -> bool:
    """Return whether a game belongs in the player's record: it is over, and a person played."""
    return summary.over and bool(people_in(summary.seats))


def stored_id(window: dict[str, Any]) -> str | None:
    """Return the game's id from the window's state in a saved game, or None if it has none."""
    text = _stored_provenance(window).get("id")
    if not isinstance(text, str):
        return None
    return "".join(text.split()).lower()[:_LONGEST_ID] or None


def with_provenance(summary: Summary, window: dict[str, Any]) -> Summary:
    """Return a copy of a summary with the id, marks and friends that were saved with the game."""
    return summary._replace(
        id=stored_id(window) or "",
        marks=_stored_marks(window),
        friends=_stored_friends(window, len(summary.seats)),
        is_undelivered=_stored_provenance(window).get("undelivered") is True,
    )


def _stored_friends(window: dict[str, Any], seats: int) -> tuple[str, ...]:
    """Return, from a saved game's window state, the id of the friend in each seat; or ()."""
    return read_friends(_stored_provenance(window).get("friends"), seats)


def _stored_marks(window: dict[str, Any]) -> tuple[str, ...]:
    """Return the marks of help, such as "hint", in a saved game's window state."""
    marks = _stored_provenance(window).get("marks")
    marks = marks if isinstance(marks, list) else []
    return tuple(mark.strip().lower() for mark in marks if isinstance(mark, str))


def _stored_provenance(window: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON object with a game's id and marks from its window state; {} if missing."""
    stored = window.get(KEY)
    return stored if isinstance(stored, dict) else {}


def _fingerprint(snapshot: Snapshot, window: dict[str, Any]) -> str:
    """Compute an id for a game saved without one. Records hold these ids, so never change this.

    Names are left out, so that a renamed copy is the same game. The bots' seed tells apart two
    school games that happened to go alike.
    """
    table = window.get("table")
    bot_seed = table.get("bot_seed") if isinstance(table, dict) else None
    head = [snapshot.rules, snapshot.setup, bot_seed if type(bot_seed) is int else 0]
    turns = Encoder().encode(snapshot).rpartition(b'"turns": ')[2]
    return sha256(to_json(head) + turns).hexdigest()[: 2 * _ID_BYTES]
