"""Seas: water that hangs in the air, with a lighthouse and a boat for each port and no others."""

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
    Commission,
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


def sea(b: Builder, commission: Commission) -> None:
    piece = commission.piece
    open_faces = commission.open_faces
    if not piece.faces:
        spring(b)
        return
    for zone in () if commission.extras_only else piece.zones:
        b.turn_to(zone)
        if zone in SIDES:
            _bay(b, zone, piece.zones, zone in open_faces)
        elif zone == UP:
            _bowl(b, UP in open_faces)
        elif zone == DOWN:
            _pool(b, DOWN in open_faces)
        else:
            _basin(b, piece.zones)
    harbor = next(zone for zone in (*SIDES, DOWN, UP) if zone in piece.zones)
    b.turn_to(harbor)
    if harbor in SIDES:
        spot = (0.36, 0.0, SEA_LEVEL)
        berths = [(0.385, y, SEA_LEVEL) for y in (0.25, -0.25)]
    elif harbor == DOWN:
        spot = (0.2, 0.2, _LOWER_LEVEL)
        berths = [(x, -x, _LOWER_LEVEL) for x in (0.25, -0.25)]
    else:  # There is no room above this water, so its lighthouses stand on rocks beside it.
        spot = (0.2, -0.2, _UPPER_LEVEL)
        berths = [(x, x, 0.18) for x in (0.35, -0.35)]
    b.set_spot(spot)
    for x, y, z in berths[: piece.extras]:
        _lighthouse(b, (x, y, z), on_a_crag=harbor == UP)
        if harbor != UP and not commission.extras_only:
            _boat(b, (x * 0.8, y - copysign(0.15, y), z))


def water(b: Builder, rings: list[Ring], level: float, first_edge: int = 0) -> None:
    """Smooth sides between rings, from the top down, tinted by their depth below `level`."""
    grid = np.array(rings, float)
    along = np.roll(grid, -1, axis=1) - np.roll(grid, 1, axis=1)
    normals = (np.cross(along, -np.gradient(grid, axis=0)) - (0, 0, 1e-6)).tolist()
    count = len(rings[0])
    for row in range(len(rings) - 1):
        for i in range(first_edge, count):
            four = (row + 1, i), (row + 1, (i + 1) % count), (row, (i + 1) % count), (row, i)
            corners = [rings[r][c] for r, c in four]
            water_quad(b, corners, level, [normals[r][c] for r, c in four])


def water_quad(b: Builder, corners: Ring, level: float, normals: Ring | None = None) -> None:
    """With no normals it is flat: the cut where the sea ends on an open face."""
    depths = [(level - z, float(not normals), 0, 0) for _, _, z in corners]
    b.quad(corners, colors.DEEPS, Finish.WATER_SIDE, normals=normals, coordinates=depths)


def _round_water(b: Builder, rows: list[Point], level: float, surface: bool) -> None:
    """Water round the vertical axis. Each row is a half width and a height."""
    rings: list[Ring] = [lifted(rounded_square(r, 16 if b.fine else 8), z) for r, z in rows]
    water(b, rings, level)
    if surface:
        b.floor(rings[0], rows[0][1], colors.SHALLOWS, Finish.WATER_TOP)


def _bay(b: Builder, side: int, zones: tuple[int, ...], is_open: bool) -> None:
    inner = (CORE - 0.03, 0.165) if CENTER in zones else (CORE - 0.01, 0.1)
    shore = [(0.39, 0.41), (0.28, 0.33), (0.2, 0.23), inner]
    plan, fused = plans.side_plan(side, zones, _SPAN, shore if b.fine else [(0.31, 0.37), inner])
    rings: list[Ring] = [lifted(plan, SEA_LEVEL)]
    rings += [plans.keel(plan, *row) for row in (_KEEL if b.fine else _KEEL[1::2])]
    rings.append([(0.5, 0, -0.46)] * len(plan))
    water(b, rings, SEA_LEVEL, first_edge=1)
    for row in range((len(rings) - 1) * is_open):
        water_quad(b, [*rings[row + 1][:2], rings[row][1], rings[row][0]], SEA_LEVEL)
    shores = [is_open, *(not each for each in fused[1:])]
    b.floor(plan, SEA_LEVEL, colors.SHALLOWS, Finish.WATER_TOP, shores)
    fish(b, (0.41, b.whims.uniform(-0.25, 0.25), b.whims.uniform(-0.2, 0.02)))
    if UP in zones:
        cascade(b, (0.25, 0), (0.09, 0.2), SEA_LEVEL, _UPPER_LEVEL - 0.01)
    if DOWN in zones:
        cascade(b, (0.28, 0), (0.11, 0.24), _LOWER_LEVEL, 0.05)
    else:
        _weed(b, (0.43, b.whims.uniform(-0.1, 0.1), -0.38))


