"""Rings of tiles around one corner of a surface. Their length depends on the surface's shape."""

from collections.abc import Iterator

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell, Space
from hyperburg.play.puzzles.goals import YOU

_ON_A_TABLE = 4
_LONGEST_RING = 6


def unusual_rings(space: Space, cell: Cell) -> Iterator[list[Cell]]:
    """Yield the cells around each corner of a cell, unless four meet there, as on a table.

    Each list goes around its corner, and ends with the given cell.
    """
    if space.dimensions != 2:
        return
    for other, edge in space.sides(cell):
        ring = [other]
        while other != cell and len(ring) < _LONGEST_RING:
            other, edge = space.sides(other)[edge - 1]
            ring.append(other)
        if other == cell and len(ring) != _ON_A_TABLE:
            yield ring


def ring_closed_by(position: Position, move: Move) -> int:
    """Return how many tiles are in the ring around a corner that a move closes, or else 0.

    Only a road or a city of the solver's counts, and only a ring that has not four tiles.
    """
    space = position.rules.space
    sides = space.sides(move.at)
    for join in position.preview(move)[0]:
        is_yours = any(chip.player == YOU for chip in join.chips)
        if not (is_yours and join.complete) or join.kind.grows_by_neighbors:
            continue
        touched = {sides[link.face][0] for piece in join.pieces for link in piece.links}
        for part in join.parts:
            cells = {cell for cell, _ in part.pieces}
            for *others, _ in unusual_rings(space, move.at):
                if cells.issuperset(others) and touched >= {others[0], others[-1]}:
                    return len(others) + 1
    return 0
