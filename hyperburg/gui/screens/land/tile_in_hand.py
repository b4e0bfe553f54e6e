"""The tile in hand on a surface, turned as it would lie in the picture of the board."""

from cmath import phase
from collections.abc import Callable
from math import remainder, tau

from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.land.renderer import LandRenderer
from hyperburg.graphics.render.land.tile_picture import draw_tile
from hyperburg.graphics.scene.land.charts.chart import glide_share
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Compass, Hand
from hyperburg.storage.settings import Settings

_DRAG_PER_TURN = 45
"""Dragging the tile this many points sideways turns it to its next orientation."""


class LandCompass(Compass):
    """Keeps a tile looking the same as it moves between the cells of a surface.

    Each cell counts its edges from its own edge 0, which may point any way in the picture.
    """

    def __init__(self, viewport: LandViewport) -> None:
        self._viewport = viewport
        self._stage = viewport.stage

    def angle_of(self, cell: Cell | None) -> float:
        """Return a cell's counterclockwise turn in the picture in radians, or 0 if out of view."""
        visible = self._viewport.visible
        row = None if cell is None else visible.row_of(cell)
        return 0.0 if row is None else phase(visible.east_of(row))

    def carried(self, tile: Tile, start: Cell | None, end: Cell) -> Tile:
        """Return the orientation that looks on cell `end` as `tile` does on cell `start`."""
        surface = self._stage.surface
        turn = (self.angle_of(end) - self.angle_of(start)) / tau * len(surface.faces)
        # A triangle's neighbor is turned half a step, and rounding errors must not choose the way.
        return self._stage.position.rules.tiles.turned(tile, surface.turn_by(round(turn + 0.01)))

    def in_order(self, ways: list[Tile]) -> list[Tile]:
        """Return a tile's orientations sorted so that each is turned clockwise from the last."""
        return sorted(ways, key=self._stage.paintings.kind_and_turn)


class LandTileInHand:
    """The picture of the tile in hand, which turns smoothly as the player turns the tile."""

    def __init__(
        self,
        renderer: LandRenderer,
        settings: Settings,
        compass: LandCompass,
        hand: Callable[[], Hand | None],
    ) -> None:
        self._renderer = renderer
        self._settings = settings
        self._compass = compass
        self._hand = hand
        self._canvas = Canvas(smooth=True)
        self._tile: Tile | None = None
        self._kind: int | None = None
        self._angle = 0.0
        self._angle_goal = 0.0
        self._dragged = 0.0
        self._painted_tile: object = None
        self._painted_angle = 0.0
        self.rect: Rect | None = None

    def show(self, tile: Tile | None) -> None:
        """Set the tile that the panel shows, or None for none."""
        self._tile = tile
        if tile is None:
            self.rect = None

    def draw(self, rect: Rect) -> None:
        """Draw the tile's picture in a rectangle of a panel."""
        self.rect = rect
        draw.picture(rect, self._canvas.texture)

    def drag(self, by: Point, hand: Hand) -> None:
        """Turn the hand's tile by one orientation each time a sideways drag has gone far enough."""
        self._dragged += by[0]
        steps = round(self._dragged / _DRAG_PER_TURN)
        self._dragged -= steps * _DRAG_PER_TURN
        if steps:
            hand.rotate(1 if steps > 0 else -1)

    def drop(self) -> None:
        """End a drag of the tile, and discard the distance that did not make a whole turn."""
        self._dragged = 0

    def advance(self, seconds: float) -> bool:
        """Animate the picture toward the tile's orientation. Returns whether it turned."""
        if self._angle == self._angle_goal:
            return False
        left = remainder(self._angle_goal - self._angle - 1e-6, tau)
        left *= 1 - glide_share(2 * seconds)
        self._angle = self._angle_goal if abs(left) < 0.03 else self._angle_goal - left
        return True

    def paint(self, hurried: bool) -> None:
        """Paint the picture if it has changed. When `hurried`, a mere change of angle waits."""
        if not (self.rect and self._tile):
            return
        kind = self._aim_at_orientation(self._tile)
        size = frame.pixels(self.rect)[2:]
        wanted = kind, size, self._renderer.plain
        has_turned = abs(self._angle - self._painted_angle) > 0.005
        if wanted != self._painted_tile or (has_turned and not hurried):
            self._painted_tile = wanted
            self._painted_angle = self._angle
            upright = self._renderer.paintings.kinds[kind]
            draw_tile(self._renderer, self._canvas, upright, size, theme.CARD, self._angle)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._canvas.release()

    def _aim_at_orientation(self, tile: Tile) -> int:
        """Set the angle that the picture turns to: as the tile lies, or last lay, on the board.

        Returns the number of the tile's painting.
        """
        paintings = self._renderer.paintings
        hand = self._hand()
        cell = None
        if hand and hand.lying:
            tile = hand.lying.tile
            cell = hand.lying.cell
        elif hand:
            tile = hand.tile
            cell = hand.last_cell
        kind, turn = paintings.kind_and_turn(tile)
        self._angle_goal = self._compass.angle_of(cell) + phase(paintings.polygon.turns[turn])
        if kind != self._kind or not self._settings.animations:
            self._kind = kind
            self._angle = self._angle_goal
        return kind
