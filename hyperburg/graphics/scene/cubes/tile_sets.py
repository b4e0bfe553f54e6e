"""What is in a tile, by the rules of its own world: several worlds are played with cubes."""

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.tile import Tile, world_of
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.spaces.cubic import CENTER, ROTATIONS


def pieces_of(tile: Tile) -> tuple[Piece, ...]:
    """Return a tile's pieces, by the rules of the tile's own world."""
    return RULE_SETS[world_of(tile)].tiles.pieces(tile)


def pieces_by_zone(tile: Tile) -> tuple[Piece | None, ...]:
    """Return the piece that each zone of a tile belongs to, or None for a plain zone."""
    return RULE_SETS[world_of(tile)].tiles.pieces_by_zone(tile)


def has_town(tile: Tile) -> bool:
    """Whether a tile's center is a town that is in no piece, and that its regions count."""
    return str(tile).endswith("/T")


def turned(tile: Tile, rotation: int) -> Tile:
    """Return a tile after the rotation that has this place in `ROTATIONS`."""
    return RULE_SETS[world_of(tile)].tiles.turned(tile, (*ROTATIONS[rotation], CENTER))
