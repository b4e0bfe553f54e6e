"""From a game to a file, one turn to a line."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.game_kind import Notation
from hyperburg.core.formats.kinds import AnyGame, kind_for, kind_of, rules_of
from hyperburg.core.formats.values import plain_items, players_to_json, to_json
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat

FORMAT_NAME = "hyperburg"
VERSION = 1
WINDOW_KEY = "window"


class Snapshot(NamedTuple):
    """All that a file says about a game. It is quick to take, and later moves leave it alone."""

    rules: str
    setup: dict[str, Any]
    seats: tuple[Seat, ...]
    history: tuple[Any, ...]

    @classmethod
    def of(cls, game: AnyGame) -> "Snapshot":
        setup = kind_of(game).write_setup(game)
        return cls(rules_of(game), setup, game.seats, tuple(game.history))


class Encoder:
    """Makes a file's bytes. Given the same game again, it encodes only the turns that changed."""

    def __init__(self) -> None:
        self._history: tuple[Any, ...] = ()
        self._lines: list[bytes] = []
        self._notation: Notation | None = None

    def encode(self, snapshot: Snapshot, window: bytes | None = None) -> bytes:
        """`window` comes from `encode_window`."""
        kept = common_length(self._history, snapshot.history)
        self._notation = self._notation or kind_for(snapshot.rules).notation(snapshot.rules)
        self._notation.forget(self._history[kept:])
        turns = map(self._notation.write, snapshot.history[kept:])
        self._lines[kept:] = [b"\n  " + to_json(turn) for turn in turns]
        self._history = snapshot.history
        head = {"format": FORMAT_NAME, "version": VERSION, "rules": snapshot.rules}
        parts = [to_json(head | snapshot.setup).removesuffix(b"}")]
        parts.append(b'"players": ' + to_json(players_to_json(snapshot.seats)))
        if window:
            parts.append(to_json(WINDOW_KEY) + b": " + window)
        parts.append(b'"turns": [%s\n ]}\n' % b",".join(self._lines))
        return b",\n ".join(parts)


def encode_window(window: dict[str, Any] | None) -> bytes | None:
    """The window's state as JSON. A value that JSON cannot hold must not cost the game."""
    if not window:
        return None
    try:
        return to_json(window)
    except (TypeError, ValueError, RecursionError):
        return to_json(plain_items(window))


def save_game(game: AnyGame, path: str | os.PathLike[str]) -> None:
    """Write a game of either kind. On failure: RecordError, and any earlier file is unchanged."""
    write_saved_game(game, path, None)


def write_saved_game(
    game: AnyGame, path: str | os.PathLike[str], window: dict[str, Any] | None
) -> None:
    """Like `save_game`, with the window's state."""
    content = Encoder().encode(Snapshot.of(game), encode_window(window))
    try:
        write_atomically(Path(path), content)
    except (OSError, ValueError) as error:
        raise RecordError(f"cannot save {printable(str(path))}: {cause_of(error)}") from error


def common_length(old: tuple[Any, ...], new: tuple[Any, ...]) -> int:
    """A length up to which two histories agree. It may fall short of the greatest."""
    # Comparing slices runs in C. The change is nearly always at the end, so back off from there.
    length = min(len(old), len(new))
    step = 1
    while old[:length] != new[:length]:
        length = max(0, length - step)
        step = step * 8
    return length
