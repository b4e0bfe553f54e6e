"""Cities: castles on floating rocks, with one model for each zone and one keep for each piece."""

from itertools import pairwise
from math import pi

from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors, plans
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import battlement, block, house, lamp, tower
from hyperburg.graphics.scene.cubes.models.islets import hamlet
from hyperburg.graphics.scene.cubes.models.nature import crag, ivy, jittered, tree
from hyperburg.graphics.scene.cubes.models.plans import (
    CORE,
    DOWN,
    SIDES,
    UP,
    ModelSpec,
    Point,
    Ring,
    between,
    edges,
    lifted,
    rectangle,
    scaled,
    square,
)

_SPAN = 0.39
"""Half a city's width at a side face. The rest is air, which keeps strangers apart."""
_FOOTING = 0.36
"""Half its width at the top face and the bottom one."""
_RAMPART = -0.13
_SPIRE = 0.14


def build_city(builder: Builder, spec: ModelSpec) -> None:
    """Add a piece of city to `builder`, zone by zone, and set the chip's spot on its keep.

    A piece with no faces is a hamlet.
    """
    zones = spec.piece.zones
    open_faces = spec.open_faces
    if not spec.piece.faces:
        hamlet(builder)
        return
    # The keep stands where it is best seen.
    main_zone = UP if UP in open_faces else plans.first_zone(zones)
    for zone in zones:
        builder.turn_to(zone)
        if zone in SIDES:
            _island(builder, zone, zones, zone in open_faces)
            _hill_town(builder, UP in zones, zone == main_zone)
        elif zone == UP and UP in open_faces:
            _citadel(builder)
        elif zone == UP:
            _foundation(builder, zone == main_zone)
        elif zone == DOWN:
            _lower_town(builder, DOWN in open_faces, zone == main_zone, CENTER in zones)
        else:
            _gatehouse(builder, zones)


def _keep(builder: Builder, at: Point, high: float) -> None:
    """Add to `builder` a tower roofed in the owner's color, and set the chip's spot on top."""
    x, y, low = at
    size = 0.058, 0.058, high - low
    house(builder, at, 0, size, colors.KEEP_ROOF, colors.PLASTER, Finish.ARCHES, _SPIRE, owned=True)
    if builder.fine:
        lamp(builder, (x, y, high + _SPIRE), 0.014)
    builder.set_spot((x, y, high + _SPIRE))


def _island(builder: Builder, side: int, zones: tuple[int, ...], is_open: bool) -> None:
    """Add to `builder` the ground of a city's side zone: half an island of rock under a rampart.

    The rampart has towers and battlements. On an open face, the island's cut shows scaffolding.
    """
    plan, fused = plans.side_plan(side, zones, _SPAN, [(0.33, 0.3), (CORE, 0.13)])
    rings: list[Ring] = [lifted(plan, _RAMPART)]
    for ring in (plans.keel(plan, -0.29, 0.33, 0.88), plans.keel(plan, -0.43, 0.78, 0.55)):
        shared = [x > 0.499 or x == abs(y) for x, y, _ in ring]  # With a neighbor: these stay.
        rough = jittered(builder, ring, 0.028)
        rings.append([p if stays else q for p, q, stays in zip(ring, rough, shared, strict=True)])
    rings.append([(0.5, 0, -0.48)] * len(plan))
    crag(builder, rings, colors.SANDSTONE, first_edge=1)
    builder.floor(plan, 0, colors.PAVING, rim=[False] * len(plan))
    if is_open:
        for upper, lower in pairwise([lifted(plan, 0), *rings]):
            builder.quad([*lower[:2], upper[1], upper[0]], colors.SCAFFOLD, Finish.SCAFFOLD, NONE)
    for ends, is_fused in list(zip(edges(plan), fused, strict=True))[1:]:
        builder.wall(ends, _RAMPART, 0, colors.STONE, Finish.WINDOWS, (1, 1, 0, 1))
        if not is_fused:
            battlement(builder, *ends, 0)
            x, y = between(*ends, builder.detail_random.uniform(0.4, 0.6))
            if builder.detail_random.random() < 0.55 and 0.2 < x < 0.43:
                ivy(builder, (x, y, _RAMPART), 0.036)
    # Once the face is covered, the other tower is the neighbor's.
    for y in (_SPAN - 0.02, 0.02 - _SPAN)[: 1 + is_open]:
        tower(builder, (0.432, y), -0.17, 0.13)
    if DOWN in zones:
        block(builder, rectangle(0.19, 0.44, -0.25, 0.25), -0.46, -0.12)
    if plans.beside(side, 1) in zones:
        house(builder, (0.28, 0.28, 0), pi / 4, (0.08, 0.055, 0.17))


