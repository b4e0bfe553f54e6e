"""What lies over the land: the veil round lit features, the marks, a loose tile and the chips.

None of it repaints the land, so moving the pointer costs little.
"""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from OpenGL import GL

from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.color import Color, rgb
from hyperburg.graphics.render.canvas import Box, Canvas, Size
from hyperburg.graphics.render.land.brush import REGIONS, LandBrush, Placing, placing_for
from hyperburg.graphics.render.land.land_picture import box_round
from hyperburg.graphics.render.land.scenery import BUILT_FROM, Scenery
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.land.meshes import Cells, footing_of, ground_of
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.land.stage import EMPTY

_MARK, _GLOW, _NIGHT = rgb("#FFC766"), rgb("#FFF2B0"), rgb("#141A33")
_MARKED_FROM = 7
"""A smaller cell has no room for a mark."""
_MOST_UNVEILED = 60
"""Props stand clear of the veil on so many tiles, the largest."""


class LitRegions(NamedTuple):
    """The regions of each cell that are lit and half lit, and how dark all else is."""

    regions: Numbers
    half: Numbers
    darkness: float


class Loose(NamedTuple):
    """A tile that is not, or not only, part of the land. `grown` enlarges it."""

    tile: Tile
    cell: Cell
    outline: Color
    opacity: float = 1.0
    grown: float = 1.0


class LandOverlay:
    """The layers over the land.

    Each method draws on a box of the window, which the sight's chart fills.
    """

    def __init__(self, brush: LandBrush) -> None:
        self._brush = brush
        self._veil = Canvas(smooth=False, filtered=True)
        self._loose = Canvas(smooth=True)
        self._veiled: tuple[Hashable, LitRegions | None] = None, None
        self._loosed: Hashable = None
        self._loose_box: Box = 0, 0, 0, 0

    def veil(self, sight: Sight, lit: LitRegions, onto: Box, draft: bool) -> None:
        shot = sight.stamp, onto, draft, self._brush.plain
        if self._veiled[0] != shot or self._veiled[1] is not lit:
            self._veiled = (shot, lit)
            halve = 1 + draft
            self._draw_veil(sight, lit, (max(onto[2] // halve, 1), max(onto[3] // halve, 1)), draft)
        self._brush.painter.lay(self._veil, onto)

    def marks(self, sight: Sight, numbers: Numbers, onto: Box) -> None:
        """Mark the cells where the tile fits. Small ones would crowd the rim, so they fade out."""
        chart = sight.chart
        rows = sight.rows_of(numbers, 0.55 * chart.smallest)
        rows = rows[sight.cells.scales[rows] >= _MARKED_FROM]
        cells = sight.cells.only(rows)
        faint = ~np.isin(rows, sight.rows_of(numbers, chart.signed_from))
        GL.glViewport(*onto)
        for chosen, opacity in ((faint, 0.5), (~faint, 1.0)):
            self._outline(sight, cells.only(chosen), placing_for(chart.size), _MARK, 1, opacity)

    def loose(self, sight: Sight, loose: Loose, onto: Box) -> None:
        if (row := sight.row_of(loose.cell)) is None:
            return
        tiles = sight.lying(loose.tile, row)
        finished = bool(self._brush.gallery.painting(int(tiles.kinds[0])).models)
        if self._loosed != (shot := (sight.stamp, loose, onto, finished, self._brush.plain)):
            self._loosed = shot
            self._loose_box = box_round(sight, np.array([row]), onto[2:], loose.grown)
            (x, y, _, _) = placing_for(sight.chart.size)
            shift = sight.middles[row] * (1 - loose.grown)
            placing = x * loose.grown, y * loose.grown, x * shift.real, y * shift.imag
            with self._loose.drawing(onto[2:], None, self._loose_box):
                at_once(Scenery(self._brush, sight.chart, tiles, placing).drawing(soil=False))
                self._outline(sight, tiles, placing, loose.outline, 0, 1)
        self._brush.painter.lay(self._loose, onto, self._loose_box, loose.opacity)

    def chips(self, sight: Sight, onto: Box) -> None:
        GL.glViewport(*onto)
        self._brush.chips(list(sight.chips.values()), placing_for(sight.chart.size))

    def release(self) -> None:
        self._veil.release()
        self._loose.release()

    def _outline(
        self,
        sight: Sight,
        cells: Cells,
        placing: Placing,
        color: Color,
        filling: float,
        opacity: float,
    ) -> None:
        mesh = ground_of(sight.chart, sight.chart.polygon, cells, bordered=True)
        look = {"color": color, "filling": filling, "opacity": opacity}
        self._brush.ground(mesh, placing, "mark.frag", "", True, **look)

    def _draw_veil(self, sight: Sight, lit: LitRegions, size: Size, draft: bool) -> None:
        brush = self._brush
        chart = sight.chart
        numbers = sight.numbers
        known = np.minimum(numbers, len(lit.regions) - 1)  # Cells may have been met since.
        values = (lit.regions[known] | lit.half[known] << REGIONS) * (known == numbers)
        tiles = sight.cells._replace(values=values).only(
            (values > 0) & (sight.cells.kinds != EMPTY)
        )
        veil = (*(each * lit.darkness for each in _NIGHT), lit.darkness)
        placing = placing_for(chart.size)
        brush.atlas.load(set(tiles.kinds.tolist()))
        with self._veil.drawing(size, None):
            GL.glClearColor(*veil)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
            ground = ground_of(chart, chart.polygon, tiles)
            brush.ground(ground, placing, "veil.glsl veil_ground.frag", veil=veil, glow=_GLOW)
            if not (draft or brush.plain):
                largest = tiles.only(np.argsort(-tiles.scales)[:_MOST_UNVEILED])
                footing = footing_of(
                    chart, brush.gallery, largest.only(largest.scales >= BUILT_FROM)
                )
                brush.props(
                    footing, footing.batches, placing, "veil.glsl veil_prop.frag", veil=veil
                )
