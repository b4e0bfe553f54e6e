"""Seas: water that hangs in the air, with a lighthouse and a boat for each port and no others."""

from itertools import pairwise
from math import copysign, pi

import numpy as np

from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.color import WHITE, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors, plans
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import block, lamp
from hyperburg.graphics.scene.cubes.models.islets import spring
from hyperburg.graphics.scene.cubes.models.plans import (
    CORE,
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
)

SEA_LEVEL = 0.15
"""Of the water in the side zones and the center."""
_SPAN = 0.43
_LOWER_LEVEL = -0.28
_UPPER_LEVEL = 0.39
_KEEL = (-0.02, 0.02, 1), (-0.19, 0.18, 0.93), (-0.33, 0.45, 0.76), (-0.43, 0.78, 0.45)


def build_sea(builder: Builder, spec: ModelSpec) -> None:
    """Add a piece of sea to `builder`, zone by zone, with its ports, and set the chip's spot.

    A piece with no faces is a spring.
    """
    piece = spec.piece
    open_faces = spec.open_faces
    if not piece.faces:
        spring(builder)
        return
    for zone in piece.zones:
        builder.turn_to(zone)
        if zone in SIDES:
            _bay(builder, zone, piece.zones, zone in open_faces)
        elif zone == UP:
            _bowl(builder, UP in open_faces)
        elif zone == DOWN:
            _pool(builder, DOWN in open_faces)
        else:
            _basin(builder, piece.zones)
    port_zone = plans.first_zone(piece.zones)
    builder.turn_to(port_zone)
    if port_zone in SIDES:
        spot = (0.36, 0.0, SEA_LEVEL)
        port_sites = [(0.385, y, SEA_LEVEL) for y in (0.25, -0.25)]
    elif port_zone == DOWN:
        spot = (0.2, 0.2, _LOWER_LEVEL)
        port_sites = [(x, -x, _LOWER_LEVEL) for x in (0.25, -0.25)]
    else:  # There is no room above this water, so its lighthouses stand on rocks beside it.
        spot = (0.2, -0.2, _UPPER_LEVEL)
        port_sites = [(x, x, 0.18) for x in (0.35, -0.35)]
    builder.set_spot(spot)
    for x, y, z in port_sites[: piece.extras]:
        _lighthouse(builder, (x, y, z), on_a_crag=port_zone == UP)
        if port_zone != UP:
            _boat(builder, (x * 0.8, y - copysign(0.15, y), z))


def water(builder: Builder, rings: list[Ring], level: float, first_edge: int = 0) -> None:
    """Add to `builder` the sides of some water between rings, darker with depth below `level`."""
    grid = np.array(rings, float)
    along = np.roll(grid, -1, axis=1) - np.roll(grid, 1, axis=1)
    normals = (np.cross(along, -np.gradient(grid, axis=0)) - (0, 0, 1e-6)).tolist()
    count = len(rings[0])
    for row in range(len(rings) - 1):
        for i in range(first_edge, count):
            four = (row + 1, i), (row + 1, (i + 1) % count), (row, (i + 1) % count), (row, i)
            corners = [rings[r][c] for r, c in four]
            water_quad(builder, corners, level, [normals[r][c] for r, c in four])


def water_quad(builder: Builder, corners: Ring, level: float, normals: Ring | None = None) -> None:
    """Add one quad of water to `builder`. With no normals it is the flat cut on an open face."""
    depths = [(level - z, float(not normals), 0, 0) for _, _, z in corners]
    builder.quad(corners, colors.DEEPS, Finish.WATER_SIDE, normals=normals, coordinates=depths)


def _round_water(builder: Builder, rows: list[Point], level: float, surface: bool) -> None:
    """Add to `builder` a rounded body of water, from rows of half width and height, top row first.

    With `surface`, its top is closed.
    """
    rings: list[Ring] = [lifted(rounded_square(r, 16 if builder.fine else 8), z) for r, z in rows]
    water(builder, rings, level)
    if surface:
        builder.floor(rings[0], rows[0][1], colors.SHALLOWS, Finish.WATER_TOP)


