"""The field's visible tiles in blocks of cells, so that a move rebuilds only what it touches."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from hyperburg.rules.field import Field, Laid
from hyperburg.rules.space import Cell, around
from hyperburg.rules.tile import Tile
from hyperburg.scene.cubes.mesh import Mesh, mesh_of
from hyperburg.scene.cubes.parts import Detail, tile_parts
from hyperburg.scene.shapes import Floats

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
    middle: Floats
    cells: list[Cell] = field(default_factory=list)
    version: int = 0


def _block(cell: Cell) -> Cell:
    # Shifted by half a block, so that a short game lies in few.
    x, y, z = cell
    return (x + SIDE // 2) // SIDE, (y + SIDE // 2) // SIDE, (z + SIDE // 2) // SIDE


class Chunks:
    def __init__(self, slab: Slab | None = None) -> None:
        self.slab = slab
        self.tiles: dict[Cell, Tile] = {}
        self.numbers: dict[Cell, int] = {}
        """Each visible tile's place in the order of laying."""
        self.blocks: dict[Cell, Chunk] = {}
        self._laid: list[Laid] = []
        self.points: Floats = np.zeros((0, 3))
        """The middle of every tile on the field, visible or not."""
        self.bounds: Floats = np.zeros((2, 3))

    def follow(self, field: Field) -> None:
        """Catch up with any number of moves and undos."""
        kept, newest, fresh = len(field.tiles), field.last, []
        while newest and (kept > len(self._laid) or self._laid[kept - 1] is not newest):
            fresh.append(newest)
            kept, newest = kept - 1, newest.previous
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

    def mesh(self, chunk: Chunk, detail: Detail) -> Mesh:
        tiles, numbers = self.tiles, self.numbers
        cells = reversed(chunk.cells)  # Later tiles lie farther out, and drawn first hide the rest.
        return mesh_of(((c, numbers[c], tile_parts(tiles[c], detail)) for c in cells), tiles)

    def _add(self, cell: Cell, tile: Tile, number: int) -> None:
        if self.slab and not self.slab.holds(cell):
            return
        self.tiles[cell], self.numbers[cell] = tile, number
        block = _block(cell)
        if block not in self.blocks:
            self.blocks[block] = Chunk(np.array(block) * SIDE - 0.5)
        self.blocks[block].cells.append(cell)
        self._touch(cell)

    def _remove(self, cell: Cell) -> None:
        if cell in self.tiles:
            self._touch(cell)
            del self.tiles[cell], self.numbers[cell]
            chunk = self.blocks[_block(cell)]
            chunk.cells.pop()
            if not chunk.cells:
                del self.blocks[_block(cell)]

    def _touch(self, cell: Cell) -> None:
        """A neighbor's open faces change too, and it may lie in the next block."""
        for touched in (cell, *(neighbor for neighbor, _ in around(cell))):
            if touched in self.tiles:
                self.blocks[_block(touched)].version += 1
