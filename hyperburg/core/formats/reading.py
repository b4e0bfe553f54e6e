"""From a file to a game: every move is replayed and checked."""

import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.engine.collector import garbage_collection_paused
from hyperburg.core.errors import IllegalMoveError, RecordError, message_of
from hyperburg.core.formats.colors import restore_colors
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.kind_lookup import AnyGame, kind_if_known, kind_of, read_turn, rules_of
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.formats.shared_entries import Verify
from hyperburg.core.formats.shared_log import replay_log, starts_in
from hyperburg.core.formats.values import (
    bot_named,
    describe,
    format_version,
    plain_items,
    required_list,
    required_text,
    seat_with_level,
    word,
)
from hyperburg.core.formats.writing import (
    FORMAT_NAME,
    SHARED_VERSION,
    WINDOW_KEY,
    Snapshot,
    is_shared,
)
from hyperburg.core.messages import Message, PluralMessage
from hyperburg.core.printable import printable
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat


class SavedGame(NamedTuple):
    """A game, the state that the window saved with it, and the file that they came from, if any."""

    game: AnyGame
    window: dict[str, Any]
    source: Path | None = None


def load_game(path: str | os.PathLike[str], verify: Verify | None = None) -> AnyGame:
    """Read a saved game of either kind. A bad or missing file raises RecordError.

    A shared game comes back as an ordinary one, and `verify`, if given, checks its signatures.
    """
    return read_saved_game(path, verify).game


def read_saved_game(path: str | os.PathLike[str], verify: Verify | None = None) -> SavedGame:
    """Read a file, and return a `SavedGame` of its game, the window's state and the path.

    A shared game comes back as a new, ordinary one, with no state and no path. `verify`, if given,
    checks its signatures. A bad or missing file raises RecordError.
    """
    path = Path(path)
    try:
        with garbage_collection_paused():
            return saved_game_from(read_json(path), path, verify)
    except RecordError as error:
        raise error_in_file(path, error) from error.__cause__


def saved_game_from(fields: Any, path: Path, verify: Verify | None = None) -> SavedGame:
    """Replay a file's parsed JSON, and return a `SavedGame` with the window's state and `path`.

    The players get their saved colors. A shared game comes back as a new, ordinary one, with no
    state and no path. A bad file raises RecordError.
    """
    game, window = parse_saved_game(fields, verify=verify)
    if is_shared(fields):
        return SavedGame(game, {})
    restore_colors(game, window)
    return SavedGame(game, window, path)


def error_in_file(path: Path, error: RecordError) -> RecordError:
    """Return a new RecordError that has a file's path in front of another error's message."""
    shown = printable(str(path))
    return RecordError(Message("{path}: {reason}", path=shown, reason=message_of(error)))


def parse_saved_game(
    fields: Any, after_turn: Callable[[int], None] | None = None, verify: Verify | None = None
) -> tuple[AnyGame, dict[str, Any]]:
    """Replay the game in a file's JSON value, and return a pair: the game and the window's state.

    `after_turn` is called with the number of each move that has been made. A shared game comes back
    as an ordinary one, and `verify`, if given, checks its signatures. A bad file or an illegal move
    raises RecordError.
    """
    if is_shared(fields):
        for log in replay_log(starts_in(fields), required_list(fields, "turns"), verify):
            if after_turn:
                after_turn(len(log.turns))
        log.check_summary(fields)
        return log.ordinary_game(), window_in(fields)
    game, turns = _parse_setup(fields)
    replay = kind_of(game).replay
    notation = kind_of(game).notation(rules_of(game))
    for number, turn in enumerate(turns, start=1):
        try:
            replay(game, read_turn(notation, turn))
        except (RecordError, IllegalMoveError) as error:
            message = Message(
                "turn {number}: {reason}", number=str(number), reason=message_of(error)
            )
            raise RecordError(message) from None
        if after_turn:
            after_turn(number)
    return game, window_in(fields)


def window_in(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the window's state in a file's JSON value, without whatever is damaged."""
    window = fields.get(WINDOW_KEY)
    return plain_items(window) if isinstance(window, dict) else {}


def parse_snapshot(fields: Any) -> Snapshot:
    """Return a `Snapshot` of the setup, seats and moves in a file's JSON value.

    Only a shared game's moves are replayed, and so checked for legality. A malformed file raises
    RecordError.
    """
    if is_shared(fields):  # Its seats and its length may change on the way, so it is replayed.
        return Snapshot.of(parse_saved_game(fields)[0])
    game, turns = _parse_setup(fields)
    notation = kind_of(game).notation(rules_of(game))
    return Snapshot.of(game)._replace(history=tuple(read_turn(notation, turn) for turn in turns))


def _parse_setup(fields: Any) -> tuple[AnyGame, list[Any]]:
    """Return a file's game before its first move, and its list of turns, as yet unchecked."""
    _check_format(fields)
    rules = word(fields, "rules")
    kind = kind_if_known(rules)
    if kind is None:
        raise RecordError(
            Message(
                "unknown rules {found}; this release knows {known}",
                found=describe(fields["rules"]),
                known=", ".join([*RULE_SETS, SCHOOL_RULES]),
            )
        )
    game = kind.read_setup(rules, fields)
    if "players" in fields:
        _seat_players(game, required_list(fields, "players"))
    return game, required_list(fields, "turns")


def _check_format(fields: Any) -> None:
    """Raise RecordError unless the file is a saved game, in a version that this release reads."""
    version = format_version(fields, FORMAT_NAME)
    if version is None:
        raise RecordError(Message('this is not a saved game: it lacks "format": "hyperburg"'))
    if version > SHARED_VERSION:
        raise RecordError(
            Message(
                "the file has a newer format version ({found}) than this release reads"
                " ({newest}); update Hyperburg",
                found=describe(version),
                newest=SHARED_VERSION,
            )
        )


def _seat_players(game: AnyGame, players: list[Any]) -> None:
    """Give the game the names and the bots in a file's list of players.

    Raises RecordError if the list has the wrong length, or a bad entry.
    """
    if len(players) != len(game.seats):
        raise RecordError(Message('"players" must list 2 players, not {count}', count=len(players)))
    seats = []
    for number, (player, default) in enumerate(zip(players, game.seats, strict=True), start=1):
        try:
            seats.append(_read_seat(player, default.name, kind_of(game).levels))
        except RecordError as error:
            message = Message("player {number}: {reason}", number=number, reason=message_of(error))
            raise RecordError(message) from None
    game.reseat(seats)


def _read_seat(player: object, default_name: str, levels: Collection[str]) -> Seat:
    """Return the `Seat` for one entry of a file's list of players, or raise RecordError.

    A bot whose level is not in `levels` gets a stand-in, and the seat remembers the level.
    """
    if not isinstance(player, dict):
        raise RecordError(
            Message(
                "a player must be an object such as {example}, not {found}",
                example='{"name": "Ann"}',
                found=describe(player),
            )
        )
    name = required_text(player, "name") if "name" in player else default_name
    if len(name) > MAX_NAME_LENGTH:
        raise RecordError(
            PluralMessage(
                '"name" must have at most {n} character',
                '"name" must have at most {n} characters',
                MAX_NAME_LENGTH,
            )
        )
    seat = seat_with_level(name, bot_named(player), levels)
    return seat._replace(unknown_level=player["bot"]) if seat.unknown_level else seat
