"""The surfaces' `FieldView`, put together from the viewport, the pictures and the pointers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import Any

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.land.brush import LandBrush
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.land.layers import Layers
from hyperburg.gui.screens.land.locator import LandLocator, LandPicker
from hyperburg.gui.screens.land.pointer_signs import SIDE, draw_pointers
from hyperburg.gui.screens.land.pointers import Pointers
from hyperburg.gui.screens.land.tile_in_hand import LandCompass, LandInHand
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.tile_game.field_view import Dimming, Highlight
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import ARROWS, SHIFTED_ARROWS, VIEW_KEYS, Action, Drag, Press
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.choices import cells_fitted_by
from hyperburg.play.advice.history import last_tiles
from hyperburg.play.hand import Hand
from hyperburg.storage.settings import Settings

_STEPS = ARROWS | SHIFTED_ARROWS
_ZOOMS = {Action.ZOOM_OUT: ("zoom out", "−", -1.5), Action.ZOOM_IN: ("zoom in", "+", 1.5)}
_PAINTING_SECONDS = 0.04
_IDLE_PAINTING_SECONDS = 0.008
"""How long a frame may paint tiles that are in sight, and an idle tick those that are to come."""
_DRIFT = 30
"""A planet's speed behind the result, in points a second."""


class LandView:
    """Any surface that has charts. `hand` gives the move in the making, if a person has one."""

    how_to_place = "click a marked cell"

    def __init__(
        self,
        painter: Painter,
        settings: Settings,
        position: Position,
        saved: dict[str, Any],
        hand: Callable[[], Hand | None],
    ) -> None:
        self._settings = settings
        self._hand = hand
        self.viewport = viewport = LandViewport(position, saved)
        self._brush = LandBrush(painter, viewport.stage.gallery)
        self._compass = LandCompass(viewport)
        self.pointers = Pointers(viewport, hand)
        self.locator = LandLocator(viewport, hand, self.pointers)
        self.picker = LandPicker(viewport)
        self.tile_in_hand = LandInHand(self._brush, settings, self._compass, hand)
        self.layers = Layers(self._brush, viewport)
        self._covers: list[Rect] = []
        self._lit: Sequence[Feature] = ()
        """What is looked at. Only `paint` is told, so the pointers follow a frame later."""
        self._lit_drawn: Sequence[Feature] = ()
        self._pulled: complex | None = None
        self._moved = self._begun = False

    def follow(self, position: Position, continued: Iterable[Feature]) -> None:
        viewport = self.viewport
        hand = self._hand()
        viewport.show(position)
        last = last_tiles(position)
        fitted = cells_fitted_by(position, hand.tile) if hand else []
        self.layers.marked = viewport.stage.numbers_of(fitted)
        self.pointers.follow(fitted)
        if hand:
            hand.compass = self._compass
            # Where there is no whole to show, the camera stays where its player is building.
            viewport.following &= viewport.chart.shows_all
        if self._begun and hand and not self.dragging:
            viewport.reveal_any(fitted)
        elif self._begun and last and viewport.following and not viewport.chart.shows_all:
            viewport.reveal(last[0][1])

    def place(self, rect: Rect) -> None:
        self.viewport.place(rect)
        self._begun = True
        self.pointers.covers = [each for each in self._covers if each.width > SIDE]

    def advance(self, seconds: float) -> bool:
        gallery = self.viewport.stage.gallery
        self._moved = self.viewport.advance(seconds if self._settings.animations else inf)
        changed = self.tile_in_hand.advance(seconds) or self._lit != self._lit_drawn
        if self._moved or self.dragging or not self._begun:
            return self._moved or changed
        if gallery.sketches:
            gallery.paint_for(_PAINTING_SECONDS)
            return True
        if not (changed or self.layers.picture.unfinished):
            gallery.paint_for(_IDLE_PAINTING_SECONDS)
        return changed

    @property
    def has_news(self) -> bool:
        return self.layers.picture.has_news

    def refine(self) -> bool:
        return self.layers.picture.refine()

    def paint(self, highlight: Highlight) -> None:
        looking = highlight.dimming is Dimming.BEHIND_A_FEATURE
        self._lit = tuple(highlight.features) if looking else ()
        self._brush.plain = self._settings.plain_style
        self.tile_in_hand.paint(hurried=self._moved or self.dragging)
        hand = self._hand()
        self.layers.paint(highlight, marks=bool(hand and not hand.down))

    def state(self) -> dict[str, Any]:
        return self.viewport.state()

    def release(self) -> None:
        for owned in (self.layers, self.tile_in_hand, self._brush):
            owned.release()

    # The camera.

    @property
    def dragging(self) -> bool:
        return self._pulled is not None

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        viewport = self.viewport
        before = viewport.in_chart(start) if self._pulled is None else self._pulled
        self._pulled = before + complex(by[0], -by[1])
        if kind is Drag.ZOOM:
            viewport.zoom(viewport.in_chart(start), -by[1] / 30)
            viewport.chart.arrive()
        else:
            viewport.drag(before, self._pulled)

    def drop(self) -> None:
        self._pulled = None

    def zoom(self, point: Point, steps: float) -> None:
        self.viewport.zoom(self.viewport.in_chart(point), steps)

    def fly_to(self, cell: Cell) -> None:
        self.viewport.go_to([cell])

    def reveal(self, cell: Cell, turning: bool) -> None:
        self.viewport.reveal(cell)

    def show_all_of(self, cells: Sequence[Cell], always: bool = False) -> None:
        if always or not all(map(self.viewport.shows, cells)):
            self.viewport.go_to(cells)

    def close_in(self, cell: Cell | None) -> None:
        self.viewport.close_in(cell)

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """A surface has only one side to be seen from."""
        self.viewport.frame_at_once(cells)

    def drift(self, seconds: float) -> bool:
        if self.viewport.chart.is_solid and not self.viewport.chart.is_gliding:
            self.viewport.chart.drag(0j, complex(_DRIFT * seconds))
        return self.layers.picture.unfinished

    # Its own controls.

    def act(self, action: Action, focus: Cell) -> bool:
        viewport = self.viewport
        if action in VIEW_KEYS:
            viewport.choose(VIEW_KEYS.index(action))
        elif action in _STEPS:
            viewport.nudge(complex(*_STEPS[action]).conjugate())
        elif action in _ZOOMS:
            viewport.zoom(0j, _ZOOMS[action][2])
        elif action is Action.FRAME:
            viewport.frame_field()
        elif action is Action.BACK:
            viewport.go_back()
        else:
            return False
        return True

    def modes(self) -> list[Tool]:
        charts = self.viewport.charts
        shown = self.viewport.chart
        return [
            Tool(chart.name, chart.title, action, f"{chart.tip} ({key})", chart is shown)
            for key, (chart, action) in enumerate(zip(charts, VIEW_KEYS, strict=False), 1)
            if len(charts) > 1
        ]

    def tools(self) -> list[Tool]:
        tip = "Come back from the last trip (B)"
        return [Tool("back", "Back", Action.BACK, tip, enabled=self.viewport.can_go_back)]

    def draw_controls(self, press: Press) -> None:
        viewport = self.viewport
        (pad,) = self.corner_rects()
        for point, letter in viewport.chart.legends():
            place = Rect(*viewport.in_window(point), 0, 0).centered(24, 24)
            draw.text_in(place, letter, theme.MUTED, theme.BODY, draw.MIDDLE)
        self._lit_drawn = self._lit
        mover = viewport.stage.position.current
        draw_pointers(self.pointers.placed, mover, self._lit, self.fly_to)
        self._covers = frame.covers  # The rest of this pass adds to it.
        frame.cover(pad)
        for place, (action, (name, sign, _)) in zip(pad.columns(2, 2), _ZOOMS.items(), strict=True):
            tip = f"{name.capitalize()} (wheel, {sign})"
            widgets.button(name, sign, place, partial(press, action), tip, size=theme.LARGE)

    def free_rect(self) -> Rect:
        return self.viewport.rect

    def corner_rects(self) -> list[Rect]:
        rect = self.viewport.rect
        return [Rect(rect.right - 66, rect.y + 8, 58, 28)]
