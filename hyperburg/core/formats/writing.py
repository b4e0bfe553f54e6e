"""From a game to a file, one turn to a line."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError, cause_message
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.game_kind import Notation
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.kind_lookup import AnyGame, AnyMove, kind_for, kind_of, rules_of
from hyperburg.core.formats.values import format_version, plain_items, players_to_json, to_json
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat

FORMAT_NAME = "hyperburg"
VERSION = 1
SHARED_VERSION = 2
"""The version of games that are shared between computers, and of no others."""
WINDOW_KEY = "window"


class Snapshot(NamedTuple):
    """All that a file says about a game. It is quick to take, and later moves do not change it."""

    rules: str
    setup: dict[str, Any]
    seats: tuple[Seat, ...]
    history: tuple[AnyMove, ...]

    @classmethod
    def of(cls, game: AnyGame) -> "Snapshot":
        """Take a snapshot of a game as it stands."""
        setup = kind_of(game).write_setup(game)
        return cls(rules_of(game), setup, game.seats, tuple(game.history))


class Encoder:
    """Makes a file's bytes. Given the same game again, it encodes only the turns that changed."""

    def __init__(self) -> None:
        self._history: tuple[AnyMove, ...] = ()
        self._lines: list[bytes] = []
        self._notation: Notation[AnyMove] | None = None

    def encode(self, snapshot: Snapshot, window: bytes | None = None) -> bytes:
        """Return the bytes of the saved game's file for a `Snapshot`.

        `window` is the result of `encode_window`. The turns are cached for the next call, so one
        encoder serves only one set of rules.
        """
        kept = common_length(self._history, snapshot.history)
        self._notation = self._notation or kind_for(snapshot.rules).notation(snapshot.rules)
        self._notation.forget(self._history[kept:])
        turns = map(self._notation.write, snapshot.history[kept:])
        self._lines[kept:] = [b"\n  " + to_json(turn) for turn in turns]
        self._history = snapshot.history
        head = {"format": FORMAT_NAME, "version": VERSION, "rules": snapshot.rules}
        parts = [to_json(head | snapshot.setup).removesuffix(b"}")]
        seats = [seat._replace(bot=seat.unknown_level or seat.bot) for seat in snapshot.seats]
        parts.append(b'"players": ' + to_json(players_to_json(seats)))
        if window:
            parts.append(to_json(WINDOW_KEY) + b": " + window)
        parts.append(b'"turns": [%s\n ]}\n' % b",".join(self._lines))
        return b",\n ".join(parts)


def encode_window(window: dict[str, Any] | None) -> bytes | None:
    """Encode the window's state as JSON, leaving out any entry that JSON cannot hold.

    The result is bytes, or None if there is no state.
    """
    if not window:
        return None
    try:
        return to_json(window)
    except (TypeError, ValueError, RecursionError):
        return to_json(plain_items(window))


def save_game(game: AnyGame, path: str | os.PathLike[str]) -> None:
    """Write a game of either kind to a file, but never over a shared game's.

    A failure raises RecordError, and leaves any earlier file as it was.
    """
    write_saved_game(game, path, None)


def write_saved_game(
    game: AnyGame, path: str | os.PathLike[str], window: dict[str, Any] | None
) -> None:
    """Write a game together with the window's state to a file, but never over a shared game's.

    A failure raises RecordError, and leaves any earlier file as it was.
    """
    write_game_file(path, Encoder().encode(Snapshot.of(game), encode_window(window)))


def write_game_file(path: str | os.PathLike[str], content: bytes) -> None:
    """Write a saved game's bytes, but never over a shared game. A failure raises RecordError.

    The write is atomic, so a failure leaves any earlier file as it was.
    """
    try:
        if holds_a_shared_game(Path(path)):
            raise RecordError(Message("that file is a game with friends, so choose another name"))
        write_atomically(Path(path), content)
    except (OSError, ValueError) as error:
        shown = printable(str(path))
        message = Message("cannot save {path}: {reason}", path=shown, reason=cause_message(error))
        raise RecordError(message) from error


def is_shared(fields: Any) -> bool:
    """Return whether a file's JSON value is a shared game. A bad "version" raises RecordError."""
    return format_version(fields, FORMAT_NAME) == SHARED_VERSION


def holds_a_shared_game(path: Path) -> bool:
    """Return whether a file exists, can be read, and is a game with friends."""
    try:
        return is_shared(read_json(path))
    except RecordError:
        return False


def common_length(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    """Return how many first moves two histories share. For speed, the count may be too low."""
    # Comparing slices runs in C. The change is nearly always at the end, so back off from there.
    length = min(len(old), len(new))
    step = 1
    while old[:length] != new[:length]:
        length = max(0, length - step)
        step *= 8
    return length
