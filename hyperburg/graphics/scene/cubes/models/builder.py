"""Collects a model's quads, and turns them into geometry."""

from collections.abc import Sequence
from math import pi
from random import Random
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.color import Color
from hyperburg.graphics.scene import geometry
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.materials import CARDS, OWNED, Finish
from hyperburg.graphics.scene.cubes.models.plans import (
    SIDES,
    Point,
    Ring,
    circle,
    edges,
    lifted,
    turned,
)
from hyperburg.graphics.scene.geometry import (
    Floats,
    Geometry,
    distances_to_edges,
    quad_triangles,
    unit,
)

Ink = tuple[int, int, int, int]
"""Which of a quad's edges are outlined: bottom, right, top, left."""
ALL = (1, 1, 1, 1)
NONE = (0, 0, 0, 0)
BOTTOM = (1, 0, 0, 0)

_FIRST_FINISHES = {
    Layer.WALLS: Finish.SMOOTH,
    Layer.WATER: Finish.WATER_TOP,
    Layer.CUTOUTS: Finish.PUFF,
    Layer.FRAMES: Finish.HALO,
}
_CURVED = 2.0
"""The length of a curved surface's normals, by which the shader knows to outline its silhouette."""


class Model(NamedTuple):
    """One piece at the origin, with y up."""

    layers: dict[Layer, Geometry]
    spot: Floats
    """Where a chip's stem or a pennant's pole stands."""

    def welded(self) -> "Model":
        """Return the model with coinciding vertices merged, which draws faster in software."""
        return self._replace(layers={layer: _welded(each) for layer, each in self.layers.items()})


class Builder:
    """Collects the quads of one model.

    Quads have z up, and go counterclockwise from the bottom left. A triangle repeats a point.
    """

    def __init__(self, seed: str = "", fine: bool = True) -> None:
        self.fine = fine
        self.shared_random = Random(seed)
        """For what the rough model and the fine one share. Both must draw the same numbers."""
        self.detail_random = Random(seed + "whims")
        """For everything else."""
        self.angle = 0.0
        """How far what is built next is turned about the vertical."""
        self.owned = False
        """Whether what is built next takes its owner's color."""
        self._spot: Point = (0, 0, 0)
        self._corners: list[Ring] = []
        self._looks: list[tuple[float, ...]] = []
        self._normals: dict[int, Ring] = {}
        self._coordinates: dict[int, Ring] = {}

    def turn_to(self, zone: int) -> None:
        """Rotate everything that is added from now on, so that its +x faces a side of the cube.

        For the top, the bottom and the center, the rotation is reset.
        """
        self.angle = SIDES.index(zone) * pi / 2 if zone in SIDES else 0.0

    def set_spot(self, point: Point) -> None:
        """Set where a chip or a pennant stands. The point is turned by `angle`, as quads are."""
        self._spot = turned(point, self.angle)

    def quad(
        self,
        corners: Ring,
        color: Color,
        finish: Finish = Finish.SMOOTH,
        ink: Ink = ALL,
        foot: float = 1,
        normals: Ring | None = None,
        coordinates: Ring | None = None,
    ) -> None:
        """Add a quad to the model. `ink` says which edges are outlined.

        `foot` is the light on its bottom edge. `normals` make it curved. `coordinates` go to the
        shader in place of the distances to its edges.
        """
        if normals:
            self._normals[len(self._corners)] = normals
        if coordinates:
            self._coordinates[len(self._corners)] = coordinates
        self._corners.append(corners)
        self._looks.append((*color, *ink, finish + OWNED * self.owned, foot, self.angle))

    def sheet(
        self, corners: Ring, color: Color, finish: Finish = Finish.SMOOTH, ink: Ink = ALL
    ) -> None:
        """Add a quad that can be seen from both sides."""
        self.quad(corners, color, finish, ink)
        self.quad([corners[i] for i in (1, 0, 3, 2)], color, finish, ink)

    def card(self, at: Point, outline: Ring, color: Color, finish: Finish = Finish.CARD) -> None:
        """Add a billboard: a flat shape at a point, which always faces the eye.

        A third number in a point of `outline` brings that point nearer.
        """
        self.quad([at] * 4, color, finish, NONE, normals=[(*p, 0.0)[:3] for p in outline])

    def disc(self, at: Point, radius: float, color: Color, finish: Finish = Finish.PUFF) -> None:
        """Add a round billboard. A rough model gets a diamond in its place, and no halo at all."""
        if self.fine:
            r = radius
            self.card(at, [(-r, -r, r), (r, -r, r), (r, r, r), (-r, r, r)], color, finish)
        elif finish is not Finish.HALO:
            self.card(at, circle(radius, 4), color)

    def wall(
        self,
        ends: tuple[Point, Point],
        low: float,
        high: float,
        color: Color,
        finish: Finish,
        ink: Ink = ALL,
    ) -> None:
        """Add an upright quad between two points of the plan, from `low` to `high`."""
        a, b = ends
        self.quad([(*a, low), (*b, low), (*b, high), (*a, high)], color, finish, ink, foot=0.84)

    def floor(
        self,
        plan: Ring,
        z: float,
        color: Color,
        finish: Finish = Finish.SMOOTH,
        rim: Sequence[bool] | None = None,
    ) -> None:
        """Add a level polygon at the height z. `rim` can limit which edges are outlined."""
        ring = lifted(plan, z)
        if self.fine or finish is Finish.WATER_TOP:
            hub = sum(p[0] for p in plan) / len(plan), sum(p[1] for p in plan) / len(plan), z
            for i, (a, b) in enumerate(edges(ring)):
                self.quad([a, b, hub, hub], color, finish, BOTTOM if not rim or rim[i] else NONE)
        else:
            for i in range(1, len(ring) - 1, 2):
                last = ring[min(i + 2, len(ring) - 1)]
                self.quad([ring[0], ring[i], ring[i + 1], last], color, finish, NONE)

    def cone(
        self,
        at: Point,
        low: Point,
        high: Point,
        color: Color,
        finish: Finish = Finish.SMOOTH,
        sides: int = 8,
    ) -> None:
        """Add a smooth cylinder or cone between two rings, each a radius and a height."""
        r0, z0 = low
        r1, z1 = high
        for a, b in edges(circle(1, sides if self.fine else min(sides, 4))):
            four = (a, r0, z0), (b, r0, z0), (b, r1, z1), (a, r1, z1)
            normals = [(x * (z1 - z0), y * (z1 - z0), r0 - r1) for (x, y), _, _ in four]
            corners = [(at[0] + x * r, at[1] + y * r, z) for (x, y), r, z in four]
            self.quad(corners, color, finish, BOTTOM, normals=normals)

    def model(self) -> Model:
        """Return the finished `Model`, with its quads sorted into layers by their finishes.

        The model has y up, where the quads were given with z up.
        """
        vertices, outlines = self._vertices()
        finishes = vertices[:, 0, geometry.MATERIAL] % OWNED
        places = np.searchsorted(list(_FIRST_FINISHES.values()), finishes, side="right") - 1
        layers = {
            layer: _triangles(vertices[chosen], outlines[chosen])
            for place, layer in enumerate(_FIRST_FINISHES)
            if (chosen := places == place).any()
        }
        x, y, z = self._spot
        return Model(layers, np.array([x, z, -y]))

    def _vertices(self) -> tuple[Floats, Floats]:
        """Return two arrays: the four vertices of each quad, and the four corners of its outline.

        A billboard's vertices all lie in one point, so only its outline says what shape it has.
        """
        corners = np.array(self._corners, float)
        looks = np.array(self._looks)
        color = looks[:, :3]
        ink = looks[:, 3:7]
        finish, foot, angle = looks[:, 7:].T
        flat = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
        normals = np.repeat(unit(flat)[:, None], 4, axis=1)
        cards = np.isin(finish % OWNED, CARDS)[:, None, None]
        outlines = corners
        if self._normals:
            given = np.array(list(self._normals.values()), float)
            which = list(self._normals)
            normals[which] = np.where(cards[which], given, unit(given) * _CURVED)
            outlines = np.where(cards, normals, corners)
        vertices = np.zeros((len(corners), 4, geometry.COLUMNS), np.float32)
        vertices[..., geometry.POSITION] = _with_y_up(corners, angle)
        vertices[..., geometry.NORMAL] = np.where(cards, normals, _with_y_up(normals, angle))
        vertices[..., geometry.EDGES] = distances_to_edges(outlines) * (ink[:, None] * 2 - 1)
        if self._coordinates:
            vertices[list(self._coordinates), :, geometry.EDGES] = list(self._coordinates.values())
        vertices[..., geometry.MATERIAL] = finish[:, None]
        light = np.where([True, True, False, False], foot[:, None], 1)
        channels = np.round(np.clip(color[:, None] * light[..., None], 0, 1) * 255)
        vertices[..., geometry.COLOR] = channels @ (65536, 256, 1)
        return vertices, outlines


