"""A tile's shape: a regular polygon of area 1 around the origin, with edge 0 on top.

Throughout the surfaces' graphics, a point in a plane is a complex number, with y up.
"""

from functools import cache
from math import cos, pi, sin, sqrt, tau
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complexfloating[Any, Any]]
Reals = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]


class Polygon:
    """A regular polygon.

    Edges and corners go clockwise, and corner *i* ends edge *i*, as in the rules.
    """

    def __init__(self, edges: int) -> None:
        self.edges = edges
        self.radius = sqrt(2 / (edges * sin(tau / edges)))
        self.apothem = self.radius * cos(pi / edges)
        self.turns: Points = np.exp(-1j * tau * np.arange(edges) / edges)
        """Multiplying a point by `turns[n]` turns it clockwise by n edges."""
        self.normals: Points = 1j * self.turns
        self.middles: Points = self.normals * self.apothem
        self.corners: Points = self.normals * np.exp(-1j * pi / edges) * self.radius
        self.extent = 1.04 * float(max(abs(self.corners.real).max(), abs(self.corners.imag).max()))
        """Half the side of a tile's texture. The spare margin keeps mipmaps clean."""

    def along(self, edge: int, shares: Reals | float) -> Any:
        """Return points on an edge, from its start (share 0) to its end (share 1)."""
        start = self.corners[edge - 1]
        return start + (self.corners[edge] - start) * shares

    def depth(self, points: Points) -> Reals:
        """Return each point's distance inside the nearest edge, or a negative one if outside."""
        reach: Reals = np.multiply.outer(self.normals.conj(), points).real.max(axis=0)
        return self.apothem - reach


polygon_of = cache(Polygon)
