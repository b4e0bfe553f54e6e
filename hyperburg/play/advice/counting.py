"""The things that a feature is paid for, one by one, and where each lies."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell


class Unit(NamedTuple):
    """One thing that is counted: a tile, a port or a meadow's city, with a piece to point at."""

    cell: Cell
    piece: Piece | None


def units_of(position: Position, feature: Feature) -> list[Unit]:
    """Return a `Unit`, with a cell to point at, for each thing that a feature is paid for.

    Those are a monastery and its neighbors, a meadow's finished cities, a feature's tiles if they
    pay, or else its extras, such as ports.
    """
    kind = feature.kind
    first = Unit(*feature.pieces[0])
    if kind.grows_by_neighbors:
        around = position.rules.space.around(first.cell)
        return [first, *(Unit(cell, None) for cell in around if cell in position.field.tiles)]
    if kind.counts_borders:
        cities = position.features.beside(feature.pieces)
        return [Unit(*each.pieces[0]) for each in cities if not each.open]
    if kind.pays_for_cells:
        return [Unit(*placed) for placed in dict(feature.pieces).items()]
    if kind.extras_by_cell:
        return [Unit(*placed) for placed in {c: p for c, p in feature.pieces if p.extras}.items()]
    return [Unit(cell, piece) for cell, piece in feature.pieces for _ in range(piece.extras)]
