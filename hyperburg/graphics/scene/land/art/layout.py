"""Where a tile's walls and roads run.

Seams match because a road crosses an edge squarely at its middle, and a wall touches the border
only at corners.
"""

from collections.abc import Iterator, Sequence
from math import pi, tau
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.land.art.curves import bezier, leftward, middle, unit
from hyperburg.graphics.scene.land.polygon import Points, polygon_of

_CLEAR_OF_WALLS = 0.16


class Wall(NamedTuple):
    line: Points
    city: int
    gated: bool = False


class Road(NamedTuple):
    """A road on a tile. Its line runs on past the tile's border."""

    line: Points
    spot: complex
    """Where a chip stands on it."""


class TileLayout:
    """The lines of a tile, given as its text."""

    def __init__(self, text: str, rng: np.random.Generator) -> None:
        self.edges, self.center = text.split("/")
        self.polygon = polygon_of(len(self.edges))
        self._rng = rng
        self.walls: list[Wall] = []
        self.roads: list[Road] = []
        self.hamlets: list[complex] = []
        self.cities: list[Points] = []
        """Their outlines, pushed out past the tile's own edges."""
        sectors = self._walled_sectors() if self.center in "CB" else self._one_sector()
        for wall, edges in list(sectors):
            self._lay_roads([edge for edge in edges if self.edges[edge] == "R"], wall)

    def _arch(self, first: int, count: int) -> Points:
        """A wall that cuts off `count` edges, from edge `first` on."""
        polygon = self.polygon
        sides = self.polygon.edges
        if count == sides - 1:  # What it leaves is a city of one edge.
            return self._arch((first - 1) % sides, 1)[::-1]
        start, end = polygon.corners[[first - 1, (first + count - 1) % sides]]
        toward = 1j * np.exp(-1j * tau * (first + (count - 1) / 2) / sides)
        if count == 1:
            left = {3: 0.24, 4: 0.3}.get(sides, 0.45)
            shift = 0.03 * toward
        else:
            left = 0.5
            shift = (0.11 if count == 2 else 0.02) * toward * (2 * count <= sides)
        return bezier(start, start * left + shift, end * left + shift, end)

    def _city_edges(self) -> list[int]:
        return [edge for edge, letter in enumerate(self.edges) if letter == "C"]

    def _one_sector(self) -> Iterator[tuple[int | None, Sequence[int]]]:
        """Each city edge is a city by itself, and the roads pass in front of them."""
        for city, edge in enumerate(self._city_edges()):
            line = self._arch(edge, 1)
            self.walls.append(Wall(line, city))
            self.cities.append(np.concatenate([line, 3 * line[[-1, 0]]]))
        yield (0 if self.walls else None), range(len(self.edges))

    def _walled_sectors(self) -> Iterator[tuple[int | None, Sequence[int]]]:
        """One city cuts the tile up. Yields each sector's wall, by its number, and its edges."""
        sides = self.polygon.edges
        city = self._city_edges()
        outline = []
        for edge in city:
            outline.append(3 * self.polygon.corners[[edge - 1, edge]])
            if count := next(n for n in range(sides) if (edge + 1 + n) % sides in city):
                outline.append(self._arch((edge + 1) % sides, count))
                self.walls.append(Wall(outline[-1], 0))
                yield len(self.walls) - 1, [(edge + 1 + n) % sides for n in range(count)]
        self.cities.append(np.concatenate(outline))

    def _lay_roads(self, edges: list[int], wall: int | None) -> None:
        ends = self.polygon.middles[edges]
        if len(edges) == 2:
            left = 1 - 0.71 * abs(ends[0] - ends[1])
            line = self._winding(bezier(ends[0], ends[0] * left, ends[1] * left, ends[1]), True)
            self.roads.append(Road(np.hstack([line[0] * 1.3, line, line[-1] * 1.3]), middle(line)))
        elif edges:
            goal = self._goal(ends, wall)
            for end in ends:
                straight_in = end - unit(end) * abs(end - goal) / 2
                curve = bezier(end, straight_in, goal * 0.7 + end * 0.3, goal)
                line = self._winding(curve, len(edges) > 1)
                self.roads.append(Road(np.hstack([end * 1.3, line]), complex(line[6])))

    def _goal(self, ends: Points, wall: int | None) -> complex:
        """Where roads end: at a hamlet, the monastery or a gate."""
        if len(ends) > 2:
            share = 0.9 if self.center in "CB" else 0.4
            self.hamlets.append(ends.mean() * share + complex(*self._rng.uniform(-0.03, 0.03, 2)))
            return self.hamlets[-1]
        if self.center == "M" or wall is None:
            return 0j
        self.walls[wall] = self.walls[wall]._replace(gated=True)
        return middle(self.walls[wall].line)

    def _winding(self, line: Points, clear_of_walls: bool) -> Points:
        share = np.linspace(0, 1, len(line))
        free = np.sin(pi * share) ** 2
        reach = abs(line[0] - line[-1])
        swing = np.sin(tau * (share * self._rng.uniform(1.0, 1.5) + self._rng.random()))
        line = line + leftward(line) * free * swing * 0.085 * reach**1.5
        for wall in self.walls if clear_of_walls else ():
            away = line[:, None] - wall.line
            away = away[np.arange(len(line)), abs(away).argmin(axis=1)]
            line += unit(away) * np.maximum(_CLEAR_OF_WALLS - abs(away), 0) * free
            line[2:-2] = (line[1:-3] + 2 * line[2:-2] + line[3:-1]) / 4
        return np.asarray(line)
