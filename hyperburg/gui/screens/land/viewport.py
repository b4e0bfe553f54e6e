"""A surface in a rectangle of the window. The parts of the view share this state."""

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.rim import Area
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells, stamp_of
from hyperburg.gui.screens.tile_game.board_view import Highlight
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.excerpt import Excerpt

_ROOM_FOR_PANELS = 200
"""In a wide enough window, the board keeps clear of the scores and the inset on its left."""


class LandViewport:
    """A stage, its charts, the chart that is shown, and what that chart is asked to show."""

    def __init__(self, position: Position, chart_name: object) -> None:
        self.stage = LandStage(position)
        self.charts = charts_of(self.stage)
        self.chart = next((each for each in self.charts if each.name == chart_name), self.charts[0])
        self.rect = Rect(0, 0, *self.chart.size)
        self.viewer: int | None = None
        self.close_up: Excerpt | None = None
        self.highlight = Highlight()
        """What was painted over the board in the last frame."""
        self.panels: list[Rect] = []
        """The panels that lie over the board along its sides."""
        self._visible = VisibleCells(self.chart)

    @property
    def visible(self) -> VisibleCells:
        """The `VisibleCells` of the picture now: which cells it shows, where, and how large.

        A tile that is still flying is not yet on its cell.
        """
        tile = self.highlight.tile
        hidden = tile.cell if tile and tile.flight > 0 else None
        if self._visible.stamp != stamp_of(self.chart, hidden):
            self._visible = VisibleCells(self.chart, hidden=hidden)
        return self._visible

    def to_window(self, point: complex) -> Point:
        """Convert a point of the chart's picture, a complex number with y up, to the window."""
        x, y = self.rect.middle
        return x + self.chart.shift + point.real, y - point.imag

    def to_picture(self, point: Point) -> complex:
        """Convert a point of the window to the chart's picture, as a complex number with y up."""
        x, y = self.rect.middle
        return complex(point[0] - x - self.chart.shift, y - point[1])

    def area_of(self, rect: Rect) -> Area:
        """Return a window rectangle's lower left and upper right corners in the chart's picture."""
        return self.to_picture((rect.x, rect.bottom)), self.to_picture((rect.right, rect.y))

    def shows(self, cell: Cell, min_prominence: float) -> bool:
        """Return whether a cell is in the picture, large enough, and not under a panel.

        On a globe, `min_prominence` is how squarely it must face the viewer.
        """
        visible = self.visible
        row = visible.row_of(cell, min_prominence)
        if row is None or not self.chart.contains(visible.middles[row], 0.3 * visible.sizes[row]):
            return False
        middle = self.to_window(visible.middles[row])
        return not any(panel.contains(middle) for panel in self.panels)

    def is_readable(self, cell: Cell) -> bool:
        """Return whether a player can see a cell, and tell what its tile shows."""
        return self.shows(cell, self.chart.min_readable)

    def place(self, rect: Rect) -> None:
        """Set the picture's rectangle in the window, and give each chart that size.

        A chart that is not wide is also shifted to the right, to leave any spare width to the
        panels.
        """
        self.rect = rect
        for chart in self.charts:
            chart.size = max(rect.width, 1), max(rect.height, 1)
            spare_width = min(max(rect.width - rect.height, 0), _ROOM_FOR_PANELS)
            chart.shift = 0 if chart.is_wide else spare_width / 2

    def show(self, position: Position, viewer: int) -> None:
        """Update the tiles and chips to a position, with the chips of `viewer` standing out."""
        self.viewer = viewer
        self.stage.show(position)
        self.chart.follow_stage()