def _hill_town(builder: Builder, reaches_up: bool, has_keep: bool) -> None:
    """Add to `builder` the houses and trees on a side zone's island, which climb toward the face.

    With `has_keep`, the piece's keep stands among them, and has the chip's spot.
    """
    y = builder.shared_random.choice((-0.11, 0.11))
    if reaches_up:
        for at, size in ((-0.155, (0.1, 0.07, 0.24)), (0.155, (0.1, 0.07, 0.2))):
            house(builder, (0.388, at, 0), 0, size)
        house(builder, (0.373, 0, 0), 0, (0.115, 0.085, 0.33), finish=Finish.ARCHES)
        block(builder, rectangle(0.17, 0.3, -0.17, 0.17), 0, 0.24)
        if has_keep:
            _keep(builder, (0.41, -0.29, 0), 0.33)
    else:
        terrace = rectangle(0.315, 0.499, -0.21, 0.21)
        block(builder, terrace, 0, 0.14, Finish.ARCHES)
        for ends in list(edges(terrace))[1:]:
            battlement(builder, *ends, 0.14)
        house(builder, (0.415, -y * 0.75, 0.14), pi / 2, (0.1, 0.06, 0.11))
        if has_keep:
            _keep(builder, (0.41, y, 0.14), 0.34)
        else:
            house(builder, (0.415, y, 0.14), 0, (0.07, 0.055, 0.16))
    for way in (-1, 1):
        height = builder.shared_random.uniform(0.09, 0.15)
        angle = builder.shared_random.choice((0, pi / 2))
        house(builder, (0.245, 0.072 * way, 0), angle, (0.058, 0.05, height))
        if builder.shared_random.random() < 0.5:
            tree(builder, (0.39, 0.27 * way, 0.02), 0.055)
        elif builder.fine:
            house(builder, (0.4, 0.265 * way, 0), 0.3 * way, (0.055, 0.04, 0.11))


def _funnel(builder: Builder, half: float, top: float, tip: float) -> None:
    """Add to `builder` the pointed rock under a city's top zone, from `top` down to `tip`.

    `half` is half its width at the top.
    """
    plan = [p for ends in edges(square(half)) for p in (ends[0], between(*ends, 0.5))]
    waist = jittered(builder, lifted(scaled(plan, 0.6), (top + tip) / 2), 0.02)
    rings: list[Ring] = [lifted(plan, top), waist, [(0, 0, tip)] * len(plan)]
    crag(builder, rings if builder.fine else [ring[::2] for ring in rings], colors.SANDSTONE)


def _citadel(builder: Builder) -> None:
    """Add to `builder` a city's top zone with no tile above: a walled town around the keep.

    This also sets the chip's spot, on the keep.
    """
    plan = square(0.3)
    ground = 0.25
    _funnel(builder, 0.3, 0.19, 0.06)
    block(builder, plan, 0.19, ground, Finish.MASONRY)
    for ends in edges(plan):
        tower(builder, ends[0], 0.19, 0.35)
        battlement(builder, *ends, ground)
        if builder.detail_random.random() < 0.6:
            ivy(builder, (*between(*ends, builder.detail_random.uniform(0.3, 0.7)), 0.19), 0.034)
    _ring_of_houses(builder, 0.185, ground, (-0.09, 0.07))
    _keep(builder, (0, 0, ground), 0.345)


