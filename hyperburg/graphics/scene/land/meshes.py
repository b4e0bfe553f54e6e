"""Cells as triangles, and props' anchors, already placed in the picture.

All bending is done here, by a projection, so the shaders know no surface.
"""

from collections.abc import Iterator
from functools import cache
from math import pi
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.gallery import Gallery
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Polygon, Reals
from hyperburg.graphics.scene.land.projection import Frames, Projection

ATTRIBUTES = (3, 4, 2)
"""A place in the picture; a point of the painting, its way to the border and its light; and the
painting's kind with a value that the pass gives a meaning."""
_SEAM = 0.86
"""The ring along a cell's border begins at this share of the way out."""
_DOT = -1
_ROUND_A_HEXAGON = 1.5 + 0.75**0.5 * 1j
"""The cuts of a dot, and what takes every other corner to the triangle round all six."""


class Cells(NamedTuple):
    """Some cells to draw. `spins` turn their paintings, and `scales` are their sizes."""

    frames: Frames
    scales: Reals
    kinds: Numbers
    spins: Points
    values: Numbers

    @classmethod
    def bare(cls, projection: Projection, frames: Frames) -> "Cells":
        spins = np.ones(len(frames), complex)
        nothing = np.zeros(len(frames), np.intp)
        return cls(
            frames, projection.stance(frames, spins * 0, spins).scale, nothing, spins, nothing
        )

    def only(self, chosen: NDArray[np.bool_] | Numbers) -> "Cells":
        frames, scales, kinds, spins, values = self
        return Cells(frames[chosen], scales[chosen], kinds[chosen], spins[chosen], values[chosen])


class CellMesh(NamedTuple):
    points: Points
    depths: Reals
    triangles: NDArray[np.uint32]


@cache
def border_of(polygon: Polygon, cuts: int, cusps: bool = False) -> Points:
    """Points round a cell, clockwise from the start of edge 0. Cusps need them closer there."""
    shares = np.arange(cuts) / cuts
    for _ in range(2 * cusps):
        shares = (shares + 3 * (1 - np.cos(shares * pi)) / 2) / 4
    return np.concatenate([polygon.along(edge, shares) for edge in range(polygon.edges)])


@cache
def cell_mesh(polygon: Polygon, cuts: int, cusps: bool = False, seam: bool = False) -> CellMesh:
    """Rings round the middle, counterclockwise. With no cuts it has only its corners."""
    if cuts == _DOT:
        return CellMesh(polygon.corners[::2], np.ones(3), np.array([(0, 2, 1)], np.uint32))
    if not cuts:
        fan = [(0, corner + 1, corner) for corner in range(1, polygon.edges - 1)]
        return CellMesh(polygon.corners, np.ones(polygon.edges), np.array(fan, np.uint32))
    border = border_of(polygon, cuts, cusps)
    rings = max(cuts // 2, 1)
    radii = 1 - np.linspace(0, 1, rings + 1)[:-1] ** (2.5 if cusps else 1)
    radii = np.array([1, 0.985, 0.93, _SEAM] if cusps else [1, _SEAM]) if seam else radii
    here = np.arange(size := len(border))
    onward = np.roll(np.arange(size), -1)
    strip = np.stack([here, here + size, onward, onward, here + size, onward + size], axis=1)
    triangles = [strip.reshape(-1, 3) + size * ring for ring in range(len(radii) - 1)]
    points = (radii[:, None] * border).ravel()
    shares = np.repeat(radii, size)
    if not seam:
        last = len(points) - size
        triangles.append(np.stack([here + last, here * 0 + len(points), onward + last], axis=1))
        points = np.append(points, 0)
        shares = np.append(shares, 0)
    return CellMesh(points, (1 - shares) * polygon.apothem, np.vstack(triangles).astype(np.uint32))


def ground_of(
    projection: Projection,
    polygon: Polygon,
    cells: Cells,
    seams: bool = False,
    coarseness: float = 1,
    bordered: bool = False,
    dots_under: float = 0,
) -> Geometry:
    """The cells' ground, or only the `seams` along their borders.

    Specks have no way to their border, unless they must be `bordered`. A hexagon smaller than
    `dots_under` is one triangle that covers it, in place of four.
    """
    vertices = [np.zeros((0, sum(ATTRIBUTES)), np.float32)]
    indices = [np.zeros(0, np.uint32)]
    count = 0
    cuts = np.maximum(projection.cuts(cells.scales / coarseness), bordered or seams)
    if polygon.edges == 6:
        cuts = np.where(cells.scales < dots_under, _DOT, cuts)
    for cut in set(cuts.tolist()):
        mesh = cell_mesh(polygon, cut, projection.has_cusps, seams)
        some = cells.only(cuts == cut)
        points = mesh.points * (_ROUND_A_HEXAGON if cut == _DOT else 1)
        places = projection.project(some.frames[:, None], points * some.spins[:, None])
        rows = np.empty((*places.shape[:2], sum(ATTRIBUTES)), np.float32)
        rows[..., :3] = places
        rows[..., 6] = projection.light(places)
        rows[..., 3:6] = np.stack([mesh.points.real, mesh.points.imag, mesh.depths], axis=1)
        rows[..., 7] = some.kinds[:, None]
        rows[..., 8] = some.values[:, None]
        firsts = count + len(mesh.points) * np.arange(len(rows), dtype=np.uint32)
        vertices.append(rows.reshape(-1, sum(ATTRIBUTES)))
        indices.append((firsts[:, None] + mesh.triangles.ravel()).ravel())
        count += len(vertices[-1])
    return Geometry(np.concatenate(vertices), np.concatenate(indices))


class Batch(NamedTuple):
    """The tiles of one kind: how many, how many anchors each has, and where the first is kept."""

    kind: int
    tiles: int
    anchors: int
    first: int


class Footing(NamedTuple):
    """Where all the props stand. An anchor's row is its place and scale, its east and its cell's
    value, and its normal and light."""

    rows: NDArray[np.float32]
    batches: list[Batch]


def footing_of(projection: Projection, gallery: Gallery, cells: Cells) -> Footing:
    batches: list[Batch] = []
    owners = [np.zeros(0, np.intp)]
    anchors = [np.zeros(0, complex)]
    for kind, tiles, points in _by_kind(gallery, cells):
        first = batches[-1].first + len(owners[-1]) if batches else 0
        batches.append(Batch(kind, len(tiles), len(points), first))
        owners.append(tiles.repeat(len(points)))
        anchors.append((cells.spins[tiles, None] * points).ravel())
    each = cells.only(np.concatenate(owners))
    points = np.concatenate(anchors)
    rows = np.empty((len(points), 12), np.float32)
    rows[:, :3] = places = projection.project(each.frames, points)
    rows[:, 3], rows[:, 4:7], rows[:, 8:11] = projection.stance(each.frames, points, each.spins)
    rows[:, 7] = each.values
    rows[:, 11] = projection.light(places)
    return Footing(rows, batches)


def _by_kind(gallery: Gallery, cells: Cells) -> Iterator[tuple[int, Numbers, Points]]:
    for kind in sorted(set(cells.kinds.tolist())):
        if models := gallery.painting(kind).models:
            yield kind, np.flatnonzero(cells.kinds == kind), models.anchors
