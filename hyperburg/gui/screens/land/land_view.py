"""The surfaces' `BoardView`, put together from the viewport, the camera and the layers."""

from collections.abc import Callable
from math import inf
from typing import Any

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.land.renderer import LandRenderer
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.land.camera import LandCamera
from hyperburg.gui.screens.land.excerpts import paint_excerpt
from hyperburg.gui.screens.land.layers import LandLayers
from hyperburg.gui.screens.land.locator import LandLocator, LandPicker
from hyperburg.gui.screens.land.markers import POINTER_RADIUS, LandMarkers, draw_pointer
from hyperburg.gui.screens.land.tile_in_hand import LandCompass, LandTileInHand
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.screens.tile_game.board_view import Highlight
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import VIEW_KEYS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.advice.useful_cells import cells_fitted_by
from hyperburg.play.hand import Hand
from hyperburg.play.options import Assistance
from hyperburg.storage.settings import Settings
from hyperburg.text.translation import translate

_PAINTING_SECONDS = 0.04
"""How long a frame may spend finishing the paintings of tiles that are in sight."""
_IDLE_PAINTING_SECONDS = 0.008
"""How long an idle tick may spend on the paintings of tiles that are still to come."""
_DOCKED_WITHIN = 24
"""A panel this near the board's left side or its bottom stays put, unlike a card by the pointer."""


