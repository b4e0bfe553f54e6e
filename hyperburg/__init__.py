"""Hyperburg: Carcassonne in three dimensions. Only the names in `__all__` are public."""

from hyperburg.bots.bot import Bot
from hyperburg.errors import IllegalMoveError, RecordError
from hyperburg.records import load, save
from hyperburg.rules.game import Game
from hyperburg.rules.move import Move
from hyperburg.rules.tile import Tile

__all__ = ["Bot", "Game", "IllegalMoveError", "Move", "RecordError", "Tile", "load", "save"]
