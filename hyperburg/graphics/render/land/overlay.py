"""What is drawn over the land: the veil around lit features, cells' outlines and a loose tile.

None of it repaints the land, so moving the pointer costs little.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.color import WHITE, Color, rgb
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.canvas import Box, Canvas, Size
from hyperburg.graphics.render.land.land_picture import pixel_box
from hyperburg.graphics.render.land.renderer import (
    MAX_REGIONS,
    ClipTransform,
    LandRenderer,
    clip_transform_for,
)
from hyperburg.graphics.render.land.tile_drawer import TileDrawer
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.land.art.props import MIN_SIZE_FOR_PROPS
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.chips import ChipMarker
from hyperburg.graphics.scene.land.meshes import PlacedCells, anchor_table, ground_mesh
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells

_LIT_GLOW = rgb("#FFF2B0")
_VEIL = rgb("#141A33")
_MAX_TILES_WITH_UNVEILED_PROPS = 60
_MIN_SIZE_FOR_OUTLINE = 7


class Outline(NamedTuple):
    """How a cell is outlined. `inset` is a share of the cell's size, and `width` is in pixels."""

    color: Color
    width: float
    inset: float = 0.0
    fill_opacity: float = 0.0
    is_dashed: bool = False


LEGAL_SPACE = Outline(WHITE, 1.3, inset=0.05, fill_opacity=0.17)
GAP = Outline(rgb("#A9B3D6"), 1.1, inset=0.06, is_dashed=True)


class Lighting(NamedTuple):
    """Which parts of each tile are highlighted, and how much all the rest is dimmed.

    A cell's mask has a bit for each lit region, and above those a bit for each half-lit one.
    """

    masks: Numbers
    darkness: float


def lighting_of(
    stage: LandStage,
    darkness: float,
    lit: Iterable[Feature],
    half_lit: Iterable[Feature] = (),
) -> Lighting:
    """Return a `Lighting`: a bit mask of each cell's regions to highlight, and the `darkness`.

    The masks mark the features in `lit`, and in higher bits those in `half_lit`. The neighbors of
    a lit monastery are half lit too.
    """
    lit = list(lit)
    half = stage.region_masks(half_lit)
    half[stage.cells_counted_by(lit)] = 2**MAX_REGIONS - 1
    return Lighting(stage.region_masks(lit) | half << MAX_REGIONS, darkness)


class OverlaidTile(NamedTuple):
    """A tile that is drawn over the land, such as the ghost or a tile that flies to its place."""

    tile: Tile
    cell: Cell
    outline_color: Color
    opacity: float = 1.0
    scale: float = 1.0
    shift: complex = 0j
    """How far from its cell the tile is drawn."""
    rise: float = 1.0
    """The share of their height that its props have."""


def draw_outlines(
    renderer: LandRenderer,
    chart: Chart,
    cells: PlacedCells,
    outline: Outline,
    transform: ClipTransform | None = None,
) -> None:
    """Outline some cells in the current GL viewport, leaving out those that are too small."""
    cells = cells.select(cells.scales >= _MIN_SIZE_FOR_OUTLINE)
    dashes_per_edge = np.maximum(cells.scales * 0.7 / chart.polygon.edges, 2).astype(np.intp)
    cells = cells._replace(values=dashes_per_edge * chart.polygon.edges * outline.is_dashed)
    renderer.draw_ground(
        ground_mesh(chart, chart.polygon, cells, with_borders=True),
        transform or clip_transform_for(chart.size, chart.shift),
        "outline.frag",
        blended=True,
        color=outline.color,
        line_width=outline.width,
        inset=outline.inset,
        fill_opacity=outline.fill_opacity,
    )


def draw_veil(
    renderer: LandRenderer,
    canvas: Canvas,
    size: Size,
    visible: VisibleCells,
    lighting: Lighting,
    with_props: bool,
) -> None:
    """Fill a canvas with a dark, translucent layer that has holes for the highlighted features.

    With `with_props`, the houses and trees of the largest lit tiles get holes too.
    """
    chart = visible.chart
    # Cells may have been given numbers since the lighting was worked out.
    masks = np.pad(lighting.masks, (0, len(visible.stage.tree) - len(lighting.masks)))
    cells = visible.cells._replace(values=masks[visible.numbers])
    tiles = cells.select((cells.values > 0) & (cells.kinds != EMPTY))
    veil = (*(channel * lighting.darkness for channel in _VEIL), lighting.darkness)
    transform = clip_transform_for(chart.size, chart.shift)
    renderer.atlas.upload(set(tiles.kinds.tolist()))
    with canvas.drawing(size, None):
        gl.glClearColor(*veil)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        ground = ground_mesh(chart, chart.polygon, tiles)
        renderer.draw_ground(
            ground, transform, "veil.glsl veil_ground.frag", veil=veil, glow=_LIT_GLOW
        )
        if with_props and not renderer.plain:
            largest = tiles.select(np.argsort(-tiles.scales)[:_MAX_TILES_WITH_UNVEILED_PROPS])
            largest = largest.select(largest.scales >= MIN_SIZE_FOR_PROPS)
            anchors = anchor_table(chart, renderer.paintings, largest)
            renderer.draw_props(
                anchors, anchors.batches, transform, "veil.glsl veil_prop.frag", veil=veil
            )