def _bay(builder: Builder, side: int, zones: tuple[int, ...], is_open: bool) -> None:
    """Add to `builder` a side zone of sea, and its falls to the top and bottom zones."""
    inner = (CORE - 0.03, 0.165) if CENTER in zones else (CORE - 0.01, 0.1)
    shore = [(0.39, 0.41), (0.28, 0.33), (0.2, 0.23), inner]
    plan, fused = plans.side_plan(
        side, zones, _SPAN, shore if builder.fine else [(0.31, 0.37), inner]
    )
    rings: list[Ring] = [lifted(plan, SEA_LEVEL)]
    rings += [plans.keel(plan, *row) for row in (_KEEL if builder.fine else _KEEL[1::2])]
    rings.append([(0.5, 0, -0.46)] * len(plan))
    water(builder, rings, SEA_LEVEL, first_edge=1)
    if is_open:
        for upper, lower in pairwise(rings):
            water_quad(builder, [*lower[:2], upper[1], upper[0]], SEA_LEVEL)
    shores = [is_open, *(not each for each in fused[1:])]
    builder.floor(plan, SEA_LEVEL, colors.SHALLOWS, Finish.WATER_TOP, shores)
    uniform = builder.detail_random.uniform
    fish(builder, (0.41, uniform(-0.25, 0.25), uniform(-0.2, 0.02)))
    if UP in zones:
        cascade(builder, (0.25, 0), (0.09, 0.2), SEA_LEVEL, _UPPER_LEVEL - 0.01)
    if DOWN in zones:
        cascade(builder, (0.28, 0), (0.11, 0.24), _LOWER_LEVEL, 0.05)
    else:
        _weed(builder, (0.43, uniform(-0.1, 0.1), -0.38))


def _bowl(builder: Builder, is_open: bool) -> None:
    """Add the top zone of a sea to `builder`: a bowl of water with a fish.

    Under another tile it has no surface, and is the depths of the pool above.
    """
    rows: list[Point] = [(0.31, 0.27), (0.17, 0.17), (0.01, 0.14)]
    if is_open:
        _round_water(builder, [(0.38, _UPPER_LEVEL), *rows], _UPPER_LEVEL, surface=True)
    else:
        _round_water(builder, [(_SPAN, 0.5), (0.4, 0.38), *rows], 1 + _LOWER_LEVEL, surface=False)
    fish(builder, (0.12, -0.12, 0.3))


def _pool(builder: Builder, is_open: bool) -> None:
    """Add the bottom zone of a sea to `builder`: a pool of water with a fish."""
    _round_water(builder, [(0.39, _LOWER_LEVEL), (0.42, -0.38), (_SPAN, -0.5)], _LOWER_LEVEL, True)
    if is_open:
        for start, end in edges(lifted(rounded_square(_SPAN, 16 if builder.fine else 8), -0.499)):
            water_quad(builder, [end, start, (0, 0, -0.499), (0, 0, -0.499)], _LOWER_LEVEL)
    fish(builder, (-0.2, -0.2, -0.41))


def _basin(builder: Builder, zones: tuple[int, ...]) -> None:
    """Add to `builder` the center zone of a sea, and its falls to the top and bottom zones."""
    level = SEA_LEVEL - 0.002
    count = 12 if builder.fine else 8
    rows = (0.18, level), (0.18, 0), (0.13, -0.12), (0.01, -0.18)
    water(builder, [lifted(rounded_square(r, count), z) for r, z in rows], SEA_LEVEL)
    shores = [SIDES[round((i + 1) * 4 / count - 0.01) % 4] not in zones for i in range(count)]
    builder.floor(rounded_square(0.18, count), level, colors.SHALLOWS, Finish.WATER_TOP, shores)
    if UP in zones:
        cascade(builder, (0, 0), (0.1, 0.1), SEA_LEVEL, 0.3)
    if DOWN in zones:
        cascade(builder, (0, 0), (0.11, 0.11), _LOWER_LEVEL, -0.05)


