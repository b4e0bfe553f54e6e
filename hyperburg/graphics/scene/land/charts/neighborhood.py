"""The cells of a hyperbolic tiling around one cell. The pattern is the same around every cell."""

from cmath import phase
from functools import cache
from math import acosh, cos, pi, sin, tau

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.charts.moebius import Motion, rotation, slide_by
from hyperburg.graphics.scene.land.polygon import polygon_of

_SLOTS = 12_000
"""About this many fill the band's corners, and the disk's rim in a large picture."""


class Neighborhood:
    """Numbered *slots* for cells. Slot 0 is the middle, and each other slot adjoins its parent.

    A slot's own edge 0 is the one that touches its parent.
    """

    def __init__(self, edges: int, cells_at_a_corner: float) -> None:
        self.inradius = acosh(cos(pi / cells_at_a_corner) / sin(pi / edges))
        self.area = (edges - 2) * pi - edges * tau / cells_at_a_corner
        angles = [phase(normal) for normal in polygon_of(edges).normals]
        self.steps = [
            [slide_by(2 * self.inradius, out) @ rotation(out + pi - back) for back in angles]
            for out in angles
        ]
        """`steps[edge][back]` is the frame of the neighbor whose edge `back` touches `edge`."""
        self.parents = [0]
        self.parent_edges = [0]
        """For each slot, the edge of its parent across which it lies."""
        self.frames = self._find_slots(edges)

    def _find_slots(self, edges: int) -> Motion:
        """Return the motions that place the cells around the middle one, in slot order.

        The cells are found ring by ring, and `parents` and `parent_edges` are filled in meanwhile.
        """
        ring = Motion(np.ones(1, complex), np.zeros(1, complex))
        rings = [ring]
        known = _position_keys(ring)
        to_neighbors = Motion(*np.array([row[0] for row in self.steps]).T)
        while len(ring.a):
            first_of_ring = len(self.parents) - len(ring.a)
            neighbors = Motion(ring.a[:, None], ring.b[:, None]) @ to_neighbors
            a = neighbors.a.ravel()
            b = neighbors.b.ravel()
            keys, found = np.unique(_position_keys(Motion(a, b)), return_index=True)
            # A circle that reaches a slot has an area of about 2 tau |a|².
            is_near = 2 * abs(a[found]) ** 2 < _SLOTS * self.area / tau
            is_new = is_near & ~np.isin(keys, known)
            found = found[is_new]
            known = np.append(known, keys[is_new])
            self.parents += (first_of_ring + found // edges).tolist()
            self.parent_edges += (found % edges).tolist()
            ring = Motion(a[found], b[found])
            rings.append(ring)
        return Motion(*map(np.concatenate, zip(*rings, strict=True)))


def _position_keys(frames: Motion) -> NDArray[np.int64]:
    """Return an integer for each frame that is equal just for frames of the same cell.

    It is the rounded position on the hyperboloid, where no two cells are close together.
    """
    positions = 8 * frames.a * frames.b + (0.137 + 0.291j)
    return np.asarray(positions.real.round() * 2**24 + positions.imag.round(), np.int64)


neighborhood_of = cache(Neighborhood)
