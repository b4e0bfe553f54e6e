"""What a saved game carries for the ledger: which game it is, and what happened in it."""

import os
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Any

from hyperburg.core.formats.values import to_json
from hyperburg.core.formats.writing import Encoder, Snapshot
from hyperburg.core.seats import people_in
from hyperburg.storage.results import Result
from hyperburg.storage.summary import Summary

KEY = "ledger"
"""Its key in a saved game's window state."""
_ID_BYTES = 8
_LONGEST_ID = 64


@dataclass
class Provenance:
    """A game's identity and marks. The defaults are those of a new game."""

    id: str = field(default_factory=lambda: os.urandom(_ID_BYTES).hex())
    marks: tuple[str, ...] = ()
    watched: bool = False
    """Whether it ended with no move made by a person at this computer. Then it never counts."""

    @classmethod
    def of(cls, snapshot: Snapshot, window: dict[str, Any]) -> "Provenance":
        """A game's, with a default for whatever is missing or damaged."""
        return cls(
            stored_id(window) or _fingerprint(snapshot, window),
            _stored_marks(window),
            _stored(window).get("watched") is True,
        )

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "marks": list(self.marks), "watched": self.watched}

    def result(self, summary: Summary, finished: datetime, file: str) -> Result | None:
        """The entry for a game that stands so, if it is over and counts."""
        if self.watched or not counts_as_result(summary):
            return None
        size = summary.size or summary.length
        finished = finished.replace(microsecond=0)
        outcome = summary.seats, summary.scores, summary.winners
        return Result(self.id, finished, summary.rules, size, *outcome, self.marks, file)


def counts_as_result(summary: Summary) -> bool:
    """Whether a game is over, with a person in it."""
    return summary.over and bool(people_in(summary.seats))


def stored_id(window: dict[str, Any]) -> str | None:
    """The id in a saved game's window state, if it has one."""
    text = _stored(window).get("id")
    if not isinstance(text, str):
        return None
    return "".join(text.split()).lower()[:_LONGEST_ID] or None


def with_provenance(summary: Summary, window: dict[str, Any]) -> Summary:
    return summary._replace(id=stored_id(window) or "", marks=_stored_marks(window))


def _stored_marks(window: dict[str, Any]) -> tuple[str, ...]:
    marks = _stored(window).get("marks")
    marks = marks if isinstance(marks, list) else []
    return tuple(mark.strip().lower() for mark in marks if isinstance(mark, str))


def _stored(window: dict[str, Any]) -> dict[str, Any]:
    stored = window.get(KEY)
    return stored if isinstance(stored, dict) else {}


def _fingerprint(snapshot: Snapshot, window: dict[str, Any]) -> str:
    """The id of a game that was saved without one. Ledgers hold these, so it never changes.

    Names are left out, so that a renamed copy is the same game. The bots' seed tells apart two
    school games that happened to go alike.
    """
    table = window.get("table")
    bot_seed = table.get("bot_seed") if isinstance(table, dict) else None
    head = [snapshot.rules, snapshot.setup, bot_seed if type(bot_seed) is int else 0]
    turns = Encoder().encode(snapshot).rpartition(b'"turns": ')[2]
    return sha256(to_json(head) + turns).hexdigest()[: 2 * _ID_BYTES]
