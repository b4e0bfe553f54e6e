"""The shown tiles, grouped into blocks of cells so that a move rebuilds only what it touches."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.field import Field, Laid
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import sides
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import (
    Placed,
    lone_piece_parts,
    open_faces_of,
    placed_tile,
    shrunk_tile_parts,
)
from hyperburg.graphics.scene.cubes.parts import glass_parts
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of
from hyperburg.graphics.scene.geometry import Floats

BLOCK_SIDE = 8


class Slab(NamedTuple):
    """The cells that a slice keeps: `thickness` layers from `low` along one axis."""

    axis: int
    low: int
    thickness: int

    def contains(self, cell: Cell) -> bool:
        """Return whether a cell lies in one of the slab's layers."""
        return 0 <= cell[self.axis] - self.low < self.thickness


@dataclass(eq=False)
class Chunk:
    """The shown tiles in one cube of cells. `version` changes whenever its mesh would."""

    middle: Floats
    side: int
    cells: list[Cell] = field(default_factory=list)
    version: int = 0
    eighths: dict[Cell, "Chunk"] = field(default_factory=dict)
    """The same tiles in chunks half as wide. Models use these, since they are slow to merge."""


def _corner_of_chunk(cell: Cell, side: int) -> Cell:
    """Return the lowest corner of the chunk, so many cells wide, that holds a cell."""
    # The grid is shifted by half a block, so that a short game lies in few blocks.
    return tuple(value - (value + BLOCK_SIDE // 2) % side for value in cell)


class Chunks:
    """The tiles that a picture shows: those of a board, of a slice, or of an excerpt."""

    def __init__(self, slab: Slab | None = None) -> None:
        self.slab = slab
        self.tiles: dict[Cell, Tile] = {}
        self.only: Mapping[Cell, Sequence[Piece]] = {}
        """The pieces to show, for each tile that is not shown whole."""
        self.numbers: dict[Cell, int] = {}
        """Each shown tile's place in `points`."""
        self.blocks: dict[Cell, Chunk] = {}
        self.points: Floats = np.zeros((0, 3))
        """The middle of every tile in the order of laying, also of those outside a slice."""
        self.bounds: Floats = np.zeros((2, 3))
        self._block_and_eighth: dict[Cell, tuple[Chunk, Chunk]] = {}
        self._laid: list[Laid] = []
        self._scale = 1.0
        self._full_size: Set[tuple[Cell, Piece]] = frozenset()

    @classmethod
    def of_tiles(cls, tiles: Mapping[Cell, Tile], only: Mapping[Cell, Sequence[Piece]]) -> "Chunks":
        """Return chunks for a fixed set of tiles. A cell in `only` shows just the pieces listed."""
        chunks = cls()
        chunks.only = only
        for number, (cell, tile) in enumerate(tiles.items()):
            chunks._add(cell, tile, number)
        chunks._set_points(np.reshape(list(tiles), (-1, 3)).astype(float))
        return chunks

    def follow(self, field: Field) -> None:
        """Add and remove tiles until the chunks match a board, after any moves and undos."""
        kept = len(field.tiles)
        newest = field.last
        fresh = []
        while newest and (kept > len(self._laid) or self._laid[kept - 1] is not newest):
            fresh.append(newest)
            kept -= 1
            newest = newest.previous
        while len(self._laid) > kept:
            self._remove(self._laid.pop().cell)
        fresh.reverse()
        for laid in fresh:
            if not self.slab or self.slab.contains(laid.cell):
                self._add(laid.cell, laid.tile, len(self._laid))
                self._outdate_around(laid.cell)
            self._laid.append(laid)
        added = np.reshape([laid.cell for laid in fresh], (-1, 3))
        self._set_points(np.concatenate([self.points[:kept], added]))

    def shrink(self, scale: float, but: Set[tuple[Cell, Piece]]) -> None:
        """Set the scale at which every tile's contents are drawn, except for the pieces in `but`.

        The chunks that this changes are marked for rebuilding. A scale of 1 restores the full size.
        """
        if scale != self._scale:
            changed = list(self.tiles)
        else:
            changed = [cell for cell, _ in but ^ self._full_size]
        for cell in changed:
            for chunk in self._block_and_eighth.get(cell, ()):
                chunk.version += 1
        self._scale = scale
        self._full_size = but

    def block_of(self, chunk: Chunk) -> Chunk:
        """Return the block that a chunk is an eighth of, or the chunk itself if it is a block."""
        return self._block_and_eighth[chunk.cells[0]][0]

    def placed(self, chunk: Chunk, detail: Detail) -> Iterator[Placed]:
        """Yield a `Placed` for each tile of a chunk: its cell, and the parts to draw there.

        The newest tiles come first, because they lie outermost and hide the rest.
        """
        for cell in reversed(chunk.cells):
            yield self.placed_on(cell, detail)

    def placed_on(self, cell: Cell, detail: Detail) -> Placed:
        """Return a `Placed` with the parts to draw for the tile on a cell, in some detail.

        The tile is shrunk if `shrink` asked for that, and has just the listed pieces if its cell is
        in `only`.
        """
        tile = self.tiles[cell]
        open_faces = open_faces_of(cell, self.tiles)
        if self._scale < 1:
            spared = [piece for piece in pieces_of(tile) if (cell, piece) in self._full_size]
            parts = shrunk_tile_parts(cell, tile, open_faces, detail, self._scale, spared)
            return Placed(cell, self.numbers[cell], parts, open_faces)
        if cell not in self.only:
            return placed_tile(cell, self.numbers[cell], tile, open_faces, detail)
        parts = [*glass_parts()]
        for piece in self.only[cell]:
            parts += lone_piece_parts(cell, tile, piece, open_faces, detail)
        return Placed(cell, self.numbers[cell], parts, open_faces)

    def _set_points(self, points: Floats) -> None:
        """Store the middles of all the tiles, and the box that bounds them."""
        self.points = points
        if len(points):
            self.bounds = np.array([points.min(axis=0), points.max(axis=0)])

    def _add(self, cell: Cell, tile: Tile, number: int) -> None:
        """Record a tile as shown, and add its cell to the block and the smaller chunk around it."""
        self.tiles[cell] = tile
        self.numbers[cell] = number
        block = _add_to_chunk(cell, self.blocks, BLOCK_SIDE)
        self._block_and_eighth[cell] = block, _add_to_chunk(cell, block.eighths, BLOCK_SIDE // 2)

    def _remove(self, cell: Cell) -> None:
        """Remove the newest tile, if it is shown, and any chunk that it leaves empty.

        The chunks around it are marked for rebuilding.
        """
        if cell not in self.tiles:
            return
        self._outdate_around(cell)
        del self.tiles[cell]
        del self.numbers[cell]
        siblings = self.blocks
        for chunk in self._block_and_eighth.pop(cell):
            chunk.cells.pop()
            if not chunk.cells:
                del siblings[_corner_of_chunk(cell, chunk.side)]
            siblings = chunk.eighths

    def _outdate_around(self, cell: Cell) -> None:
        """Mark the chunks of a cell and its neighbors for rebuilding, since their faces changed."""
        for touched in (cell, *(neighbor for neighbor, _ in sides(cell))):
            for chunk in self._block_and_eighth.get(touched, ()):
                chunk.version += 1


def _add_to_chunk(cell: Cell, chunks: dict[Cell, Chunk], side: int) -> Chunk:
    """Add a cell to the chunk of width `side` that contains it, creating that if needed.

    Returns the chunk.
    """
    corner = _corner_of_chunk(cell, side)
    if corner not in chunks:
        chunks[corner] = Chunk(np.array(corner) + (side - 1) / 2, side)
    chunks[corner].cells.append(cell)
    return chunks[corner]
