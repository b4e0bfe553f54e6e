"""A tile's upright layer: small solid models, made of quads.

A vertex is an anchor on the tile and a rigid offset from it. A surface bends only the anchor, so
a house is never sheared, and all stand upright in one sunlight however their tile is turned.
"""

from cmath import rect
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from math import tau
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.polygon import Points, Reals

ATTRIBUTES = (3, 3, 3, 4, 3)
"""Offset, normal, color, the ways to a quad's four edges; and anchor, material and region."""

Offset = tuple[float, float, float]
Ink = tuple[int, int, int, int]
"""Whether a quad's bottom, right, top and left edges get a pen line."""
_INKED: Ink = (1, 1, 1, 1)
_FLAT = [(0.0, 0.0, 0.0)] * 4


class PropMaterial(IntEnum):
    """The props' shaders are given these names."""

    PLAIN = 0
    MASONRY = 1
    SHINGLES = 2
    WINDOWS = 3
    GATE = 4
    ARCHES = 5
    CARD = 6
    PUFF = 7


class Models(NamedTuple):
    """All of a tile's props."""

    mesh: Geometry
    anchors: Points


class House(NamedTuple):
    """A gabled house, or with a `spire` a square tower. Its length and width are halves."""

    length: float
    width: float
    height: float
    roof: Reals
    walls: Reals = colors.PLASTER
    material: PropMaterial = PropMaterial.WINDOWS
    spire: float = 0.0


def raised(point: complex, height: float) -> Offset:
    return point.real, point.imag, height


class Props:
    """A tile's props in the making.

    It collects quads, counterclockwise from the bottom left. A triangle repeats its last point.
    """

    def __init__(self) -> None:
        self.region = 0
        """The region that the next quads belong to."""
        self._anchors: dict[complex, int] = {}
        self._rows: list[tuple[float, ...]] = []

    def quad(
        self,
        anchors: complex | Sequence[complex],
        offsets: Sequence[Offset],
        color: Reals,
        material: PropMaterial = PropMaterial.PLAIN,
        ink: Ink = _INKED,
        normals: Sequence[Offset] = _FLAT,
    ) -> None:
        shared = (*color.tolist(), *ink)
        known = self._anchors
        each = anchors if isinstance(anchors, Sequence) else [anchors] * 4
        for anchor, offset, normal in zip(each, offsets, normals, strict=True):
            number = known.setdefault(anchor, len(known))
            self._rows.append((*offset, *normal, *shared, number, material, self.region))

    def card(
        self,
        at: complex,
        offset: Offset,
        outline: Sequence[tuple[float, float]],
        color: Reals,
        ink: Ink = _INKED,
        material: PropMaterial = PropMaterial.CARD,
    ) -> None:
        """A shape that always faces the viewer. Its outline travels in the normal's place."""
        self.quad(at, [offset] * 4, color, material, ink, [(x, y, 0) for x, y in outline])

    def puff(
        self, at: complex, offset: Offset, radius: float, color: Reals, tall: float = 1
    ) -> None:
        """A ball of leaves or wool."""
        x, y = radius, radius * tall
        self.card(
            at, offset, [(-x, -y), (x, -y), (x, y), (-x, y)], color, material=PropMaterial.PUFF
        )

    def house(self, at: complex, angle: float, house: House, shift: complex = 0j) -> None:
        """`shift` moves it from its anchor, along and across its own ridge."""
        a, b, h, roof, walls, material, spire = house
        eave_a = a + 0.006
        eave_b = b + 0.007
        low = h - 0.004
        top = h + (spire or b * 1.35)
        ridge = 0 if spire else eave_a
        ends = PropMaterial.MASONRY if material is PropMaterial.GATE else material
        slope = [(-eave_a, -eave_b, low), (eave_a, -eave_b, low), (ridge, 0, top), (-ridge, 0, top)]
        faces: list[tuple[Sequence[Offset], Reals, PropMaterial, Ink]] = [
            ([(-a, -b, 0), (a, -b, 0), (a, -b, h), (-a, -b, h)], walls, material, _INKED),
            ([(a, -b, 0), (a, b, 0), (a, b, h), (a, -b, h)], walls, ends, (1, 1, 0, 1)),
            (slope, roof, PropMaterial.SHINGLES, _INKED),
        ]
        if spire:
            hip = [(eave_a, -eave_b, low), (eave_a, eave_b, low), (0, 0, top), (0, 0, top)]
            faces.append((hip, roof, PropMaterial.SHINGLES, _INKED))
        else:
            gable = [(a, -b, h), (a, b, h), (a, 0, top - 0.003), (a, 0, top - 0.003)]
            faces.append((gable, walls, PropMaterial.PLAIN, (0, 1, 1, 1)))
        heading = rect(1, angle)
        for side in (1, -1):
            for points, color, kind, ink in faces:
                offsets = [
                    raised((complex(u, v) * side + shift) * heading, z) for u, v, z in points
                ]
                self.quad(at, offsets, color, kind, ink)

    def lathe(
        self,
        at: complex,
        rings: tuple[tuple[float, float], tuple[float, float]],
        color: Reals,
        material: PropMaterial = PropMaterial.PLAIN,
        sides: int = 10,
    ) -> None:
        """A smooth cylinder or cone between two rings, each a radius and a height."""
        (r0, z0), (r1, z1) = rings
        for a, b in pairwise(rect(1, tau * side / sides) for side in range(sides + 1)):
            four = (a, r0, z0), (b, r0, z0), (b, r1, z1), (a, r1, z1)
            # A normal that is longer than 1 tells the shader that the surface is curved.
            normals = [raised(way * (z1 - z0) * 99, (r0 - r1) * 99) for way, _, _ in four]
            offsets = [raised(way * radius, z) for way, radius, z in four]
            self.quad(at, offsets, color, material, (1, 0, 0, 0), normals)

    def finish(self) -> Models:
        """Fill in flat normals, and each vertex's way to the four edges, negative for no ink."""
        anchors = np.array(list(self._anchors), complex)
        quads = np.array(self._rows, np.float32).reshape(-1, 4, sum(ATTRIBUTES))
        points = quads[..., :3].copy()
        feet = anchors[quads[..., 13].astype(int)]
        points[..., :2] += np.stack([feet.real, feet.imag], axis=-1)
        cards = quads[:, 0, 14] >= PropMaterial.CARD
        points[cards] = quads[cards, :, 3:6]
        flat = ~quads[..., 3:6].any(axis=(1, 2))
        normals = _unit(np.cross(points[:, 2] - points[:, 0], points[:, 3] - points[:, 1]))
        quads[flat, :, 3:6] = normals[flat, None]
        sides = np.roll(points, -1, axis=1) - points
        apart = points[:, :, None] - points[:, None]
        ways = np.linalg.norm(np.cross(apart, _unit(sides)[:, None]), axis=-1)
        ways = np.where(np.linalg.norm(sides, axis=-1)[:, None] < 1e-6, 1, ways)
        quads[..., 9:13] = (ways + 1e-6) * (quads[..., 9:13] * 2 - 1)
        indices = np.arange(len(quads))[:, None] * 4 + (0, 1, 2, 0, 2, 3)
        vertices = quads.reshape(-1, sum(ATTRIBUTES))
        return Models(Geometry(vertices, indices.ravel().astype(np.uint32)), anchors)


def _unit(vectors: Reals) -> Reals:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
