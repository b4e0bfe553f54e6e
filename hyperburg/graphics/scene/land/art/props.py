"""A tile's props: small 3D models such as houses and trees, made of quads.

Each vertex is an anchor on the tile plus a rigid offset. A curved surface moves only the anchor, so
a house is never sheared, and every prop stands upright in the same sunlight however its tile is
turned.
"""

from cmath import rect
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from math import tau
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.geometry import Geometry, distances_to_edges, quad_triangles, unit
from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.polygon import Points, Reals

ATTRIBUTES = (3, 3, 3, 4, 3)
"""Offset, normal, color, the distances to a quad's four edges; and anchor, material and region."""
ANCHOR_COLUMN = 13
MATERIAL_COLUMN = 14
REGION_COLUMN = 15
LEAN = 0.85
"""On ground that faces the viewer, a prop's height is drawn this far up the picture."""
MIN_SIZE_FOR_PROPS = 24
"""A tile that is smaller in the picture shows only the roofs that are painted on its ground."""

Offset = tuple[float, float, float]
Ink = tuple[int, int, int, int]
"""Whether a quad's bottom, right, top and left edges get a pen line."""
_ALL_INKED: Ink = (1, 1, 1, 1)
_NO_NORMALS = [(0.0, 0.0, 0.0)] * 4


class PropMaterial(IntEnum):
    """The pattern on a prop's face. The shaders get these names as constants."""

    PLAIN = 0
    MASONRY = 1
    SHINGLES = 2
    WINDOWS = 3
    GATE = 4
    ARCHES = 5
    CARD = 6
    PUFF = 7


class PropModels(NamedTuple):
    """All of a tile's props as one mesh, and the points of the tile that they are anchored to."""

    mesh: Geometry
    anchors: Points


class House(NamedTuple):
    """A gabled house, or a square tower if it has a `spire`.

    `length` and `width` are measured from its center.
    """

    length: float
    width: float
    height: float
    roof: Reals
    walls: Reals = colors.PLASTER
    material: PropMaterial = PropMaterial.WINDOWS
    spire: float = 0.0


def at_height(point: complex, height: float) -> Offset:
    """Return a point of the ground as a 3D offset at some height."""
    return point.real, point.imag, height


