"""The table of the kinds of game: the one place that asks which kind a game is."""

from typing import Any, TypeAlias

from hyperburg.core.engine.game import Game
from hyperburg.core.formats.game_kind import GameKind, Notation
from hyperburg.core.formats.school import SchoolGames
from hyperburg.core.formats.tile_games import TileGames
from hyperburg.core.formats.values import wrong
from hyperburg.core.school.game import SchoolGame

AnyGame: TypeAlias = Game | SchoolGame

TILE_GAMES = TileGames()
SCHOOL_GAMES = SchoolGames()
KINDS: tuple[GameKind[Any], ...] = (TILE_GAMES, SCHOOL_GAMES)


def kind_of(game: AnyGame) -> GameKind[Any]:
    for kind in KINDS:
        if isinstance(game, kind.game_type):
            return kind
    raise TypeError(f"expected a Game or a SchoolGame, not {type(game).__name__}")


def as_tile_game(game: AnyGame) -> Game | None:
    """For what only the tile games have, such as the coach."""
    return game if isinstance(game, Game) else None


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


def move_to_json(game: AnyGame, move: Any) -> dict[str, Any]:
    """A move as the game's file would hold it, were it the next."""
    return _notation_after(game).write(move)


def move_from_json(game: AnyGame, turn: object) -> Any:
    """The reverse."""
    return read_turn(_notation_after(game), turn)


def _notation_after(game: AnyGame) -> Notation:
    notation = kind_of(game).notation(rules_of(game))
    notation.skip(game.history)
    return notation
