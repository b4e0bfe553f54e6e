"""Lines of sight through the cubes: the cells that they pass, and the triangles that they hit."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import floor

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.cubes.chunks import Chunks
from hyperburg.graphics.scene.cubes.layers import Layer, Part
from hyperburg.graphics.scene.geometry import POSITION, Floats, Geometry

Ray = tuple[Floats, Floats]
"""An origin, and a direction of length 1."""

_BEYOND = np.array([[-1.6], [1.6]])  # The open cells lie one farther out than the tiles.
_OPAQUE_LAYERS = Layer.BODIES, Layer.SOLIDS, Layer.WALLS, Layer.WATER


def cells_along(ray: Ray, chunks: Chunks) -> Iterator[tuple[Cell, float]]:
    """Yield the cells that a ray passes near the board, each with the distance at which it enters.

    Walking the grid costs the same on a board with any number of tiles.
    """
    origin = ray[0]
    direction = _never_zero(ray[1])
    walls = (chunks.bounds + _BEYOND - origin) / direction
    distance = max(0.0, float(walls.min(axis=0).max()))
    end = float(walls.max(axis=0).min())
    start = (origin + direction * distance).tolist()
    heading = direction.tolist()
    cell = [floor(value + 0.5) for value in start]
    steps = [1 if value > 0 else -1 for value in heading]
    crossings = [distance + (cell[i] + steps[i] / 2 - start[i]) / heading[i] for i in range(3)]
    while distance < end:
        yield (cell[0], cell[1], cell[2]), distance
        distance = min(crossings)
        axis = crossings.index(distance)
        cell[axis] += steps[axis]
        crossings[axis] += steps[axis] / heading[axis]


def passes_through(ray: Ray, cell: Cell) -> bool:
    """Whether a ray enters a cell, whatever it meets before."""
    walls = (np.array([[-0.5], [0.5]]) + cell - ray[0]) / _never_zero(ray[1])
    return bool(max(walls.min(axis=0).max(), 0) < walls.max(axis=0).min())


def distances_to(parts: Iterable[Part], origins: Floats, direction: Floats) -> Floats:
    """Return how far each of some parallel rays goes before it hits some parts; infinity if never.

    The origins are measured from the middle of the parts' cell. Rays pass through glass, frames,
    lines and cutouts.
    """
    nearest = np.full(len(origins), np.inf)
    for part in parts:
        if part.layer in _OPAQUE_LAYERS:
            # In a triangle's own space it has the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
            matrices, offsets = _triangle_spaces(part.geometry)
            starts = origins @ matrices + offsets
            headings = (direction @ matrices)[:, None]
            distance = -starts[2] / _never_zero(headings[2])
            u, v = starts[:2] + distance * headings[:2]
            is_hit = (u >= 0) & (v >= 0) & (u + v <= 1) & (distance > 0)
            nearest = np.minimum(nearest, distance.min(axis=1, initial=np.inf, where=is_hit))
    return nearest


@lru_cache(maxsize=2000)
def _triangle_spaces(geometry: Geometry) -> tuple[Floats, Floats]:
    """Return the matrices and offsets that take points into the space of each triangle.

    Both are indexed by the coordinate that they give first, and by the triangle last.
    """
    corners = geometry.vertices[geometry.indices, POSITION].reshape(-1, 3, 3).astype(float)
    edges = corners[:, 1:] - corners[:, :1]
    normals = np.cross(edges[:, 0], edges[:, 1])
    has_area = np.abs(normals).max(axis=1) > 1e-7  # Cards have none until a shader spreads them.
    matrices = np.linalg.inv(np.concatenate([edges, normals[:, None]], axis=1)[has_area])
    offsets = -corners[has_area, :1] @ matrices
    return matrices.transpose(2, 1, 0).copy(), offsets.transpose(2, 1, 0).copy()


def _never_zero(values: Floats) -> Floats:
    """Return the values with each 0 made tiny, so that they can be divided by."""
    return np.where(np.abs(values) < 1e-9, 1e-9, values)
