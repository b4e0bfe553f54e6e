"""Hyperburg: Carcassonne in three dimensions. Only the names in `__all__` are public."""

from hyperburg.core.api import Bot, Game, load, save
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import IllegalMoveError, RecordError

__all__ = ["Bot", "Game", "IllegalMoveError", "Move", "RecordError", "Tile", "load", "save"]
