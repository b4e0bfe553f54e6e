"""Reading and writing saved games, and the differences between the two kinds of game."""

from hyperburg.core.formats.kind_lookup import (
    AnyGame,
    AnyMove,
    kind_of,
    moves_from_json,
    moves_to_json,
    rules_of,
)
from hyperburg.core.formats.reading import SavedGame, load_game, read_saved_game
from hyperburg.core.formats.writing import save_game, write_saved_game

__all__ = [
    "AnyGame",
    "AnyMove",
    "SavedGame",
    "kind_of",
    "load_game",
    "moves_from_json",
    "moves_to_json",
    "read_saved_game",
    "rules_of",
    "save_game",
    "write_saved_game",
]
