"""Saved games: the file format of both games."""

from hyperburg.records.formats import AnyGame, move_from_json, move_to_json, rules_of
from hyperburg.records.reading import Record, load, read_record
from hyperburg.records.writing import save, write_record

__all__ = [
    "AnyGame",
    "Record",
    "load",
    "move_from_json",
    "move_to_json",
    "read_record",
    "rules_of",
    "save",
    "write_record",
]
