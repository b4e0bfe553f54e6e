"""The buildings on a tile: walls, houses, the banner's keep, the monastery and hamlets."""

from cmath import phase, rect
from itertools import pairwise
from math import pi, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.builder import TileBuilder
from hyperburg.graphics.scene.land.art.curves import left_normals, line_length, midpoint, resample
from hyperburg.graphics.scene.land.art.layout import Wall
from hyperburg.graphics.scene.land.art.props import House, PropBuilder, PropMaterial, at_height
from hyperburg.graphics.scene.land.art.tile_map import YARD_RADIUS

_WALL_WIDTH = 0.038
_WALL_HEIGHT = 0.068
_MERLON = 0.018
_GATEHOUSE = House(0.062, 0.036, 0.125, colors.ROOFS[1], colors.STONE, PropMaterial.GATE)
_KEEP = House(0.05, 0.05, 0.17, colors.BANNER, colors.STONE, spire=0.1)
_COTTAGE = House(0.058, 0.039, 0.058, colors.THATCH)
_NAVE = House(0.155, 0.064, 0.115, colors.VIOLET, material=PropMaterial.ARCHES)
_TRANSEPT = _NAVE._replace(length=0.135, width=0.05, height=0.1)
_STEEPLE = _NAVE._replace(length=0.046, width=0.046, height=0.25, spire=0.15)
_HEDGE_BUSHES = 26


def build_walls(builder: TileBuilder) -> None:
    """Add a tile's city walls to `builder`, with end towers, and a gate or towers between."""
    for wall in builder.tile_map.layout.walls:
        builder.props.region = wall.city
        line = wall.line
        _build_battlements(builder.props, wall)
        for end in line[[0, -1]].tolist():  # These towers hide the joints between tiles.
            builder.begin_prop(end, 0.05, wall.city)
            builder.add_tower(end, 0.044, 0.125, colors.ROOFS[0])
        if wall.gated:
            builder.begin_prop(midpoint(line), 0.075, wall.city)
            builder.add_house(midpoint(line), phase(1j * midpoint(left_normals(line))), _GATEHOUSE)
            continue
        towers = resample(line, 4)[1:3].tolist() if line_length(line) > 1.25 else [midpoint(line)]
        for at in towers:
            builder.begin_prop(at, 0.04, wall.city)
            builder.add_tower(at, 0.036, builder.rng.uniform(0.105, 0.125), colors.ROOFS[2])


def _build_battlements(props: PropBuilder, wall: Wall) -> None:
    """Add one wall's stonework to `props`, as blocks that are alternately high and low."""
    line = resample(wall.line, 2 * round(line_length(wall.line) / 0.072) + 2)
    posts = zip(line.tolist(), (left_normals(line) * _WALL_WIDTH / 2).tolist(), strict=True)
    stone = colors.STONE * 0.96
    for number, ((a, a_left), (b, b_left)) in enumerate(pairwise(posts)):
        high = number % 2
        height = _WALL_HEIGHT + _MERLON * high
        for near, far, out, far_out in ((a, b, -a_left, -b_left), (b, a, b_left, a_left)):
            face = [
                at_height(out, 0),
                at_height(far_out, 0),
                at_height(far_out, height),
                at_height(out, height),
            ]
            props.add_quad([near, far, far, near], face, stone, PropMaterial.MASONRY, (1, 0, 1, 0))
            if high:
                end = [at_height(-out, _WALL_HEIGHT), at_height(out, _WALL_HEIGHT)]
                end += [at_height(out, height), at_height(-out, height)]
                props.add_quad(near, end, stone, ink=(0, 1, 1, 1))
        top = [at_height(out, height) for out in (-a_left, -b_left, b_left, a_left)]
        props.add_quad([a, b, b, a], top, stone * (1.09 if high else 0.96), ink=(1, high, 1, high))


def build_landmarks(builder: TileBuilder) -> None:
    """Add to `builder` the banner's keep, the monastery and the hamlets, if the tile has them."""
    layout = builder.tile_map.layout
    if builder.tile_map.banner is not None:
        _build_keep(builder, builder.tile_map.banner)
    if layout.center == "M":
        _build_monastery(builder)
    for center in layout.hamlets:
        _build_hamlet(builder, center)


