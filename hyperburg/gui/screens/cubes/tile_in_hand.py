"""The tile in hand, seen from the same side as the board, so that it will lie as it is shown."""

from math import hypot

from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.spin import Orientation, Spin
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Hand
from hyperburg.storage.settings import Settings
from hyperburg.text.translation import tr

_DISTANCE = 2.85
"""From here the tile fills its picture at rest. While it turns, a corner may leave the picture."""
_TURN_PER_POINT = 0.014


class CubeInHand:
    """The cubes' `TileInHand`: a cube that is turned by dragging it."""

    def __init__(self, painter: Painter, settings: Settings, viewport: CubeViewport) -> None:
        self._settings = settings
        self._viewport = viewport
        self._overlay = CubeOverlay(painter, theme.CARD)
        self._fading = CubeOverlay(painter, theme.CARD)
        self._overlay.canvas.make_opaque()
        self._spin = Spin(CLASSIC.tiles.start)
        self.rect: Rect | None = None
        self.dragging = False
        self._is_first_frame = True

    def show(self, tile: Tile | None) -> None:
        """Set the tile to show, or None for none. The same tile, turned, rotates into place.

        While the tile is being dragged, a new tile or orientation is ignored.
        """
        if tile is None:
            self.rect = None
            return
        if self.dragging:  # A tile that is down shows only the ways that fit there.
            return
        self._spin.show(tile)
        if not self._settings.animations:
            self._spin.settle(60)
        if not self._spin.settled:
            frame.request_redraw()

    def draw(self, rect: Rect) -> None:
        """Draw the picture that `paint` makes, with a column of terrain icons at its left.

        Each piece that can take a chip gets an icon for each of its faces, or one if it has none.
        A blank tile gets a few words instead.
        """
        self.rect = rect
        tile = self._spin.tile
        if not self._is_first_frame:
            draw.picture(rect, self._overlay.canvas.texture)
        # A city or a sea in front can hide what the other faces are.
        claimable = [piece for piece in pieces_of(tile) if piece.takes_chip]
        built = sorted(piece.terrain for piece in claimable for _ in piece.faces)
        built += [piece.terrain for piece in claimable if not piece.faces]
        for number, kind in enumerate(built):
            badges.terrain((rect.x + 10, rect.y + 12 + 17 * number), 6.5, kind)
        if not built:
            draw.text(rect.start, tr("All its sides are empty"), theme.MUTED, 14, rect.width)
        icons = Rect(rect.x, rect.y, 22, 6 + 17 * len(built))
        widgets.tip_over(icons, tr("What is on your tile, with one sign for each side"))

    def drag(self, by: Point, hand: Hand) -> None:
        """Rotate the tile by a drag, and turn the hand's tile to the nearest orientation."""
        self.dragging = True
        if length := hypot(*by):
            right, up, _ = self._viewport.lens.basis
            self._spin.drag((right * by[1] + up * by[0]) / length, length * _TURN_PER_POINT)
            if self._spin.tile is not hand.tile:
                hand.turn_to(self._spin.tile)

    def drop(self) -> None:
        """End a drag, so that the tile settles into its nearest orientation."""
        self.dragging = False

    def advance(self, seconds: float) -> bool:
        """Animate the tile toward its exact orientation. Returns whether to draw again."""
        settling = not self._spin.settled and not self.dragging
        if settling:
            self._spin.settle(seconds)
        return settling

    def paint(self) -> None:
        """Render the tile in hand into its texture, as seen from the board camera's side.

        Nothing is painted while it is not shown, and the first call only asks for another frame.
        """
        if not self.rect:
            return
        if self._is_first_frame:  # A game's first frame need not wait for this picture's shaders.
            self._is_first_frame = False
            frame.request_redraw()
            return
        pose = self._viewport.camera.pose._replace(target=(0, -0.06, 0), distance=_DISTANCE)
        lens = Lens(pose, frame.pixels(self.rect)[2:])
        plain = self._settings.plain_style
        first, second, share = self._spin.nearest_orientations()
        draft = self._viewport.drafts_motion
        self._overlay.paint(lens, frame.scale, _lone_tile(first, draft), plain)
        if share > 0 and not plain:
            self._fading.paint(lens, frame.scale, _lone_tile(second, draft), plain)
            self._overlay.cross_fade(self._fading, share)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._overlay.release()
        self._fading.release()


def _lone_tile(orientation: Orientation, draft: bool) -> LoneTile:
    """Return the settings that draw the tile in hand in one orientation, partly turned."""
    return LoneTile(orientation.tile, IN_HAND, turn=tuple(orientation.offset.ravel()), draft=draft)
