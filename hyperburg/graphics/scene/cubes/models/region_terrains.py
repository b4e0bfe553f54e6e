"""The four terrains of regions, each with a form of its own, and the town at a tile's center.

Grass is flat, with trees and a windmill; mountains are peaks with snow; a desert is dunes, with
palms only at an oasis; and a sea is clear water with a sail.
"""

from math import atan2, cos, pi, sin

from hyperburg.graphics.color import WHITE, Color, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import block, house, lamp
from hyperburg.graphics.scene.cubes.models.nature import crag, flower, jittered, tree
from hyperburg.graphics.scene.cubes.models.plans import (
    SIDES,
    ModelSpec,
    Point,
    Ring,
    between,
    circle,
    edges,
    lifted,
    turned,
)
from hyperburg.graphics.scene.cubes.models.regions import SHORE, SPAN, Plot, RegionGround
from hyperburg.graphics.scene.cubes.models.sea import fish


def town(builder: Builder) -> None:
    """Add the town at a Discovery tile's center to `builder`. Its tower takes a holder's color."""
    plan = circle(0.15, 8 if builder.fine else 6)
    ground = -0.08
    builder.floor(plan, ground, colors.PAVING)
    for ends in edges(plan):
        builder.wall(ends, ground - 0.035, ground, colors.STONE, Finish.MASONRY)
    crag(builder, [lifted(plan, ground - 0.035), [(0, 0, -0.21)] * len(plan)], colors.SANDSTONE)
    for place, (x, y) in enumerate(circle(0.092, 4, start=0.5)):
        size = 0.052, 0.036, 0.06 + 0.02 * (place % 2)
        house(builder, (x, y, ground), atan2(y, x) + pi / 2, size, colors.ROOFS[place % 2])
    look = colors.KEEP_ROOF, colors.PLASTER, Finish.ARCHES
    house(builder, (0, 0, ground), 0, (0.04, 0.04, 0.17), *look, spire=0.1, owned=True)
    lamp(builder, (0, 0, 0.19), 0.013, glow=5)


def _spare_places(plot: Plot) -> list[Point]:
    """Return the points where small things have room on a plot, beside its landmark and slope."""
    if plot.is_ledge:
        return []
    if plot.zone not in SIDES:
        return lifted(circle(0.2, 4, start=pi / 4), plot.z)
    places: list[Point] = [(0.41, -0.2, plot.z), (0.41, 0.19, plot.z), (0.33, 0, plot.z)]
    return places[: 3 - plot.has_slope - plot.has_landmark]


def _grass(builder: Builder, plot: Plot, spec: ModelSpec) -> None:
    """Add a grass plot's trees and flowers to `builder`, and on the landmark's plot a windmill."""
    if plot.has_landmark:
        _windmill(builder, plot.site, min(plot.room, 0.3))
    for place in _spare_places(plot):
        tree(builder, place, min(builder.shared_random.uniform(0.045, 0.06), plot.room / 3.2))
        for _ in range(2 if builder.fine else 0):
            x, y = (value + builder.detail_random.uniform(-0.07, 0.07) for value in place[:2])
            flower(builder, (x, y, plot.z + 0.01), 0.01)


def _windmill(builder: Builder, at: Point, height: float) -> None:
    """Add to `builder` a windmill capped in the owner's color, and set the chip's spot on it."""
    x, y, z = at
    hub = (x, y, z + 0.6 * height)
    arm = 0.4 * height
    builder.cone(at, (0.17 * height, z), (0.11 * height, hub[2]), colors.PLASTER, Finish.MASONRY)
    builder.owned = True
    builder.cone(at, (0.15 * height, hub[2]), (0, z + 0.82 * height), colors.THATCH)
    builder.owned = False
    for quarter in range(4):
        sail = [(0.1, 0), (1, 0), (1, 0.3), (0.3, 0.24)]
        outline = [turned((u * arm, v * arm, 0.07), 0.5 + quarter * pi / 2) for u, v in sail]
        builder.card(hub, outline, WHITE, Finish.SAIL)
    builder.set_spot((x, y, z + 0.82 * height))


def _mound(
    builder: Builder, base: Ring, tip: Point, color: Color, cap: Color, share: float
) -> None:
    """Add to `builder` a faceted cone on a ring, whose top `share` has the color `cap`."""
    line = [between(tip, p, share * (1.15 if i % 2 else 0.85)) for i, p in enumerate(base)]
    for (p, q), (r, s) in zip(edges(base), edges(line), strict=True):
        light = builder.detail_random.uniform(0.9, 1.08)
        builder.quad([p, q, s, r], shaded(color, light), ink=(0, 1, 0, 0), foot=0.86)
        builder.quad([r, s, tip, tip], shaded(cap, min(light + 0.04, 1)), ink=NONE)


def _half_base(z: float) -> list[Point]:
    """Return the points, at height z, around the base of a mountain that a face cuts in half."""
    half = [(0.5, SPAN - 0.02), *((x + 0.02, y * 0.9) for x, y in SHORE)]
    return lifted([*half, *((x, -y) for x, y in half[::-1])], z)


def _peak(builder: Builder, at: Point, radius: float, height: float) -> None:
    """Add a snow-capped peak to `builder`."""
    ring = circle(radius, 6, at, builder.shared_random.random())
    base = lifted(jittered(builder, ring, radius * 0.1), at[2])
    _mound(builder, base, (*at[:2], at[2] + height), colors.GRANITE, colors.SNOW, 0.42)