def cascade(builder: Builder, at: Point, half: Point, low: float, high: float) -> None:
    """Add to `builder` a broad waterfall, which joins two levels of one sea."""
    outline = [(x * half[0], y * half[1]) for x, y in rounded_square(1, 12 if builder.fine else 4)]
    for p, q in edges(outline):
        four = (p, low), (q, low), (q, high), (p, high)
        corners = [(at[0] + x, at[1] + y, z) for (x, y), z in four]
        builder.quad(
            corners, colors.SHALLOWS, Finish.FALL, NONE, normals=[(*v, 0) for v, _ in four]
        )
        if builder.fine:
            spray_radius = builder.detail_random.uniform(0.022, 0.036)
            builder.disc((*corners[0][:2], low + 0.012), spray_radius, WHITE)


def _lighthouse(builder: Builder, at: Point, on_a_crag: bool) -> None:
    """Add to `builder` a striped lighthouse on a rock, which floats by itself if `on_a_crag`."""
    x, y, z = at
    rock = shaded(colors.SLATE, 1.15)
    builder.cone(at, (0.08, z - 0.03), (0.05, z + 0.028), rock, Finish.ROCK, 6)
    if on_a_crag:
        builder.cone(at, (0, z - 0.15), (0.08, z - 0.03), rock, Finish.ROCK, 6)
    for band in range(4):
        low, high = ((0.05 - 0.005 * k, z + 0.025 + 0.048 * k) for k in (band, band + 1))
        builder.cone(at, low, high, colors.BEACON if band % 2 else WHITE)
    if builder.fine:
        builder.floor(circle(0.046, 8, at, pi / 8), z + 0.217, colors.WOOD)
    lamp(builder, (x, y, z + 0.245), 0.03, glow=5)
    if builder.fine:
        beam = [(0, 0), (0.03, -0.01), (0.03, 0.01), (0.03, 0.01)]
        builder.card((x, y, z + 0.245), beam, colors.LAMPLIGHT, Finish.BEAM)
    builder.cone(at, (0.044, z + 0.268), (0, z + 0.315), colors.BEACON)


def _boat(builder: Builder, at: Point) -> None:
    """Add a sailing boat to `builder`, in a fine model only."""
    if builder.fine:
        x, y, z = at
        deck = [(x + 0.07, y), (x, y + 0.028), (x - 0.055, y), (x, y - 0.028)]
        block(builder, deck, z, z + 0.024, Finish.SMOOTH, shaded(colors.WOOD, 1.2), colors.TIMBER)
        builder.card(
            (x, y, z + 0.032), [(0.003, 0), (0.056, 0.005), (0.003, 0.13), (0.003, 0.13)], WHITE
        )
        builder.card(
            (x, y, z + 0.032), [(-0.04, 0.005), (-0.003, 0), (0, 0.1), (0, 0.1)], colors.PLASTER
        )


def fish(builder: Builder, at: Point) -> None:
    """Add a fish to `builder`, in a fine model only."""
    if builder.fine:
        way = builder.detail_random.choice((-0.04, 0.04))
        body = [(-1, 0), (0.2, -0.48), (1, 0), (0.2, 0.48)]
        tail = [(-1.5, 0.45), (-1.5, -0.45), (-0.7, 0), (-0.7, 0)]
        for outline in (body, tail):
            builder.card(at, plans.scaled(outline, way), colors.FISH)


def _weed(builder: Builder, at: Point) -> None:
    """Add seaweed to `builder`, in a fine model only. It shows that the water is clear."""
    if not builder.fine:
        return
    for lean in (-0.045, 0.005, 0.045):
        height = builder.detail_random.uniform(0.11, 0.19)
        right, left = ((lean / 2 + width, height / 2) for width in (0.016, -0.016))
        builder.card(at, [(lean * 0.3, 0), right, (lean, height), left], colors.WEED)
