"""Parts put on their cells and merged, so that many tiles are drawn with one call a layer."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import CENTER, FACES, ORIGIN, sides
from hyperburg.graphics.scene.cubes.forms import PieceShape
from hyperburg.graphics.scene.cubes.layers import Detail, Layer, Part
from hyperburg.graphics.scene.cubes.models.table import (
    center_parts,
    extra_parts,
    gap_parts,
    model_parts,
    terrain_model,
)
from hyperburg.graphics.scene.cubes.parts import (
    glass_parts,
    piece_parts,
    plain_extra_parts,
    town_part,
)
from hyperburg.graphics.scene.cubes.tile_sets import has_town, pieces_of
from hyperburg.graphics.scene.geometry import NOTHING, POSITION, SLOT, Floats, Geometry

SLOTS_PER_TILE = CENTER + 1

Mesh = tuple[Geometry, ...]
"""The geometry of each layer."""


class Placed(NamedTuple):
    """Parts on a cell. `number` is their tile's place in the order of laying."""

    cell: Cell
    number: int
    parts: Sequence[Part]
    open_faces: Container[int]


def open_faces_of(cell: Cell, filled: Container[Cell]) -> list[int]:
    return [face for face, (neighbor, _) in enumerate(sides(cell)) if neighbor not in filled]


def placed_tile(
    cell: Cell, number: int, tile: Tile, open_faces: Sequence[int], detail: Detail
) -> Placed:
    if not detail.has_models:
        return Placed(cell, number, _zone_parts(tile, detail), open_faces)
    parts = [*glass_parts(), *center_parts(cell, tile, detail)]
    for piece in pieces_of(tile):
        parts += model_parts(cell, tile, piece, open_faces, detail)
    return Placed(cell, number, parts, open_faces)


@cache
def _zone_parts(tile: Tile, detail: Detail) -> tuple[Part, ...]:
    parts = [*glass_parts()]
    for piece in pieces_of(tile):
        parts += piece_parts(piece, detail)
        if piece.kind.extra == "oasis" and detail is not Detail.FAR_ZONES:
            parts += plain_extra_parts(piece, detail)
    if has_town(tile) and detail is not Detail.FAR_ZONES:
        parts.append(town_part(CENTER, detail))
    return tuple(parts)


class PlacedPiece(NamedTuple):
    """A piece of a tile on the field, and whether its feature holds a chip."""

    cell: Cell
    number: int
    tile: Tile
    piece: Piece
    open_faces: Sequence[int]
    held: bool
    extras_only: bool = False


class Excerpt:
    """Some pieces by themselves, to be drawn through whatever is in front of them."""

    def __init__(self, pieces: Iterable[PlacedPiece]) -> None:
        self.pieces = list(pieces)
        self.points: Floats = np.reshape([each.cell for each in self.pieces], (-1, 3))

    @cached_property
    def tiers(self) -> tuple["Excerpt", "Excerpt"]:
        """The pieces that may be hidden, and what of the held ones is too slender to be."""
        tiers: tuple[list[PlacedPiece], ...] = [], []
        for each in self.pieces:
            kind = terrain_model(each.piece.kind)
            tiers[each.held and not kind.fills_zones].append(each)
            # A region's town is no part of its model, so it is wanted even where nobody holds it.
            if (
                each.piece.extras
                and kind.shows_extras
                and (each.held or kind.form is PieceShape.SHELL)
            ):
                tiers[1].append(each._replace(extras_only=True))
        return Excerpt(tiers[0]), Excerpt(tiers[1])

    def placed(self, detail: Detail) -> Iterator[Placed]:
        for cell, number, tile, piece, open_faces, held, extras_only in self.pieces:
            if extras_only:
                parts = extra_parts(piece, open_faces, detail)
            elif detail.has_models:
                parts = model_parts(cell, tile, piece, open_faces, detail)
            else:
                parts = [*piece_parts(piece, detail), *plain_extra_parts(piece, detail)]
            yield Placed(cell, number, [*parts, *(gap_parts(piece) if held else ())], open_faces)


def mesh_of(placed: Iterable[Placed]) -> Mesh:
    found: defaultdict[Layer, list[Geometry]] = defaultdict(list)
    places: defaultdict[Layer, list[float]] = defaultdict(list)
    for cell, number, parts, open_faces in placed:
        for layer, geometry, zone, open_face in parts:
            if open_face is None or open_face in open_faces:
                found[layer].append(geometry)
                places[layer] += (*cell, number * SLOTS_PER_TILE + zone)
    return tuple(merged(found[layer], places[layer]) for layer in Layer)


def tile_mesh(tile: Tile, detail: Detail) -> Mesh:
    """One tile by itself at the origin, with no emphasis."""
    return mesh_of([placed_tile(ORIGIN, -1, tile, FACES, detail)])


def merged(geometries: Sequence[Geometry], places: Sequence[float]) -> Geometry:
    """`places` has four numbers for each geometry: how far it is moved, and its slot."""
    if not geometries:
        return NOTHING
    sizes = np.array([len(each.vertices) for each in geometries], np.uint32)
    spread = np.repeat(np.array(places, np.float32).reshape(-1, 4), sizes, axis=0)
    vertices = np.concatenate([each.vertices for each in geometries])
    vertices[:, POSITION] += spread[:, :3]
    vertices[:, SLOT] = spread[:, 3]
    indices = np.concatenate([each.indices for each in geometries])
    starts = np.cumsum(sizes, dtype=np.uint32) - sizes
    indices += np.repeat(starts, [len(each.indices) for each in geometries])
    return Geometry(vertices, indices)
