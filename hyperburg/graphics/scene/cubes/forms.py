"""The two shapes that fill only part of their zones in the plain style.

They are a canyon's sheet, and a region's shell.
"""

from enum import Enum
from functools import cache
from itertools import combinations, product

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.spaces.cubic import DIRECTIONS, touch
from hyperburg.graphics.scene.cubes.layers import Layer, Part
from hyperburg.graphics.scene.cubes.materials import Material
from hyperburg.graphics.scene.geometry import Floats, combined, polygon

AXES = np.array(DIRECTIONS, float)
_SPAN = 0.3
"""Half the width of either form at a face."""
_THICKNESS = 0.045
_OPENING = 0.7
"""Half a sheet's thickness; and the size of its opening, as a share of its own."""
_HOLLOW = 0.5
"""The size of a shell's hollow, as a share of its own."""


class PieceShape(Enum):
    """How a piece fills its zones."""

    ZONES = "its whole zones, or the tube or the building in them"
    SHEET = "a rim around an opening, in one of the cube's mid-planes"
    SHELL = "a pad on each face, joined across the cube's edges, around a hollow"


def sheet_axis(piece: Piece) -> int:
    """Return the axis that is perpendicular to a canyon's sheet: 0, 1 or 2 for x, y or z."""
    return ({0, 1, 2} - {face // 2 for face in piece.faces}).pop()


@cache
def form_parts(form: PieceShape, piece: Piece) -> tuple[Part, ...]:
    """Return the plain style's parts for a canyon (a sheet) or a region (a shell).

    They are its outer surface, and a lid for each face. A lid is drawn only on an open face, so
    that the pieces of neighboring tiles fuse.
    """
    material = Material[piece.terrain.upper()]
    lid = Material[f"OPEN_{piece.terrain.upper()}"]
    blocks = _sheet_blocks(piece) if form is PieceShape.SHEET else _shell_blocks(piece.faces)
    sides: dict[bytes, tuple[Floats, Floats]] = {}
    for outer, inner in blocks:
        middle = np.concatenate([outer, inner]).mean(axis=0)
        walls = [[outer[i - 1], outer[i], inner[i], inner[i - 1]] for i in range(len(outer))]
        for corners in (outer, inner, *map(np.array, walls)):
            key = (corners.mean(axis=0).round(4) + 0.0).tobytes()
            if sides.pop(key, None) is None:  # One that two blocks share is inside.
                sides[key] = corners, corners.mean(axis=0) - middle
    shapes = []
    lids = []
    for corners, outward in sides.values():
        reach = (corners @ AXES.T).min(axis=0)
        if reach.max() > 0.499:
            shape = polygon(corners, outward, lid)
            lids.append(Part(Layer.SOLIDS, shape, piece.zones[0], int(reach.argmax())))
        else:
            shapes.append(polygon(corners, outward, material))
    return (Part(Layer.SOLIDS, combined(shapes), piece.zones[0]), *lids)


def _sheet_blocks(piece: Piece) -> list[tuple[Floats, Floats]]:
    """Return the blocks that make up a canyon's sheet, each as its outer and inner polygon."""
    across = AXES[2 * sheet_axis(piece)] * _THICKNESS
    spans = [
        [
            AXES[face] / 2 + way * _SPAN * np.cross(AXES[face], across) / _THICKNESS
            for way in (1, -1)
        ]
        for face in piece.faces
    ]
    spans += [
        [_corner(one, other), _corner(other, one)]
        for one, other in combinations(piece.faces, 2)
        if touch(one, other)
    ]

    def side(start: Floats, end: Floats) -> Floats:
        """Return the rectangle that a line sweeps through the sheet's thickness."""
        return np.array([start + across, end + across, end - across, start - across])

    return [(side(p, q), side(p * _OPENING, q * _OPENING)) for p, q in spans]


def _shell_blocks(faces: tuple[int, ...]) -> list[tuple[Floats, Floats]]:
    """Return the blocks that make up a region's shell, each as its outer and inner polygon."""
    outers = []
    for face in faces:
        u = (face + 2) % 6
        v = (face + 4) % 6
        outers.append(
            [_corner(face, *to) for to in ((u, v), (u, v ^ 1), (u ^ 1, v ^ 1), (u ^ 1, v))]
        )
    for one, other in combinations(faces, 2):
        if touch(one, other):
            w = 2 * (3 - one // 2 - other // 2)
            ends = (one, other, w), (other, one, w), (other, one, w + 1), (one, other, w + 1)
            outers.append([_corner(*end) for end in ends])
    for x, y, z in product((0, 1), (2, 3), (4, 5)):
        if {x, y, z} <= set(faces):
            outers.append([_corner(x, y, z), _corner(y, z, x), _corner(z, x, y)])
    return [(np.array(outer), np.array(outer) * _HOLLOW) for outer in outers]


def _corner(face: int, *toward: int) -> Floats:
    """Return the middle of a face, moved by half a shape's width toward some other faces."""
    return np.array(AXES[face] / 2 + _SPAN * AXES[list(toward)].sum(axis=0))
