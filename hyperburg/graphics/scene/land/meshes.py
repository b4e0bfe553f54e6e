"""The triangles of cells and the anchors of props, already placed in the picture.

A projection does all the bending here, in numpy, so the shaders need not know the surface's shape.
"""

from functools import cache
from math import pi
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import mixed, rgb
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.art.curves import normalize
from hyperburg.graphics.scene.land.painting_cache import PaintingCache
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Polygon, Reals
from hyperburg.graphics.scene.land.projection import Frames, Projection
from hyperburg.graphics.scene.palette import BACKGROUND

GROUND_ATTRIBUTES = (3, 4, 2)
"""The place in the picture; the painting's point, its distance to the cell's border and its
brightness; the cell's kind and value."""
GLOW_ATTRIBUTES = (2, 3)
"""The place in the picture, and the color."""

_RING_INNER_RADIUS = 0.86
"""The ring along a cell's border begins at this share of the way out from the middle."""
_ONE_TRIANGLE = -1
"""In place of a number of segments: a hexagon that is drawn as a single triangle."""
_TRIANGLE_AROUND_HEXAGON = 1.5 + 0.75**0.5 * 1j
"""Multiplying every other corner of a hexagon by this gives the triangle that just contains it."""

_HAZE = rgb("#3C4C8C")
_BORDER_LINE = rgb("#A9BEEA")
_GLOW_COLORS = (
    (-14, BACKGROUND),
    (-1, _HAZE),
    (0.2, _BORDER_LINE),
    (1.6, _HAZE),
    (12, mixed(BACKGROUND, _HAZE, 0.4)),
    (30, mixed(BACKGROUND, _HAZE, 0.12)),
    (56, BACKGROUND),
)
"""The glow's color at each distance outward from the world's border."""


class PlacedCells(NamedTuple):
    """Some cells to draw, as arrays with one row for each cell."""

    frames: Frames
    scales: Reals
    kinds: Numbers
    spins: Points
    """Unit complex numbers that turn each cell's painting."""
    values: Numbers
    """A number for the shader. Its meaning depends on the pass."""

    @classmethod
    def without_tiles(cls, projection: Projection, frames: Frames) -> "PlacedCells":
        """Return `PlacedCells` for empty cells, which are placed by these frames."""
        spins = np.ones(len(frames), complex)
        zeros = np.zeros(len(frames), np.intp)
        scales = projection.axes(frames, spins * 0, spins).scale
        return cls(frames, scales, zeros, spins, zeros)

    def select(self, chosen: NDArray[np.bool_] | Numbers) -> "PlacedCells":
        """Return some of the cells, chosen by a mask or by their rows."""
        return PlacedCells._make(column[chosen] for column in self)


class CellMesh(NamedTuple):
    """One cell's triangles, and each point's distance to the cell's border."""

    points: Points
    depths: Reals
    triangles: NDArray[np.uint32]


@cache
def border_points(polygon: Polygon, segments: int, cusps: bool = False) -> Points:
    """Return `segments` points on each edge of a cell, clockwise from the start of edge 0.

    With `cusps`, the points are closer together near the corners, which are stretched the most.
    """
    shares = np.arange(segments) / segments
    if cusps:
        for _ in range(2):
            shares = (shares + 3 * (1 - np.cos(shares * pi)) / 2) / 4
    return np.concatenate([polygon.along(edge, shares) for edge in range(polygon.edges)])


def _strips_between_rings(rings: int, size: int) -> NDArray[np.uint32]:
    """Return the triangles that join consecutive closed rings of `size` points each."""
    here = np.arange(size)
    onward = np.roll(here, -1)
    strip = np.stack([here, here + size, onward, onward, here + size, onward + size], axis=1)
    strips = strip.ravel() + size * np.arange(rings - 1)[:, None]
    return strips.reshape(-1, 3).astype(np.uint32)


