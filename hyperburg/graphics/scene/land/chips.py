"""Where each chip is drawn in a surface's picture, and how large.

Every chip is always in the picture. One whose tile is out of sight is hollow, and sits on the rim
in the direction of that tile.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Chip
from hyperburg.graphics.scene.geometry import Geometry, quad_triangles
from hyperburg.graphics.scene.land.rim import ALL_DIRECTIONS, Area, is_in_any, spread_along_rim
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.graphics.scene.star_shape import star_dimensions

ATTRIBUTES = (4, 3, 3, 2)
"""The place in the picture and the point of the chip there; the color; the star's number of tips,
their length and the notches' depth; whether the chip is a farmer, and whether it is hollow."""

_QUAD_CORNERS = 1.8 * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
_FARMER_SCALE = 0.85
"""A barn fills more of its radius than a star does."""
_BEFORE_MONASTERY = -0.22j
"""A chip on a monastery stands in front of the church, by this share of the cell's size."""
_LARGE_HOLLOW_RADIUS = 8.5
_SMALL_HOLLOW_RADIUS = 5.5
_RIM_SPACING = 16
_RIM_INSET = 12


class ChipMarker(NamedTuple):
    """A chip as it is drawn."""

    chip: Chip
    color: int
    """The index of its look in `PLAYER_LOOKS`."""
    point: complex
    radius: float
    is_farmer: bool
    is_hollow: bool


def markers_on_tiles(
    visible: VisibleCells, viewer: int | None, covered: Sequence[Area] = ()
) -> list[ChipMarker]:
    """Return a `ChipMarker` for each chip that is in sight and not `covered`, smallest first.

    The viewer's chips are large and the others' small. With no viewer, all are large.
    """
    stage = visible.stage
    rows_by_chip = {
        chip: row
        for chip in stage.chips
        if (row := visible.row_of(chip.cell, visible.chart.min_visible)) is not None
    }
    chips = list(rows_by_chip)
    rows = np.array(list(rows_by_chip.values()), np.intp)
    tiles = stage.position.field.tiles
    points = visible.piece_points(rows, [(tiles[chip.cell], chip.zone) for chip in chips])
    sizes = visible.sizes[rows]
    points += _BEFORE_MONASTERY * sizes * [chip.zone == stage.surface.center for chip in chips]
    is_large = [viewer in (None, chip.player) for chip in chips]
    radii = np.where(
        is_large, np.clip(10 + 0.055 * sizes, 0, 18), np.clip(6.5 + 0.022 * sizes, 0, 10)
    )
    is_seen = visible.chart.contains(points, 4) & ~is_in_any(points, covered)
    markers = [
        _marker(visible, chips[index], points[index], radii[index], is_hollow=False)
        for index in np.flatnonzero(is_seen).tolist()
    ]
    return sorted(markers, key=lambda marker: marker.radius)


def markers_on_rim(
    visible: VisibleCells, chips: Sequence[Chip], viewer: int | None, covered: Sequence[Area] = ()
) -> list[ChipMarker]:
    """Return a hollow `ChipMarker` on the picture's rim for each of `chips`, in its direction.

    The caller picks the chips, which are those out of sight. The markers keep apart, and clear of
    the `covered` areas. Only the viewer's are large.
    """
    if not chips:
        return []
    chart = visible.chart
    numbers = visible.stage.numbers_of(chip.cell for chip in chips).tolist()
    directions = np.array([chart.heading_to(number).direction for number in numbers])
    rim = chart.rim_points(ALL_DIRECTIONS, _RIM_INSET)
    points = spread_along_rim(rim, directions, _RIM_SPACING, covered)
    markers = []
    for chip, point in zip(chips, points.tolist(), strict=True):
        radius = _LARGE_HOLLOW_RADIUS if chip.player == viewer else _SMALL_HOLLOW_RADIUS
        markers.append(_marker(visible, chip, point, radius, is_hollow=True))
    return markers


def all_markers(visible: VisibleCells) -> list[ChipMarker]:
    """Return a marker for every chip, for a picture that has no viewer and no panels.

    Hollow markers on the rim, for the chips that are out of sight, come first.
    """
    on_tiles = markers_on_tiles(visible, None)
    seen = {marker.chip for marker in on_tiles}
    unseen = [chip for chip in visible.stage.chips if chip not in seen]
    return markers_on_rim(visible, unseen, None) + on_tiles


def _marker(
    visible: VisibleCells, chip: Chip, point: complex, radius: float, is_hollow: bool
) -> ChipMarker:
    """Return a chip's `ChipMarker` at a point: in its player's color, and as a barn on a meadow."""
    position = visible.stage.position
    is_farmer = position.features.under(chip).kind.counts_borders
    color = position.colors[chip.player]
    return ChipMarker(chip, color, complex(point), float(radius), is_farmer, is_hollow)


def chip_mesh(markers: Sequence[ChipMarker]) -> Geometry:
    """Return a geometry with one quad for each marker. The shader draws the star within it."""
    vertices = np.empty((len(markers), 4, sum(ATTRIBUTES)), np.float32)
    points = np.array([marker.point for marker in markers])
    radii = np.array([each.radius * (_FARMER_SCALE if each.is_farmer else 1) for each in markers])
    places = points[:, None] + radii[:, None] * _QUAD_CORNERS
    vertices[..., 0] = places.real
    vertices[..., 1] = places.imag
    vertices[..., 2] = _QUAD_CORNERS.real
    vertices[..., 3] = _QUAD_CORNERS.imag
    looks = [(*_star_look(each.color), each.is_farmer, each.is_hollow) for each in markers]
    vertices[..., 4:] = np.array(looks)[:, None]
    return Geometry(vertices.reshape(-1, sum(ATTRIBUTES)), quad_triangles(len(markers)))


@cache
def _star_look(color: int) -> tuple[float, ...]:
    """Return a star's red, green and blue, its number of tips, and its tip's and notch's radii."""
    return *PLAYER_LOOKS[color].color, *star_dimensions(color)
