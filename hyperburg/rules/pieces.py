"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.kinds import Piece as Piece
from hyperburg.rules.classic import CLASSIC

pieces_of, pieces_by_zone = CLASSIC.tiles.pieces, CLASSIC.tiles.pieces_by_zone
