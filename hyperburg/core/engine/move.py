"""A move: a tile, where it goes, and the chip that is put on it or taken back."""

from typing import NamedTuple

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile, world_of
from hyperburg.core.errors import IllegalMoveError


class Move(NamedTuple):
    """A move, with `tile` turned as it will lie.

    `chip` is any zone of the piece to claim, and `recall` the cell of a chip to take back.
    """

    tile: Tile
    at: Cell
    chip: str | None = None
    recall: Cell | None = None


def validated_move(move: Move, rules: RuleSet) -> Move:
    """Check a move's types, zone and cells, and return it with plain tuples for its cells.

    Raises IllegalMoveError if it is malformed. Whether it is legal on the field is not checked.
    """
    if not isinstance(move, Move):
        raise IllegalMoveError(f"a move is a Move, not {type(move).__name__}")
    tile, at, chip, recall = move
    space = rules.space
    if type(tile) is not Tile:
        raise IllegalMoveError(f"a move's tile is a Tile, not {type(tile).__name__}")
    if world_of(tile) != rules.name:
        raise IllegalMoveError(f"{tile} is a tile of {world_of(tile)}, not of {rules.name}")
    if chip is not None and not (isinstance(chip, str) and chip in space.zone_numbers):
        raise IllegalMoveError(f"a chip goes on one of {', '.join(space.zones)}, not on {chip!r}")
    if recall is not None and not rules.recalls:
        raise IllegalMoveError(f"no chip can be recalled in {rules.name}")
    try:
        cell = space.as_cell(at)
        if cell is at and recall is None:
            return move
        return Move(tile, cell, chip, None if recall is None else space.as_cell(recall))
    except ValueError as error:
        raise IllegalMoveError(str(error)) from None


def piece_claimed(move: Move, rules: RuleSet) -> Piece | None:
    """Return the tile's piece, such as a road, that a move's chip goes on; None with no chip."""
    pieces = rules.tiles.pieces_by_zone(move.tile)
    return pieces[rules.space.zone_numbers[move.chip]] if move.chip else None
