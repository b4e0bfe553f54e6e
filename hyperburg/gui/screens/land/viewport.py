"""A surface in a rectangle of the window: its charts, and where their camera goes."""

from collections.abc import Sequence
from typing import Any

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.charts.chart import glided
from hyperburg.graphics.scene.land.sight import Sight, stamp_of
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.gui.screens.tile_game.camera_director import SavedPose
from hyperburg.gui.widgets.actions import Drag
from hyperburg.gui.widgets.rect import Point, Rect

_DRIFT = 30
"""A planet's speed behind the result, in points a second."""


class LandViewport:
    """A stage and its charts. It is the surfaces' `Camera` too."""

    turns = False

    def __init__(self, position: Position, saved: dict[str, Any]) -> None:
        self.stage = LandStage(position)
        self.charts = charts_of(self.stage)
        self.chart = next((c for c in self.charts if c.name == saved.get("view")), self.charts[0])
        self.rect = Rect(0, 0, *self.chart.size)
        self.pulled: complex | None = None
        """The point of the chart that a drag holds."""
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

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for chart in self.charts:
            chart.size = max(rect.width, 1), max(rect.height, 1)

    def show(self, position: Position) -> None:
        """Follow the game to a new turn."""
        self.stage.show(position)
        self.chart.catch_up()

    def choose(self, number: int) -> None:
        """Change to another chart, if there is one of this number."""
        if number < len(self.charts) and self.charts[number] is not self.chart:
            self.chart = self.charts[number]
            self.chart.catch_up()
            if self.chart.shows_all:
                self.chart.frame_field()
                self.chart.arrive()

    def advance(self, seconds: float) -> bool:
        """Glide on. Returns whether the camera has moved."""
        if not self._nudge:
            return self.chart.advance(seconds)
        step = self._nudge * (glided(seconds) if abs(self._nudge) > 2 else 1)
        self._nudge -= step
        self.chart.drag(0j, step)
        return True

    # The camera.

    @property
    def shows_all(self) -> bool:
        return self.chart.shows_all

    def pose(self) -> SavedPose:
        return {"view": self.chart.name, "camera": self.chart.state()}

    def restore(self, pose: SavedPose) -> bool:
        return pose.get("view") == self.chart.name and self.chart.restore(pose.get("camera"))

    def arrive(self) -> None:
        self.chart.arrive()

    def frame(self, asked: bool) -> None:
        self._nudge = 0j
        self.chart.frame_field(whole=asked)

    def keep_in_frame(self) -> None:
        self.chart.keep_in_frame()

    def shows(self, cell: Cell) -> bool:
        return self.sight.shows(cell, self.chart.readable) and not self.chart.is_gliding

    def go_to(self, cells: Sequence[Cell]) -> None:
        if len(numbers := self.stage.numbers_of(cells)):
            self._nudge = 0j
            self.chart.glide_to(numbers)

    def turn_to(self, cell: Cell) -> None:
        """Do nothing, since no tile on a surface hides another."""

    def close_in(self, cell: Cell) -> None:
        self.stage.meet_round(cell)
        self.chart.catch_up()
        if not self.sight.shows(cell, self.chart.claimable, wholly=True):
            self.chart.close_in(self.stage.tree.numbers[cell])

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        self.go_to(cells)

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        before = self.in_chart(start) if self.pulled is None else self.pulled
        self.pulled = before + complex(by[0], -by[1])
        if kind is Drag.ZOOM:
            self.zoom(start, -by[1] / 30)
            self.chart.arrive()
        else:
            self.chart.drag(before, self.pulled)

    def drop(self) -> None:
        self.pulled = None

    def zoom(self, point: Point, steps: float) -> None:
        self.chart.zoom(self.in_chart(point), steps)

    def nudge(self, direction: tuple[int, int], kind: Drag) -> None:
        self._nudge -= complex(*direction).conjugate() * min(self.chart.size) / 8

    def drift(self, seconds: float) -> bool:
        if self.chart.is_solid and not self.chart.is_gliding:
            self.chart.drag(0j, complex(_DRIFT * seconds))
        return True
