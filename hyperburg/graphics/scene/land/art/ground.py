"""A tile's flat layer: grass, crops, paving and roads.

It has no light direction and no "up", so that it may be turned and bent. All its detail fades out
before an edge, so that any two tiles meet in the same colors.
"""

from cmath import rect
from math import hypot

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.curves import enlarged, ramp
from hyperburg.graphics.scene.land.art.plan import ROAD_WIDTH, YARD_RADIUS, Plan, grid_of
from hyperburg.graphics.scene.land.polygon import Points, Reals

SIZE = 256
"""Texels across a tile's texture."""
BORDER_REACH = 0.1
"""A texel's alpha is the way to its region's border, up to this."""

Pixels = NDArray[np.uint8]
_Box = tuple[slice, slice]
_ALL = slice(None), slice(None)


def sketch_of(plan: Plan) -> Pixels:
    """The ground in flat colors, on the plan's own grid: it takes a twentieth of the time."""
    image = np.tile(colors.GRASS, (*plan.grid.shape, 1))
    image[plan.to_road < ROAD_WIDTH / 2] = colors.ROAD
    image[plan.to_wall < 0] = (colors.ROOFS[2] + colors.PAVING) / 2
    image[abs(plan.to_wall) < 0.02] = colors.STONE
    if plan.layout.center == "M":
        image[abs(plan.grid) < 0.16] = colors.VIOLET
    return full_size(_pixels(image, np.ones_like(plan.to_wall)))


def full_size(values: Pixels) -> Pixels:
    """A texture from the plan's grid, in coarse blocks."""
    nearest = np.arange(SIZE) * len(values) // SIZE
    return values.take(nearest, axis=1).take(nearest, axis=0)


def _pixels(image: Reals, alpha: Reals) -> Pixels:
    return np.asarray(np.dstack([image, alpha]).clip(0, 1) * 255, np.uint8)


