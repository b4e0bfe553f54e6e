"""The tile in hand, seen from the same direction as the field, so that it lies as it is shown."""

from functools import partial
from math import hypot, pi

from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.spin import Spin
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.hand import Hand
from hyperburg.storage.settings import Settings

_DISTANCE = 3.15
_TURN_PER_POINT = 0.014
# A button's angle, and the axis it turns about: the camera's right (0) or up (1), and which way.
_QUARTER_TURNS = {
    "left": (pi, 1, -1),
    "right": (0, 1, 1),
    "up": (-pi / 2, 0, -1),
    "down": (pi / 2, 0, 1),
}


class CubeInHand:
    """The cubes' `TileInHand`: a cube that is turned by dragging it, or a quarter at a time."""

    how_to_turn = "drag to turn it"

    def __init__(self, painter: Painter, settings: Settings, viewport: CubeViewport) -> None:
        self._settings = settings
        self._viewport = viewport
        self._overlay = CubeOverlay(painter, theme.CARD)
        self._fading = CubeOverlay(painter, theme.CARD)
        self._overlay.canvas.make_opaque()
        self._spin = Spin(CLASSIC.tiles.start)
        self.rect: Rect | None = None
        self.dragging = self._blank = False

    def show(self, tile: Tile | None) -> None:
        if tile is None:
            self.rect = None
            return
        if not self.dragging:  # A tile that is down shows only the ways that fit there.
            self._spin.show(tile)
        if not self._settings.animations and not self.dragging:
            self._spin.settle(60)
        if not self._spin.settled and not self.dragging:
            frame.request_redraw()

    def draw(self, rect: Rect, hand: Hand | None) -> None:
        self.rect = frame.controls["tile in hand"] = rect
        tile = self._spin.tile
        draw.picture(rect, self._overlay.canvas.texture)
        # A city or a sea in front can hide what the other faces are.
        claimable = [piece for piece in pieces_of(tile) if piece.takes_chip]
        built = sorted(piece.terrain for piece in claimable for _ in piece.faces)
        built += [piece.terrain for piece in claimable if not piece.faces]
        for number, kind in enumerate(built):
            badges.terrain((rect.x + 14 + 17 * number, rect.bottom - 13), 6.5, kind)
        if hand:
            for name, (angle, axis, way) in _QUARTER_TURNS.items():
                side, _ = rect.cut_left(34) if way < 0 else rect.cut_right(34)
                place = side.centered(26, 26)._replace(y=side.middle[1] - 28 * axis + 1)
                frame.cover(place)
                turn = partial(self._quarter_turn, hand, axis, way)
                tip = f"Turn the tile {name} (or drag it)"
                widgets.button(f"tile {name}", "", place, turn, tip)
                icons.arrow(place.middle, 5, angle, theme.MUTED)

    def drag(self, by: Point, hand: Hand) -> None:
        self.dragging = True
        if length := hypot(*by):
            right, up, _ = self._viewport.lens.basis
            self._spin.drag((right * by[1] + up * by[0]) / length, length * _TURN_PER_POINT)
            if self._spin.tile is not hand.tile:
                hand.turn_to(self._spin.tile)

    def drop(self, hand: Hand | None) -> None:
        self.dragging = False

    def advance(self, seconds: float) -> bool:
        settling = not self._spin.settled and not self.dragging
        if settling:
            self._spin.settle(seconds)
        return settling or (self._blank and self.rect is not None)

    def paint(self) -> None:
        if not self.rect:
            return
        pose = self._viewport.camera.pose._replace(target=(0, 0, 0), distance=_DISTANCE)
        lens = Lens(pose, frame.pixels(self.rect)[2:])
        plain = self._settings.plain_style
        if not any(self._overlay.canvas.size):  # A game's first frame need not wait for shaders.
            self._overlay.paint(lens, frame.scale, None)
            self._blank = True
            return
        self._blank = False
        first, second, share = self._spin.upright_ways()
        fading = share > 0 and not plain
        draft = self._viewport.drafts_motion
        for overlay, way in ((self._overlay, first), (self._fading, second))[: 1 + fading]:
            lone = LoneTile(way.tile, IN_HAND, turn=tuple(way.offset.ravel()), draft=draft)
            overlay.paint(lens, frame.scale, lone, plain=plain)
        if fading:
            self._overlay.cross_fade(self._fading, share)

    def release(self) -> None:
        self._overlay.release()
        self._fading.release()

    def _quarter_turn(self, hand: Hand, axis: int, way: int) -> None:
        before = hand.down
        self._spin.quarter_turn(self._viewport.lens.basis[axis] * way)
        hand.turn_to(self._spin.tile)
        if before and hand.down == before:  # That turn does not fit there, so take the next.
            hand.rotate(way)
