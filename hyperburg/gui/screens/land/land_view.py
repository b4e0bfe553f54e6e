"""The surfaces' `BoardView`, put together from the viewport, the pictures and the pointers."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.land.brush import LandBrush
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.album import PictureSteps
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.land.layers import Layers
from hyperburg.gui.screens.land.locator import LandLocator, LandPicker
from hyperburg.gui.screens.land.pointer_signs import SIDE, draw_pointers
from hyperburg.gui.screens.land.pointers import Pointers
from hyperburg.gui.screens.land.portraits import field_portrait
from hyperburg.gui.screens.land.tile_in_hand import LandCompass, LandInHand
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import VIEW_KEYS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.advice.openings import cells_fitted_by
from hyperburg.play.hand import Hand
from hyperburg.storage.settings import Settings

_PAINTING_SECONDS = 0.04
_IDLE_PAINTING_SECONDS = 0.008
"""How long a frame may paint tiles that are in sight, and an idle tick those that are to come."""


class LandView:
    """Any surface that has charts. `hand` gives the move in the making, if a person has one."""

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
        self.locator = LandLocator(viewport, hand)
        self.picker = LandPicker(viewport)
        self.tile_in_hand = LandInHand(self._brush, settings, self._compass, hand)
        self.layers = Layers(self._brush, viewport)
        self._covers: list[Rect] = []
        self._lit: Sequence[Feature] = ()
        """What is looked at. Only `paint` is told, so the pointers follow a frame later."""
        self._lit_drawn: Sequence[Feature] = ()
        self._painter = painter
        self.camera = viewport
        self._moved = self._begun = False

    def follow(self, position: Position, viewer: int) -> None:
        hand = self._hand()
        self.viewport.show(position)
        fitted = cells_fitted_by(position, hand.tile) if hand else []
        self.layers.marked = self.viewport.stage.numbers_of(fitted)
        self.pointers.follow(fitted)
        if hand:
            hand.compass = self._compass

    def show_only(self, excerpt: Excerpt | None) -> None:
        return

    def picture_of(self, excerpt: Excerpt, size: tuple[int, int]) -> PictureSteps:
        position = self.viewport.stage.position
        return field_portrait(self._painter, position, self._settings.plain_style, size)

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

    def release(self) -> None:
        for owned in (self.layers, self.tile_in_hand, self._brush):
            owned.release()

    @property
    def dragging(self) -> bool:
        return self.viewport.pulled is not None

    def act(self, action: Action, focus: Cell) -> bool:
        if action in VIEW_KEYS:
            self.viewport.choose(VIEW_KEYS.index(action))
        return action in VIEW_KEYS

    def tools(self) -> list[Tool]:
        charts = self.viewport.charts
        shown = self.viewport.chart
        return [
            Tool(chart.name, chart.title, action, f"{chart.tip} ({key})", chart is shown)
            for key, (chart, action) in enumerate(zip(charts, VIEW_KEYS, strict=False), 1)
            if len(charts) > 1
        ]

    def draw_controls(self, go_to: Callable[[Cell], object]) -> None:
        viewport = self.viewport
        for point, letter in viewport.chart.legends():
            place = Rect(*viewport.in_window(point), 0, 0).centered(24, 24)
            draw.text_in(place, letter, theme.MUTED, theme.BODY, draw.MIDDLE)
        self._lit_drawn = self._lit
        mover = viewport.stage.position.current
        draw_pointers(self.pointers.placed, mover, self._lit, go_to)
        self._covers = frame.covers  # The rest of this pass adds to it.
