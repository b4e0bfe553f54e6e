"""The ground of a region: an island against each of its faces, and slopes that make them one.

It keeps away from the cube's edges and its center, so that a tile's regions stand apart round its
town. What each terrain makes of this ground is in `countries`.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from hyperburg.graphics.color import Color, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import plans
from hyperburg.graphics.scene.cubes.models.builder import BOTTOM, NONE, Builder
from hyperburg.graphics.scene.cubes.models.nature import crag
from hyperburg.graphics.scene.cubes.models.plans import (
    DOWN,
    SIDES,
    UP,
    Commission,
    Point,
    Ring,
    circle,
    edges,
    lifted,
    rounded_square,
    scaled,
)
from hyperburg.graphics.scene.cubes.models.sea import cascade, water, water_quad

SPAN = 0.3
"""Half a region's width at a face."""
SHORE = (0.41, 0.28), (0.29, 0.21), (0.21, 0.08)
"""From the end of an island's face toward the center, where it is joined to no other."""
_BEND = (0.41, 0.41), (0.21, 0.21), (0.21, 0.08)
_LEVEL = -0.04
_LOW_LEVEL = -0.41
_SOIL = 0.04
_LEDGE = 0.24, -0.2, 0.25
"""Where a piece that is only an underside has room for its landmark."""


class Plot(NamedTuple):
    """The top of one zone's island, to be built on."""

    zone: int
    z: float
    room: float
    """How high things on it may be."""
    is_open: bool
    """Whether it is the top zone, under an open sky."""
    has_slope: bool
    """Whether a slope rises from its middle."""
    is_seat: bool
    """Whether the piece's one landmark stands here."""

    @property
    def site(self) -> Point:
        """Where a landmark has room."""
        if self.zone in SIDES:
            return (0.39, 0.2, self.z) if self.has_slope else (0.33, 0.0, self.z)
        return _LEDGE if self.is_ledge else (0.0, 0.0, self.z)

    @property
    def is_ledge(self) -> bool:
        """Under another tile, the top zone is only the underside of that tile's island."""
        return self.zone == UP and not self.is_open


class RegionGround(NamedTuple):
    top: Color
    under: Color
    dress: Callable[[Builder, Plot, Commission], None]
    high_level: float = 0.34
    """Of the top zone under an open sky."""
    is_water: bool = False

    def build(self, b: Builder, commission: Commission) -> None:
        zones = commission.piece.zones
        seat = next(zone for zone in (*SIDES, DOWN, UP) if zone in zones)
        for zone in zones:
            b.turn_to(zone)
            is_open = zone in commission.open_faces
            z = _LEVEL if zone in SIDES else _LOW_LEVEL if zone == DOWN else self.high_level
            room = min(0.5 - z, 0.4 if zone in SIDES else 0.24)
            plot = Plot(zone, z, room, is_open, zone in SIDES and UP in zones, zone == seat)
            if plot.is_ledge:
                plot = plot._replace(z=_LEDGE[2], room=0.2)
            if zone == seat:
                b.set_spot(plot.site)
            if not commission.extras_only:
                self._island(b, plot, commission)
            if plot.is_seat or not plot.is_ledge:
                self.dress(b, plot, commission)

    def _island(self, b: Builder, plot: Plot, commission: Commission) -> None:
        if plot.zone in SIDES:
            summit = self.high_level if UP in commission.open_faces else 0.5
            self._side(b, plot, commission.piece.zones, summit)
            return
        plan = rounded_square(SPAN, 12 if b.fine else 8)
        if plot.zone == DOWN:
            self._body(b, [lifted(plan, plot.z), lifted(plan, -0.5)], plot.z)
            self._lid(b, plan, plot.z)
            for p, q in edges(lifted(plan, -0.499)):
                self._cut(b, [q, p, (0, 0, -0.499), (0, 0, -0.499)], plot.z)
            return
        top = plot.z if plot.is_open else 0.5
        rows = (1, top), (0.75, top - (top - 0.2) * 0.5), (0.02, 0.2)
        level = plot.z if plot.is_open else 1 + _LOW_LEVEL
        self._body(b, [lifted(scaled(plan, size), z) for size, z in rows], level)
        if plot.is_open:
            self._lid(b, plan, plot.z)
        elif plot.is_seat:
            self._ledge(b)

    def _ledge(self, b: Builder) -> None:
        x, y, z = _LEDGE
        plan = circle(0.14, 8, (x, y))
        self._body(b, [lifted(plan, z), lifted(circle(0.01, 8, (x * 0.7, y)), z - 0.11)], z)
        self._lid(b, plan, z)

    def _side(self, b: Builder, plot: Plot, zones: tuple[int, ...], summit: float) -> None:
        left, right = (plans.beside(plot.zone, way) in zones for way in (1, -1))
        plan: list[Point] = [(0.5, -SPAN), (0.5, SPAN), *(_BEND if left else SHORE)]
        plan += [(x, -y) for x, y in (_BEND if right else SHORE)[::-1]]
        rings: list[Ring] = [lifted(plan, plot.z)]
        rings += [plans.keel(plan, *row) for row in ((-0.16, 0.12, 0.92), (-0.27, 0.6, 0.6))]
        rings.append([(0.5, 0, -0.33)] * len(plan))
        self._body(b, rings, plot.z, first_edge=1)
        self._lid(b, plan, plot.z, [False, True, not left, True, True, True, not right, True])
        for upper, lower in pairwise(rings):
            self._cut(b, [*lower[:2], upper[1], upper[0]], plot.z)
        if UP in zones:
            self._slope(b, (0.35, plot.z), (0.18, summit))
        if DOWN in zones:
            self._slope(b, (0.17, _LOW_LEVEL), (0.32, plot.z))

    def _body(self, b: Builder, rings: list[Ring], level: float, first_edge: int = 0) -> None:
        if self.is_water:
            water(b, rings, level, first_edge)
        else:
            crag(b, rings, self.under, first_edge)

    def _lid(self, b: Builder, plan: Ring, z: float, rim: list[bool] | None = None) -> None:
        b.floor(plan, z, self.top, Finish.WATER_TOP if self.is_water else Finish.SMOOTH, rim)
        for place, ends in enumerate(edges(plan)) if b.fine and not self.is_water else ():
            if not rim or rim[place]:
                b.wall(ends, z - _SOIL, z, shaded(self.top, 0.9), Finish.SMOOTH, BOTTOM)

    def _cut(self, b: Builder, corners: Ring, level: float) -> None:
        """Some of the section in which a region ends on a face. A neighbor hides it."""
        if self.is_water:
            water_quad(b, corners, level)
        else:
            b.quad(corners, shaded(self.under, 1.08), Finish.ROCK, NONE)

    def _slope(self, b: Builder, foot: Point, head: Point) -> None:
        """What joins two levels. Each end is given by its way from the middle and its height."""
        if self.is_water:
            cascade(b, (0.25, 0), (0.055, 0.15), foot[1], head[1] - 0.01)
            return
        rings: list[Ring] = []
        for share, girth in ((1, 0.9), (0.5, 0.78), (0, 1)):
            x, z = plans.between(foot, (head[0], head[1] - 0.005), share)
            ring = circle(girth, 8 if b.fine else 6)
            rings.append([(x + 0.115 * u, 0.16 * v, z) for u, v in ring])
        for upper, lower in pairwise(rings):
            for (p, q), (r, s) in zip(edges(upper), edges(lower), strict=True):
                b.quad([r, s, q, p], shaded(self.top, b.whims.uniform(0.86, 1)), ink=NONE)
