"""Saved games, and the one table of the kinds of game."""

from hyperburg.records.kinds import AnyGame, kind_of, move_from_json, move_to_json, rules_of
from hyperburg.records.reading import Record, load, read_record
from hyperburg.records.writing import save, write_record

__all__ = [
    "AnyGame",
    "Record",
    "kind_of",
    "load",
    "move_from_json",
    "move_to_json",
    "read_record",
    "rules_of",
    "save",
    "write_record",
]
