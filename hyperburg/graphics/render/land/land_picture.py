"""The picture of a surface's tiles, which is drawn again only when they or the camera change."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from hyperburg.graphics.render.canvas import Box, Canvas, Size, clipped
from hyperburg.graphics.render.land.renderer import LandRenderer, clip_transform_for
from hyperburg.graphics.render.land.tile_drawer import TileDrawer
from hyperburg.graphics.render.refining import Job, ProgressiveRenderer, Steps
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.meshes import PlacedCells, border_points, ground_mesh
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.stage import EMPTY
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.palette import BACKGROUND

# A draft leaves out the cells that shrink below these sizes.
_MIN_DRAFT_TILE_SIZE = 5
_MIN_DRAFT_GRID_SIZE = 12

_PROP_OVERHANG = 0.45
"""Props can rise over their cell's border by this share of the cell's size."""


class _LandViewpoint(NamedTuple):
    """The camera that a picture is seen from, and the picture's size in pixels."""

    camera: Hashable
    size: Size


def pixel_box(
    visible: VisibleCells, rows: Numbers, size: Size, scale: float = 1, shift: complex = 0j
) -> Box:
    """Return the box of pixels that some cells and their houses can touch in a picture.

    `rows` index `visible`. `scale` and `shift` allow for cells that are drawn enlarged or moved.
    The box is all zeros if no cell is in the picture.
    """
    if not len(rows):
        return 0, 0, 0, 0
    chart = visible.chart
    cells = visible.cells.select(rows)
    borders = chart.project(cells.frames[:, None], border_points(chart.polygon, 4))
    points = borders[..., :2].reshape(-1, 2) + np.array([shift.real + chart.shift, shift.imag])
    margin = cells.scales.max() * (_PROP_OVERHANG + (scale - 1) * chart.reach)
    corners = np.array([points.min(axis=0) - margin, points.max(axis=0) + margin])
    (left, bottom), (right, top) = ((corners / chart.size + 0.5) * size).astype(int).tolist()
    box = clipped((left, bottom, right - left, top - bottom), size)
    return box if min(box[2:]) > 0 else (0, 0, 0, 0)


def grid_mesh(chart: Chart, min_size: float, coarseness: float = 1) -> Geometry:
    """Return the mesh of the empty grid, without the cells that are smaller than `min_size`."""
    cells = PlacedCells.without_tiles(chart, chart.grid_frames(min_size))
    return ground_mesh(chart, chart.polygon, cells, coarseness=coarseness, with_borders=True)


def draw_grid(renderer: LandRenderer, chart: Chart, grid: Geometry) -> None:
    """Draw the mesh of a chart's empty cells on the bound canvas, behind any tiles."""
    transform = clip_transform_for(chart.size, chart.shift)
    if chart.is_solid:
        renderer.draw_ground(grid, transform, "grid.frag", brightness=1.6)
    else:
        renderer.draw_ground(grid, transform, "grid.frag", brightness=1, depth_offset=60)


def draw_backdrop(renderer: LandRenderer, chart: Chart, grid: Geometry) -> None:
    """Draw what lies behind the tiles: the empty grid, and the glow of the world's border."""
    draw_grid(renderer, chart, grid)
    border = chart.outline()
    if border is not None:
        renderer.draw_glow(border, chart.is_solid, clip_transform_for(chart.size, chart.shift))


