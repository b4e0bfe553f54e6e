"""The tile in hand, turned as it would lie in the picture of the field."""

from cmath import phase
from collections.abc import Callable
from math import remainder, tau

from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.land.brush import LandBrush
from hyperburg.graphics.render.land.tile_picture import draw_tile
from hyperburg.graphics.scene.land.charts.chart import glided
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Compass, Hand
from hyperburg.storage.settings import Settings

_DRAG_A_TURN = 45
"""Dragging it this far turns it by one way."""


class LandCompass(Compass):
    """The surfaces' `Compass`.

    Each cell counts its edges from its own first, which may point any way in the picture.
    """

    def __init__(self, viewport: LandViewport) -> None:
        self._viewport = viewport
        self._stage = viewport.stage

    def angle_of(self, cell: Cell | None) -> float:
        """How far a cell is turned counterclockwise in the picture; 0 for one that is not in it."""
        sight = self._viewport.sight
        row = None if cell is None else sight.row_of(cell)
        return 0.0 if row is None else phase(sight.heading_of(row))

    def carried(self, tile: Tile, start: Cell | None, end: Cell) -> Tile:
        surface = self._stage.surface
        turn = (self.angle_of(end) - self.angle_of(start)) / tau * len(surface.faces)
        # A triangle's neighbor is half a step round, and rounding errors must not choose the side.
        return self._stage.position.rules.tiles.turned(tile, surface.turn_by(round(turn + 0.01)))

    def in_order(self, ways: list[Tile]) -> list[Tile]:
        return sorted(ways, key=self._stage.gallery.lying)


class LandInHand:
    """The surfaces' `TileInHand`."""

    def __init__(
        self,
        brush: LandBrush,
        settings: Settings,
        compass: LandCompass,
        hand: Callable[[], Hand | None],
    ) -> None:
        self._brush = brush
        self._settings = settings
        self._compass = compass
        self._hand = hand
        self._canvas = Canvas(smooth=True)
        self._tile: Tile | None = None
        self._upright: Tile | None = None
        self._angle = self._goal = self._dragged = 0.0
        self._painted: tuple[Tile, tuple[int, int], float, bool] | None = None
        self.rect: Rect | None = None

    def show(self, tile: Tile | None) -> None:
        self._tile = tile
        if tile is None:
            self.rect = None

    def _follow(self, tile: Tile) -> None:
        """Turn toward the way that it lies on the field, or else last lay."""
        gallery = self._brush.gallery
        hand = self._hand()
        cell = None
        if hand:
            lying = hand.lying
            tile, cell = (lying.tile, lying.cell) if lying else (hand.tile, hand.last_cell)
        kind, turn = gallery.lying(tile)
        self._goal = self._compass.angle_of(cell) + phase(gallery.polygon.turns[turn])
        if gallery.kinds[kind] is not self._upright or not self._settings.animations:
            self._upright = gallery.kinds[kind]
            self._angle = self._goal

    def draw(self, rect: Rect) -> None:
        self.rect = rect
        draw.picture(rect, self._canvas.texture)

    def drag(self, by: Point, hand: Hand) -> None:
        steps, self._dragged = divmod(self._dragged + by[0] + _DRAG_A_TURN / 2, _DRAG_A_TURN)
        self._dragged -= _DRAG_A_TURN / 2
        if steps:
            hand.rotate(1 if steps > 0 else -1)

    def drop(self) -> None:
        self._dragged = 0

    def advance(self, seconds: float) -> bool:
        if self._angle == self._goal:
            return False
        left = remainder(self._goal - self._angle - 1e-6, tau) * (1 - glided(2 * seconds))
        self._angle = self._goal if abs(left) < 0.03 else self._goal - left
        return True

    def paint(self, hurried: bool) -> None:
        """While the field moves it is `hurried`, and keeps its picture of the same tile."""
        if not (self.rect and self._tile):
            return
        self._follow(self._tile)
        assert self._upright
        size = frame.pixels(self.rect)[2:]
        same = self._painted and self._painted[:2]
        shot = self._upright, size, round(self._angle, 2), self._brush.plain
        if shot != self._painted and not (hurried and same == shot[:2]):
            self._painted = shot
            draw_tile(self._brush, self._canvas, self._upright, size, theme.CARD, self._angle)

    def release(self) -> None:
        self._canvas.release()
