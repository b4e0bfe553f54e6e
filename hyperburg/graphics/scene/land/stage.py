"""A position on a surface, as arrays by the number of each cell."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.cell_tree import CellTree
from hyperburg.graphics.scene.land.gallery import Gallery
from hyperburg.graphics.scene.land.polygon import Numbers

EMPTY = -1
"""The kind of a cell that has no tile."""


class LandStage:
    """A position on a surface.

    It follows a game by the tiles that were laid or taken back since it last looked.
    """

    def __init__(self, position: Position) -> None:
        surface = position.rules.space
        assert isinstance(surface, Surface)
        self.position = position
        self.surface = surface
        self.tree = CellTree(surface)
        self.gallery = Gallery(position.rules)
        self.polygon = self.gallery.polygon
        if surface.size:
            self.tree.meet_all()
        self.laid: list[int] = []
        """The cells of the tiles, in the order of play."""
        self.kinds: Numbers = np.zeros(0, np.intp)
        self.turns: Numbers = np.zeros(0, np.intp)
        self.revision = 0
        """It changes with the tiles."""
        self._tiles: list[tuple[Cell, Tile]] = []
        self.show(position)

    def show(self, position: Position) -> None:
        self.position = position
        self.chips = tuple(position.placed())
        tiles = list(position.field.tiles.items())
        tree = self.tree
        if tiles == self._tiles:
            return
        pairs = enumerate(zip(tiles, self._tiles, strict=False))
        kept = next((n for n, (new, old) in pairs if new != old), min(len(tiles), len(self._tiles)))
        self.kinds[self.laid[kept:]] = EMPTY
        del self.laid[kept:]
        for cell, _ in islice(tiles, kept, None):
            tree.meet_neighbors(cell)
            self.laid.append(tree.numbers[cell])
        self._make_room()
        lying = np.reshape([self.gallery.lying(tile) for _, tile in tiles[kept:]], (-1, 2))
        self.kinds[self.laid[kept:]], self.turns[self.laid[kept:]] = lying.T
        for cell, tile in tiles[kept:]:
            if any(piece.kind.grows_by_neighbors for piece in position.rules.tiles.pieces(tile)):
                self.meet_round(cell)
        self._tiles, self.revision = tiles, self.revision + 1

    def meet_round(self, cell: Cell) -> None:
        """Give numbers to all that surround a known cell, since any may be a feature's gap."""
        for near in (cell, *self.surface.around(cell)):  # Each of them adjoins an earlier one.
            self.tree.meet_neighbors(near)
        self._make_room()

    def _make_room(self) -> None:
        if more := len(self.tree) - len(self.kinds):
            self.kinds = np.append(self.kinds, np.full(more, EMPTY))
            self.turns = np.append(self.turns, np.zeros(more, np.intp))

    def numbers_of(self, cells: Iterable[Cell]) -> Numbers:
        """The numbers of cells. A cell that was never met has none, and is left out."""
        known = self.tree.numbers
        return np.array([known[cell] for cell in cells if cell in known], np.intp)

    def number_of(self, cell: Cell) -> int | None:
        return self.tree.numbers.get(cell)

    def heart(self) -> int:
        """The earliest of the tiles that have the most others close by."""
        cells = self.tree.cells
        laid = np.array(self.laid)
        sides = (other for number in self.laid for other, _ in self.surface.sides(cells[number]))
        neighbors = self.numbers_of(sides).reshape(len(laid), -1)
        crowd = (self.kinds != EMPTY).astype(np.intp)
        for _ in range(3):
            crowd[laid] += crowd[neighbors].sum(axis=1)
        return int(laid[crowd[laid].argmax()])

    def counted_by(self, features: Iterable[Feature]) -> Numbers:
        """The cells round those features that count their neighbors, as a monastery does."""
        cells = (each.pieces[0][0] for each in features if each.kind.grows_by_neighbors)
        return self.numbers_of(
            near for cell in cells for near in (cell, *self.surface.around(cell))
        )

    def regions_of(self, features: Iterable[Feature]) -> Numbers:
        """For each cell, a bit for each of its painting's regions that belongs to a feature."""
        bits = np.zeros(len(self.kinds), np.intp)
        tiles = self.position.field.tiles
        for feature in features:
            for cell, piece in feature.pieces:
                if cell in tiles:
                    region = self.gallery.region_of(tiles[cell], piece.zones[0])
                    bits[self.tree.numbers[cell]] |= 1 << region
        return bits
