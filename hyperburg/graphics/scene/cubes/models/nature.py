"""Rocks, turf and trees, for any model."""

from itertools import pairwise

from hyperburg.graphics.color import WHITE, Color, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import BOTTOM, NONE, Builder
from hyperburg.graphics.scene.cubes.models.plans import Point, Ring, between, circle, edges, lifted

_TURF = 0.024


def jittered(builder: Builder, ring: Ring, amount: float) -> list[Point]:
    """Return a ring with each coordinate moved at random by up to `amount`."""
    return [
        tuple([value + builder.shared_random.uniform(-amount, amount) for value in point])
        for point in ring
    ]


def crag(builder: Builder, rings: list[Ring], color: Color, first_edge: int = 0) -> None:
    """Add to `builder` faceted rock between rings, which go from the top down and get darker.

    The rings' edges before `first_edge` are left open.
    """
    for level, (upper, lower) in enumerate(pairwise(rings)):
        for (p, q), (r, s) in list(zip(edges(upper), edges(lower), strict=True))[first_edge:]:
            for facet in ([r, s, q, q], [q, p, r, r]) if builder.fine else ([r, s, q, p],):
                light = builder.detail_random.uniform(0.92, 1.08) * (1 - 0.1 * level)
                builder.quad(facet, shaded(color, light), Finish.ROCK, NONE)


def islet(
    builder: Builder, at: Point, radius: float, depth: float, rock: Color = colors.EARTH
) -> None:
    """Add to `builder` a floating rock under a lid of turf."""
    x, y, z = at
    ring = circle(radius, 10, at, builder.shared_random.random())
    outline = jittered(builder, ring, radius * 0.07)
    narrowed = [between((x, y), point, 0.68) for point in outline]
    waist = jittered(builder, lifted(narrowed, z - depth / 2), 0.016)
    tip = jittered(builder, [(x, y, z - depth)], radius * 0.12)
    if not builder.fine:
        builder.floor(outline[::2], z, colors.GRASS)
        crag(builder, [lifted(outline[::2], z), tip * 5], rock)
        return
    builder.floor(outline, z, colors.GRASS)
    for ends in edges(outline):
        builder.wall(ends, z - _TURF, z, shaded(colors.GRASS, 0.85), Finish.SMOOTH, BOTTOM)
    crag(builder, [lifted(outline, z - _TURF), waist, tip * 10], rock)


def tree(builder: Builder, at: Point, radius: float) -> None:
    """Add a leafy tree to `builder`; in a rough model, only its crown."""
    x, y, z = at
    color = builder.shared_random.choice(colors.LEAVES * 2 + colors.BLOSSOMS)
    if not builder.fine:
        builder.disc((x, y, z + radius * 1.4), radius * 1.3, shaded(color, 0.85))
        return
    builder.cone(at, (radius * 0.18, z), (radius * 0.12, z + radius * 1.2), colors.WOOD, sides=4)
    for u, v in circle(radius * 0.48, 3, at, builder.detail_random.random() * 6):
        height = radius * builder.detail_random.uniform(1.3, 1.55)
        builder.disc((u, v, z + height), radius * 0.68, shaded(color, 0.94))
    builder.disc((x, y, z + radius * 2), radius * 0.72, shaded(color, 1.08))


def pine(builder: Builder, at: Point, radius: float) -> None:
    """Add a pine tree to `builder`, in a fine model only."""
    if not builder.fine:
        return
    for tier in range(2):
        low = radius * (1 - 0.28 * tier), at[2] + radius * (0.3 + 1.2 * tier)
        high = 0, at[2] + radius * (2.6 + tier)
        builder.cone(at, low, high, shaded(colors.PINE, 1.1 + 0.15 * tier), sides=6)


def flower(builder: Builder, at: Point, radius: float) -> None:
    """Add a flower to `builder`: a small bright dot in a random color."""
    builder.disc(at, radius, builder.detail_random.choice([WHITE, *colors.BLOSSOMS]), Finish.LAMP)


def ivy(builder: Builder, at: Point, radius: float) -> None:
    """Add to `builder` a clump of leaves that hangs over an edge, in a fine model only."""
    if builder.fine:
        color = builder.detail_random.choice(colors.LEAVES)
        for size in (1, 0.8, 0.6, 0.42):
            x, y = (value + radius * builder.detail_random.uniform(-0.4, 0.4) for value in at[:2])
            z = at[2] - radius * 4.5 * (1 - size)
            builder.disc((x, y, z), radius * size, shaded(color, 0.7 + 0.4 * size))
