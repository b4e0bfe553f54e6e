"""Saved games, and the one table of the kinds of game."""

from hyperburg.core.formats.kinds import AnyGame, kind_of, move_from_json, move_to_json, rules_of
from hyperburg.core.formats.reading import SavedGame, load, read_saved_game
from hyperburg.core.formats.writing import save, write_saved_game

__all__ = [
    "AnyGame",
    "SavedGame",
    "kind_of",
    "load",
    "move_from_json",
    "move_to_json",
    "read_saved_game",
    "rules_of",
    "save",
    "write_saved_game",
]
