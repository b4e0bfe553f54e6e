"""Hyperburg: Carcassonne in three dimensions. Only the names in `__all__` are public."""

from hyperburg.bots.bot import Bot
from hyperburg.engine.game import Game
from hyperburg.engine.move import Move
from hyperburg.engine.tile import Tile
from hyperburg.errors import IllegalMoveError, RecordError
from hyperburg.records import load, save

__all__ = ["Bot", "Game", "IllegalMoveError", "Move", "RecordError", "Tile", "load", "save"]
