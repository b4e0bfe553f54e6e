"""Walls, houses, towers and lamps, for any model."""

from math import dist, pi

from hyperburg.graphics.color import Color, mixed, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import ALL, NONE, Builder, Ink
from hyperburg.graphics.scene.cubes.models.plans import Point, Ring, between, edges, lifted, turned

_EAVES = 0.01


def block(
    builder: Builder,
    plan: Ring,
    low: float,
    high: float,
    finish: Finish = Finish.WINDOWS,
    color: Color = colors.STONE,
    top: Color = colors.PAVING,
) -> None:
    """Add to `builder` a flat-topped block on a four-sided plan, from height `low` to `high`."""
    for ends in edges(plan):
        builder.wall(ends, low, high, color, finish)
    builder.quad(lifted(plan, high), top)


def battlement(builder: Builder, start: Point, end: Point, z: float) -> None:
    """Add to `builder` a notched parapet between two points at height z, in a fine model only."""
    if not builder.fine:
        return
    color = shaded(colors.STONE, 1.03)
    sill = z + 0.026
    top = z + 0.052
    builder.sheet([(*start, z), (*end, z), (*end, sill), (*start, sill)], color, ink=NONE)
    count = max(round(dist(start, end) / 0.08), 1)
    for merlon in range(count):
        p, q = (between(start, end, (merlon + share) / count) for share in (0.22, 0.78))
        builder.sheet([(*p, sill), (*q, sill), (*q, top), (*p, top)], color, ink=(0, 1, 1, 1))


def house(
    builder: Builder,
    at: Point,
    angle: float,
    size: Point,
    roof: Color | None = None,
    walls: Color | None = None,
    finish: Finish = Finish.WINDOWS,
    spire: float = 0,
    owned: bool = False,
) -> None:
    """Add a gabled house to `builder`, or with a `spire` a square tower.

    `size` is half its length, half its width, and the height of its walls. Colors that are not
    given are picked at random. If it is `owned`, its roof takes the owner's color.
    """
    roof = roof or builder.detail_random.choice(colors.ROOFS)
    walls = walls or builder.detail_random.choice(colors.WASHES)
    x, y, h = size
    ex = x + _EAVES
    ey = y + _EAVES
    low = h - 0.006
    top = h + (spire or y * 1.5)
    ridge = 0 if spire else ex

    def side(corners: Ring, color: Color, finish: Finish, ink: Ink = ALL, foot: float = 1) -> None:
        """Add a quad, and its twin on the opposite side of the house."""
        builder.owned = owned and finish is Finish.SHINGLES
        for turn in (angle, angle + pi):
            moved = [turned(corner, turn) for corner in corners]
            builder.quad(
                [(at[0] + u, at[1] + v, at[2] + w) for u, v, w in moved], color, finish, ink, foot
            )
        builder.owned = False

    side([(-x, -y, 0), (x, -y, 0), (x, -y, h), (-x, -y, h)], walls, finish, foot=0.8)
    side([(x, -y, 0), (x, y, 0), (x, y, h), (x, -y, h)], walls, finish, (1, 1, 0, 1), 0.8)
    side(
        [(-ex, -ey, low), (ex, -ey, low), (ridge, 0, top), (-ridge, 0, top)], roof, Finish.SHINGLES
    )
    if spire:
        side([(ex, -ey, low), (ex, ey, low), (0, 0, top), (0, 0, top)], roof, Finish.SHINGLES)
    else:
        peak = x, 0, top - 0.004
        side([(x, -y, h), (x, y, h), peak, peak], walls, Finish.SMOOTH, (0, 1, 1, 1))


def tower(builder: Builder, at: Point, low: float, high: float, hanging: bool = True) -> None:
    """Add a round tower with a pointed roof to `builder`.

    Its roof reaches 0.13 above `high`. In a fine model, a `hanging` foot reaches 0.1 below `low`.
    """
    radius = 0.05
    builder.cone(at, (radius, low), (radius, high), colors.STONE, Finish.MASONRY)
    builder.cone(at, (0.066, high - 0.005), (0, high + 0.13), colors.ROOFS[0], Finish.SHINGLES)
    if hanging and builder.fine:
        builder.cone(at, (0, low - 0.1), (radius, low), mixed(colors.STONE, colors.SANDSTONE, 0.6))


def lamp(builder: Builder, at: Point, radius: float, glow: float = 3.2) -> None:
    """Add a round light to `builder`, and in a fine model a halo that is `glow` times as wide."""
    builder.disc(at, radius, colors.GOLD, Finish.LAMP)
    builder.disc(at, radius * glow, colors.GOLD, Finish.HALO)
