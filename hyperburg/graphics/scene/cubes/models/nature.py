"""Rocks, turf and trees, for any model."""

from itertools import pairwise

from hyperburg.graphics.color import Color, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import BOTTOM, NONE, Builder
from hyperburg.graphics.scene.cubes.models.plans import Point, Ring, between, circle, edges, lifted

_TURF = 0.024


def jittered(b: Builder, ring: Ring, amount: float) -> list[Point]:
    return [tuple([value + b.lots.uniform(-amount, amount) for value in point]) for point in ring]


def crag(b: Builder, rings: list[Ring], color: Color, first_edge: int = 0) -> None:
    """Faceted rock between rings, from the top down. It darkens as it goes."""
    for level, (upper, lower) in enumerate(pairwise(rings)):
        for (p, q), (r, s) in list(zip(edges(upper), edges(lower), strict=True))[first_edge:]:
            for facet in ([r, s, q, q], [q, p, r, r]) if b.fine else ([r, s, q, p],):
                light = b.whims.uniform(0.92, 1.08) * (1 - 0.1 * level)
                b.quad(facet, shaded(color, light), Finish.ROCK, NONE)


def islet(b: Builder, at: Point, radius: float, depth: float, rock: Color = colors.EARTH) -> None:
    """A floating rock under a lid of turf."""
    x, y, z = at
    outline = jittered(b, circle(radius, 10, at, b.lots.random()), radius * 0.07)
    waist = jittered(b, lifted([between((x, y), p, 0.68) for p in outline], z - depth / 2), 0.016)
    tip = jittered(b, [(x, y, z - depth)], radius * 0.12)
    if not b.fine:
        b.floor(outline[::2], z, colors.GRASS)
        crag(b, [lifted(outline[::2], z), tip * 5], rock)
        return
    b.floor(outline, z, colors.GRASS)
    for ends in edges(outline):
        b.wall(ends, z - _TURF, z, shaded(colors.GRASS, 0.85), Finish.SMOOTH, BOTTOM)
    crag(b, [lifted(outline, z - _TURF), waist, tip * 10], rock)


def tree(b: Builder, at: Point, radius: float) -> None:
    x, y, z = at
    color = b.lots.choice(colors.LEAVES * 2 + colors.BLOSSOMS)
    if not b.fine:
        b.disc((x, y, z + radius * 1.4), radius * 1.3, shaded(color, 0.85))
        return
    b.lathe(at, (radius * 0.18, z), (radius * 0.12, z + radius * 1.2), colors.WOOD, sides=4)
    for u, v in circle(radius * 0.48, 3, at, b.whims.random() * 6):
        b.disc((u, v, z + radius * b.whims.uniform(1.3, 1.55)), radius * 0.68, shaded(color, 0.94))
    b.disc((x, y, z + radius * 2), radius * 0.72, shaded(color, 1.08))


def pine(b: Builder, at: Point, radius: float) -> None:
    for tier in range(2 * b.fine):
        low = radius * (1 - 0.28 * tier), at[2] + radius * (0.3 + 1.2 * tier)
        high = 0, at[2] + radius * (2.6 + tier)
        b.lathe(at, low, high, shaded(colors.PINE, 1.1 + 0.15 * tier), sides=6)


def ivy(b: Builder, at: Point, radius: float) -> None:
    """A clump that hangs over an edge."""
    if b.fine:
        color = b.whims.choice(colors.LEAVES)
        for size in (1, 0.8, 0.6, 0.42):
            x, y = (value + radius * b.whims.uniform(-0.4, 0.4) for value in at[:2])
            z = at[2] - radius * 4.5 * (1 - size)
            b.disc((x, y, z), radius * size, shaded(color, 0.7 + 0.4 * size))
