"""A tile's flat ground texture: grass, crops, paving and roads.

The texture has no light direction and no "up", so it can be turned and bent. Its detail fades out
near the edges, so any two tiles meet in the same colors.
"""

from cmath import rect
from math import hypot

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.curves import smoothstep, upscale, upscale_nearest
from hyperburg.graphics.scene.land.art.tile_map import (
    ROAD_WIDTH,
    YARD_RADIUS,
    TileMap,
    texel_centers,
)
from hyperburg.graphics.scene.land.polygon import Points, Reals

SIZE = 256
"""Texels across a tile's texture."""
BORDER_REACH = 0.1
"""A texel's alpha is its distance to the border of its region, as a share of this distance."""

Pixels = NDArray[np.uint8]
_Box = tuple[slice, slice]
_WHOLE_TEXTURE = slice(None), slice(None)


def sketch_ground(tile_map: TileMap) -> Pixels:
    """Return the RGBA texture of a tile's ground in flat colors, to show until it is painted."""
    image = np.tile(colors.GRASS, (*tile_map.grid.shape, 1))
    image[tile_map.to_road < ROAD_WIDTH / 2] = colors.ROAD
    image[tile_map.to_wall < 0] = (colors.ROOFS[2] + colors.PAVING) / 2
    image[abs(tile_map.to_wall) < 0.02] = colors.STONE
    if tile_map.layout.center == "M":
        image[abs(tile_map.grid) < 0.16] = colors.VIOLET
    return upscale_nearest(_to_bytes(image, np.ones_like(tile_map.to_wall)), SIZE)


def _to_bytes(image: Reals, alpha: Reals) -> Pixels:
    """Join colors and an alpha channel, each from 0 to 1, into RGBA bytes."""
    return np.asarray(np.dstack([image, alpha]).clip(0, 1) * 255, np.uint8)


