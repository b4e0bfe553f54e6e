"""Flat pictures as plain strokes and fills, and the triangles that draw them.

Marks come in batches, so that a page of thousands of strokes costs a few array operations.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import Color
from hyperburg.graphics.scene.geometry import Floats, fan_triangles

VERTEX_COLUMNS = (2, 4, 2)
"""Pixel; color and opacity; distance from the stroke's middle, and the stroke's half width."""


class Strokes(NamedTuple):
    """Lines of equally many points, in pixels from the top left: an array of (line, point, 2)."""

    points: Floats
    color: Color
    width: float
    opacity: float = 1.0
    pressure: Floats | float = 1.0
    """A factor on the width, for each (line, point)."""


class Fills(NamedTuple):
    """Convex polygons of equally many corners: an array of (polygon, corner, 2)."""

    points: Floats
    color: Color
    opacity: float = 1.0


PageMark = Strokes | Fills


def circle(corners: int) -> Floats:
    """Return the corners of a regular polygon on the unit circle."""
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def box(left: float, top: float, right: float, bottom: float) -> Floats:
    """Return the four corners of a rectangle."""
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def _sides(polygons: Floats) -> Floats:
    """Return each side of each polygon as a line, a little longer so that corners close."""
    ends = np.roll(polygons, -1, axis=1)
    more = (ends - polygons) * 0.3 / np.linalg.norm(ends - polygons, axis=-1, keepdims=True)
    return np.stack([polygons - more, ends + more], axis=2).reshape(-1, 2, 2)


def solid(polygons: Floats, color: Color) -> list[PageMark]:
    """Return the marks of opaque polygons. A fill has hard edges, so a hairline smooths them."""
    return [Fills(polygons, color), Strokes(_sides(polygons), color, 1.0)]


def triangles(marks: Iterable[PageMark]) -> NDArray[np.float32]:
    """Return the vertices that draw some strokes and fills, three for each triangle."""
    batches = [
        _ribbons(mark) if isinstance(mark, Strokes) else _fans(mark)
        for mark in marks
        if len(mark.points)
    ]
    return np.concatenate([np.empty((0, sum(VERTEX_COLUMNS)), np.float32), *batches])


def _ribbons(strokes: Strokes) -> NDArray[np.float32]:
    """Return the vertices of the triangles that draw some strokes, as a ribbon along each line."""
    points = strokes.points
    along = np.gradient(points, axis=1)
    along /= np.maximum(np.linalg.norm(along, axis=-1, keepdims=True), 1e-9)
    across = along[..., ::-1] * (1, -1)
    half = np.broadcast_to(strokes.width / 2 * np.asarray(strokes.pressure), points.shape[:2])
    reach = (half[..., None] + 1) * (-1, 1)  # A pixel more on each side, to fade out in.
    vertices = _vertices(points[:, :, None] + across[:, :, None] * reach[..., None], strokes)
    vertices[..., 6] = reach
    vertices[..., 7] = half[..., None]
    order = 2 * np.arange(points.shape[1] - 1)[:, None] + (0, 1, 2, 1, 3, 2)
    return _in_order(vertices, order)


def _fans(fills: Fills) -> NDArray[np.float32]:
    """Return the vertices of the triangles that draw some fills, as a fan in each polygon."""
    order = fan_triangles(fills.points.shape[1])
    return _in_order(_vertices(fills.points, fills), order)


def _vertices(pixels: Floats, mark: PageMark) -> NDArray[np.float32]:
    """Return a vertex in a mark's color for each of some points."""
    vertices = np.empty((*pixels.shape[:-1], sum(VERTEX_COLUMNS)), np.float32)
    vertices[..., :2] = pixels
    vertices[..., 2:] = (*mark.color, mark.opacity, 0, 1)
    return vertices


def _in_order(vertices: NDArray[np.float32], order: NDArray[np.integer]) -> NDArray[np.float32]:
    """Return each shape's vertices as triangles, picked by the indices in `order`."""
    columns = vertices.shape[-1]
    return vertices.reshape(len(vertices), -1, columns)[:, order.ravel()].reshape(-1, columns)