class LandView:
    """The board of any surface world. `hand` returns the move that a person is making, if any."""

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
        self.viewport = LandViewport(position, saved.get("view"))
        self._renderer = LandRenderer(painter, self.viewport.stage.paintings)
        self._compass = LandCompass(self.viewport)
        self.markers = LandMarkers(self.viewport)
        self._layers = LandLayers(self._renderer, self.viewport, self.markers)
        self.camera = LandCamera(self.viewport)
        self.locator = LandLocator(self.viewport, self.markers, hand)
        self.picker = LandPicker(self.viewport, self.markers, settings)
        self.tile_in_hand = LandTileInHand(self._renderer, settings, self._compass, hand)
        self._is_placed = False
        self._is_moving = False
        self._signs_are_stale = False
        self._has_checked_spaces = False

    def follow(self, position: Position, viewer: int) -> None:
        """Update the board to a position, and find the spaces where the tile in hand fits.

        The hand also gets the compass that keeps its tile turned alike from cell to cell.
        """
        self.viewport.show(position, viewer)
        hand = self._hand()
        legal_spaces = cells_fitted_by(position, hand.tile) if hand else []
        assists = hand is not None and hand.assistance is not Assistance.NONE
        self.markers.start_turn(legal_spaces, assists)
        self._has_checked_spaces = False
        if hand:
            hand.compass = self._compass

    def show_only(self, excerpt: Excerpt | None) -> None:
        """Set the close-up whose features alone are lit, or with None light the whole board."""
        self.viewport.close_up = excerpt

    def picture_of(self, excerpt: Excerpt, size: tuple[int, int]) -> PictureSteps:
        """Return a generator that paints a small picture of a part of the board, step by step."""
        self._renderer.plain = self._settings.plain_style
        return paint_excerpt(self._renderer, self.viewport.charts[0], excerpt, size)

    def place(self, rect: Rect) -> None:
        """Set the board's rectangle in the window. From then on, tiles are painted in idle time."""
        self.viewport.place(rect)
        self._is_placed = True

    def advance(self, seconds: float) -> bool:
        """Animate the camera and the tile in hand. Returns whether to draw again.

        While the camera rests, this also works for a moment on the tiles' paintings.
        """
        paintings = self.viewport.stage.paintings
        moved = self.camera.advance(seconds if self._settings.animations else inf)
        self._is_moving = moved or self.camera.dragging
        changed = self.tile_in_hand.advance(seconds) or self._signs_are_stale
        if self._is_moving or not self._is_placed:
            return moved or changed
        if paintings.sketches:
            paintings.paint_for(_PAINTING_SECONDS)
            return True
        if not (changed or self._layers.picture.unfinished):
            paintings.paint_for(_IDLE_PAINTING_SECONDS)
        return changed

    @property
    def has_news(self) -> bool:
        """Whether `refine` has finished a sharper picture that has not been shown yet."""
        return self._layers.picture.has_news

    def refine(self) -> bool:
        """Work briefly on a sharper picture of the board. Returns whether there was work to do."""
        return self._layers.picture.refine()

    def paint(self, highlight: Highlight) -> None:
        """Paint the board and the tile in hand. This may also start the camera moving.

        It ends the zoom of `close_in` once no tile is down, and once in a turn it goes to a legal
        space if none is in sight.
        """
        hand = self._hand()
        self._note_highlight(highlight)
        if not (hand.down if hand else highlight.tile):
            self.camera.end_close_in()
        self._renderer.plain = self._settings.plain_style
        self.tile_in_hand.paint(hurried=self._is_moving)
        # A close-up offers only a few spaces, and the game screen draws those.
        is_choosing_space = bool(hand and not hand.down and not self.viewport.close_up)
        self._layers.paint(highlight, with_legal_spaces=is_choosing_space)
        is_flying = highlight.tile and highlight.tile.flight > 0
        if hand and is_choosing_space and not (is_flying or self.camera.dragging):
            self._bring_a_space_into_sight(hand)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._layers.release()
        self.tile_in_hand.release()
        self._renderer.release()

    def act(self, action: Action, focus: Cell) -> bool:
        """Switch to the chart that a number key selects, if any. Return whether it was one."""
        if action not in VIEW_KEYS:
            return False
        self.camera.choose_chart(VIEW_KEYS.index(action))
        return True

    def tools(self) -> list[Tool]:
        """Return the View menu's entry for each chart, or none if the world has only one."""
        charts = self.viewport.charts
        if len(charts) == 1:
            return []
        shown = self.viewport.chart
        return [
            Tool(chart.name, translate(chart.title), action, translate(chart.tip), chart is shown)
            for chart, action in zip(charts, VIEW_KEYS, strict=False)
        ]

    def draw_controls(self, go_to: Callable[[Cell], object]) -> None:
        """Draw an unfolded planet's edge letters, and the buttons that point out of sight.

        A click on such a button calls `go_to` with its cell.
        """
        viewport = self.viewport
        for point, letter in viewport.chart.edge_letters():
            place = Rect(*viewport.to_window(point), 0, 0).centered(24, 24)
            draw.text_in(place, letter, theme.MUTED, theme.BODY, draw.MIDDLE)
        for pointer in self.markers.pointers:
            draw_pointer(pointer, go_to)

    def _bring_a_space_into_sight(self, hand: Hand) -> None:
        """Once in a turn, glide to a space where the tile fits, if none is in the picture.

        The player's own gaps come first.
        """
        if self._has_checked_spaces or self.viewport.chart.is_gliding:
            return
        self._has_checked_spaces = True
        space = self.markers.nearest_unseen_space(1, hand.marked)
        if space is not None:
            self.camera.go_to([space])

    def _note_highlight(self, highlight: Highlight) -> None:
        """Store a frame's highlight and panels, and make `advance` redraw if they move any sign."""
        viewport = self.viewport
        before = self.locator.stamp, viewport.highlight.last_tile
        viewport.highlight = highlight
        viewport.panels = self._docked_panels()
        self._signs_are_stale = before != (self.locator.stamp, highlight.last_tile)

    def _docked_panels(self) -> list[Rect]:
        """Return the panels that this frame has drawn along the board's left side and bottom."""
        board = self.viewport.rect
        return [
            cover
            for cover in frame.covers
            if cover.width > 2 * POINTER_RADIUS
            and board.contains(cover.middle)
            and min(cover.x - board.x, board.bottom - cover.bottom) <= _DOCKED_WITHIN
        ]
