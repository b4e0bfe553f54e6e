"""A tile's exact seven zones, which the plain style and far tiles are drawn with.

Each part is made once, for a tile at the origin.
"""

from functools import cache
from itertools import product

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CENTER, FACES, touch
from hyperburg.graphics.scene.cubes.buildings import monastery, town
from hyperburg.graphics.scene.cubes.forms import AXES as AXES
from hyperburg.graphics.scene.cubes.forms import PieceShape, form_parts
from hyperburg.graphics.scene.cubes.layers import GLASS_SLOT, Detail, Layer, Part
from hyperburg.graphics.scene.cubes.materials import Material
from hyperburg.graphics.scene.cubes.models.table import slit_parts, terrain_model
from hyperburg.graphics.scene.geometry import (
    Floats,
    Geometry,
    combined,
    line,
    polygon,
    smooth_solid,
    tube,
)

CORE = 0.14
"""Half the side of the center zone."""
CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5
"""The eight corners of the cell at the origin."""

_RADII: dict[str, float] = {Terrain.ROAD: 0.038, Terrain.RIVER: 0.05}
_OCTANTS = list(product((0, 1), (2, 3), (4, 5)))
_FAR_CENTERS: dict[str, Material] = {
    Terrain.SEA: Material.SEA,
    Terrain.CITY: Material.TOWN_ROOF,
    Terrain.MONASTERY: Material.MONASTERY_ROOF,
}


def is_bend(piece: Piece) -> bool:
    """Whether a piece is a road or a river that joins two faces without passing the center."""
    return piece.terrain in _RADII and len(piece.faces) == 2 and CENTER not in piece.zones


@cache
def paths_of(piece: Piece, points: int = 9) -> tuple[Floats, ...]:
    """Return the middle lines of a road or a river piece, each an array of points from a face.

    A bend has one curve from face to face. Any other piece has a straight line from each face to
    the center.
    """
    if not is_bend(piece):
        return tuple(np.linspace(AXES[face] / 2, np.zeros(3), points) for face in piece.faces)
    start, end = AXES[list(piece.faces)]
    # A Bézier curve with short handles, so that it stays clear of the center.
    t = np.linspace(0, 1, points)[:, None]
    weights = (1 - t) ** 3 * 0.5 + 3 * t * (1 - t) ** 2 * 0.31
    return (weights * start + weights[::-1] * end,)


def anchor_of(piece: Piece) -> Floats:
    """Return where a piece's chip stands in the plain style, from the middle of its cell."""
    if piece.terrain == Terrain.MONASTERY:
        return np.array([0.28, 0.32, 0.08])
    if (form := terrain_model(piece.kind).form) is not PieceShape.ZONES:  # It has no middle.
        return np.array(AXES[piece.faces[0]] * (0.43 if form is PieceShape.SHEET else 0.38))
    if is_bend(piece):
        return np.array(paths_of(piece)[0][4])
    if not piece.faces or (CENTER in piece.zones and len(piece.faces) > 1):
        return np.zeros(3)
    middle: Floats = AXES[list(piece.faces)].mean(axis=0)
    # Faces that balance out would put the chip at a center that is not theirs.
    toward = middle / np.abs(middle).max() if middle.any() else AXES[piece.faces[0]]
    return np.array(0.34 * toward)


def square(face: int, half: float) -> Floats:
    """Return the corners of one face of a cube that reaches `half` from the origin."""
    first = AXES[(face + 2) % 6]
    second = AXES[(face + 4) % 6]
    corners = [first + second, first - second, -first - second, second - first]
    return np.array((AXES[face] + corners) * half)


@cache
def _square(face: int, half: float, material: Material, inward: bool = False) -> Geometry:
    """Return one face of a cube as a polygon, which looks outward unless `inward`."""
    return polygon(square(face, half), -AXES[face] if inward else AXES[face], material)


@cache
def _slope(face: int, beside: int, material: Material) -> Geometry:
    """Return the polygon of the slanted side where a face's zone touches another face's zone."""
    edge = AXES[face] + AXES[beside]
    along = np.cross(AXES[face], AXES[beside])
    ends = [(edge + along) / 2, (edge - along) / 2, (edge - along) * CORE, (edge + along) * CORE]
    return polygon(ends, AXES[beside] - AXES[face], material)


def _solid_parts(piece: Piece) -> list[Part]:
    """Return the plain style's parts for a city or a sea: its outer surface and its faces' lids."""
    material = Material[piece.terrain.upper()]
    zones = piece.zones
    shapes = [
        _slope(face, beside, material)
        for face in piece.faces
        for beside in FACES
        if beside not in zones and touch(face, beside)
    ]
    if CENTER in zones:
        shapes += [_square(face, CORE, material) for face in FACES if face not in zones]
    else:
        shapes += [_square(face, CORE, material, inward=True) for face in piece.faces]
    lid = Material[f"OPEN_{material.name}"]
    lids = [Part(Layer.SOLIDS, _square(face, 0.5, lid), zones[0], face) for face in piece.faces]
    return [Part(Layer.SOLIDS, combined(shapes), zones[0]), *lids]


