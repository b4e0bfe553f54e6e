"""Plain geometry: polygons and tubes, in the one vertex layout that the shaders read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]

POSITION = slice(0, 3)
NORMAL = slice(3, 6)
EDGES = slice(6, 10)
MATERIAL = 10
SLOT = 11
COLOR = 12
COLUMNS = 13
ATTRIBUTES = (3, 3, 4, 3)
"""A vertex's columns. EDGES is its distance to each edge of its polygon, from which the shaders
draw outlines; on a tube, the first is the way along it. SLOT says where its emphasis is kept.
COLOR is 0xRRGGBB, which a float holds exactly, for a material that has no color of its own."""

_NO_EDGE = 9.0


@dataclass(frozen=True, eq=False)
class Geometry:
    """Vertices, and the triangles or lines between them."""

    vertices: NDArray[np.float32]
    indices: NDArray[np.uint32]


NOTHING = Geometry(np.zeros((0, COLUMNS), np.float32), np.zeros(0, np.uint32))


def unit(vectors: ArrayLike) -> Floats:
    """Return vectors scaled to a length of 1. A vector of no length stays as it is."""
    array = np.asarray(vectors, float)
    lengths = np.sqrt((array * array).sum(axis=-1, keepdims=True))
    return np.asarray(array / np.maximum(lengths, 1e-12))


def quad_triangles(count: int) -> NDArray[np.uint32]:
    """Return the vertex indices of the two triangles of each of `count` consecutive quads."""
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).ravel().astype(np.uint32)


def fan_triangles(corners: int) -> NDArray[np.uint32]:
    """Return the vertex indices of a convex polygon's triangles, which fan out from corner 0."""
    return np.array([(0, i, i + 1) for i in range(1, corners - 1)], np.uint32).ravel()


def distances_to_edges(quads: Floats) -> Floats:
    """Return the distance from each corner to each edge of its quad, for the shaders' outlines.

    A distance is never 0, so that it can carry a sign. The distance to an edge of no length is 1.
    """
    sides = quads[:, [1, 2, 3, 0]] - quads
    apart = quads[:, :, None] - quads[:, None]
    along = (apart * unit(sides)[:, None]).sum(axis=-1)
    distances = np.sqrt(np.maximum((apart * apart).sum(axis=-1) - along * along, 1e-12))
    return np.where(np.abs(sides).max(axis=-1)[:, None] < 1e-6, 1, distances)


def combined(geometries: Iterable[Geometry]) -> Geometry:
    """Concatenate several geometries into one, renumbering their indices."""
    parts = list(geometries) or [NOTHING]
    starts = np.cumsum([0] + [len(part.vertices) for part in parts[:-1]], dtype=np.uint32)
    return Geometry(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.indices + start for part, start in zip(parts, starts, strict=True)]),
    )


def _geometry(points: ArrayLike, normals: ArrayLike, indices: ArrayLike, material: int) -> Geometry:
    """Return a geometry of one material from its points, normals and indices, with no outlines."""
    vertices = np.full((len(np.asarray(points)), COLUMNS), _NO_EDGE, np.float32)
    vertices[:, POSITION] = points
    vertices[:, NORMAL] = normals
    vertices[:, MATERIAL] = material
    vertices[:, SLOT] = 0
    return Geometry(vertices, np.asarray(indices, np.uint32).ravel())


def polygon(corners: ArrayLike, outward: ArrayLike, material: int) -> Geometry:
    """Return the `Geometry` of a flat, convex polygon whose front is on the side of `outward`.

    Only a triangle or a quad gets outlines.
    """
    points = np.asarray(corners, float)
    normal = unit(np.cross(points[1] - points[0], points[2] - points[0]))
    if normal @ np.asarray(outward, float) < 0:
        points = points[::-1]
        normal = -normal
    shape = _geometry(points, normal, fan_triangles(len(points)), material)
    if len(points) <= 4:
        inward = unit(np.cross(normal, np.roll(points, -1, axis=0) - points))
        distances = points @ inward.T - (points * inward).sum(axis=1)
        shape.vertices[:, EDGES][:, : len(points)] = distances
    return shape


def convex(faces: Sequence[ArrayLike], material: int) -> Geometry:
    """Return the `Geometry` of a convex solid with flat faces, given the corners of each face."""
    middle = np.concatenate([np.asarray(face) for face in faces]).mean(axis=0)
    return combined(
        polygon(face, np.asarray(face).mean(axis=0) - middle, material) for face in faces
    )


def smooth_solid(corners: ArrayLike, triangles: ArrayLike, material: int) -> Geometry:
    """Return the `Geometry` of a convex solid with shared vertices, and so with no outlines."""
    points = np.asarray(corners, float)
    faces = np.array(triangles)
    outward = points - points.mean(axis=0)
    inside_out = np.linalg.det(outward[faces]) < 0
    faces[inside_out] = faces[inside_out, ::-1]
    return _geometry(points, unit(outward), faces, material)


def tube(path: Floats, across: Floats, radii: ArrayLike, sides: int, material: int) -> Geometry:
    """Return the `Geometry` of an open-ended tube along a path that starts and ends along an axis.

    The path must lie in a plane that is perpendicular to `across`.
    """
    tangents = unit(np.gradient(path, axis=0))
    tangents[[0, -1]] = np.round(tangents[[0, -1]])  # So that tubes meet flush across a face.
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    normals = (
        np.cos(angles)[None, :, None] * across
        + np.sin(angles)[None, :, None] * np.cross(tangents, across)[:, None, :]
    )
    points = path[:, None, :] + normals * np.reshape(radii, (-1, 1, 1))
    quads = [
        (
            ring + side,
            ring + (side + 1) % sides,
            ring + sides + (side + 1) % sides,
            ring + sides + side,
        )
        for ring in range(0, (len(path) - 1) * sides, sides)
        for side in range(sides)
    ]
    triangles = np.array(quads)[:, [0, 1, 2, 0, 2, 3]]
    shape = _geometry(points.reshape(-1, 3), normals.reshape(-1, 3), triangles, material)
    steps = np.linalg.norm(np.diff(path, axis=0, prepend=path[:1]), axis=1)
    shape.vertices[:, EDGES.start] = np.repeat(np.cumsum(steps), sides)
    return shape


def line(path: Floats, material: int) -> Geometry:
    """Return the `Geometry` of a path as line segments, for a tube too far away to have a width."""
    segments = [(point, point + 1) for point in range(len(path) - 1)]
    return _geometry(path, (0, 1, 0), segments, material)
