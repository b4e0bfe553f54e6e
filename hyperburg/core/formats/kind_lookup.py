"""Finding the kind of a game, and converting either kind's moves to JSON and back."""

from collections.abc import Iterable
from typing import Any, TypeAlias, cast

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import GameKind, Notation
from hyperburg.core.formats.school import SCHOOL_RULES, SchoolGames
from hyperburg.core.formats.tile_games import TileGames
from hyperburg.core.formats.values import describe
from hyperburg.core.messages import Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import PaperGame

AnyGame: TypeAlias = TileGame | PaperGame
AnyMove: TypeAlias = Move | Square | None
"""A move of either kind of game. In a tile game, None is a pass."""

AnyKind: TypeAlias = GameKind[AnyGame, AnyMove]
"""Either kind. It must be given only games and moves of its own kind, which mypy cannot check."""

TILE_GAMES = TileGames()
SCHOOL_GAMES = SchoolGames()


def kind_of(game: AnyGame) -> AnyKind:
    """Return the object that handles a game's kind, which is tile games or the school game."""
    return cast(AnyKind, TILE_GAMES if isinstance(game, TileGame) else SCHOOL_GAMES)


def as_tile_game(game: AnyGame) -> TileGame | None:
    """Return the game if it is a tile game, and None if it is a school game."""
    return game if isinstance(game, TileGame) else None


def kind_if_known(rules: str) -> AnyKind | None:
    """Return the kind of game that has rules of this name; None if this release lacks them."""
    if rules == SCHOOL_RULES:
        return cast(AnyKind, SCHOOL_GAMES)
    return cast(AnyKind, TILE_GAMES) if rules in RULE_SETS else None


def kind_for(rules: str) -> AnyKind:
    """Return the kind of game that has rules of this name, which must be known."""
    kind = kind_if_known(rules)
    assert kind, rules
    return kind


def rules_of(game: AnyGame) -> str:
    """Return the name of a game's rules, as a saved game has it."""
    return kind_of(game).setup_of(game).rules


def read_turn(notation: Notation[AnyMove], turn: object) -> AnyMove:
    """Return the move in a file's next turn, which may still be illegal.

    Raises RecordError if the turn is malformed.
    """
    if not isinstance(turn, dict):
        raise RecordError(Message("a turn must be an object, not {found}", found=describe(turn)))
    return notation.read(turn)


def moves_to_json(game: AnyGame, start: int) -> list[dict[str, Any]]:
    """Return the game's moves from index `start` on, as the dicts of a file's turns."""
    notation = _notation_after(game, start)
    return [notation.write(move) for move in game.history[start:]]


def moves_from_json(game: AnyGame, turns: Iterable[object]) -> list[AnyMove]:
    """Return the moves in a file's turns that follow the game's last move, without playing them.

    Raises RecordError if a turn is malformed. Whether the moves are legal is not checked.
    """
    notation = _notation_after(game, game.turn)
    return [read_turn(notation, turn) for turn in turns]


def _notation_after(game: AnyGame, moves: int) -> Notation[AnyMove]:
    """Return a reader and writer of a file's turns, ready for the turn after the first `moves`."""
    notation = kind_of(game).notation(rules_of(game))
    notation.skip(game.history[:moves])
    return notation