class Ground:
    """The picture while it is painted."""

    def __init__(self, plan: Plan, rng: np.random.Generator) -> None:
        self._plan = plan
        self._rng = rng
        self._grid = grid_of(plan.polygon.edges, SIZE)
        self._axis = self._grid[0].real.copy()
        self._soft = 1.3 * plan.polygon.extent / SIZE
        self._to_wall = enlarged(plan.to_wall, SIZE)
        self._to_edge = enlarged(plan.to_edge, SIZE)
        self._fade = ramp(self._to_edge, 0.0, 0.13)
        self._to_verge = enlarged(plan.to_road, SIZE) - ROAD_WIDTH / 2
        self._planes = np.tile(colors.GRASS[:, None, None], (1, SIZE, SIZE))

    def sow_grass(self) -> None:
        plan = self._plan
        rng = self._rng
        extent = self._plan.polygon.extent
        hills = (self._noise(4) + 0.35 * self._noise(11) + 0.12 * self._noise(40)) * self._fade
        self._wash(colors.GRASS_SUN, 0.45 * ramp(hills, 0, 1.2) + 0.22 * ramp(hills, 0.42, 0.5))
        self._wash(colors.GRASS_DEEP, 0.4 * ramp(-hills, 0, 1.2) + 0.16 * ramp(-hills, 0.5, 0.58))
        for x, y, radius, luck in rng.uniform(-1, 1, (int(400 * extent**2), 4)).tolist():
            texel = plan.texel(point := complex(x, y) * extent)
            if plan.to_edge[texel] > 0.03 and plan.to_wall[texel] > 0:
                color = colors.GRASS_DEEP if luck < 0 else colors.GRASS_SUN
                self.dab(point, 0.006 + 0.002 * radius, color, 0.45)

    def pave(self) -> None:
        """Paint the roads, the hamlets' squares and the cities' streets."""
        layout = self._plan.layout
        soft = self._soft
        to_wall = self._to_wall
        if layout.roads:
            verge = self._to_verge + 0.0022 * self._noise(30) * self._fade
            for point in layout.hamlets:
                verge = np.minimum(verge, abs(self._grid - np.complex64(point)) - 0.075)
            self._wash(colors.GRASS_SUN, 0.45 * ramp(verge, 0.05, 0))
            self._wash(colors.ROAD_EDGE, 0.85 * ramp(verge, 0.006 + soft, 0.006 - soft))
            self._wash(colors.ROAD, ramp(verge, soft, -soft))
            self._wash(colors.PAVING, 0.45 * ramp(abs(verge + 0.017), 0.007, 0))
        if layout.cities:
            self._wash(colors.GRASS_DEEP * 0.85, 0.5 * ramp(to_wall, 0.08, 0))
            paved = ramp(to_wall, soft, -soft)
            self._wash(colors.PAVING, paved)
            cobbles = 0.035 * self._noise(60) + 0.03 * self._noise(7)
            self._planes *= 1 + cobbles * paved * self._fade
            self._wash(colors.WOOD, 0.45 * ramp(abs(to_wall), 0.06, 0.01) * (to_wall < 0.026))
            self._wash(colors.STONE, ramp(abs(to_wall), 0.017 + soft, 0.017 - soft))

    def dab(
        self, point: complex, radius: float, color: Reals, strength: float = 1, blur: float = 0
    ) -> None:
        blur = max(blur, self._soft)
        box, offsets = self._window(point, radius + blur)
        self._wash(color, strength * ramp(abs(offsets), radius + blur, radius - blur), box)

    def roof(self, point: complex, angle: float, length: float, width: float, color: Reals) -> None:
        """A house from above. It is hidden under its model, and stands in where none is drawn."""
        box, offsets = self._window(point, hypot(length, width) + 0.01)
        turned = offsets * rect(1, -angle)
        out = np.maximum(abs(turned.real) - length, abs(turned.imag) - width)
        covered = ramp(out, self._soft, -self._soft)
        self._wash(color, covered, box)
        self._wash(color * 0.74, covered * (turned.imag > 0), box)

    def crop(self, point: complex, angle: float, length: float, width: float, color: Reals) -> None:
        """A ploughed plot with rounded corners. Its length and width are halves."""
        box, offsets = self._window(point, hypot(length, width) + 0.03)
        turned = offsets * rect(1, -angle)
        along = turned.real
        across = turned.imag + 0.9 * turned.real**2
        beyond = (np.maximum(abs(v) - h + 0.02, 0) for v, h in ((along, length), (across, width)))
        out = np.maximum(np.hypot(*beyond) - 0.02, 0.03 - self._to_edge[box])
        self._wash(colors.GRASS_DEEP * 0.9, 0.6 * ramp(out, 0.012, 0.002), box)
        self._wash(color, ramp(out, self._soft, -self._soft), box)
        furrows = ramp(np.sin(across * 290), 0.1, 0.9) * ramp(out, -0.004, -0.01)
        self._wash(color * np.array((0.8, 0.74, 0.6), np.float32), 0.6 * furrows, box)

    def pixels(self) -> Pixels:
        """Red, green, blue and the way to a region's border, bottom row first."""
        to_wall = self._to_wall
        border = np.minimum(abs(to_wall), np.where(to_wall > 0, abs(self._to_verge), 1))
        if self._plan.layout.center == "M":
            to_yard = abs(self._grid) - YARD_RADIUS
            border = np.where(to_yard < 0, -to_yard, np.minimum(border, to_yard))
        return _pixels(self._planes.transpose(1, 2, 0), border / BORDER_REACH)

    def _noise(self, waves: int) -> Reals:
        values = self._rng.standard_normal((waves + 1, waves + 1), np.float32)
        return enlarged(enlarged(enlarged(values, 2 * waves + 3), 3 * waves + 5), SIZE)

    def _wash(self, color: Reals, amount: Reals, box: _Box = _ALL) -> None:
        part = self._planes[:, box[0], box[1]]
        part += (color[:, None, None] - part) * amount

    def _window(self, point: complex, reach: float) -> tuple[_Box, Points]:
        """The texels round a point, and the way from it to each."""
        x, y = point.real, point.imag
        left, right, low, high = self._axis.searchsorted(
            (x - reach, x + reach, y - reach, y + reach)
        )
        box = slice(low, high), slice(left, right)
        return box, self._grid[box] - np.complex64(point)