class GroundPainter:
    """Paints one tile's ground texture, layer by layer."""

    def __init__(self, tile_map: TileMap, rng: np.random.Generator) -> None:
        self._map = tile_map
        self._rng = rng
        self._grid = texel_centers(tile_map.polygon.edges, SIZE)
        self._axis = self._grid[0].real.copy()
        self._soft = 1.3 * tile_map.polygon.extent / SIZE
        self._to_wall = upscale(tile_map.to_wall, SIZE)
        self._to_edge = upscale(tile_map.to_edge, SIZE)
        self._fade = smoothstep(self._to_edge, 0.0, 0.13)
        self._to_verge = upscale(tile_map.to_road, SIZE) - ROAD_WIDTH / 2
        self._planes = np.tile(colors.GRASS[:, None, None], (1, SIZE, SIZE))

    def paint_grass(self) -> None:
        """Cover the ground with grass, in lighter and darker patches."""
        tile_map = self._map
        rng = self._rng
        extent = self._map.polygon.extent
        hills = (self._noise(4) + 0.35 * self._noise(11) + 0.12 * self._noise(40)) * self._fade
        self._blend(
            colors.GRASS_SUN, 0.45 * smoothstep(hills, 0, 1.2) + 0.22 * smoothstep(hills, 0.42, 0.5)
        )
        self._blend(
            colors.GRASS_DEEP,
            0.4 * smoothstep(-hills, 0, 1.2) + 0.16 * smoothstep(-hills, 0.5, 0.58),
        )
        for x, y, radius, chance in rng.uniform(-1, 1, (int(400 * extent**2), 4)).tolist():
            point = complex(x, y) * extent
            texel = tile_map.grid_index(point)
            if tile_map.to_edge[texel] > 0.03 and tile_map.to_wall[texel] > 0:
                color = colors.GRASS_DEEP if chance < 0 else colors.GRASS_SUN
                self.paint_disc(point, 0.006 + 0.002 * radius, color, 0.45)

    def paint_roads_and_streets(self) -> None:
        """Paint the roads, the hamlets' squares, the cities' streets and the walls' bases."""
        layout = self._map.layout
        soft = self._soft
        to_wall = self._to_wall
        if layout.roads:
            verge = self._to_verge + 0.0022 * self._noise(30) * self._fade
            for point in layout.hamlets:
                verge = np.minimum(verge, abs(self._grid - np.complex64(point)) - 0.075)
            self._blend(colors.GRASS_SUN, 0.45 * smoothstep(verge, 0.05, 0))
            self._blend(colors.ROAD_EDGE, 0.85 * smoothstep(verge, 0.006 + soft, 0.006 - soft))
            self._blend(colors.ROAD, smoothstep(verge, soft, -soft))
            self._blend(colors.PAVING, 0.45 * smoothstep(abs(verge + 0.017), 0.007, 0))
        if layout.cities:
            self._blend(colors.GRASS_DEEP * 0.85, 0.5 * smoothstep(to_wall, 0.08, 0))
            paved = smoothstep(to_wall, soft, -soft)
            self._blend(colors.PAVING, paved)
            cobbles = 0.035 * self._noise(60) + 0.03 * self._noise(7)
            self._planes *= 1 + cobbles * paved * self._fade
            self._blend(
                colors.WOOD, 0.45 * smoothstep(abs(to_wall), 0.06, 0.01) * (to_wall < 0.026)
            )
            self._blend(colors.STONE, smoothstep(abs(to_wall), 0.017 + soft, 0.017 - soft))

    def paint_disc(
        self, point: complex, radius: float, color: Reals, strength: float = 1, blur: float = 0
    ) -> None:
        """Paint a disc whose edge is soft over the width `blur`."""
        blur = max(blur, self._soft)
        box, offsets = self._texels_near(point, radius + blur)
        self._blend(color, strength * smoothstep(abs(offsets), radius + blur, radius - blur), box)

    def paint_roof(
        self, point: complex, angle: float, length: float, width: float, color: Reals
    ) -> None:
        """Paint a house as seen from above, for pictures in which its 3D model is left out.

        `length` and `width` are measured from its center.
        """
        box, offsets = self._texels_near(point, hypot(length, width) + 0.01)
        turned = offsets * rect(1, -angle)
        outside = np.maximum(abs(turned.real) - length, abs(turned.imag) - width)
        covered = smoothstep(outside, self._soft, -self._soft)
        self._blend(color, covered, box)
        self._blend(color * 0.74, covered * (turned.imag > 0), box)

    def paint_crop(
        self, point: complex, angle: float, length: float, width: float, color: Reals
    ) -> None:
        """Paint a ploughed plot. `length` and `width` are measured from its center."""
        box, offsets = self._texels_near(point, hypot(length, width) + 0.03)
        turned = offsets * rect(1, -angle)
        along = turned.real
        across = turned.imag + 0.9 * turned.real**2
        past_end = np.maximum(abs(along) - length + 0.02, 0)
        past_side = np.maximum(abs(across) - width + 0.02, 0)
        outside = np.maximum(np.hypot(past_end, past_side) - 0.02, 0.03 - self._to_edge[box])
        self._blend(colors.GRASS_DEEP * 0.9, 0.6 * smoothstep(outside, 0.012, 0.002), box)
        self._blend(color, smoothstep(outside, self._soft, -self._soft), box)
        furrows = smoothstep(np.sin(across * 290), 0.1, 0.9) * smoothstep(outside, -0.004, -0.01)
        self._blend(color * np.array((0.8, 0.74, 0.6), np.float32), 0.6 * furrows, box)

    def pixels(self) -> Pixels:
        """Return the RGBA texture, bottom row first. Alpha is the distance to a region's border."""
        to_wall = self._to_wall
        border = np.minimum(abs(to_wall), np.where(to_wall > 0, abs(self._to_verge), 1))
        if self._map.layout.center == "M":
            to_yard = abs(self._grid) - YARD_RADIUS
            border = np.where(to_yard < 0, -to_yard, np.minimum(border, to_yard))
        return _to_bytes(self._planes.transpose(1, 2, 0), border / BORDER_REACH)

    def _noise(self, waves: int) -> Reals:
        """Return smooth random noise over the texture, with about `waves` bumps across."""
        values = self._rng.standard_normal((waves + 1, waves + 1), np.float32)
        return upscale(upscale(upscale(values, 2 * waves + 3), 3 * waves + 5), SIZE)

    def _blend(self, color: Reals, amount: Reals, box: _Box = _WHOLE_TEXTURE) -> None:
        """Mix a color into a box of texels, by `amount` (0 to 1) at each texel."""
        part = self._planes[:, box[0], box[1]]
        part += (color[:, None, None] - part) * amount

    def _texels_near(self, point: complex, reach: float) -> tuple[_Box, Points]:
        """Return the box of texels within `reach` of a point, and each one's offset from it."""
        x = point.real
        y = point.imag
        left, right, low, high = self._axis.searchsorted(
            (x - reach, x + reach, y - reach, y + reach)
        )
        box = slice(low, high), slice(left, right)
        return box, self._grid[box] - np.complex64(point)