class LandPicture:
    """The empty grid, the tiles and the world's border. `LandOverlay` draws the rest over it."""

    def __init__(self, renderer: LandRenderer) -> None:
        self._renderer = renderer
        self._progress = ProgressiveRenderer(renderer.painter)
        self._shadows = Canvas(smooth=False, filtered=True)
        self._drawn_stamp: Hashable = None
        self._drawn_look: Hashable = None
        self._drawn_tiles: Numbers = np.zeros(0, np.intp)
        self._seconds = 0.0
        self._drawing: Callable[[], Steps] | None = None
        """Returns the steps that draw the last job's fine picture, at the time `_seconds`."""
        self.canvas = self._progress.fine

    @property
    def unfinished(self) -> bool:
        """Whether the picture is still a draft."""
        return self._progress.unfinished

    @property
    def wants_motion(self) -> bool:
        """Whether the picture shows things that move, and this computer can draw them moving."""
        return not self._renderer.plain and self._progress.wants_motion

    @property
    def has_news(self) -> bool:
        """Whether `show` has a better picture than it showed last."""
        return self._progress.has_news

    def refine(self) -> bool:
        """Work on the fine picture for a moment, if the camera rests. Return whether it did."""
        return self._progress.refine()

    def update(self, visible: VisibleCells, size: Size, seconds: float = 0) -> None:
        """Do one frame's work on the off-screen picture of the tiles, which `show` then draws.

        If nothing has changed, the fine picture is worked on. If only `seconds`, the world's time,
        has, a quick computer draws the next frame of animation. Any other change starts a new
        picture.
        """
        chart = visible.chart
        viewpoint = _LandViewpoint((chart.name, chart.stamp), size)
        paintings = self._renderer.paintings
        sketches = frozenset(kind for kind in visible.kinds if not paintings.painting(kind).models)
        look = viewpoint, sketches, self._renderer.plain
        changed = self._changed_cells(visible)
        is_unchanged = look == self._drawn_look and not len(changed)
        if is_unchanged and seconds == self._seconds:
            self._progress.refine()
            return
        self._seconds = seconds
        if is_unchanged and self._drawing and self._progress.can_animate:
            self._progress.animate(self._drawing())
            return
        self._drawn_look = look
        # Only the changed tiles are drafted, since a draft of everything would flicker.
        patch = pixel_box(visible, visible.rows_of(changed), size)
        self._progress.start(viewpoint, self._job(visible, size, patch))

    def show(self, onto: Box) -> None:
        """Copy the best picture so far to a box of the bound framebuffer."""
        self._progress.show(onto, 1, BACKGROUND)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._progress.release()
        self._shadows.release()

    def _changed_cells(self, visible: VisibleCells) -> Numbers:
        """Return the numbers of the cells whose tiles have changed since this was last called."""
        stage = visible.stage
        if self._drawn_stamp == (stage.revision, visible.hidden):
            return np.zeros(0, np.intp)
        self._drawn_stamp = stage.revision, visible.hidden
        tiles = np.where(
            stage.kinds == EMPTY, EMPTY, stage.kinds * stage.polygon.edges + stage.turns
        )
        if visible.hidden is not None:
            tiles[stage.numbers_of([visible.hidden])] = EMPTY
        before = np.full(len(tiles), EMPTY)
        before[: len(self._drawn_tiles)] = self._drawn_tiles
        self._drawn_tiles = tiles
        return np.flatnonzero(tiles != before)

    def _job(self, visible: VisibleCells, size: Size, patch: Box | None) -> Job:
        """Return the `Job` that paints the visible cells, and keep its drawing for animation."""
        drawer = self._drawer(visible, visible.tiles)
        shadows = drawer.cast_shadows(self._shadows, size)
        grid = cache(partial(grid_mesh, visible.chart, 1.5 * visible.min_size))
        self._drawing = partial(self._draw, visible.chart, grid, drawer)
        return Job(partial(self._draw_draft, visible), shadows, self._drawing, patch)

    def _drawer(self, visible: VisibleCells, tiles: PlacedCells) -> TileDrawer:
        """Return a drawer for some of the visible tiles."""
        chart = visible.chart
        return TileDrawer(self._renderer, chart, tiles, clip_transform_for(chart.size, chart.shift))

    def _draw(self, chart: Chart, grid: Callable[[], Geometry], drawer: TileDrawer) -> Steps:
        """Yield steps that draw the fine picture: the backdrop, and then the tiles."""
        draw_backdrop(self._renderer, chart, grid())
        yield
        yield from drawer.draw(seconds=self._seconds)

    def _draw_draft(self, visible: VisibleCells, scale: float) -> None:
        """Draw the quick draft, without the cells that are too small to matter."""
        chart = visible.chart
        tiles = visible.tiles
        if not chart.can_show_everything:
            tiles = tiles.select(tiles.scales * chart.reach >= _MIN_DRAFT_TILE_SIZE)
        self._drawer(visible, tiles).draw_draft()
        draw_backdrop(self._renderer, chart, grid_mesh(chart, _MIN_DRAFT_GRID_SIZE, coarseness=1.5))