def _welded(whole: Geometry) -> Geometry:
    """Return a geometry with the vertices merged that share a place, a finish and a color.

    Their normals are averaged. Shades of one color count as the same.
    """
    rows = whole.vertices
    cards = np.isin(rows[:, geometry.MATERIAL] % OWNED, CARDS)
    places = rows[:, geometry.POSITION] + rows[:, geometry.NORMAL] * cards[:, None]
    codes = rows[:, geometry.COLOR].astype(np.int64)
    tint = ((codes >> 16) - (codes & 255) + 300) // 100  # Shades of one color mostly agree in this.
    keys = np.round(places * 500 + 500).astype(np.int64) @ (1 << 40, 1 << 28, 1 << 16)
    keys += rows[:, geometry.MATERIAL].astype(np.int64) * 8 + tint
    _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
    vertices = rows[firsts]
    normals = np.zeros((len(firsts), 3))
    np.add.at(normals, numbers, rows[:, geometry.NORMAL])
    # A sheet's two sides cancel out, and a card's outline is no normal.
    averaged = ~cards[firsts]
    vertices[averaged, geometry.NORMAL] = unit(np.add(normals, (0, 0.05, 0)))[averaged]
    return Geometry(vertices, numbers[whole.indices].astype(np.uint32))


def _with_y_up(points: Floats, angles: Floats) -> Floats:
    """Return each quad's points turned about z by its angle, and changed from z up to y up."""
    cosine = np.cos(angles)[:, None]
    sine = np.sin(angles)[:, None]
    x, y, z = np.moveaxis(points, -1, 0)
    return np.stack([x * cosine - y * sine, z, -(x * sine + y * cosine)], axis=-1)


def _triangles(vertices: Floats, outlines: Floats) -> Geometry:
    """Return a geometry with two triangles for each quad, less those that have a repeated point."""
    indices = quad_triangles(len(vertices)).reshape(-1, 3)
    corners = outlines.reshape(-1, 3)[indices]
    real = (np.abs(corners - corners[:, [1, 2, 0]]).max(axis=2) > 1e-7).all(axis=1)
    rows = vertices.reshape(-1, geometry.COLUMNS).astype(np.float32)
    return Geometry(rows, indices[real].ravel())