@cache
def cell_mesh(
    polygon: Polygon, segments: int, cusps: bool = False, ring_only: bool = False
) -> CellMesh:
    """Return a `CellMesh` of one cell's triangles, with each edge cut into `segments`.

    With `ring_only`, the mesh covers just a band along the border. With 0 segments it has only the
    corners, and with `_ONE_TRIANGLE` only every other corner of a hexagon.
    """
    if segments == _ONE_TRIANGLE:
        return CellMesh(polygon.corners[::2], np.ones(3), np.array([(0, 2, 1)], np.uint32))
    if segments == 0:
        fan = [(0, corner + 1, corner) for corner in range(1, polygon.edges - 1)]
        return CellMesh(polygon.corners, np.ones(polygon.edges), np.array(fan, np.uint32))
    border = border_points(polygon, segments, cusps)
    if ring_only:
        radii = np.array([1, 0.985, 0.93, _RING_INNER_RADIUS] if cusps else [1, _RING_INNER_RADIUS])
    else:
        rings = max(segments // 2, 1)
        radii = 1 - (np.arange(rings) / rings) ** (2.5 if cusps else 1)
    triangles = _strips_between_rings(len(radii), len(border))
    points = (radii[:, None] * border).ravel()
    shares = np.repeat(radii, len(border))
    if not ring_only:
        innermost = np.arange(len(points) - len(border), len(points))
        middle = np.full(len(border), len(points))
        center_fan = np.stack([innermost, middle, np.roll(innermost, -1)], axis=1)
        triangles = np.vstack([triangles, center_fan]).astype(np.uint32)
        points = np.append(points, 0)
        shares = np.append(shares, 0)
    return CellMesh(points, (1 - shares) * polygon.apothem, triangles)


def ground_mesh(
    projection: Projection,
    polygon: Polygon,
    cells: PlacedCells,
    *,
    ring_only: bool = False,
    coarseness: float = 1,
    with_borders: bool = False,
    one_triangle_below: float = 0,
) -> Geometry:
    """Return the triangles of some cells' ground, or with `ring_only` of a band along each border.

    Tiny cells normally lack the distance to their border, which `with_borders` forces. A hexagon
    smaller than `one_triangle_below` is drawn as one triangle in place of four.
    """
    width = sum(GROUND_ATTRIBUTES)
    vertices = [np.zeros((0, width), np.float32)]
    indices = [np.zeros(0, np.uint32)]
    vertex_count = 0
    segments = projection.edge_segments(cells.scales / coarseness)
    if with_borders or ring_only:
        segments = np.maximum(segments, 1)
    if polygon.edges == 6:
        segments = np.where(cells.scales < one_triangle_below, _ONE_TRIANGLE, segments)
    for detail in set(segments.tolist()):
        mesh = cell_mesh(polygon, detail, projection.has_cusps, ring_only)
        group = cells.select(segments == detail)
        points = mesh.points * (_TRIANGLE_AROUND_HEXAGON if detail == _ONE_TRIANGLE else 1)
        places = projection.project(group.frames[:, None], points * group.spins[:, None])
        rows = np.empty((*places.shape[:2], width), np.float32)
        rows[..., :3] = places
        rows[..., 3:6] = np.stack([mesh.points.real, mesh.points.imag, mesh.depths], axis=1)
        rows[..., 6] = projection.brightness(places)
        rows[..., 7] = group.kinds[:, None]
        rows[..., 8] = group.values[:, None]
        firsts = vertex_count + len(mesh.points) * np.arange(len(rows), dtype=np.uint32)
        vertices.append(rows.reshape(-1, width))
        indices.append((firsts[:, None] + mesh.triangles.ravel()).ravel())
        vertex_count += len(vertices[-1])
    return Geometry(np.concatenate(vertices), np.concatenate(indices))


def glow_mesh(border: Points, is_solid: bool) -> Geometry:
    """Return the mesh of the glow along the world's border. A planet's lacks the bright line."""
    ring = border[:-1]
    outward = -1j * normalize(np.roll(ring, -1) - np.roll(ring, 1))
    stops = [stop for stop in _GLOW_COLORS if not (is_solid and stop[1] == _BORDER_LINE)]
    distances, colors = zip(*stops, strict=True)
    points = ring + np.array(distances)[:, None] * outward
    vertices = np.empty((*points.shape, sum(GLOW_ATTRIBUTES)), np.float32)
    vertices[..., 0] = points.real
    vertices[..., 1] = points.imag
    vertices[..., 2:] = np.array(colors)[:, None]
    indices = _strips_between_rings(len(stops), len(ring)).ravel()
    return Geometry(vertices.reshape(-1, sum(GLOW_ATTRIBUTES)), indices)


class PropBatch(NamedTuple):
    """The props of all the tiles of one kind, which take one instanced draw call."""

    kind: int
    tiles: int
    anchors_per_tile: int
    first_row: int


class AnchorTable(NamedTuple):
    """Where the props of some tiles stand.

    An anchor's row holds its place and scale, its east and its cell's value, and its normal and
    brightness: three groups of four numbers.
    """

    rows: NDArray[np.float32]
    batches: list[PropBatch]


def anchor_table(
    projection: Projection, paintings: PaintingCache, cells: PlacedCells
) -> AnchorTable:
    """Return where the houses and trees of some tiles stand in the picture, for the shader.

    Tiles whose painting is not finished are left out.
    """
    batches: list[PropBatch] = []
    owners = [np.zeros(0, np.intp)]
    anchors = [np.zeros(0, complex)]
    row_count = 0
    for kind in sorted(set(cells.kinds.tolist())):
        if models := paintings.painting(kind).models:
            tiles = np.flatnonzero(cells.kinds == kind)
            batches.append(PropBatch(kind, len(tiles), len(models.anchors), row_count))
            owners.append(tiles.repeat(len(models.anchors)))
            anchors.append((cells.spins[tiles, None] * models.anchors).ravel())
            row_count += len(anchors[-1])
    owner = cells.select(np.concatenate(owners))
    points = np.concatenate(anchors)
    places = projection.project(owner.frames, points)
    axes = projection.axes(owner.frames, points, owner.spins)
    rows = np.empty((row_count, 12), np.float32)
    rows[:, :3] = places
    rows[:, 3] = axes.scale
    rows[:, 4:7] = axes.east
    rows[:, 7] = owner.values
    rows[:, 8:11] = axes.normal
    rows[:, 11] = projection.brightness(places)
    return AnchorTable(rows, batches)
