"""A surface in a rectangle of the window: its charts, and where their camera goes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.charts.chart import glided
from hyperburg.graphics.scene.land.sight import Sight, stamp_of
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.gui.widgets.rect import Point, Rect

_TRIPS_REMEMBERED = 20


class LandViewport:
    """A stage and its charts.

    While it is `following`, the camera looks after itself; any move by the player ends that.
    """

    def __init__(self, position: Position, saved: dict[str, Any]) -> None:
        self.stage = LandStage(position)
        self.charts = charts_of(self.stage)
        self.chart = next((c for c in self.charts if c.name == saved.get("view")), self.charts[0])
        self.rect = Rect(0, 0, *self.chart.size)
        self._unframed = not self.chart.restore(saved.get("camera"))
        self.chart.arrive()
        self.following = self._unframed or saved.get("following") is not False
        self._trips: list[tuple[list[float], bool]] = []
        """Where the camera was before each trip, and whether it was following."""
        self._before_closing_in: list[float] | None = None
        self._revealing = False
        self._nudge = 0j
        self._sight = Sight(self.chart)

    @property
    def sight(self) -> Sight:
        if self._sight.stamp != stamp_of(self.chart):
            self._sight = Sight(self.chart)
        return self._sight

    def in_window(self, point: complex) -> Point:
        x, y = self.rect.middle
        return x + point.real, y - point.imag

    def in_chart(self, point: Point) -> complex:
        x, y = self.rect.middle
        return complex(point[0] - x, y - point[1])

    def state(self) -> dict[str, Any]:
        camera = self._before_closing_in or self.chart.state()
        return {"view": self.chart.name, "camera": camera, "following": self.following}

    def place(self, rect: Rect) -> None:
        if rect != self.rect or self._unframed:
            self.rect = rect
            for chart in self.charts:
                chart.size = max(rect.width, 1), max(rect.height, 1)
            if self._unframed:
                self._unframed = False
                self._frame_newest()
                self.chart.arrive()
            elif self.following:
                self.chart.keep_in_frame()

    def show(self, position: Position) -> None:
        """Follow the game to a new turn."""
        if position is not self.stage.position and not self.chart.shows_all:
            self.following = True  # A review has begun or ended.
        self._revealing = False
        self.stage.show(position)
        self.chart.catch_up()
        self.close_in(None)
        if self.following:
            self.chart.keep_in_frame()

    def choose(self, number: int) -> None:
        """Change to another chart, if there is one of this number."""
        if number < len(self.charts) and self.charts[number] is not self.chart:
            self.chart = self.charts[number]
            self._trips = []
            self._before_closing_in = None
            self.chart.catch_up()
            if self.chart.shows_all:
                self.chart.frame_field()
                self.chart.arrive()
                self.following = True

    def advance(self, seconds: float) -> bool:
        """Glide on. Returns whether the camera has moved."""
        if not self._nudge:
            return self.chart.advance(seconds)
        step = self._nudge * (glided(seconds) if abs(self._nudge) > 2 else 1)
        self._nudge -= step
        self.chart.drag(0j, step)
        return True

    # What the player asks for.

    def drag(self, start: complex, end: complex) -> None:
        self._take_over()
        self.chart.drag(start, end)

    def nudge(self, way: complex) -> None:
        """Glide a step, as if the picture were dragged the other way."""
        self._take_over()
        self._nudge -= way * min(self.chart.size) / 8

    def zoom(self, point: complex, steps: float) -> None:
        self._take_over()
        self.chart.zoom(point, steps)

    def frame_field(self) -> None:
        self._set_out()
        self.chart.frame_field(whole=True)
        self.following = True

    def go_to(self, cells: Sequence[Cell]) -> None:
        """Make a trip, from which `go_back` returns."""
        if len(numbers := self.stage.numbers_of(cells)):
            self._set_out()
            self.chart.glide_to(numbers)

    @property
    def can_go_back(self) -> bool:
        return bool(self._trips)

    def go_back(self) -> None:
        """Return to where the last trip began, or the one before if those tiles are gone."""
        self._take_over()
        while self._trips:
            camera, following = self._trips.pop()
            if self.chart.restore(camera):
                self.following = following
                return

    def _set_out(self) -> None:
        self._trips = [*self._trips[-_TRIPS_REMEMBERED:], (self.chart.state(), self.following)]
        self._take_over()
        self._nudge = 0j

    def _take_over(self) -> None:
        self.following = False
        self._revealing = False
        self._before_closing_in = None

    # What the game asks for.

    def shows(self, cell: Cell) -> bool:
        """Whether a cell is in the picture, and large enough to build on."""
        return self.sight.shows(cell, self.chart.readable)

    def reveal(self, cell: Cell) -> None:
        """Go to a cell unless it shows already. The player has not taken over by that."""
        if not self.shows(cell) or self.chart.is_gliding:
            following = self.following
            trips = self._trips
            again = self._revealing
            self.go_to([cell])
            # Stepping from cell to cell is one trip, so that one Back undoes it all.
            self._trips = trips if again else self._trips
            self.following = following
            self._revealing = True

    def reveal_any(self, cells: Sequence[Cell]) -> None:
        """Go to the nearest of some cells, unless one shows already."""
        sight = self.sight
        chart = self.chart
        numbers = self.stage.numbers_of(cells)
        if len(numbers) and not sight.inside[sight.rows_of(numbers, chart.readable / 2)].any():
            near = sight.numbers[sight.rows_of(numbers)].tolist() or numbers[:50].tolist()
            nearest = min(near, key=lambda number: chart.way_to(number).steps)
            self.reveal(self.stage.tree.cells[nearest])

    def close_in(self, cell: Cell | None) -> None:
        """Enlarge the tile that is down. Only a chart that shows all goes back afterwards."""
        chart = self.chart
        before = self._before_closing_in
        if cell is None:
            self._before_closing_in = None
            if before:
                chart.restore(before)
            return
        self.stage.meet_round(cell)
        chart.catch_up()
        if not self.sight.shows(cell, chart.claimable, wholly=True):
            if chart.shows_all:
                self._before_closing_in = before or chart.state()
            else:
                self._set_out()
            chart.close_in(self.stage.tree.numbers[cell])

    def frame_at_once(self, cells: Sequence[Cell]) -> None:
        self._unframed = False
        self._take_over()
        self.chart.glide_to(self.stage.numbers_of(cells))
        self.chart.arrive()

    def _frame_newest(self) -> None:
        """A game that has no camera yet opens on its newest tile."""
        self.chart.frame_field()
        self.chart.arrive()
        if not self.shows(self.stage.tree.cells[self.stage.laid[-1]]):
            self.chart.glide_to(np.array(self.stage.laid[-1:]))