def _build_keep(builder: TileBuilder, at: complex) -> None:
    """Add to `builder` a tower with a blue roof and a swallowtail banner."""
    props = builder.props
    top = (0, 0, 0.26)
    builder.begin_prop(at, 0.09, 0)
    builder.add_house(at, builder.rng.uniform(0, pi), _KEEP)
    props.add_card(at, top, [(-0.004, 0), (0.004, 0), (0.004, 0.125), (-0.004, 0.125)], colors.WOOD)
    for low, high, low_tip, high_tip in ((0.035, 0.08, 0.17, 0.125), (0.08, 0.125, 0.125, 0.17)):
        half = [(0.004, low), (low_tip, low - 0.008), (high_tip, high - 0.008), (0.004, high)]
        ink = int(low_tip > high_tip), 1, int(low_tip < high_tip), 1
        props.add_card(at, top, half, colors.BANNER * 1.1, ink)
    lozenge = [(0.06, 0.045), (0.088, 0.073), (0.06, 0.101), (0.032, 0.073)]
    props.add_card(at, (0, 0, 0.265), lozenge, colors.GOLD)


def _build_monastery(builder: TileBuilder) -> None:
    """Add to `builder` a church in a round, hedged yard at the tile's center."""
    tile_map = builder.tile_map
    angle = builder.rng.uniform(0, tau)
    builder.ground.paint_disc(0j, YARD_RADIUS, colors.ROAD_EDGE, 0.8)
    builder.ground.paint_disc(0j, YARD_RADIUS - 0.007, colors.ROAD)
    builder.ground.paint_disc(0j, YARD_RADIUS - 0.035, colors.PAVING, 0.5)
    builder.begin_prop(0j, 0.17)
    builder.reserve(0j, YARD_RADIUS + 0.045)
    for bush in range(_HEDGE_BUSHES):
        at = rect(YARD_RADIUS + 0.015, bush * tau / _HEDGE_BUSHES)
        if tile_map.to_road[tile_map.grid_index(at)] > 0.055:
            builder.ground.paint_disc(at, 0.02, colors.LEAVES[2])
            builder.props.add_puff(at, (0, 0, 0.018), 0.028, colors.LEAVES[2])
    builder.add_house(0j, angle, _NAVE)
    builder.add_house(0j, angle + pi / 2, _TRANSEPT, -0.06j)
    builder.add_house(0j, angle, _STEEPLE, -0.125)
    builder.props.add_puff(0j, at_height(rect(-0.125, angle), 0.405), 0.012, colors.GOLD)


def _build_hamlet(builder: TileBuilder, center: complex) -> None:
    """Add to `builder` a well, and up to four cottages where there is room around it."""
    tile_map = builder.tile_map
    builder.begin_prop(center, 0.02)
    builder.props.add_cone(center, ((0.022, 0), (0.022, 0.024)), colors.STONE, PropMaterial.MASONRY)
    builder.props.add_cone(center, ((0.022, 0.024), (0, 0.0241)), colors.WATER)
    clearance = np.minimum(tile_map.to_road - 0.035, tile_map.to_wall - 0.03)
    near = -tile_map.distances_from(center)
    for _ in range(4):
        at = builder.find_place(clearance, 0.062, near)
        if at is not None:
            builder.begin_prop(at, 0.075)
            builder.add_house(at, phase(at - center) + pi / 2, _COTTAGE)


def build_houses(builder: TileBuilder) -> None:
    """Fill a tile's cities with houses, and a few towers and trees, by adding them to `builder`.

    Large ones are placed first, each aligned with the nearest wall or edge.
    """
    tile_map = builder.tile_map
    rng = builder.rng
    clearance = -tile_map.to_wall - _WALL_WIDTH / 2
    streets = np.minimum(clearance, tile_map.to_edge)
    for radius, count in ((0.082, 2), (0.066, 40), (0.05, 20)):
        for _ in range(count):
            at = builder.find_place(clearance, radius, -0.5 * np.minimum(builder.room, clearance))
            if at is None:
                break
            builder.begin_prop(at, radius * 1.15)
            angle = builder.gradient_angle(streets, at) + rng.integers(2) * pi / 2
            angle += rng.normal(0, 0.12)
            roof = colors.ROOFS[rng.integers(len(colors.ROOFS))]
            walls = colors.PLASTER * (1, rng.uniform(0.94, 1), rng.uniform(0.85, 1))
            chance = rng.random() if radius < 0.07 else 1
            tall = rng.uniform(0.8, 1.3)
            if chance < 0.08:
                builder.add_house(
                    at, angle, House(0.034, 0.034, 0.14 * tall, roof, walls, spire=0.09)
                )
            elif chance < 0.17:
                builder.add_tree(at, 0.046, colors.LEAVES[1])
            else:
                builder.add_house(
                    at, angle, House(radius * 0.92, radius * 0.62, radius * tall, roof, walls)
                )
