"""Parts put on their cells and merged, so that many tiles are drawn with one call per layer."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import CENTER, FACES, ORIGIN, sides
from hyperburg.graphics.scene.cubes.layers import GLASS_SLOT, Detail, Layer, Part
from hyperburg.graphics.scene.cubes.materials import CARDS, OWNED
from hyperburg.graphics.scene.cubes.models.table import center_parts, model_parts
from hyperburg.graphics.scene.cubes.parts import glass_parts, oasis_parts, piece_parts, town_part
from hyperburg.graphics.scene.cubes.tile_sets import has_town, pieces_of
from hyperburg.graphics.scene.geometry import (
    MATERIAL,
    NORMAL,
    NOTHING,
    POSITION,
    SLOT,
    Floats,
    Geometry,
)

SLOTS_PER_TILE = GLASS_SLOT + 1

Mesh = tuple[Geometry, ...]
"""The geometry of each layer."""


class Placed(NamedTuple):
    """Parts on a cell. `number` is their tile's row in the table of emphasis, or -1 for none."""

    cell: Cell
    number: int
    parts: Sequence[Part]
    open_faces: Container[int]


class PlacedPiece(NamedTuple):
    """One piece of a tile on a cell. `number` is as in `Placed`."""

    cell: Cell
    number: int
    tile: Tile
    piece: Piece
    open_faces: Sequence[int]


class PieceGroup:
    """Some pieces that are drawn apart from their tiles, to be rimmed or lit."""

    def __init__(self, pieces: Iterable[PlacedPiece]) -> None:
        self.pieces = list(pieces)
        self.points: Floats = np.reshape([each.cell for each in self.pieces], (-1, 3))

    def placed(self, detail: Detail) -> Iterator[Placed]:
        """Yield a `Placed` for each piece, with its cell and parts, to be merged by `mesh_of`."""
        for cell, number, tile, piece, open_faces in self.pieces:
            parts = lone_piece_parts(cell, tile, piece, open_faces, detail)
            yield Placed(cell, number, parts, open_faces)


def open_faces_of(cell: Cell, filled: Container[Cell]) -> list[int]:
    """Return a list of the numbers of a cell's faces whose neighbor is not among `filled`."""
    return [face for face, (neighbor, _) in enumerate(sides(cell)) if neighbor not in filled]


def placed_tile(
    cell: Cell, number: int, tile: Tile, open_faces: Sequence[int], detail: Detail
) -> Placed:
    """Return a `Placed` with all the parts of a tile on a cell: its glass, pieces and center."""
    if not detail.has_models:
        return Placed(cell, number, _zone_parts(tile, detail), open_faces)
    parts = [*glass_parts(), *center_parts(cell, tile, detail)]
    for piece in pieces_of(tile):
        parts += model_parts(cell, tile, piece, open_faces, detail)
    return Placed(cell, number, parts, open_faces)


@cache
def _zone_parts(tile: Tile, detail: Detail) -> tuple[Part, ...]:
    """Return all the parts of a tile in the plain style, which do not depend on its cell."""
    parts = [*glass_parts()]
    for piece in pieces_of(tile):
        parts += (*piece_parts(piece, detail), *oasis_parts(piece, detail))
    if has_town(tile) and detail is not Detail.FAR_ZONES:
        parts.append(town_part(detail))
    return tuple(parts)


def shrunk_tile_parts(
    cell: Cell,
    tile: Tile,
    open_faces: Sequence[int],
    detail: Detail,
    scale: float,
    spared: Sequence[Piece],
) -> list[Part]:
    """Return a tile's parts with its contents scaled down, but for the `spared` pieces.

    The glass and the frames on it keep their size.
    """
    on_glass = Layer.GLASS, Layer.FRAMES
    kept = {slot for piece in spared for slot in slots_of(0, piece)}
    in_place = placed_tile(cell, 0, tile, open_faces, detail).parts
    # A small piece no longer touches its neighbors, so it is built as if all its faces were open.
    by_itself = placed_tile(cell, 0, tile, FACES, detail).parts
    parts = [part for part in in_place if part.slot in kept or part.layer in on_glass]
    for part in by_itself:
        if part.slot not in kept and part.layer not in on_glass:
            parts.append(Part(part.layer, _scaled(part.geometry, scale, part.layer), part.slot))
    return parts


