"""Regular tilings, flat or curved, with cells that are exact at any distance.

Floats cannot tell cells apart a few dozen steps out on the Lobachevsky plane. Mozes's numbers game
names one edge of one cell by three whole numbers, and each of the tiling's three mirrors is a step:

    r0(a, b, c) = (-a, b + s·a, c)    r1 = (a + t·b, -b, c + u·b)    r2 = (a, b + v·c, -c)

The next edge of a cell is r0 then r1, and the edge across is r0 then r2. A cell is its least edge.
The numbers grow with the distance, so they are taken modulo a prime so large that no game can
reach two cells with the same name.
"""

from math import inf

from hyperburg.core.engine.space import Cell, Side
from hyperburg.core.spaces.surface import Surface

_PRIME = 2**61 - 1
_ROOT_OF_FIVE = pow(5, (_PRIME + 1) // 4, _PRIME)
_GOLDEN_RATIO = (1 + _ROOT_OF_FIVE) * pow(2, -1, _PRIME) % _PRIME
_FACTORS = {3: (1, 1), 4: (1, 2), 5: (_GOLDEN_RATIO, _GOLDEN_RATIO), 6: (1, 3), inf: (2, 2)}
"""For mirrors that meet at a half turn over n: two numbers whose product is 4 cos²(π/n)."""


class Tiling(Surface):
    """Polygons of 3 to 6 `edges`, with 3 to 6, or `math.inf`, of them `to_a_corner`."""

    def __init__(self, edges: int, to_a_corner: float) -> None:
        if edges == inf or not {edges, to_a_corner} <= _FACTORS.keys():
            raise ValueError("a tiling has 3 to 6 edges, and 3 to 6 or math.inf cells to a corner")
        super().__init__(edges, corners_close=to_a_corner != inf)
        self.to_a_corner = to_a_corner
        self._factors = (*_FACTORS[edges], *_FACTORS[to_a_corner])
        self.origin = min(self._edges_from((1, 1, 1)))
        curvature = 4 - (edges - 2) * (to_a_corner - 2)  # Of the same sign as the surface's.
        self.is_flat = not curvature
        if curvature > 0:  # It closes up into one of Plato's solids.
            self.size = round(4 * to_a_corner / curvature)

    def _edges_from(self, edge: Cell) -> list[Cell]:
        """Return the names of all of a cell's edges, clockwise from one of them.

        An edge's name is three whole numbers.
        """
        s, t, u, _ = self._factors
        a, b, c = edge
        edges = [edge]
        for _ in self.faces[1:]:
            b += s * a
            a, b, c = (t * b - a) % _PRIME, -b % _PRIME, (c + u * b) % _PRIME
            edges.append((a, b, c))
        return edges

    def _find_sides(self, cell: Cell) -> tuple[Side, ...]:
        """Return the cell and the edge beyond each edge. A cell is named by its least edge."""
        s, _, _, v = self._factors
        sides = []
        for a, b, c in self._edges_from(cell):
            edges = self._edges_from((-a % _PRIME, (b + s * a + v * c) % _PRIME, -c % _PRIME))
            least = min(edges)
            sides.append((least, -edges.index(least) % len(edges)))
        return tuple(sides)
