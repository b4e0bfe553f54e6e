"""The table of the kinds of game: the one place that asks which kind a game is."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.formats.game_kind import GameKind, Notation
from hyperburg.core.formats.school import SchoolGames
from hyperburg.core.formats.tile_games import TileGames
from hyperburg.core.formats.values import wrong
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import PaperGame

AnyGame: TypeAlias = TileGame | PaperGame
AnyMove: TypeAlias = Move | Square | None
"""A move of either kind of game. In a tile game, None is a pass."""

TILE_GAMES = TileGames()
SCHOOL_GAMES = SchoolGames()
KINDS: tuple[GameKind[Any], ...] = (TILE_GAMES, SCHOOL_GAMES)


def kind_of(game: AnyGame) -> GameKind[Any]:
    for kind in KINDS:
        if isinstance(game, kind.game_type):
            return kind
    raise TypeError(f"expected a Game or a SchoolGame, not {type(game).__name__}")


def as_tile_game(game: AnyGame) -> TileGame | None:
    """For what only the tile games have, such as the coach."""
    return game if isinstance(game, TileGame) else None


def kind_if_known(rules: str) -> GameKind[Any] | None:
    """The kind that plays some rules; None for those of a later release."""
    return next((kind for kind in KINDS if rules in kind.rules_names), None)


def kind_for(rules: str) -> GameKind[Any]:
    """The kind that plays some known rules."""
    kind = kind_if_known(rules)
    assert kind, rules
    return kind


def rules_of(game: AnyGame) -> str:
    """The name that a file gives this game's rules."""
    return kind_of(game).setup_of(game).rules


def read_turn(notation: Notation, turn: object) -> Any:
    """The next move. Raises RecordError if it is malformed; whether it is legal is not checked."""
    if not isinstance(turn, dict):
        raise wrong("a turn", "an object", turn)
    return notation.read(turn)


def moves_to_json(game: AnyGame, start: int) -> list[dict[str, Any]]:
    """Write the game's moves from index `start` on, as its file would hold them."""
    notation = _notation_after(game, start)
    return [notation.write(move) for move in game.history[start:]]


def moves_from_json(game: AnyGame, turns: Iterable[object]) -> list[AnyMove]:
    """Read turns that follow the game's last move. Raises RecordError if one is malformed."""
    notation = _notation_after(game, game.turn)
    return [read_turn(notation, turn) for turn in turns]


def _notation_after(game: AnyGame, moves: int) -> Notation:
    notation = kind_of(game).notation(rules_of(game))
    notation.skip(game.history[:moves])
    return notation
