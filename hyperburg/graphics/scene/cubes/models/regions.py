"""The ground of a region: an island against each of its faces, and slopes that join them.

The ground keeps away from the cube's edges and its center, so that a tile's regions stand apart
around its town. `region_terrains` has what each terrain puts on this ground.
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
    ModelSpec,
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
    has_landmark: bool
    """Whether the piece's one landmark stands here."""

    @property
    def site(self) -> Point:
        """The point on this plot where the piece's landmark, such as a windmill, has room."""
        if self.zone in SIDES:
            return (0.39, 0.2, self.z) if self.has_slope else (0.33, 0.0, self.z)
        return _LEDGE if self.is_ledge else (0.0, 0.0, self.z)

    @property
    def is_ledge(self) -> bool:
        """Whether this is a top zone under another tile, where only a small shelf is built on."""
        return self.zone == UP and not self.is_open


class RegionGround(NamedTuple):
    """The ground of one terrain: its two colors, and the function that decorates a plot."""

    top: Color
    under: Color
    decorate: Callable[[Builder, Plot, ModelSpec], None]
    high_level: float = 0.34
    """Of the top zone under an open sky."""
    is_water: bool = False

    def build(self, builder: Builder, spec: ModelSpec) -> None:
        """Add a piece of a region to `builder`: an island for each zone, and what stands on it.

        This also sets the chip's spot.
        """
        zones = spec.piece.zones
        main_zone = plans.first_zone(zones)
        for zone in zones:
            builder.turn_to(zone)
            is_open = zone in spec.open_faces
            z = _LEVEL if zone in SIDES else _LOW_LEVEL if zone == DOWN else self.high_level
            room = min(0.5 - z, 0.4 if zone in SIDES else 0.24)
            plot = Plot(zone, z, room, is_open, zone in SIDES and UP in zones, zone == main_zone)
            if plot.is_ledge:
                plot = plot._replace(z=_LEDGE[2], room=0.2)
            if zone == main_zone:
                builder.set_spot(plot.site)
            self._island(builder, plot, spec)
            if plot.has_landmark or not plot.is_ledge:
                self.decorate(builder, plot, spec)

    def _island(self, builder: Builder, plot: Plot, spec: ModelSpec) -> None:
        """Add to `builder` the floating ground of a region's zone, without what stands on it."""
        if plot.zone in SIDES:
            summit = self.high_level if UP in spec.open_faces else 0.5
            self._side(builder, plot, spec.piece.zones, summit)
            return
        plan = rounded_square(SPAN, 12 if builder.fine else 8)
        if plot.zone == DOWN:
            self._body(builder, [lifted(plan, plot.z), lifted(plan, -0.5)], plot.z)
            self._lid(builder, plan, plot.z)
            for p, q in edges(lifted(plan, -0.499)):
                self._cut(builder, [q, p, (0, 0, -0.499), (0, 0, -0.499)], plot.z)
            return
        top = plot.z if plot.is_open else 0.5
        rows = (1, top), (0.75, top - (top - 0.2) * 0.5), (0.02, 0.2)
        level = plot.z if plot.is_open else 1 + _LOW_LEVEL
        self._body(builder, [lifted(scaled(plan, size), z) for size, z in rows], level)
        if plot.is_open:
            self._lid(builder, plan, plot.z)
        elif plot.has_landmark:
            self._ledge(builder)

    def _ledge(self, builder: Builder) -> None:
        """Add to `builder` a small shelf under a covered top zone, for the piece's landmark."""
        x, y, z = _LEDGE
        plan = circle(0.14, 8, (x, y))
        self._body(builder, [lifted(plan, z), lifted(circle(0.01, 8, (x * 0.7, y)), z - 0.11)], z)
        self._lid(builder, plan, z)

    def _side(self, builder: Builder, plot: Plot, zones: tuple[int, ...], summit: float) -> None:
        """Add to `builder` half an island against a side face, and its slopes to other levels."""
        left, right = (plans.beside(plot.zone, way) in zones for way in (1, -1))
        plan: list[Point] = [(0.5, -SPAN), (0.5, SPAN), *(_BEND if left else SHORE)]
        plan += [(x, -y) for x, y in (_BEND if right else SHORE)[::-1]]
        rings: list[Ring] = [lifted(plan, plot.z)]
        rings += [plans.keel(plan, *row) for row in ((-0.16, 0.12, 0.92), (-0.27, 0.6, 0.6))]
        rings.append([(0.5, 0, -0.33)] * len(plan))
        self._body(builder, rings, plot.z, first_edge=1)
        self._lid(builder, plan, plot.z, [False, True, not left, True, True, True, not right, True])
        for upper, lower in pairwise(rings):
            self._cut(builder, [*lower[:2], upper[1], upper[0]], plot.z)
        if UP in zones:
            self._slope(builder, (0.35, plot.z), (0.18, summit))
        if DOWN in zones:
            self._slope(builder, (0.17, _LOW_LEVEL), (0.32, plot.z))

    def _body(self, builder: Builder, rings: list[Ring], level: float, first_edge: int = 0) -> None:
        """Add to `builder` the sides of rock or water between rings, given from the top down."""
        if self.is_water:
            water(builder, rings, level, first_edge)
        else:
            crag(builder, rings, self.under, first_edge)

    def _lid(self, builder: Builder, plan: Ring, z: float, rim: list[bool] | None = None) -> None:
        """Add an island's level top to `builder`, and on fine land a strip of soil around it.

        `rim` says which edges get an outline and soil. By default all do.
        """
        builder.floor(plan, z, self.top, Finish.WATER_TOP if self.is_water else Finish.SMOOTH, rim)
        if self.is_water or not builder.fine:
            return
        for place, ends in enumerate(edges(plan)):
            if not rim or rim[place]:
                builder.wall(ends, z - _SOIL, z, shaded(self.top, 0.9), Finish.SMOOTH, BOTTOM)

    def _cut(self, builder: Builder, corners: Ring, level: float) -> None:
        """Add to `builder` one quad of a region's flat cut on a face, which a neighbor hides."""
        if self.is_water:
            water_quad(builder, corners, level)
        else:
            builder.quad(corners, shaded(self.under, 1.08), Finish.ROCK, NONE)

    def _slope(self, builder: Builder, foot: Point, head: Point) -> None:
        """Add to `builder` a ramp between two levels, or a waterfall if the region is a sea.

        Each end is given by its distance from the middle, and its height.
        """
        if self.is_water:
            cascade(builder, (0.25, 0), (0.055, 0.15), foot[1], head[1] - 0.01)
            return
        rings: list[Ring] = []
        for share, girth in ((1, 0.9), (0.5, 0.78), (0, 1)):
            x, z = plans.between(foot, (head[0], head[1] - 0.005), share)
            ring = circle(girth, 8 if builder.fine else 6)
            rings.append([(x + 0.115 * u, 0.16 * v, z) for u, v in ring])
        for upper, lower in pairwise(rings):
            for (p, q), (r, s) in zip(edges(upper), edges(lower), strict=True):
                light = builder.detail_random.uniform(0.86, 1)
                builder.quad([r, s, q, p], shaded(self.top, light), ink=NONE)
