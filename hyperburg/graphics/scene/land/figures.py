"""What is drawn flat over and round the land: the chips, and the glow of the world's border."""

from collections.abc import Sequence

import numpy as np

from hyperburg.graphics.color import mixed, rgb
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.art.curves import unit
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.graphics.scene.land.sight import SeenChip
from hyperburg.graphics.scene.palette import BACKGROUND, PLAYER_LOOKS
from hyperburg.graphics.scene.star_shape import outline

CHIP_ATTRIBUTES = (4, 3, 4)
"""A place, and the point of the chip there; its color; its tips, their length, the notches' depth
and whether it is a farmer."""
GLOW_ATTRIBUTES = (2, 3)

_CHIP_CORNERS = 1.8 * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
_HAZE, _LINE = rgb("#3C4C8C"), rgb("#A9BEEA")
_GLOW = (
    (-14, BACKGROUND),
    (-1, _HAZE),
    (0.2, _LINE),
    (1.6, _HAZE),
    (12, mixed(BACKGROUND, _HAZE, 0.4)),
    (30, mixed(BACKGROUND, _HAZE, 0.12)),
    (56, BACKGROUND),
)
"""Its colors, by the way outward from the border."""


def chip_quads(chips: Sequence[SeenChip]) -> Geometry:
    rows = []
    for chip, point, radius, is_farmer in chips:
        look = PLAYER_LOOKS[chip.player]
        (tip, notch, *_) = outline(chip.player)
        shape = look.star_points, np.hypot(*tip), np.hypot(*notch), is_farmer
        for corner in _CHIP_CORNERS.tolist():
            place = point + corner * radius * (0.85 if is_farmer else 1)
            rows.append((place.real, place.imag, corner.real, corner.imag, *look.color, *shape))
    indices = np.arange(len(chips))[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    vertices = np.array(rows, np.float32).reshape(-1, sum(CHIP_ATTRIBUTES))
    return Geometry(vertices, indices.ravel().astype(np.uint32))


def glow_round(border: Points, is_solid: bool) -> Geometry:
    """Strips along a closed line. A solid body has its own edge, and gets only the haze."""
    ring = border[:-1]
    outward = -1j * unit(np.roll(ring, -1) - np.roll(ring, 1))
    ways, colors = zip(
        *(each for each in _GLOW if not (is_solid and each[1] == _LINE)), strict=True
    )
    points = ring + np.array(ways)[:, None] * outward
    vertices = np.empty((*points.shape, sum(GLOW_ATTRIBUTES)), np.float32)
    vertices[..., 0] = points.real
    vertices[..., 1] = points.imag
    vertices[..., 2:] = np.array(colors)[:, None]
    here = np.arange(len(ring))
    size = len(ring)
    onward = np.roll(here, -1)
    strip = np.stack([here, here + size, onward, onward, here + size, onward + size], axis=1)
    indices = strip.ravel() + size * np.arange(len(ways) - 1)[:, None]
    return Geometry(vertices.reshape(-1, 5), indices.ravel().astype(np.uint32))
