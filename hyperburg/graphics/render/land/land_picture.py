"""The picture of a surface's tiles, drawn again only when they or the camera change."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.render.canvas import Box, Canvas, Size, clipped
from hyperburg.graphics.render.land.brush import LandBrush, placing_for
from hyperburg.graphics.render.land.scenery import Scenery
from hyperburg.graphics.render.refining import Job, ProgressiveRenderer, Steps
from hyperburg.graphics.scene.land.meshes import Cells, border_of, ground_of
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.palette import BACKGROUND

_DRAFT_TILES_FROM = 5
_DRAFT_GRID_FROM = 12
"""A draft leaves out the cells that shrink below these sizes."""


class _Outlook(NamedTuple):
    """What the picture is seen from."""

    camera: Hashable
    size: Size


def box_round(sight: Sight, rows: Numbers, size: Size, grown: float = 1) -> Box:
    """The pixels that some cells and their props can touch."""
    if not len(rows):
        return 0, 0, 0, 0
    chart = sight.chart
    cells = sight.cells.only(rows)
    border = border_of(chart.polygon, 4)
    points = chart.project(cells.frames[:, None], border)[..., :2].reshape(-1, 2)
    margin = cells.scales.max() * (0.45 + grown - 1)
    ends = np.array([points.min(axis=0) - margin, points.max(axis=0) + margin])
    low, high = ((ends / chart.size + 0.5) * size).astype(int).tolist()
    left, bottom, width, height = clipped(
        (low[0], low[1], high[0] - low[0], high[1] - low[1]), size
    )
    return (left, bottom, width, height) if min(width, height) > 0 else (0, 0, 0, 0)


class LandPicture:
    """The bare grid, the tiles and the world's border. Marks and chips are drawn over it."""

    def __init__(self, brush: LandBrush) -> None:
        self._brush = brush
        self._refinery = ProgressiveRenderer(brush.painter)
        self._shadows = Canvas(smooth=False, filtered=True)
        self._shot: Hashable = None
        self._laid: list[int] = []
        self.canvas = self._refinery.fine

    @property
    def unfinished(self) -> bool:
        """Whether it is still a draft."""
        return self._refinery.unfinished

    @property
    def has_news(self) -> bool:
        """Whether `lay` has something better to show than it last had."""
        return self._refinery.has_news

    def refine(self) -> bool:
        """Do a slice of the work that `follow` has begun, if one is due. Returns whether it was."""
        return self._refinery.carry_on()

    def follow(self, sight: Sight, size: Size) -> None:
        """Do one frame's work toward the picture. `lay` then shows the best that there is."""
        chart = sight.chart
        gallery = self._brush.gallery
        outlook = _Outlook((chart.name, chart.stamp), size)
        sketches = frozenset(kind for kind in sight.kinds if not gallery.painting(kind).models)
        if (shot := (outlook, chart.stage.revision, sketches, self._brush.plain)) == self._shot:
            self._refinery.carry_on()
        else:
            self._shot = shot
            self._refinery.start(outlook, self._job(sight, size))

    def paint(self, sight: Sight, size: Size) -> None:
        """Bring `canvas` up to date at once, however long that takes."""
        for kind in sight.kinds:
            self._brush.gallery.painting(kind).finish()
        self._refinery.paint_whole(_Outlook(sight.stamp, size), self._job(sight, size))

    def lay(self, onto: Box) -> None:
        self._refinery.lay(onto, 1, BACKGROUND)

    def release(self) -> None:
        self._refinery.release()
        self._shadows.release()

    def _job(self, sight: Sight, size: Size) -> Job:
        laid = sight.chart.stage.laid
        before = self._laid
        patch = None
        if laid[: len(before)] == before:  # Tiles were only laid: a draft of all would flicker.
            patch = box_round(sight, sight.rows_of(np.array(laid[len(before) :], np.intp)), size)
        if laid != before:
            self._laid = laid.copy()
        scenery = self._scenery(sight, sight.tiles)
        shadows = scenery.casting_shadows(self._shadows, size)
        return Job(partial(self._draft, sight), shadows, self._drawing(sight, scenery), patch)

    def _scenery(self, sight: Sight, tiles: Cells) -> Scenery:
        return Scenery(self._brush, sight.chart, tiles, placing_for(sight.chart.size))

    def _drawing(self, sight: Sight, scenery: Scenery) -> Steps:
        self._surroundings(sight, sight.least * 1.5, 1)
        yield
        yield from scenery.drawing()

    def _draft(self, sight: Sight, scale: float) -> None:
        tiles = sight.tiles
        least = 0 if sight.chart.shows_all else _DRAFT_TILES_FROM
        self._scenery(sight, tiles.only(tiles.scales * sight.chart.reach >= least)).draft()
        self._surroundings(sight, _DRAFT_GRID_FROM, 1.5)

    def _surroundings(self, sight: Sight, least: float, coarseness: float) -> None:
        chart = sight.chart
        placing = placing_for(chart.size)
        cells = Cells.bare(chart, chart.vacant(least))
        grid = ground_of(chart, chart.polygon, cells, coarseness=coarseness, bordered=True)
        solid = (
            {"behind": 0.3, "brightness": 1.6}
            if chart.is_solid
            else {"behind": 60, "brightness": 1}
        )
        self._brush.ground(grid, placing, "vacant.frag", **solid)
        if (border := chart.outline()) is not None:
            self._brush.glow(border, chart.is_solid, placing)