def _far_part(piece: Piece) -> Part:
    """Return a distant piece's simplest part: a pyramid per face, or else an octahedron."""
    if not piece.faces:
        material = _FAR_CENTERS[piece.terrain]
        layer = Layer.SOLIDS if piece.terrain == Terrain.SEA else Layer.BODIES
        return Part(layer, smooth_solid(AXES * 1.7 * CORE, _OCTANTS, material), CENTER)
    triangles = [(0, 1, 2), (0, 2, 3), (0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)]
    material = Material[piece.terrain.upper()]
    pyramids = (
        smooth_solid([*square(face, 0.5), np.zeros(3)], triangles, material) for face in piece.faces
    )
    return Part(Layer.SOLIDS, combined(pyramids), piece.zones[0])


@cache
def _mouth(face: int, terrain: str) -> Geometry:
    """Return the geometry of the flared end of a road (square) or a river (round) on a face."""
    material = Material[terrain.upper()]
    radius = _RADII[terrain]
    sides = 4 if terrain == Terrain.ROAD else 10
    path = np.outer([0.41, 0.475, 0.503], AXES[face])
    flare = tube(path, AXES[(face + 2) % 6], [radius, 0.105, 0.105], sides, material)
    return combined([flare, polygon(flare.vertices[-sides:, :3], AXES[face], material)])


def _tube_parts(piece: Piece, detail: Detail) -> list[Part]:
    """Return the parts that draw a road or a river in the plain style, as tubes.

    Only the finest detail has flared ends, and the coarsest has lines in place of tubes.
    """
    material = Material[piece.terrain.upper()]
    zone = piece.zones[0]
    fine = detail is Detail.FINE_ZONES
    paths = paths_of(piece, (3, 4, 9)[detail] if is_bend(piece) else 2)
    if detail is Detail.FAR_ZONES:
        return [Part(Layer.LINES, combined(line(path, material) for path in paths), zone)]
    if is_bend(piece):
        acrosses = [np.cross(*AXES[list(piece.faces)])]
    else:
        acrosses = [AXES[(face + 2) % 6] for face in piece.faces]
    radius = _RADII[piece.terrain] * (1 if fine else 1.25)
    sides = 8 if fine else 3
    tubes = [
        tube(path, across, radius, sides, material)
        for path, across in zip(paths, acrosses, strict=True)
    ]
    mouths = [Part(Layer.BODIES, _mouth(face, piece.terrain), zone, face) for face in piece.faces]
    return [Part(Layer.BODIES, combined(tubes), zone), *(mouths if fine else ())]


@cache
def piece_parts(piece: Piece, detail: Detail = Detail.FINE_ZONES) -> tuple[Part, ...]:
    """Return the parts that draw a piece in the plain style, in some detail."""
    form = terrain_model(piece.kind).form
    if form is PieceShape.SHEET or (form is PieceShape.SHELL and detail is not Detail.FAR_ZONES):
        slits = slit_parts(piece) if detail is Detail.FINE_ZONES else ()
        return form_parts(form, piece) + slits
    if detail is Detail.FAR_ZONES and piece.terrain not in _RADII:
        return (_far_part(piece),)
    if piece.terrain == Terrain.MONASTERY:
        return (Part(Layer.BODIES, monastery(detail is Detail.FINE_ZONES), CENTER),)
    if piece.terrain == Terrain.CITY and not piece.faces:
        return (Part(Layer.BODIES, town(detail is Detail.FINE_ZONES), CENTER),)
    return tuple(_tube_parts(piece, detail) if piece.terrain in _RADII else _solid_parts(piece))


def town_part(detail: Detail) -> Part:
    """Return the plain style's part for the town at a tile's center, which is in no piece."""
    return Part(Layer.BODIES, town(detail is Detail.FINE_ZONES), CENTER)


@cache
def oasis_parts(piece: Piece, detail: Detail) -> tuple[Part, ...]:
    """Return the plain style's drop of water for a piece's oasis, or nothing if it has none."""
    if piece.kind.extra != "oasis" or not piece.extras or detail is Detail.FAR_ZONES:
        return ()
    drop = AXES * 0.11 + AXES[piece.faces[0]] * 0.24
    return (Part(Layer.BODIES, smooth_solid(drop, _OCTANTS, Material.RIVER), piece.zones[0]),)


@cache
def glass_parts() -> tuple[Part, ...]:
    """Return a tile's six glass faces. Each is drawn only while it has no neighbor."""
    panes = (_square(face, 0.5, Material.GLASS) for face in FACES)
    return tuple(Part(Layer.GLASS, pane, GLASS_SLOT, face) for face, pane in enumerate(panes))
