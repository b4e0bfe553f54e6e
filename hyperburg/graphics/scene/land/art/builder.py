"""Builds on one tile: paints its ground, adds its props, and tracks the room that is left."""

from cmath import rect
from math import atan2, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.ground import GroundPainter
from hyperburg.graphics.scene.land.art.props import House, PropBuilder, PropMaterial, at_height
from hyperburg.graphics.scene.land.art.tile_map import TileMap
from hyperburg.graphics.scene.land.polygon import Reals


class TileBuilder:
    """A tile that is being built on.

    Each prop is also painted flat on the ground, for tiles that are too small to show their props.
    """

    def __init__(self, tile_map: TileMap, rng: np.random.Generator) -> None:
        self.tile_map = tile_map
        self.rng = rng
        self.ground = GroundPainter(tile_map, rng)
        self.props = PropBuilder()
        self.room = tile_map.to_edge.copy()
        """The distance from each point of the grid to the nearest edge or prop."""

    def reserve(self, point: complex, radius: float) -> None:
        """Keep later props out of a circle."""
        self.room = np.minimum(self.room, self.tile_map.distances_from(point) - radius)

    def begin_prop(self, point: complex, radius: float, region: int | None = None) -> None:
        """Reserve and shade the ground for a new house or tree, which the caller then adds.

        The quads that follow belong to the painted `region`, by default the one under the point.
        """
        texel = self.tile_map.grid_index(point)
        self.reserve(point, radius)
        self.props.region = int(self.tile_map.labels[texel]) if region is None else region
        if self.tile_map.to_edge[texel] > radius:
            self.ground.paint_disc(point, radius * 0.7, colors.SHADE, 0.2, radius * 0.3)

    def find_place(
        self, clearance: Reals, radius: float, preference: Reals | float = 0.0
    ) -> complex | None:
        """Return a free point where a house or tree of this radius fits, or None.

        `clearance` is the room at each point of the grid. Among the points that fit, the one with
        the highest `preference` wins, with a little chance added.
        """
        fits = np.flatnonzero(np.minimum(self.room, clearance) > radius)
        if not len(fits):
            return None
        chance = 0.02 * self.rng.random(len(fits))
        preferred = np.broadcast_to(preference, clearance.shape).flat[fits] + chance
        return complex(self.tile_map.grid.flat[fits[preferred.argmax()]])

    def gradient_angle(self, values: Reals, point: complex) -> float:
        """Return the direction in which values on the grid rise fastest at a point, in radians."""
        row, column = self.tile_map.grid_index(point)
        across = values[row, column + 1] - values[row, column - 1]
        return atan2(values[row + 1, column] - values[row - 1, column], across)

    def add_house(self, at: complex, angle: float, house: House, shift: complex = 0j) -> None:
        """Add a house's model, and paint its roof on the ground.

        The caller must call `begin_prop` first, since this reserves no room and sets no region.
        """
        self.props.add_house(at, angle, house, shift)
        # The painted roof is a little smaller, since a curved ground stretches it.
        length = 0.92 * house.length
        width = 0.92 * house.width
        self.ground.paint_roof(at + shift * rect(1, angle), angle, length, width, house.roof)

    def add_tower(self, at: complex, radius: float, height: float, roof: Reals) -> None:
        """Add a round stone tower with a pointed roof to the props, and paint it on the ground.

        The caller must call `begin_prop` first, since this reserves no room and sets no region.
        """
        shaft = ((radius * 1.08, 0), (radius, height))
        cone = (radius * 1.25, height - 0.004)
        self.props.add_cone(at, shaft, colors.STONE, PropMaterial.MASONRY)
        self.props.add_cone(at, (cone, (0, height + radius * 2.7)), roof, PropMaterial.SHINGLES)
        self.ground.paint_disc(at, radius * 0.9, roof)

    def add_tree(self, at: complex, radius: float, color: Reals) -> None:
        """Add a leafy tree to the props, paint it on the ground, and reserve its room."""
        self.begin_prop(at, radius * 0.7)
        self.ground.paint_disc(at, radius * 0.7, color * 0.85, 0.8)
        trunk = [(-0.16, 0), (0.16, 0), (0.11, 1), (-0.11, 1)]
        self.props.add_card(
            at, (0, 0, 0), [(x * radius, y * radius) for x, y in trunk], colors.WOOD
        )
        first = self.rng.uniform(0, tau)
        for quarter, height in enumerate(self.rng.uniform(1.35, 1.6, 4).tolist()):
            offset = at_height(rect(radius * 0.48, first + quarter * tau / 4), radius * height)
            self.props.add_puff(at, offset, radius * 0.62, color * 0.94)
        self.props.add_puff(at, (0, 0, radius * 2), radius * 0.72, color * 1.08)

    def add_pine(self, at: complex, radius: float) -> None:
        """Add a pine tree to the props, paint it on the ground, and reserve its room."""
        self.begin_prop(at, radius * 0.8)
        self.ground.paint_disc(at, radius * 0.8, colors.PINE, 0.85)
        for tier in range(3):
            low = radius * (1 - 0.24 * tier), radius * (0.4 + tier)
            high = 0, radius * (2.5 + 0.8 * tier)
            self.props.add_cone(at, (low, high), colors.PINE * (1 + 0.1 * tier), sides=6)
