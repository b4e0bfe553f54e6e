"""The surfaces' `Camera`, which turns the director's requests into moves of the shown chart."""

from collections.abc import Sequence

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.charts.chart import CLAIMING_SIZE, glide_share
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.gui.screens.land.excerpts import frame_close_up
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.tile_game.camera_director import SavedPose
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Point

_DRAG_PER_ZOOM_STEP = 30
_NUDGES_ACROSS_PICTURE = 8


class LandCamera:
    """Moves the camera of whichever chart the viewport shows."""

    turns = False

    def __init__(self, viewport: LandViewport) -> None:
        self._viewport = viewport
        self._drag_point: complex | None = None
        self._nudge_left = 0j
        """How far the arrow keys have still to move the picture."""
        self._zoom_before_claim: float | None = None

    @property
    def shows_all(self) -> bool:
        """Whether the chart that is shown can have the whole board in sight."""
        return self._viewport.chart.can_show_everything

    @property
    def dragging(self) -> bool:
        """Whether a drag has begun, and has not been dropped yet."""
        return self._drag_point is not None

    def advance(self, seconds: float) -> bool:
        """Move a gliding camera on by some time. Returns whether the camera moved."""
        chart = self._viewport.chart
        if not self._nudge_left:
            return chart.advance(seconds)
        step = self._nudge_left * (glide_share(seconds) if abs(self._nudge_left) > 2 else 1)
        self._nudge_left -= step
        chart.drag(0j, step)
        return True

    def choose_chart(self, index: int) -> None:
        """Switch to another layout of the surface, such as the band, by its index, if it exists."""
        viewport = self._viewport
        if index >= len(viewport.charts) or viewport.charts[index] is viewport.chart:
            return
        self.end_close_in()
        viewport.chart = viewport.charts[index]
        viewport.chart.follow_stage()
        if viewport.close_up or self.shows_all:
            self.frame(asked=False)
            self.arrive()

    def pose(self) -> SavedPose:
        """Return a dict with the chart's name and the state where its glide ends, to be saved."""
        chart = self._viewport.chart
        return {"view": chart.name, "camera": chart.state()}

    def restore(self, pose: SavedPose) -> bool:
        """Start gliding to a saved pose. Returns False if it is damaged, or of another chart."""
        chart = self._viewport.chart
        if pose.get("view", chart.name) != chart.name or not chart.restore(pose.get("camera")):
            return False
        self._forget_earlier_moves()
        return True

    def arrive(self) -> None:
        """Jump the camera at once to where it is gliding."""
        self._viewport.chart.finish_glide()

    def frame(self, asked: bool) -> None:
        """Glide to fit the close-up or the board into the picture.

        Unless the player `asked`, a curved surface shows the place where the viewer is building.
        """
        viewport = self._viewport
        self._forget_earlier_moves()
        if viewport.close_up:
            frame_close_up(viewport.chart, viewport.close_up)
            return
        viewport.chart.frame_board(whole=asked)
        if not (asked or self.shows_all):
            self._go_where_viewer_builds()

    def _go_where_viewer_builds(self) -> None:
        """Glide to the most crowded place beside a chip of the viewer's, unless one is in sight.

        Farmers do not count, since a meadow cannot be finished.
        """
        stage = self._viewport.stage
        feature_under = stage.position.features.under
        own = [chip for chip in stage.chips if chip.player == self._viewport.viewer]
        cells = {chip.cell for chip in own if feature_under(chip).kind.complete}
        visible = self._visible_after_glide()
        if cells and not any(visible.shows(cell, visible.chart.min_readable) for cell in cells):
            beside = [other for cell in sorted(cells) for other, _ in stage.surface.sides(cell)]
            candidates = stage.numbers_of([*sorted(cells), *beside])
            busiest = stage.most_central(np.array(stage.laid), candidates)
            self.go_to([stage.tree.cells[busiest]])

    def keep_in_frame(self) -> None:
        """Refit a flat board that has outgrown the picture, or become too small in it.

        This does nothing in a close-up.
        """
        if not self._viewport.close_up:
            self._viewport.chart.keep_board_in_frame()

    def shows(self, cell: Cell) -> bool:
        """Return whether a cell will be in the picture and readable, once the camera rests."""
        return self._visible_after_glide().shows(cell, self._viewport.chart.min_readable)

    def go_to(self, cells: Sequence[Cell]) -> None:
        """Start gliding to some cells. Cells that the stage does not know are left out."""
        numbers = self._viewport.stage.numbers_of(cells)
        if len(numbers):
            self._nudge_left = 0j
            self._viewport.chart.glide_to(numbers)

    def turn_to(self, cell: Cell) -> None:
        """Do nothing, since no tile on a surface hides another."""

    def close_in(self, cell: Cell) -> None:
        """Zoom in on a cell unless it is large enough, and remember the zoom for `end_close_in`."""
        stage = self._viewport.stage
        chart = self._viewport.chart
        stage.add_cells_around(cell)  # The tile's gaps may be shown.
        chart.follow_stage()
        visible = self._visible_after_glide()
        row = visible.row_of(cell)
        is_large = row is not None and visible.sizes[row] >= 0.93 * CLAIMING_SIZE
        if is_large and visible.shows(cell, chart.min_readable, wholly=True):
            return
        if self._zoom_before_claim is None:
            self._zoom_before_claim = chart.zoom_goal
        chart.close_in(stage.tree.numbers[cell])

    def end_close_in(self) -> None:
        """Return to the zoom that a curved surface had before `close_in`, if it was called."""
        if self._zoom_before_claim is not None:
            self._viewport.chart.zoom_goal = self._zoom_before_claim
            self._zoom_before_claim = None

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """Glide to some cells. `swing` is ignored, since a surface is seen from only one side."""
        self.go_to(cells)

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """Slide the ground with the pointer, or zoom at once, by one step of a drag."""
        viewport = self._viewport
        before = viewport.to_picture(start) if self._drag_point is None else self._drag_point
        self._drag_point = before + complex(by[0], -by[1])
        if kind is Drag.ZOOM:
            self.zoom(start, -by[1] / _DRAG_PER_ZOOM_STEP)
            self.arrive()
        else:
            viewport.chart.drag(before, self._drag_point)

    def drop(self) -> None:
        """End a drag."""
        self._drag_point = None

    def zoom(self, point: Point, steps: float) -> None:
        """Start zooming about a point of the window. `end_close_in` then leaves this zoom alone."""
        self._zoom_before_claim = None
        self._viewport.chart.zoom(self._viewport.to_picture(point), steps)

    def nudge(self, direction: tuple[int, int], kind: Drag) -> None:
        """Start panning by one step of an arrow key, right and down. `kind` is ignored."""
        right, down = direction
        step = min(self._viewport.chart.size) / _NUDGES_ACROSS_PICTURE
        self._nudge_left -= complex(right, -down) * step

    def _forget_earlier_moves(self) -> None:
        """Cancel any panning by the arrow keys, and forget the zoom from before `close_in`."""
        self._nudge_left = 0j
        self._zoom_before_claim = None

    def _visible_after_glide(self) -> VisibleCells:
        """Return the `VisibleCells` that the picture will have once the camera has come to rest."""
        chart = self._viewport.chart
        if not chart.is_gliding:
            return self._viewport.visible
        arrived = chart.copy()
        arrived.finish_glide()
        return VisibleCells(arrived, min_size=10)
