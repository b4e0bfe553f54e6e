"""A tile's layout measured on a grid: which region lies where, and how far everything is.

The regions are read from the picture, not taken from the rules. A test checks that the two agree.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.art.curves import (
    Mask,
    dilate,
    distance_to_line,
    flood_fill,
    inside_outline,
    upscale,
    upscale_nearest,
)
from hyperburg.graphics.scene.land.art.layout import TileLayout
from hyperburg.graphics.scene.land.polygon import Points, Reals, polygon_of

GRID = 72
ROAD_WIDTH = 0.07
YARD_RADIUS = 0.235
_BESIDE_A_ROAD = 0.25
"""At this share of the way along an edge, the meadow is clear of both the corner and a road."""
_HIDDEN_BY_WALL = 0.14
"""In the picture, a wall and its towers can hide this much of the meadow behind them."""
_SPOTS_APART = 0.18
"""Spots keep at least this far apart where they can, so that each can be clicked."""

Labels = NDArray[np.uint8]


class Region(NamedTuple):
    """The part of the picture that shows one piece."""

    terrain: str
    zones: frozenset[int]
    spot: complex
    """Where a chip stands, and where a player clicks to put one."""


def texel_centers(edges: int, size: int) -> Points:
    """Return the center of each texel of a square texture over a tile, bottom row first."""
    axis = ((np.arange(size, dtype=np.float32) + 0.5) / size * 2 - 1) * polygon_of(edges).extent
    return np.asarray(axis + 1j * axis[:, None], np.complex64)


class TileMap:
    """A tile's regions, and the distances to its edges, walls and roads, on a square grid.

    `to_wall` is negative inside a city.
    """

    def __init__(self, layout: TileLayout) -> None:
        self.layout = layout
        self.polygon = layout.polygon
        grid = texel_centers(self.polygon.edges, GRID)
        self.grid = grid
        far = np.ones(grid.shape, np.float32)
        self.to_edge: Reals = self.polygon.depth(grid).astype(np.float32)
        cities = [inside_outline(grid, outline) for outline in layout.cities]
        roads = [distance_to_line(grid, road.line) for road in layout.roads]
        walls = [distance_to_line(grid, wall.line) for wall in layout.walls]
        self.to_wall: Reals = np.min([far, *walls], axis=0)
        for city in cities:
            self.to_wall[city] = -abs(self.to_wall[city])
        self.to_road: Reals = np.min([far, *roads], axis=0)
        self.regions: list[Region] = []
        numbers = [self._add_region("city", self._edges_where(mask), mask) for mask in cities]
        self._cities = self._spread_labels(numbers, cities)
        self._roads = np.argmin([*roads, far + 9], axis=0).astype(np.uint8) + len(cities)
        for road, to_road in zip(layout.roads, roads, strict=True):
            crossed = self._edges_where(to_road < ROAD_WIDTH / 2)
            self.regions.append(Region("road", crossed, road.spot))
        meadows = self._find_meadows()
        numbers = [self._add_region("meadow", zones, mask) for mask, zones in meadows]
        self._meadows = self._spread_labels(numbers, [mask for mask, _ in meadows])
        if layout.center == "M":
            self.regions.append(Region("monastery", frozenset([2 * self.polygon.edges]), 0j))
        self.labels = self.labels_at(GRID)
        """The number of the region at each point of the grid."""
        self.banner = self._banner_place() if layout.center == "B" else None
        """Where the banner's tower stands."""

    def distances_from(self, point: complex) -> Reals:
        """Return the distance from a point to every point of the grid."""
        return np.asarray(abs(self.grid - np.complex64(point)))

    def grid_index(self, point: complex) -> tuple[int, int]:
        """Return the row and the column of the grid point nearest to a point of the tile."""
        scale = GRID / 2 / self.polygon.extent
        row = int(point.imag * scale + GRID / 2)
        column = int(point.real * scale + GRID / 2)
        return min(max(row, 0), GRID - 1), min(max(column, 0), GRID - 1)

    def labels_at(self, size: int) -> Labels:
        """Return a `size` by `size` grid of the tile's region numbers, with smooth borders."""
        maps = self._cities, self._roads, self._meadows
        cities, roads, meadows = (upscale_nearest(each, size) for each in maps)
        outside = np.where(upscale(self.to_road, size) < ROAD_WIDTH / 2, roads, meadows)
        labels: Labels = np.where(upscale(self.to_wall, size) < 0, cities, outside)
        if self.layout.center == "M":
            in_yard = abs(texel_centers(self.polygon.edges, size)) < YARD_RADIUS
            labels[in_yard] = len(self.regions) - 1
        return labels

    def _edges_where(self, mask: Mask) -> frozenset[int]:
        """Return the set of the numbers of the edges whose middles lie within a mask."""
        middles = enumerate(self.polygon.middles * 0.97)
        return frozenset(edge for edge, point in middles if mask[self.grid_index(point)])

    def _roomiest_point(self, mask: Mask) -> complex:
        """Return the point of a mask that is farthest from walls, roads, edges and other chips."""
        # A meadow too narrow to keep the whole distance keeps a share of it.
        to_hidden = np.maximum(self.to_wall - _HIDDEN_BY_WALL, 0.3 * self.to_wall)
        to_wall = np.where(self.to_wall < 0, -self.to_wall, to_hidden)
        room = np.minimum(np.minimum(to_wall, self.to_road), self.to_edge)
        if self.layout.center == "M":
            room = np.minimum(room, abs(self.grid) - YARD_RADIUS)
        for region in self.regions:
            room = np.minimum(room, self.distances_from(region.spot) - _SPOTS_APART)
        return complex(self.grid.flat[np.where(mask, room, -1).argmax()])

    def _banner_place(self) -> complex:
        """Return a point in the city for the banner's tower, clear of the walls and the chip."""
        cramped = np.maximum(0.13 - np.minimum(self.to_edge, -self.to_wall), 0)
        off = abs(self.distances_from(self.regions[0].spot) - 0.24)
        return complex(self.grid.flat[(off + 5 * cramped).argmin()])

    def _add_region(self, terrain: str, zones: Iterable[int], mask: Mask) -> int:
        """Add the region of a city or a meadow that covers a mask, and return its number."""
        self.regions.append(Region(terrain, frozenset(zones), self._roomiest_point(mask)))
        return len(self.regions) - 1

    def _find_meadows(self) -> list[tuple[Mask, set[int]]]:
        """Return each meadow as a mask of the grid, with the set of the zones that it reaches.

        A meadow is an area that the roads and the walls leave connected.
        """
        free = (self.to_road > 0.02) & (self.to_wall > 0.015) & (self.to_edge > 0)
        polygon = self.polygon
        sides = self.polygon.edges
        meadows: list[tuple[Mask, set[int]]] = []
        probes = list(enumerate(polygon.middles * 0.96))
        for edge in range(sides):
            probes.append((sides + (edge - 1) % sides, 0.96 * polygon.along(edge, _BESIDE_A_ROAD)))
            probes.append((sides + edge, 0.96 * polygon.along(edge, 1 - _BESIDE_A_ROAD)))
        letters = self.layout.edges
        has_central_city = self.layout.center in "CB"
        for corner in range(sides):
            if not has_central_city and letters[corner] == letters[(corner + 1) % sides] == "C":
                probes.append((sides + corner, 0.1 * polygon.corners[corner]))  # Between two walls.
        for zone, point in probes:
            texel = self.grid_index(point)
            if free[texel]:
                meadow = next((each for each in meadows if each[0][texel]), None)
                if meadow is None:
                    meadow = flood_fill(free, texel), set()
                    meadows.append(meadow)
                meadow[1].add(zone)
        return meadows

    def _spread_labels(self, numbers: list[int], masks: list[Mask]) -> Labels:
        """Return a grid of region numbers, each spread a little way beyond its mask."""
        labels = np.full(self.grid.shape, numbers[0] if numbers else 0, np.uint8)
        unset = np.ones(self.grid.shape, bool)
        for _ in range(7 if len(numbers) > 1 else 0):
            for number, mask in zip(numbers, masks, strict=True):
                labels[mask & unset] = number
                unset &= ~mask
            masks = [dilate(mask) for mask in masks]
        return labels
