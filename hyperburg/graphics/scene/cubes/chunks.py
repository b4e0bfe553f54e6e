"""The field's visible tiles in blocks of cells, so that a move rebuilds only what it touches."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.field import Field, Laid
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import sides
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import Placed, open_faces_of, placed_tile
from hyperburg.graphics.scene.geometry import Floats

SIDE = 8


class Slab(NamedTuple):
    """The cells that a slice keeps: `thickness` layers from `low` along one axis."""

    axis: int
    low: int
    thickness: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[self.axis] - self.low < self.thickness


@dataclass(eq=False)
class Chunk:
    """The visible tiles in one cube of cells. `version` changes whenever its mesh would."""

    middle: Floats
    side: int
    cells: list[Cell] = field(default_factory=list)
    version: int = 0
    eighths: dict[Cell, "Chunk"] = field(default_factory=dict)
    """The same tiles in chunks half as wide, for models: these take far longer to merge."""


def _corner(cell: Cell, side: int) -> Cell:
    # Shifted by half a block, so that a short game lies in few.
    x, y, z = (value - (value + SIDE // 2) % side for value in cell)
    return x, y, z


class Chunks:
    def __init__(self, slab: Slab | None = None) -> None:
        self.slab = slab
        self.tiles: dict[Cell, Tile] = {}
        self.numbers: dict[Cell, int] = {}
        """Each visible tile's place in the order of laying."""
        self.blocks: dict[Cell, Chunk] = {}
        self._homes: dict[Cell, tuple[Chunk, Chunk]] = {}
        self._laid: list[Laid] = []
        self.points: Floats = np.zeros((0, 3))
        """The middle of every tile on the field, visible or not."""
        self.bounds: Floats = np.zeros((2, 3))

    def follow(self, field: Field) -> None:
        """Catch up with any number of moves and undos."""
        kept = len(field.tiles)
        newest = field.last
        fresh = []
        while newest and (kept > len(self._laid) or self._laid[kept - 1] is not newest):
            fresh.append(newest)
            kept = kept - 1
            newest = newest.previous
        while len(self._laid) > kept:
            self._remove(self._laid.pop().cell)
        fresh.reverse()
        for laid in fresh:
            self._add(laid.cell, laid.tile, len(self._laid))
            self._laid.append(laid)
        added = np.reshape([laid.cell for laid in fresh], (-1, 3))
        self.points = np.concatenate([self.points[:kept], added])
        self.bounds = np.array([self.points.min(axis=0), self.points.max(axis=0)])

    def points_in_sight(self) -> Floats:
        """The middles of the visible tiles; of all, if a slice leaves none."""
        return np.array(list(self.tiles), float) if self.slab and self.tiles else self.points

    def block_of(self, chunk: Chunk) -> Chunk:
        """The block that a chunk is an eighth of, or is."""
        return self._homes[chunk.cells[0]][0]

    def placed(self, chunk: Chunk, detail: Detail) -> Iterator[Placed]:
        """A chunk's tiles. Later ones lie farther out, and drawn first they hide the rest."""
        tiles = self.tiles
        for cell in reversed(chunk.cells):
            open_faces = open_faces_of(cell, tiles)
            yield placed_tile(cell, self.numbers[cell], tiles[cell], open_faces, detail)

    def _add(self, cell: Cell, tile: Tile, number: int) -> None:
        if self.slab and not self.slab.holds(cell):
            return
        self.tiles[cell] = tile
        self.numbers[cell] = number
        among = self.blocks
        for side in (SIDE, SIDE // 2):
            corner = _corner(cell, side)
            if corner not in among:
                among[corner] = Chunk(np.array(corner) + (side - 1) / 2, side)
            chunk = among[corner]
            chunk.cells.append(cell)
            among = chunk.eighths
        self._homes[cell] = self.blocks[_corner(cell, SIDE)], chunk
        self._touch(cell)

    def _remove(self, cell: Cell) -> None:
        if cell in self.tiles:
            self._touch(cell)
            del self.tiles[cell], self.numbers[cell]
            among = self.blocks
            for chunk in self._homes.pop(cell):
                chunk.cells.pop()
                if not chunk.cells:
                    del among[_corner(cell, chunk.side)]
                among = chunk.eighths

    def _touch(self, cell: Cell) -> None:
        """A neighbor's open faces change too, and it may lie in the next block."""
        for touched in (cell, *(neighbor for neighbor, _ in sides(cell))):
            for chunk in self._homes.get(touched, ()):
                chunk.version += 1
