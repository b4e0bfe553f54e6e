"""Where a picture has what no sign should hide: roads, banners and monasteries."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from hyperburg.graphics.scene.land.art.plan import Plan
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.graphics.scene.land.projection import in_plane
from hyperburg.graphics.scene.land.sight import Sight

_ALONG_A_ROAD = 4
"""Of the points of a road's line, every so many count."""
_BANNER = np.array([0.05j, 0.15j, 0.25j, 0.32j, 0.3j + 0.07, 0.3j + 0.14])
_MONASTERY = np.array([0, 0.15j, 0.3j, -0.15, 0.15, 0.15j - 0.15, 0.15j + 0.15])
"""Where each shows in the picture, from its foot, in the cell's sizes."""


@cache
def _landmarks_of(plan: Plan) -> Points:
    """Two rows: points of the tile, and how far from each one its landmark shows."""
    lines = [road.line[1:-1:_ALONG_A_ROAD] for road in plan.layout.roads]
    parts = [np.zeros((2, 0), complex), *(np.array([line, 0 * line]) for line in lines)]
    if plan.layout.center == "M":
        parts.append(np.array([0 * _MONASTERY, _MONASTERY]))
    if plan.banner is not None:
        parts.append(np.array([0 * _BANNER + plan.banner, _BANNER]))
    return np.concatenate(parts, axis=1)


class Landmarks:
    """Those of one sight, on the cells that are large enough for signs."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight

    def within(self, lows: Sequence[complex], highs: Sequence[complex]) -> list[int]:
        """How many points of them lie in each box, given its lowest and its highest corner."""
        (x, y) = self._points
        low = np.array(lows)[:, None]
        high = np.array(highs)[:, None]
        inside = (low.real < x) & (x < high.real) & (low.imag < y) & (y < high.imag)
        return [int(count) for count in inside.sum(axis=1)]

    @cached_property
    def _points(self) -> tuple[Points, Points]:
        sight = self.sight
        chart = self.sight.chart
        rows = sight.rows_of(np.array(chart.stage.laid), chart.signed_from)
        rows = rows[sight.inside[rows]]
        kinds = sight.cells.kinds[rows].tolist()
        of_kind = {k: _landmarks_of(chart.stage.gallery.painting(k).plan) for k in set(kinds)}
        found = [of_kind[kind] for kind in kinds]
        points, rises = np.concatenate([np.zeros((2, 0), complex), *found], axis=1)
        rows = np.repeat(rows, [each.shape[1] for each in found])
        seen = in_plane(chart.project(sight.cells.frames[rows], points * sight.cells.spins[rows]))
        seen = seen + rises * sight.sizes[rows]
        return seen.real.copy(), seen.imag.copy()
