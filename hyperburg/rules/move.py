"""A move: a tile, where it goes and what is claimed on it."""

from operator import index
from typing import NamedTuple

from hyperburg.errors import IllegalMoveError
from hyperburg.rules.space import ZONE_NUMBERS, ZONES, Cell
from hyperburg.rules.tile import Tile


class Move(NamedTuple):
    """`tile` is turned as it will lie; `chip` is any zone of the piece to claim, or None."""

    tile: Tile
    at: Cell
    chip: str | None = None


def well_formed(move: Move) -> Move:
    """The same move with plain integers and a known zone, or an error that says what is wrong."""
    if not isinstance(move, Move):
        raise IllegalMoveError(f"a move is a Move, not {type(move).__name__}")
    tile, at, chip = move
    if type(tile) is not Tile:
        raise IllegalMoveError(f"a move's tile is a Tile, not {type(tile).__name__}")
    if chip is not None and not (isinstance(chip, str) and chip in ZONE_NUMBERS):
        raise IllegalMoveError(f"a chip goes on one of {', '.join(ZONES)}, not on {chip!r}")
    try:
        x, y, z = at
        if type(at) is tuple and type(x) is type(y) is type(z) is int:
            return move
        if bool not in (type(x), type(y), type(z)):
            return Move(tile, (index(x), index(y), index(z)), chip)
    except (TypeError, ValueError):
        pass
    raise IllegalMoveError(f"a cell is three whole numbers, not {at!r}")
