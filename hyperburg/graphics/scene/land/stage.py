"""A position on a surface, as arrays that are indexed by cell number."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.painting_cache import PaintingCache
from hyperburg.graphics.scene.land.polygon import Numbers

EMPTY = -1
"""The kind of a cell that has no tile."""


class Branch(NamedTuple):
    """A cell lies across `edge` of its `parent`, which it touches with its own edge `back`."""

    parent: int
    edge: int
    back: int


class CellTree:
    """The cells known so far, each reached from an earlier one, and numbered in that order.

    A surface's cells have no coordinates, so a chart places them by walking this tree. The start
    is number 0, and a cell never changes its number.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.cells = [surface.origin]
        self.numbers = {surface.origin: 0}
        self.branches = [Branch(0, 0, 0)]

    def __len__(self) -> int:
        return len(self.cells)

    def add_neighbors(self, cell: Cell) -> None:
        """Give a number to each neighbor of a known cell that has none yet."""
        parent = self.numbers[cell]
        for edge, (neighbor, back) in enumerate(self.surface.sides(cell)):
            if neighbor not in self.numbers:
                self.numbers[neighbor] = len(self.cells)
                self.cells.append(neighbor)
                self.branches.append(Branch(parent, edge, back))

    def add_all(self) -> None:
        """Give a number to every cell of a finite surface."""
        for cell in self.cells:  # The list grows during the loop.
            self.add_neighbors(cell)


class LandStage:
    """The tiles and chips that a surface's picture shows.

    `show` brings it up to date by applying only the tiles that were laid or taken back.
    """

    def __init__(self, position: Position) -> None:
        surface = position.rules.space
        assert isinstance(surface, Surface)
        self.position = position
        self.surface = surface
        self.tree = CellTree(surface)
        self.paintings = PaintingCache(position.rules)
        self.polygon = self.paintings.polygon
        if surface.size:
            self.tree.add_all()
        self.laid: list[int] = []
        """The numbers of the cells that have tiles, in the order of play."""
        self.kinds: Numbers = np.zeros(0, np.intp)
        self.turns: Numbers = np.zeros(0, np.intp)
        """For each cell, by how many edges its kind's painting is turned."""
        self.revision = 0
        """A counter that goes up whenever the tiles change."""
        self._tiles: list[tuple[Cell, Tile]] = []
        self.show(position)

    def show(self, position: Position) -> None:
        """Update the stage's tiles and chips to those of a position. Nothing is drawn.

        If the tiles have changed, the cells around new ones get numbers, and `revision` goes up.
        """
        self.position = position
        self.chips = tuple(position.placed())
        tiles = list(position.field.tiles.items())
        if tiles == self._tiles:
            return
        kept = _common_prefix_length(tiles, self._tiles)
        self.kinds[self.laid[kept:]] = EMPTY
        del self.laid[kept:]
        for cell, _ in tiles[kept:]:
            self.tree.add_neighbors(cell)
            self.laid.append(self.tree.numbers[cell])
        self._grow_arrays()
        new = [self.paintings.kind_and_turn(tile) for _, tile in tiles[kept:]]
        self.kinds[self.laid[kept:]] = [kind for kind, _ in new]
        self.turns[self.laid[kept:]] = [turn for _, turn in new]
        for cell, tile in tiles[kept:]:
            if any(piece.kind.grows_by_neighbors for piece in position.rules.tiles.pieces(tile)):
                self.add_cells_around(cell)
        self._tiles = tiles
        self.revision += 1

    def add_cells_around(self, cell: Cell) -> None:
        """Give numbers to all the cells around a known cell, since a monastery counts them.

        Their own neighbors get numbers too.
        """
        for near in (cell, *self.surface.around(cell)):  # Each one adjoins an earlier one.
            self.tree.add_neighbors(near)
        self._grow_arrays()

    def _grow_arrays(self) -> None:
        """Extend `kinds` and `turns` to cover every cell that has a number."""
        missing = len(self.tree) - len(self.kinds)
        if missing:
            self.kinds = np.append(self.kinds, np.full(missing, EMPTY))
            self.turns = np.append(self.turns, np.zeros(missing, np.intp))

    def numbers_of(self, cells: Iterable[Cell]) -> Numbers:
        """Return the numbers of some cells in the cell tree, leaving out any that is not in it."""
        known = self.tree.numbers
        return np.array([known[cell] for cell in cells if cell in known], np.intp)

    def number_of(self, cell: Cell) -> int | None:
        """Return a cell's number in the cell tree, or None if it is not in the tree."""
        return self.tree.numbers.get(cell)

    def most_central(self, numbers: Numbers, candidates: Numbers | None = None) -> int:
        """Return the number of the cell that has the most of the cells in `numbers` nearby.

        The cell is one of `candidates`, or by default one of `numbers`.
        """
        known = self.tree.numbers
        unknown = len(self.tree)
        neighbors = np.array(
            [
                [known.get(other, unknown) for other, _ in self.surface.sides(self.tree.cells[n])]
                for n in numbers.tolist()
            ]
        )
        crowd = np.zeros(unknown + 1, np.intp)
        crowd[numbers] = 1
        for _ in range(3):
            crowd[numbers] += crowd[neighbors].sum(axis=1)
        choices = numbers if candidates is None else candidates
        return int(choices[crowd[choices].argmax()])

    def cells_counted_by(self, features: Iterable[Feature]) -> Numbers:
        """Return the numbers of the cells on and around any monasteries among some features."""
        cells = [feature.pieces[0][0] for feature in features if feature.kind.grows_by_neighbors]
        return self.numbers_of(
            near for cell in cells for near in (cell, *self.surface.around(cell))
        )

    def region_masks(self, features: Iterable[Feature]) -> Numbers:
        """Return a bit mask for each cell, of the painted regions that belong to some features.

        The array is indexed by cell number, and bit n stands for region n of the tile's painting.
        """
        masks = np.zeros(len(self.kinds), np.intp)
        tiles = self.position.field.tiles
        for feature in features:
            for cell, piece in feature.pieces:
                if cell in tiles:
                    region = self.paintings.region_of(tiles[cell], piece.zones[0])
                    masks[self.tree.numbers[cell]] |= 1 << region
        return masks


def _common_prefix_length(first: list[tuple[Cell, Tile]], second: list[tuple[Cell, Tile]]) -> int:
    """Return how many items at the start of two lists are equal."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))
