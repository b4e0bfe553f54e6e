"""The crops, trees, sheep and flowers on a tile's meadows.

`clearance` gives, for each point of the tile's grid, the distance to the nearest road or wall.
"""

from cmath import rect
from math import pi, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.builder import TileBuilder
from hyperburg.graphics.scene.land.art.props import at_height
from hyperburg.graphics.scene.land.art.tile_map import ROAD_WIDTH
from hyperburg.graphics.scene.land.polygon import Reals

_CROWN_REACH = 0.135
"""How much farther than its own radius a tree's crown reaches in the picture."""


def decorate_meadows(builder: TileBuilder) -> None:
    """Add crops, trees, sheep, grass and flowers to a tile, clear of its roads and walls."""
    tile_map = builder.tile_map
    clearance = np.minimum(tile_map.to_wall - 0.07, tile_map.to_road - ROAD_WIDTH / 2 - 0.015)
    for plant in (_plant_crops, _plant_groves, _place_sheep, _plant_tufts, _plant_flowers):
        plant(builder, clearance)


def _plant_crops(builder: TileBuilder, clearance: Reals) -> None:
    """Perhaps paint two plots of crops, side by side along the nearest road or wall."""
    rng = builder.rng
    for radius in (0.2, 0.14):
        at = builder.find_place(clearance, radius, -0.2 * clearance) if rng.random() < 0.6 else None
        if at is not None:
            angle = builder.gradient_angle(clearance, at) + rng.normal(0, 0.15)
            first = rng.integers(3)
            for side, color in zip((-1, 1), colors.CROPS[first:], strict=False):
                middle = at + rect(side * radius * 0.43, angle + pi / 2)
                builder.ground.paint_crop(
                    middle, angle, rng.uniform(0.6, 0.85) * radius, radius * 0.39, color
                )
            builder.reserve(at, radius)
            return


def _plant_groves(builder: TileBuilder, clearance: Reals) -> None:
    """Plant a few groups of trees where their crowns cannot hide a road.

    A crown is drawn above its foot, and a tile can lie any way up. Trees therefore stay a tree's
    height away from roads, and from the middles of the edges, where the next tile's road may end.
    """
    rng = builder.rng
    tile_map = builder.tile_map
    clearance = np.minimum(clearance, tile_map.to_road - _CROWN_REACH)
    for middle in tile_map.polygon.middles:
        clearance = np.minimum(clearance, tile_map.distances_from(1.12 * middle) - _CROWN_REACH)
    for _ in range(rng.integers(3, 5)):
        center = builder.find_place(clearance, 0.07)
        if center is None:
            return
        near = -0.3 * builder.tile_map.distances_from(center)
        pines = rng.random() < 0.3
        for radius in rng.uniform(0.042, 0.066, rng.integers(1, 5)).tolist():
            at = builder.find_place(clearance, radius, near)
            if at is None:
                continue
            if pines:
                builder.add_pine(at, radius * 0.8)
            else:
                builder.add_tree(at, radius, colors.LEAVES[rng.integers(len(colors.LEAVES))])


def _place_sheep(builder: TileBuilder, clearance: Reals) -> None:
    """Perhaps add a small flock of sheep."""
    rng = builder.rng
    if rng.random() < 0.45 and (center := builder.find_place(clearance, 0.09)) is not None:
        for _ in range(rng.integers(2, 5)):
            at = builder.find_place(clearance, 0.04, -0.1 * builder.tile_map.distances_from(center))
            if at is not None:
                builder.begin_prop(at, 0.024)
                builder.props.add_puff(at, (0, 0, 0.02), 0.023, colors.WOOL, 0.78)
                head = at_height(rect(0.022, rng.uniform(0, tau)), 0.03)
                builder.props.add_puff(at, head, 0.01, colors.WOOD * 0.7)


def _plant_tufts(builder: TileBuilder, clearance: Reals) -> None:
    """Add tufts of grass. They are props, so that they stand upright however the tile lies."""
    for _ in range(7):
        at = builder.find_place(clearance + 0.015, 0.03)
        if at is not None:
            builder.reserve(at, 0.02)
            builder.props.region = int(builder.tile_map.labels[builder.tile_map.grid_index(at)])
            for x, y in ((-0.015, 0.017), (0.001, 0.025), (0.016, 0.016)):
                blade = [(x * 0.4 - 0.0035, 0), (x * 0.4 + 0.0035, 0), (x, y), (x, y)]
                builder.props.add_card(at, (0, 0, 0), blade, colors.GRASS_DEEP * 0.88, (0, 0, 0, 0))


def _plant_flowers(builder: TileBuilder, clearance: Reals) -> None:
    """Paint a few patches of flowers on the ground."""
    for _ in range(4):
        center = builder.find_place(clearance, 0.08)
        if center is not None:
            color = colors.FLOWERS[builder.rng.integers(len(colors.FLOWERS))]
            for x, y in builder.rng.normal(0, 0.026, (7, 2)).clip(-0.045, 0.045).tolist():
                builder.ground.paint_disc(center + complex(x, y), 0.0048, color, 0.9)