def _mountain(builder: Builder, plot: Plot, spec: ModelSpec) -> None:
    """Add the peaks of a plot of mountain to `builder`.

    On the landmark's plot, the chip's spot is set on one of them.
    """
    x, y, z = plot.site
    if plot.zone in SIDES:
        tip = 0.5, 0, z + plot.room
        _mound(builder, _half_base(z), tip, colors.GRANITE, colors.SNOW, 0.42)
        way = builder.shared_random.choice((-1, 1))
        _peak(builder, (0.33, 0.14 * way, z), 0.11, 0.26)
        _peak(builder, (0.38, -0.2 * way, z), 0.085, 0.17)
        x = 0.33
        y = 0.14 * way
        z += 0.26
    else:
        _peak(builder, plot.site, 0.125 if plot.is_ledge else 0.2, plot.room)
        for place in _spare_places(plot):
            _peak(builder, place, 0.095, plot.room * builder.shared_random.uniform(0.5, 0.75))
        z += plot.room
    if plot.has_landmark:
        builder.set_spot((x, y, z))


def _desert(builder: Builder, plot: Plot, spec: ModelSpec) -> None:
    """Add the dunes of a plot of desert to `builder`.

    The landmark's plot also gets the piece's oasis, or else a pyramid with the chip's spot on top.
    """
    has_oasis = plot.has_landmark and spec.piece.extras
    if has_oasis:
        _oasis(builder, plot.site, min(plot.room, 0.26))
    for place in _spare_places(plot):
        _dune(builder, place, 0.085, builder.shared_random.uniform(0.06, 0.09))
    if plot.has_landmark and not has_oasis:
        x, y, z = plot.site
        base = lifted(circle(0.105, 4, plot.site, 0.5), z)
        tip = (x, y, z + 0.14)
        for p, q in edges(base):
            builder.quad([p, q, tip, tip], colors.PYRAMID, Finish.MASONRY)
        builder.set_spot(tip)


def _dune(builder: Builder, at: Point, radius: float, height: float) -> None:
    """Add a sand dune to `builder`, with a gentle side and a steep one."""
    x, y, z = at
    base = [(x + u, y + v * 1.15, z) for u, v in circle(radius, 6)]
    _mound(builder, base, (x + radius * 0.35, y, z + height), colors.DUNE, colors.SAND, 0.5)


def _oasis(builder: Builder, at: Point, height: float) -> None:
    """Add a pond with two palms to `builder`."""
    z = at[2]
    builder.floor(circle(0.105, 8, at), z + 0.004, colors.PALM)
    builder.floor(circle(0.085, 8, at), z + 0.008, colors.RAPIDS)
    for (u, v), tall in zip(circle(0.07, 2, at, 1.2), (0.85, 0.62), strict=True):
        top = z + height * tall
        trunk = [(-0.013, -height * tall), (0.013, -height * tall), (0.007, 0), (-0.007, 0)]
        builder.card((u, v, top), [(*p, 0.015) for p in trunk], colors.WOOD, Finish.FROND)
        for frond in range(6):
            angle = -0.45 + frond * (pi + 0.9) / 5
            reach = 0.42 * height
            tip = reach * cos(angle), reach * (0.45 * sin(angle) - 0.12)
            leaf = [(0, 0), (tip[0] / 2, tip[1] / 2 - 0.004), tip, (tip[0] / 2, tip[1] / 2 + 0.03)]
            outline = [(*point, 0.02) for point in (leaf if tip[0] > 0 else leaf[::-1])]
            builder.card(
                (u, v, top), outline, shaded(colors.PALM, 1 + 0.15 * (frond % 2)), Finish.FROND
            )


def _sea(builder: Builder, plot: Plot, spec: ModelSpec) -> None:
    """Add what lives on a plot of sea to `builder`: a fish, in a fine model's side zone.

    The landmark's plot gets a sailing boat, with the chip's spot on its mast.
    """
    x, y, z = plot.site
    if plot.zone in SIDES:
        fish(builder, (0.42, builder.detail_random.uniform(-0.12, 0.12), z - 0.12))
    if plot.has_landmark:
        mast = min(plot.room, 0.22) - 0.035
        deck = [(x, y + 0.085), (x - 0.034, y), (x, y - 0.07), (x + 0.034, y)]
        block(builder, deck, z, z + 0.028, Finish.SMOOTH, shaded(colors.WOOD, 1.2), colors.TIMBER)
        foot = x, y, z + 0.035
        builder.card(foot, [(0.003, 0), (0.075, 0.005), (0.003, mast), (0.003, mast)], WHITE)
        builder.card(
            foot, [(-0.05, 0.005), (-0.003, 0), (0, mast * 0.8), (0, mast * 0.8)], colors.DECK
        )
        builder.set_spot((x, y, z + 0.035 + mast))


GRASS = RegionGround(colors.PASTURE, colors.MOSS, _grass)
MOUNTAIN = RegionGround(colors.GRANITE, colors.BEDROCK, _mountain, high_level=0.27)
DESERT = RegionGround(colors.SAND, colors.OCHRE, _desert)
OPEN_SEA = RegionGround(colors.SHALLOWS, colors.DEEPS, _sea, is_water=True)
