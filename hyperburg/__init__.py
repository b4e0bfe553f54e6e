"""Hyperburg: Carcassonne in three dimensions. Only the names in `__all__` are public."""

from hyperburg.core.bots.bot import Bot
from hyperburg.core.engine.game import Game
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import IllegalMoveError, RecordError
from hyperburg.core.formats import load, save

__all__ = ["Bot", "Game", "IllegalMoveError", "Move", "RecordError", "Tile", "load", "save"]