def _bowl(b: Builder, is_open: bool) -> None:
    """The top zone. Once it is covered, it is the depths of the pool above."""
    rows: list[Point] = [(0.31, 0.27), (0.17, 0.17), (0.01, 0.14)]
    if is_open:
        _round_water(b, [(0.38, _UPPER_LEVEL), *rows], _UPPER_LEVEL, surface=True)
    else:
        _round_water(b, [(_SPAN, 0.5), (0.4, 0.38), *rows], 1 + _LOWER_LEVEL, surface=False)
    fish(b, (0.12, -0.12, 0.3))


def _pool(b: Builder, is_open: bool) -> None:
    """The bottom zone."""
    _round_water(b, [(0.39, _LOWER_LEVEL), (0.42, -0.38), (_SPAN, -0.5)], _LOWER_LEVEL, True)
    if is_open:
        for start, end in edges(lifted(rounded_square(_SPAN, 16 if b.fine else 8), -0.499)):
            water_quad(b, [end, start, (0, 0, -0.499), (0, 0, -0.499)], _LOWER_LEVEL)
    fish(b, (-0.2, -0.2, -0.41))


def _basin(b: Builder, zones: tuple[int, ...]) -> None:
    """The center zone, where rivers end."""
    level = SEA_LEVEL - 0.002
    count = 12 if b.fine else 8
    rows = (0.18, level), (0.18, 0), (0.13, -0.12), (0.01, -0.18)
    water(b, [lifted(rounded_square(r, count), z) for r, z in rows], SEA_LEVEL)
    shores = [SIDES[round((i + 1) * 4 / count - 0.01) % 4] not in zones for i in range(count)]
    b.floor(rounded_square(0.18, count), level, colors.SHALLOWS, Finish.WATER_TOP, shores)
    if UP in zones:
        cascade(b, (0, 0), (0.1, 0.1), SEA_LEVEL, 0.3)
    if DOWN in zones:
        cascade(b, (0, 0), (0.11, 0.11), _LOWER_LEVEL, -0.05)


def cascade(b: Builder, at: Point, half: Point, low: float, high: float) -> None:
    """A broad fall, by which two levels of one sea are joined."""
    outline = [(x * half[0], y * half[1]) for x, y in rounded_square(1, 12 if b.fine else 4)]
    for p, q in edges(outline):
        four = (p, low), (q, low), (q, high), (p, high)
        corners = [(at[0] + x, at[1] + y, z) for (x, y), z in four]
        b.quad(corners, colors.SHALLOWS, Finish.FALL, NONE, normals=[(*v, 0) for v, _ in four])
        if b.fine:
            b.disc((*corners[0][:2], low + 0.012), b.whims.uniform(0.022, 0.036), WHITE)


def _lighthouse(b: Builder, at: Point, on_a_crag: bool) -> None:
    x, y, z = at
    rock = shaded(colors.SLATE, 1.15)
    b.lathe(at, (0.08, z - 0.03), (0.05, z + 0.028), rock, Finish.ROCK, 6)
    if on_a_crag:
        b.lathe(at, (0, z - 0.15), (0.08, z - 0.03), rock, Finish.ROCK, 6)
    for band in range(4):
        low, high = ((0.05 - 0.005 * k, z + 0.025 + 0.048 * k) for k in (band, band + 1))
        b.lathe(at, low, high, colors.BEACON if band % 2 else WHITE)
    if b.fine:
        b.floor(circle(0.046, 8, at, pi / 8), z + 0.217, colors.WOOD)
    lamp(b, (x, y, z + 0.245), 0.03, glow=5)
    b.lathe(at, (0.044, z + 0.268), (0, z + 0.315), colors.BEACON)


def _boat(b: Builder, at: Point) -> None:
    if b.fine:
        x, y, z = at
        deck = [(x + 0.07, y), (x, y + 0.028), (x - 0.055, y), (x, y - 0.028)]
        block(b, deck, z, z + 0.024, Finish.SMOOTH, shaded(colors.WOOD, 1.2), colors.TIMBER)
        b.card((x, y, z + 0.032), [(0.003, 0), (0.056, 0.005), (0.003, 0.13), (0.003, 0.13)], WHITE)
        b.card((x, y, z + 0.032), [(-0.04, 0.005), (-0.003, 0), (0, 0.1), (0, 0.1)], colors.PLASTER)


def fish(b: Builder, at: Point) -> None:
    if b.fine:
        way = b.whims.choice((-0.04, 0.04))
        body = [(-1, 0), (0.2, -0.48), (1, 0), (0.2, 0.48)]
        tail = [(-1.5, 0.45), (-1.5, -0.45), (-0.7, 0), (-0.7, 0)]
        for outline in (body, tail):
            b.card(at, plans.scaled(outline, way), colors.FISH)


def _weed(b: Builder, at: Point) -> None:
    """It shows that the water is clear."""
    for lean in (-0.045, 0.005, 0.045) * b.fine:
        height = b.whims.uniform(0.11, 0.19)
        right, left = ((lean / 2 + width, height / 2) for width in (0.016, -0.016))
        b.card(at, [(lean * 0.3, 0), right, (lean, height), left], colors.WEED)