class PropBuilder:
    """Collects the quads of a tile's props."""

    def __init__(self) -> None:
        self.region = 0
        """The region that the next quads belong to."""
        self._anchors: dict[complex, int] = {}
        self._rows: list[tuple[float, ...]] = []

    def add_quad(
        self,
        anchors: complex | Sequence[complex],
        offsets: Sequence[Offset],
        color: Reals,
        material: PropMaterial = PropMaterial.PLAIN,
        ink: Ink = _ALL_INKED,
        normals: Sequence[Offset] = _NO_NORMALS,
    ) -> None:
        """Add a quad, counterclockwise from the bottom left. A triangle repeats its last point."""
        shared = (*color.tolist(), *ink)
        known = self._anchors
        each = anchors if isinstance(anchors, Sequence) else [anchors] * 4
        for anchor, offset, normal in zip(each, offsets, normals, strict=True):
            number = known.setdefault(anchor, len(known))
            self._rows.append((*offset, *normal, *shared, number, material, self.region))

    def add_card(
        self,
        at: complex,
        offset: Offset,
        outline: Sequence[tuple[float, float]],
        color: Reals,
        ink: Ink = _ALL_INKED,
        material: PropMaterial = PropMaterial.CARD,
    ) -> None:
        """Add a billboard: a flat shape that always faces the viewer.

        Its outline is stored in place of its normals.
        """
        self.add_quad(at, [offset] * 4, color, material, ink, [(x, y, 0) for x, y in outline])

    def add_puff(
        self, at: complex, offset: Offset, radius: float, color: Reals, tall: float = 1
    ) -> None:
        """Add a ball of leaves or wool, drawn as a round card."""
        x = radius
        y = radius * tall
        self.add_card(
            at, offset, [(-x, -y), (x, -y), (x, y), (-x, y)], color, material=PropMaterial.PUFF
        )

    def add_house(self, at: complex, angle: float, house: House, shift: complex = 0j) -> None:
        """Add a house. `shift` moves it from its anchor, along and across its own ridge."""
        length, width, height, roof, walls, material, spire = house
        eave_x = length + 0.006
        eave_y = width + 0.007
        low = height - 0.004
        top = height + (spire or width * 1.35)
        ridge = 0 if spire else eave_x
        end_material = PropMaterial.MASONRY if material is PropMaterial.GATE else material
        front = [(-length, -width), (length, -width)]
        end = [(length, -width), (length, width)]
        slope = [(-eave_x, -eave_y, low), (eave_x, -eave_y, low), (ridge, 0, top), (-ridge, 0, top)]
        # These are half of the house. The other half is the same, turned around.
        faces: list[tuple[Sequence[Offset], Reals, PropMaterial, Ink]] = [
            (_wall_above(front, height), walls, material, _ALL_INKED),
            (_wall_above(end, height), walls, end_material, (1, 1, 0, 1)),
            (slope, roof, PropMaterial.SHINGLES, _ALL_INKED),
        ]
        if spire:
            hip = [(eave_x, -eave_y, low), (eave_x, eave_y, low), (0, 0, top), (0, 0, top)]
            faces.append((hip, roof, PropMaterial.SHINGLES, _ALL_INKED))
        else:
            peak = length, 0, top - 0.003
            gable = [(length, -width, height), (length, width, height), peak, peak]
            faces.append((gable, walls, PropMaterial.PLAIN, (0, 1, 1, 1)))
        heading = rect(1, angle)
        for side in (1, -1):
            for points, color, kind, ink in faces:
                offsets = [
                    at_height((complex(u, v) * side + shift) * heading, z) for u, v, z in points
                ]
                self.add_quad(at, offsets, color, kind, ink)

    def add_cone(
        self,
        at: complex,
        rings: tuple[tuple[float, float], tuple[float, float]],
        color: Reals,
        material: PropMaterial = PropMaterial.PLAIN,
        sides: int = 10,
    ) -> None:
        """Add a smooth cone or cylinder between two rings, each a radius and a height."""
        (r0, z0), (r1, z1) = rings
        for a, b in pairwise(rect(1, tau * side / sides) for side in range(sides + 1)):
            corners = (a, r0, z0), (b, r0, z0), (b, r1, z1), (a, r1, z1)
            # A normal that is longer than 1 tells the shader that the surface is curved.
            normals = [
                at_height(outward * (z1 - z0) * 99, (r0 - r1) * 99) for outward, _, _ in corners
            ]
            offsets = [at_height(outward * radius, z) for outward, radius, z in corners]
            self.add_quad(at, offsets, color, material, (1, 0, 0, 0), normals)

    def finish(self) -> PropModels:
        """Return the finished `PropModels`: the mesh of all the quads, and their anchors.

        This fills in the normals of flat quads, and each vertex's distance to its quad's four
        edges, which is negative for an edge that gets no pen line.
        """
        anchors = np.array(list(self._anchors), complex)
        quads = np.array(self._rows, np.float32).reshape(-1, 4, sum(ATTRIBUTES))
        points = quads[..., :3].astype(float)
        feet = anchors[quads[..., ANCHOR_COLUMN].astype(int)]
        points[..., :2] += np.stack([feet.real, feet.imag], axis=-1)
        cards = quads[:, 0, MATERIAL_COLUMN] >= PropMaterial.CARD
        points[cards] = quads[cards, :, 3:6]
        flat = ~quads[..., 3:6].any(axis=(1, 2))
        normals = unit(np.cross(points[:, 2] - points[:, 0], points[:, 3] - points[:, 1]))
        quads[flat, :, 3:6] = normals[flat, None]
        quads[..., 9:13] = distances_to_edges(points) * (quads[..., 9:13] * 2 - 1)
        vertices = quads.reshape(-1, sum(ATTRIBUTES))
        return PropModels(Geometry(vertices, quad_triangles(len(quads))), anchors)


def _wall_above(base: Sequence[tuple[float, float]], height: float) -> list[Offset]:
    """Return the corners of an upright quad that stands on a line of two points."""
    return [(x, y, 0) for x, y in base] + [(x, y, height) for x, y in reversed(base)]
