"""Where a tile's walls and roads run.

Neighboring tiles match because a road crosses an edge at its middle and at a right angle, and a
wall touches the tile's border only at corners.
"""

from collections.abc import Iterator, Sequence
from math import pi, tau
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.land.art.curves import bezier, left_normals, midpoint, normalize
from hyperburg.graphics.scene.land.polygon import Points, polygon_of

_CLEAR_OF_WALLS = 0.16


class Wall(NamedTuple):
    """A city wall: its line, the number of its city on the tile, and whether it has a gate."""

    line: Points
    city: int
    gated: bool = False


class Road(NamedTuple):
    """A road on a tile. Its line runs on past the tile's border."""

    line: Points
    spot: complex
    """Where a chip stands on it."""


class TileLayout:
    """The lines of the walls and roads of one tile, which is given as text such as "CRRP/P"."""

    def __init__(self, text: str, rng: np.random.Generator) -> None:
        self.edges, self.center = text.split("/")
        self.polygon = polygon_of(len(self.edges))
        self._rng = rng
        self.walls: list[Wall] = []
        self.roads: list[Road] = []
        self.hamlets: list[complex] = []
        self.cities: list[Points] = []
        """Each city's outline, extended past the tile's edges."""
        has_central_city = self.center in "CB"
        sectors = self._build_central_city() if has_central_city else self._build_edge_cities()
        for wall, edges in list(sectors):
            self._lay_roads([edge for edge in edges if self.edges[edge] == "R"], wall)

    def _wall_line(self, first: int, count: int) -> Points:
        """Return the points of a city wall's curve that cuts off `count` edges, from `first` on."""
        polygon = self.polygon
        sides = self.polygon.edges
        if count == sides - 1:  # The rest of the tile is a city of one edge.
            return self._wall_line((first - 1) % sides, 1)[::-1]
        start, end = polygon.corners[[first - 1, (first + count - 1) % sides]]
        toward = 1j * np.exp(-1j * tau * (first + (count - 1) / 2) / sides)
        if count == 1:
            pull = {3: 0.24, 4: 0.3}.get(sides, 0.45)
            shift = 0.03 * toward
        else:
            pull = 0.5
            shift = (0.11 if count == 2 else 0.02) * toward * (2 * count <= sides)
        return bezier(start, start * pull + shift, end * pull + shift, end)

    def _city_edges(self) -> list[int]:
        """Return the numbers of the tile's edges that show a city."""
        return [edge for edge, letter in enumerate(self.edges) if letter == "C"]

    def _build_edge_cities(self) -> Iterator[tuple[int | None, Sequence[int]]]:
        """Add a wall and a city for each city edge of the tile, as the generator is run.

        It yields one pair, for the land outside the walls: the first wall's number, or None if
        there is no wall, and all of the tile's edges.
        """
        for city, edge in enumerate(self._city_edges()):
            line = self._wall_line(edge, 1)
            self.walls.append(Wall(line, city))
            self.cities.append(np.concatenate([line, 3 * line[[-1, 0]]]))
        yield (0 if self.walls else None), range(len(self.edges))

    def _build_central_city(self) -> Iterator[tuple[int | None, Sequence[int]]]:
        """Add the walls of one city that joins all the tile's city edges.

        Yields each sector that the city cuts off: the number of its wall, and its edges.
        """
        sides = self.polygon.edges
        city = self._city_edges()
        outline = []
        for edge in city:
            outline.append(3 * self.polygon.corners[[edge - 1, edge]])
            count = next(n for n in range(sides) if (edge + 1 + n) % sides in city)
            if count:
                outline.append(self._wall_line((edge + 1) % sides, count))
                self.walls.append(Wall(outline[-1], 0))
                yield len(self.walls) - 1, [(edge + 1 + n) % sides for n in range(count)]
        self.cities.append(np.concatenate(outline))

    def _lay_roads(self, edges: list[int], wall: int | None) -> None:
        """Add to `roads` the roads from some edges: one between two edges, or else one from each.

        Roads from three or more edges meet at a new hamlet. A lone road ends at the tile's center,
        or at a new gate in the wall with the number `wall`.
        """
        ends = self.polygon.middles[edges]
        if len(edges) == 2:
            pull = 1 - 0.71 * abs(ends[0] - ends[1])
            line = self._add_bends(bezier(ends[0], ends[0] * pull, ends[1] * pull, ends[1]), True)
            self.roads.append(
                Road(np.hstack([line[0] * 1.3, line, line[-1] * 1.3]), midpoint(line))
            )
        elif edges:
            goal = self._road_end(ends, wall)
            for end in ends:
                straight_in = end - normalize(end) * abs(end - goal) / 2
                curve = bezier(end, straight_in, goal * 0.7 + end * 0.3, goal)
                line = self._add_bends(curve, len(edges) > 1)
                self.roads.append(Road(np.hstack([end * 1.3, line]), complex(line[6])))

    def _road_end(self, ends: Points, wall: int | None) -> complex:
        """Return the point where the roads from some edges end, and add what stands there.

        Three or more roads get a hamlet. One road gets a gate in `wall`, unless there is no wall or
        the tile has a monastery, in which case it ends at the center.
        """
        if len(ends) > 2:
            share = 0.9 if self.center in "CB" else 0.4
            self.hamlets.append(ends.mean() * share + complex(*self._rng.uniform(-0.03, 0.03, 2)))
            return self.hamlets[-1]
        if self.center == "M" or wall is None:
            return 0j
        self.walls[wall] = self.walls[wall]._replace(gated=True)
        return midpoint(self.walls[wall].line)

    def _add_bends(self, line: Points, clear_of_walls: bool) -> Points:
        """Return a road's line with random bends, and pushed away from the walls if asked."""
        share = np.linspace(0, 1, len(line))
        free = np.sin(pi * share) ** 2
        reach = abs(line[0] - line[-1])
        swing = np.sin(tau * (share * self._rng.uniform(1.0, 1.5) + self._rng.random()))
        line = line + left_normals(line) * free * swing * 0.085 * reach**1.5
        if not clear_of_walls:
            return np.asarray(line)
        for wall in self.walls:
            away = line[:, None] - wall.line
            away = away[np.arange(len(line)), abs(away).argmin(axis=1)]
            line += normalize(away) * np.maximum(_CLEAR_OF_WALLS - abs(away), 0) * free
            line[2:-2] = (line[1:-3] + 2 * line[2:-2] + line[3:-1]) / 4
        return np.asarray(line)
