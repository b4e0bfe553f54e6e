"""From a file to a game: every move is replayed and checked."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.engine.collector import no_collections
from hyperburg.core.errors import IllegalMoveError, RecordError
from hyperburg.core.formats.colors import restore_colors
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.kinds import KINDS, AnyGame, kind_for, kind_of, read_turn, rules_of
from hyperburg.core.formats.values import (
    bot_named,
    describe,
    format_version,
    plain_items,
    required,
    word,
    wrong,
)
from hyperburg.core.formats.writing import FORMAT_NAME, VERSION, WINDOW_KEY, Snapshot
from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat

# Plays in place of a level that this release lacks: no game is refused over an opponent.
_STAND_IN_LEVEL = "medium"


class SavedGame(NamedTuple):
    """A game, the window's own state, and the file they came from, if any."""

    game: AnyGame
    window: dict[str, Any]
    source: Path | None = None


def load_game(path: str | os.PathLike[str]) -> AnyGame:
    """Read a saved game of either kind. A bad or missing file raises RecordError."""
    return read_saved_game(path).game


def read_saved_game(path: str | os.PathLike[str]) -> SavedGame:
    """Like `load_game`, with the window's state."""
    path = Path(path)
    try:
        with no_collections():
            game, window = parse_saved_game(read_json(path))
        restore_colors(game, window)
        return SavedGame(game, window, path)
    except RecordError as error:
        raise RecordError(f"{printable(str(path))}: {error}") from error.__cause__


def parse_saved_game(
    fields: Any, after_turn: Callable[[int], None] | None = None
) -> tuple[AnyGame, dict[str, Any]]:
    """The game and the window's state in a file's JSON value."""
    game, turns = _parse_setup(fields)
    replay = kind_of(game).replay
    notation = kind_of(game).notation(rules_of(game))
    for number, turn in enumerate(turns, start=1):
        try:
            replay(game, read_turn(notation, turn))
        except (RecordError, IllegalMoveError) as error:
            raise RecordError(f"turn {number}: {printable(str(error))}") from None
        if after_turn:
            after_turn(number)
    window = fields.get(WINDOW_KEY)
    return game, plain_items(window) if isinstance(window, dict) else {}


def parse_snapshot(fields: Any) -> Snapshot:
    """What a file says, quickly: its moves are read, but not played."""
    game, turns = _parse_setup(fields)
    notation = kind_of(game).notation(rules_of(game))
    return Snapshot.of(game)._replace(history=tuple(read_turn(notation, turn) for turn in turns))


def _parse_setup(fields: Any) -> tuple[AnyGame, list[Any]]:
    """The game before its first move, and its turns, as yet unchecked."""
    _check_format(fields)
    rules = word(fields, "rules")
    known = [name for kind in KINDS for name in kind.rules_names]
    if rules not in known:
        raise RecordError(
            f"unknown rules {describe(fields['rules'])}; this release knows {', '.join(known)}"
        )
    game: AnyGame = kind_for(rules).read_setup(rules, fields)
    if "players" in fields:
        _seat_players(game, fields["players"])
    turns = required(fields, "turns")
    if not isinstance(turns, list):
        raise wrong('"turns"', "a list", turns)
    return game, turns


def _check_format(fields: Any) -> None:
    version = format_version(fields, FORMAT_NAME)
    if version is None:
        raise RecordError(f'this is not a saved game: it lacks "format": "{FORMAT_NAME}"')
    if version > VERSION:
        raise RecordError(
            f"the file has a newer format version ({describe(version)}) than this release reads"
            f" ({VERSION}); update Hyperburg"
        )


def _seat_players(game: AnyGame, players: Any) -> None:
    defaults = game.seats
    if not isinstance(players, list) or len(players) != len(defaults):
        raise wrong('"players"', f"a list of {len(defaults)}", players)
    seats = []
    for number, (player, default) in enumerate(zip(players, defaults, strict=True), start=1):
        if not isinstance(player, dict):
            raise wrong(f"player {number}", 'an object such as {"name": "Ann"}', player)
        try:
            seats.append(Seat(_read_name(player, default.name), _read_bot(player, game)))
        except RecordError as error:
            raise RecordError(f"player {number}: {error}") from None
    game.reseat(seats)


def _read_name(player: dict[str, Any], default: str) -> str:
    name = player.get("name", default)
    if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
        raise wrong('"name"', f"text of at most {MAX_NAME_LENGTH} characters", name)
    return name


def _read_bot(player: dict[str, Any], game: AnyGame) -> str | None:
    level = bot_named(player)
    return level if level is None or level in kind_of(game).levels else _STAND_IN_LEVEL