@lru_cache(maxsize=3000)
def _scaled(geometry: Geometry, scale: float, layer: Layer) -> Geometry:
    """Return a part's geometry scaled about the origin."""
    vertices = geometry.vertices.copy()
    vertices[:, POSITION] *= scale
    if layer >= Layer.WALLS:  # A model's card has its outline in its normal's place.
        vertices[np.isin(vertices[:, MATERIAL] % OWNED, CARDS), NORMAL] *= scale
    return Geometry(vertices, geometry.indices)


def counts_town(piece: Piece) -> bool:
    """Whether a piece belongs to a region that scores for the town at its tile's center."""
    return bool(piece.extras) and piece.kind.extra == "town"


def lone_piece_parts(
    cell: Cell, tile: Tile, piece: Piece, open_faces: Sequence[int], detail: Detail
) -> list[Part]:
    """Return the parts that draw one piece without its tile, and the town that it scores for."""
    if detail.has_models:
        parts = model_parts(cell, tile, piece, open_faces, detail)
    else:
        parts = [*piece_parts(piece, detail), *oasis_parts(piece, detail)]
    if counts_town(piece):
        town = center_parts(cell, tile, detail) if detail.has_models else [town_part(detail)]
        parts += (part._replace(slot=piece.zones[0]) for part in town)
    return parts


def slots_of(number: int, piece: Piece) -> list[int]:
    """Return the rows of the emphasis table that color a piece on the tile with this number.

    There is one row, and a second for the town if the piece is a region that scores for it.
    """
    zones = (piece.zones[0], CENTER) if counts_town(piece) else piece.zones[:1]
    return [number * SLOTS_PER_TILE + zone for zone in zones]


def mesh_of(placed: Iterable[Placed]) -> Mesh:
    """Merge placed parts into one geometry for each layer, leaving out those on covered faces."""
    found: defaultdict[Layer, list[Geometry]] = defaultdict(list)
    places: defaultdict[Layer, list[float]] = defaultdict(list)
    for cell, number, parts, open_faces in placed:
        for layer, geometry, slot, open_face in parts:
            if open_face is None or open_face in open_faces:
                found[layer].append(geometry)
                places[layer] += (*cell, number * SLOTS_PER_TILE + slot)
    return tuple(merged(found[layer], places[layer]) for layer in Layer)


def tile_mesh(tile: Tile, detail: Detail, cell: Cell = ORIGIN) -> Mesh:
    """Return the mesh of one tile at the origin, with the models that it would have on `cell`."""
    return mesh_of([placed_tile(cell, -1, tile, FACES, detail)._replace(cell=ORIGIN)])


def one_layer(layer: Layer, geometry: Geometry) -> Mesh:
    """Return a mesh that has a geometry in one layer, and nothing in the others."""
    return tuple(geometry if each is layer else NOTHING for each in Layer)


def merged(geometries: Sequence[Geometry], places: Sequence[float]) -> Geometry:
    """Join geometries into one, giving each an offset and a row of the emphasis table.

    `places` has four numbers for each geometry: x, y, z and the row.
    """
    if not geometries:
        return NOTHING
    sizes = np.array([len(each.vertices) for each in geometries], np.uint32)
    place_of_vertex = np.repeat(np.array(places, np.float32).reshape(-1, 4), sizes, axis=0)
    vertices = np.concatenate([each.vertices for each in geometries])
    vertices[:, POSITION] += place_of_vertex[:, :3]
    vertices[:, SLOT] = place_of_vertex[:, 3]
    indices = np.concatenate([each.indices for each in geometries])
    starts = np.cumsum(sizes, dtype=np.uint32) - sizes
    indices += np.repeat(starts, [len(each.indices) for each in geometries])
    return Geometry(vertices, indices)