class LandOverlay:
    """Draws over the land in the window, and keeps the veil and the loose tile between frames.

    Each method draws on a box of the window that the chart's picture fills.
    """

    def __init__(self, renderer: LandRenderer) -> None:
        self._renderer = renderer
        self._veil = Canvas(smooth=False, filtered=True)
        self._veil_stamp: Hashable = None
        self._veil_lighting: Lighting | None = None
        self._tile = Canvas(smooth=True)
        self._tile_stamp: Hashable = None
        self._tile_box: Box = 0, 0, 0, 0

    def show_veil(self, visible: VisibleCells, lighting: Lighting, onto: Box, draft: bool) -> None:
        """Draw a veil on a box of the window, which dims all but the highlighted features.

        The veil is painted again only when something has changed. A `draft` is quicker and coarser.
        """
        stamp = visible.stamp, onto, draft, self._renderer.plain
        if stamp != self._veil_stamp or lighting is not self._veil_lighting:
            self._veil_stamp = stamp
            self._veil_lighting = lighting
            divisor = 2 if draft else 1
            size = max(onto[2] // divisor, 1), max(onto[3] // divisor, 1)
            draw_veil(self._renderer, self._veil, size, visible, lighting, with_props=not draft)
        self._renderer.painter.draw_canvas(self._veil, onto)

    def show_legal_spaces(self, visible: VisibleCells, numbers: Numbers, onto: Box) -> None:
        """Draw white outlines at once, on a box of the window, around cells where the tile fits.

        `numbers` are the stage's numbers for those cells. Tiny cells are left out.
        """
        rows = visible.rows_of(numbers, 0.65 * visible.chart.min_visible)
        pixels_per_point = onto[2] / visible.chart.size[0]
        outline = LEGAL_SPACE._replace(width=LEGAL_SPACE.width * pixels_per_point)
        gl.glViewport(*onto)
        draw_outlines(self._renderer, visible.chart, visible.cells.select(rows), outline)

    def show_tile(self, visible: VisibleCells, overlaid: OverlaidTile, onto: Box) -> None:
        """Draw a loose tile, such as the ghost, with its outline on a box of the window.

        Nothing is drawn if its cell is out of view.
        """
        row = visible.row_of(overlaid.cell)
        if row is None:
            return
        tile = visible.with_tile(row, overlaid.tile)
        is_sketch = not self._renderer.paintings.painting(int(tile.kinds[0])).models
        stamp = visible.stamp, overlaid, onto, is_sketch, self._renderer.plain
        if stamp != self._tile_stamp:
            self._tile_stamp = stamp
            chart = visible.chart
            size = onto[2:]
            scale = overlaid.scale
            self._tile_box = pixel_box(visible, np.array([row]), size, scale, overlaid.shift)
            scale_x, scale_y = clip_transform_for(chart.size)[:2]
            shift = visible.middles[row] * (1 - scale) + overlaid.shift + chart.shift
            transform = scale_x * scale, scale_y * scale, scale_x * shift.real, scale_y * shift.imag
            outline = Outline(overlaid.outline_color, 5.5 * size[0] / chart.size[0])
            with self._tile.drawing(size, None, self._tile_box):
                drawer = TileDrawer(self._renderer, chart, tile, transform)
                at_once(drawer.draw(with_soil=False, rise=overlaid.rise))
                draw_outlines(self._renderer, chart, tile, outline, transform)
        self._renderer.painter.draw_canvas(self._tile, onto, self._tile_box, overlaid.opacity)

    def show_chips(self, visible: VisibleCells, markers: list[ChipMarker], onto: Box) -> None:
        """Draw the chips' stars at their markers, over everything drawn so far."""
        gl.glViewport(*onto)
        self._renderer.draw_chips(
            markers, clip_transform_for(visible.chart.size, visible.chart.shift)
        )

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._veil.release()
        self._tile.release()
