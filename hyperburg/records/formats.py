"""The table from a rules name to its reader and writer."""

from typing import Any, TypeAlias

from hyperburg.records import classic, school
from hyperburg.records.game_format import GameFormat
from hyperburg.records.values import wrong
from hyperburg.rules.game import Game
from hyperburg.school.game import SchoolGame

FORMAT_NAME = "hyperburg"
VERSION = 1
WINDOW_KEY = "window"

AnyGame: TypeAlias = Game | SchoolGame

FORMATS: dict[str, GameFormat[Any, Any]] = {
    "classic": classic.FORMAT,
    "school": school.FORMAT,
}


def rules_of(game: AnyGame) -> str:
    """The name that a file gives this game's rules."""
    for name, entry in FORMATS.items():
        if isinstance(game, entry.game_type):
            return name
    raise TypeError(f"expected a Game or a SchoolGame, not {type(game).__name__}")


def move_to_json(game: AnyGame, move: Any) -> dict[str, Any]:
    """A move of this kind of game (None for a pass), as a file holds it."""
    return FORMATS[rules_of(game)].write_move(move)


def move_from_json(game: AnyGame, value: object) -> Any:
    """The reverse. Raises RecordError if it is malformed; whether it is legal is not checked."""
    if not isinstance(value, dict):
        raise wrong("a turn", "an object", value)
    return FORMATS[rules_of(game)].read_move(value)


def replay_move(game: AnyGame, move: Any) -> None:
    """Make a move of either game that was made before, believing its tile."""
    FORMATS[rules_of(game)].replay(game, move)