def _foundation(builder: Builder, has_keep: bool) -> None:
    """Add to `builder` a city's top zone under another tile: the lower floors of that tile's town.

    With `has_keep`, the piece's keep stands beside it, and has the chip's spot.
    """
    plan = square(_FOOTING)
    _funnel(builder, _FOOTING, 0.3, 0.09)
    block(builder, plan, 0.3, 0.499, Finish.ARCHES)
    for ends in edges(plan):
        builder.cone(ends[0], (0.05, 0.28), (0.05, 0.5), colors.STONE, Finish.MASONRY)
        builder.cone(ends[0], (0, 0.18), (0.05, 0.28), colors.SANDSTONE)
        if builder.detail_random.random() < 0.6:
            ivy(builder, (*between(*ends, builder.detail_random.uniform(0.3, 0.7)), 0.3), 0.036)
    if has_keep:
        builder.cone((0.425, 0), (0, 0.09), (0.074, 0.2), colors.SANDSTONE, sides=4)
        _keep(builder, (0.425, 0, 0.2), 0.34)


def _lower_town(builder: Builder, is_open: bool, has_keep: bool, under_gatehouse: bool) -> None:
    """Add a city's bottom zone to `builder`: a town on two terraces.

    With `has_keep`, the piece's keep stands in it, and has the chip's spot.
    """
    plan = square(_FOOTING)
    terrace = square(0.18)
    block(builder, plan, -0.5, -0.44, Finish.MASONRY)
    block(builder, terrace, -0.44, -0.29, Finish.ARCHES)
    if is_open:
        builder.quad(lifted(plan[::-1], -0.499), colors.SCAFFOLD, Finish.SCAFFOLD)
    for outer, inner in zip(edges(plan), edges(terrace), strict=True):
        tower(builder, outer[0], -0.5, -0.34, hanging=False)
        battlement(builder, *outer, -0.44)
        battlement(builder, *inner, -0.29)
    _ring_of_houses(builder, 0.265, -0.44, (-0.21, -0.04, 0.13))
    house(builder, (-0.08, 0, -0.29), pi / 2, (0.12, 0.055, 0.075))
    house(builder, (0.09, -0.085, -0.29), 0, (0.06, 0.05, 0.07))
    if has_keep:
        _keep(builder, (0.2, 0.2, -0.44) if under_gatehouse else (0.1, 0.1, -0.29), -0.15)


def _ring_of_houses(builder: Builder, reach: float, z: float, places: tuple[float, ...]) -> None:
    """Add to `builder` four rows of houses, `reach` from the middle, at `places` along each row.

    A few are trees instead. A rough model gets one long house for each row.
    """
    chance = builder.detail_random
    for quarter in range(4):
        turn = quarter * pi / 2
        if not builder.fine:  # One long house for each row.
            size = (places[-1] - places[0]) / 2 + 0.05, 0.05, 0.075
            house(builder, plans.turned((reach, 0, z), turn), turn + pi / 2, size)
            continue
        for y in places:
            at = plans.turned((reach + chance.uniform(-0.01, 0.01), y, z), turn)
            if chance.random() < 0.17:
                builder.disc((*at[:2], z + 0.07), 0.055, chance.choice(colors.LEAVES))
            else:
                angle = chance.randrange(2) * pi / 2 + chance.uniform(-0.15, 0.15)
                house(builder, at, angle, (0.062, 0.046, chance.uniform(0.06, 0.095)))


def _gatehouse(builder: Builder, zones: tuple[int, ...]) -> None:
    """Add a city's center zone to `builder`: a gatehouse on a platform, where roads end."""
    plan = square(CORE)
    block(builder, plan, -0.3 if DOWN in zones else _RAMPART, 0.001)
    if DOWN not in zones:
        waist = jittered(builder, lifted(scaled(plan, 0.65), -0.22), 0.02)
        crag(builder, [lifted(plan, _RAMPART), waist, [(0, 0, -0.29)] * 4], colors.SANDSTONE)
    for (start, end), side in zip(edges(plan), SIDES, strict=True):
        if side not in zones:
            battlement(builder, start, between(start, end, 0.27), 0)
            battlement(builder, between(start, end, 0.73), end, 0)
    size, spire = ((0.11, 0.11, 0.22), 0.01) if UP in zones else ((0.085, 0.085, 0.15), 0.1)
    house(builder, (0, 0, 0), 0, size, None, colors.STONE, Finish.GATE, spire)
