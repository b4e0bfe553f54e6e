"""A tile's layout measured on a grid: what lies where, and how far everything is.

Its regions are read off the picture, and never asked of the rules. A test holds the two equal.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.art.curves import (
    Mask,
    distance,
    enlarged,
    flooded,
    grown,
    inside,
)
from hyperburg.graphics.scene.land.art.layout import TileLayout
from hyperburg.graphics.scene.land.polygon import Points, Reals, polygon_of

GRID = 72
ROAD_WIDTH = 0.07
YARD_RADIUS = 0.235
_BESIDE_A_ROAD = 0.25
"""So far along an edge, its meadow is clear of both the corner and a road."""

Labels = NDArray[np.uint8]


class Region(NamedTuple):
    """The part of the picture that shows one piece."""

    terrain: str
    zones: frozenset[int]
    spot: complex
    """Where a chip stands."""


def grid_of(edges: int, size: int) -> Points:
    """The middles of a texture's texels, bottom row first."""
    axis = ((np.arange(size, dtype=np.float32) + 0.5) / size * 2 - 1) * polygon_of(edges).extent
    return np.asarray(axis + 1j * axis[:, None], np.complex64)


class Plan:
    """A layout on a grid. `to_wall` is negative inside a city."""

    def __init__(self, layout: TileLayout) -> None:
        self.layout = layout
        self.polygon = layout.polygon
        self.grid = grid = grid_of(self.polygon.edges, GRID)
        far = np.ones(grid.shape, np.float32)
        self.to_edge: Reals = self.polygon.depth(grid).astype(np.float32)
        cities = [inside(grid, outline) for outline in layout.cities]
        roads = [distance(grid, road.line) for road in layout.roads]
        self.to_wall: Reals = np.min([far, *(distance(grid, w.line) for w in layout.walls)], 0)
        self.to_wall[np.any([far < 0, *cities], axis=0)] *= -1
        self.to_road: Reals = np.min([far, *roads], axis=0)
        self.regions: list[Region] = []
        self._cities = self._nearest([self._add_city(mask) for mask in cities], cities)
        self._roads = np.argmin([*roads, far + 9], axis=0).astype(np.uint8) + len(cities)
        for road, way in zip(layout.roads, roads, strict=True):
            crossed = self._edges_where(way < ROAD_WIDTH / 2)
            self.regions.append(Region("road", crossed, road.spot))
        meadows = self._find_meadows()
        self._meadows = self._nearest(
            [self._add_meadow(*each) for each in meadows], [m for m, _ in meadows]
        )
        if layout.center == "M":
            self.regions.append(Region("monastery", frozenset([2 * self.polygon.edges]), 0j))
        self.labels = self.labels_at(GRID)
        """The number of the region at each point of the grid."""
        self.banner = self._aside_in_the_city() if layout.center == "B" else None
        """Where the banner's tower stands."""

    def way_to(self, point: complex) -> Reals:
        return np.asarray(abs(self.grid - np.complex64(point)))

    def texel(self, point: complex) -> tuple[int, int]:
        """The row and the column of the grid's nearest point."""
        scale = GRID / 2 / self.polygon.extent
        row, column = int(point.imag * scale + GRID / 2), int(point.real * scale + GRID / 2)
        return min(max(row, 0), GRID - 1), min(max(column, 0), GRID - 1)

    def labels_at(self, size: int) -> Labels:
        """The regions on a grid of any size, with smooth borders."""
        nearest = np.arange(size) * GRID // size
        maps = self._cities, self._roads, self._meadows
        cities, roads, meadows = (each[nearest][:, nearest] for each in maps)
        outside = np.where(enlarged(self.to_road, size) < ROAD_WIDTH / 2, roads, meadows)
        labels: Labels = np.where(enlarged(self.to_wall, size) < 0, cities, outside)
        if self.layout.center == "M":
            labels[abs(grid_of(self.polygon.edges, size)) < YARD_RADIUS] = len(self.regions) - 1
        return labels

    def _edges_where(self, mask: Mask) -> frozenset[int]:
        middles = enumerate(self.polygon.middles * 0.97)
        return frozenset(edge for edge, point in middles if mask[self.texel(point)])

    def _roomiest(self, mask: Mask) -> complex:
        room = np.minimum(np.minimum(abs(self.to_wall), self.to_road), self.to_edge)
        if self.layout.center == "M":
            room = np.minimum(room, abs(self.grid) - YARD_RADIUS)
        return complex(self.grid.flat[np.where(mask, room, -1).argmax()])

    def _aside_in_the_city(self) -> complex:
        """Clear of the walls, and far enough from the chip's place that no chip hides it."""
        cramped = np.maximum(0.13 - np.minimum(self.to_edge, -self.to_wall), 0)
        off = abs(self.way_to(self.regions[0].spot) - 0.24)
        return complex(self.grid.flat[(off + 5 * cramped).argmin()])

    def _add_city(self, mask: Mask) -> int:
        self.regions.append(Region("city", self._edges_where(mask), self._roomiest(mask)))
        return len(self.regions) - 1

    def _add_meadow(self, mask: Mask, zones: set[int]) -> int:
        self.regions.append(Region("meadow", frozenset(zones), self._roomiest(mask)))
        return len(self.regions) - 1

    def _find_meadows(self) -> list[tuple[Mask, set[int]]]:
        """What the roads and the walls leave connected, each with the zones that it reaches."""
        free = (self.to_road > 0.02) & (self.to_wall > 0.015) & (self.to_edge > 0)
        polygon = self.polygon
        sides = self.polygon.edges
        meadows: list[tuple[Mask, set[int]]] = []
        probes = list(enumerate(polygon.middles * 0.96))
        for edge in range(sides):
            probes.append((sides + (edge - 1) % sides, 0.96 * polygon.along(edge, _BESIDE_A_ROAD)))
            probes.append((sides + edge, 0.96 * polygon.along(edge, 1 - _BESIDE_A_ROAD)))
        for corner in range(sides) if self.layout.center not in "CB" else ():
            if self.layout.edges[corner] == self.layout.edges[(corner + 1) % sides] == "C":
                probes.append((sides + corner, 0.1 * polygon.corners[corner]))  # Between two walls.
        for zone, point in probes:
            if free[texel := self.texel(point)]:
                meadow = next((each for each in meadows if each[0][texel]), None)
                if meadow is None:
                    meadows.append(meadow := (flooded(free, texel), set()))
                meadow[1].add(zone)
        return meadows

    def _nearest(self, numbers: list[int], masks: list[Mask]) -> Labels:
        """Some regions' numbers, spread over the gaps between them and past the tile's edge."""
        labels = np.full(self.grid.shape, numbers[0] if numbers else 0, np.uint8)
        unset = np.ones(self.grid.shape, bool)
        for _ in range(7 if len(numbers) > 1 else 0):
            for number, mask in zip(numbers, masks, strict=True):
                labels[mask & unset] = number
                unset &= ~mask
            masks = [grown(mask) for mask in masks]
        return labels
