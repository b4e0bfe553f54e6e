"""The shape of a curved tiling round one cell, which is the same round every cell."""

from cmath import phase
from functools import cache
from math import acosh, cos, pi, sin, tau

import numpy as np

from hyperburg.graphics.scene.land.charts.moebius import Motion, slide_by, turn
from hyperburg.graphics.scene.land.polygon import polygon_of

_PLACES = 12_000
"""Enough to fill the band's corners, and the disk's rim in a large picture."""


class Neighborhood:
    """Places for cells: place 0 is the middle, and each other lies across an edge of its parent.

    A place's own edge 0 is the one that touches its parent.
    """

    def __init__(self, edges: int, to_a_corner: float) -> None:
        self.inradius = acosh(cos(pi / to_a_corner) / sin(pi / edges))
        self.area = (edges - 2) * pi - edges * tau / to_a_corner
        angles = [phase(normal) for normal in polygon_of(edges).normals]
        self.steps = [
            [slide_by(2 * self.inradius, out) @ turn(out + pi - back) for back in angles]
            for out in angles
        ]
        """By an edge, and the neighbor's edge that touches it: the neighbor's frame."""
        self.parents = [0]
        self.edges = [0]
        rings = [Motion(np.ones(1, complex), np.zeros(1, complex))]
        known = _names(rings[0])
        onward = Motion(*np.array([row[0] for row in self.steps]).T)
        while len(rings[-1].a):
            first = len(self.parents) - len(rings[-1].a)
            a, b = (
                each.ravel() for each in Motion(*(each[:, None] for each in rings[-1])) @ onward
            )
            names, found = np.unique(_names(Motion(a, b)), return_index=True)
            near = 2 * abs(a[found]) ** 2 < _PLACES * self.area / tau  # A disc's area, by cosh.
            new = near & ~np.isin(names, known)
            found = found[new]
            known = np.append(known, names[new])
            self.parents += (first + found // edges).tolist()
            self.edges += (found % edges).tolist()
            rings.append(Motion(a[found], b[found]))
        self.frames = Motion(*map(np.concatenate, zip(*rings, strict=True)))


def _names(frames: Motion) -> "np.ndarray[tuple[int], np.dtype[np.int64]]":
    """Middles on the hyperboloid, where no two are close, rounded to whole numbers."""
    x, y = np.round((8 * frames.a * frames.b + (0.137 + 0.291j)).view(float).reshape(-1, 2)).T
    return np.asarray(x * 2**24 + y, np.int64)


neighborhood_of = cache(Neighborhood)
