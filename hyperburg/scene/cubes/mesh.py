"""Parts put on their cells and merged, so that many tiles are drawn with one call a layer."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass

import numpy as np

from hyperburg.rules.space import CENTER, ORIGIN, Cell, around
from hyperburg.rules.tile import Tile
from hyperburg.scene.cubes.parts import Layer, Part, tile_parts
from hyperburg.scene.shapes import NOTHING, POSITION, SLOT, Shape

SLOTS_PER_TILE = CENTER + 1


@dataclass(frozen=True, eq=False)
class Mesh:
    layers: tuple[Shape, ...]


def mesh_of(placed: Iterable[tuple[Cell, int, Iterable[Part]]], filled: Container[Cell]) -> Mesh:
    """Merge parts, given with their cell and the number of their tile."""
    shapes: defaultdict[Layer, list[Shape]] = defaultdict(list)
    places: defaultdict[Layer, list[int]] = defaultdict(list)
    for cell, number, parts in placed:
        covered = [neighbor in filled for neighbor, _ in around(cell)]
        for layer, shape, zone, open_face in parts:
            if open_face is None or not covered[open_face]:
                shapes[layer].append(shape)
                places[layer] += (*cell, number * SLOTS_PER_TILE + zone)
    return Mesh(tuple(_merged(shapes[layer], places[layer]) for layer in Layer))


def tile_mesh(tile: Tile) -> Mesh:
    """One tile by itself, at the origin."""
    return mesh_of([(ORIGIN, 0, tile_parts(tile))], ())


def _merged(shapes: list[Shape], places: list[int]) -> Shape:
    if not shapes:
        return NOTHING
    sizes = np.array([len(shape.vertices) for shape in shapes], np.uint32)
    spread = np.repeat(np.array(places, np.float32).reshape(-1, 4), sizes, axis=0)
    vertices = np.concatenate([shape.vertices for shape in shapes])
    vertices[:, POSITION] += spread[:, :3]
    vertices[:, SLOT] = spread[:, 3]
    indices = np.concatenate([shape.indices for shape in shapes])
    starts = np.cumsum(sizes, dtype=np.uint32) - sizes
    indices += np.repeat(starts, [len(shape.indices) for shape in shapes])
    return Shape(vertices, indices)
