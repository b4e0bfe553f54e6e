"""The tile in hand, seen from the same direction as the field, so that it lies as it is shown."""

from functools import partial
from math import hypot, pi
from typing import TYPE_CHECKING

from hyperburg.render.overlay import LoneTile, Overlay
from hyperburg.rules.space import CENTER
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import START_TILE, Tile, terrains
from hyperburg.scene.cubes.spin import Spin
from hyperburg.scene.cubes.views import IN_HAND
from hyperburg.scene.lens import Lens
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.table.hand import Hand
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

if TYPE_CHECKING:
    from hyperburg.app.application import App

_DISTANCE = 3.15
_TURN_PER_POINT = 0.014
# A button's angle, and the axis it turns about: the camera's right (0) or up (1), and which way.
_QUARTER_TURNS = {
    "left": (pi, 1, -1),
    "right": (0, 1, 1),
    "up": (-pi / 2, 0, -1),
    "down": (pi / 2, 0, 1),
}


class HandWindow:
    def __init__(self, app: "App", field: FieldView) -> None:
        self._app, self._field = app, field
        self._overlay = Overlay(app.painter, theme.CARD)
        self._overlay.canvas.make_opaque()
        self._spin = Spin(START_TILE)
        self.rect: Rect | None = None
        """Where it is in this pass, if it is shown."""
        self.dragging = False

    def draw(self, rect: Rect, tile: Tile, hand: Hand | None) -> None:
        self.rect = frame.controls["Tile in hand"] = rect
        self._spin.show(tile)
        if not self._app.settings.animations and not self.dragging:
            self._spin.settle(60)
        frame.again |= not self._spin.settled and not self.dragging
        draw.picture(rect, self._overlay.canvas.texture)
        # A city or a sea in front can hide what the other faces are.
        built = sorted(kind for kind in terrains(tile)[:CENTER] if kind is not Terrain.PLAIN)
        built += [Terrain.MONASTERY] * (terrains(tile)[CENTER] is Terrain.MONASTERY)
        for number, kind in enumerate(built):
            icons.terrain((rect.x + 14 + 17 * number, rect.bottom - 13), 6.5, kind)
        if hand:
            for name, (angle, axis, way) in _QUARTER_TURNS.items():
                side, _ = rect.cut_left(34) if way < 0 else rect.cut_right(34)
                place = side.centered(26, 26)._replace(y=side.middle[1] - 28 * axis + 1)
                frame.covers.append(place)
                turn = partial(self._quarter_turn, hand, axis, way)
                tip = f"Turn the tile {name} (or drag it)"
                widgets.button("", place, turn, tip, name=f"Tile {name}")
                icons.arrow(place.middle, 5, angle, theme.MUTED)

    def drag(self, by: Point, hand: Hand) -> None:
        self.dragging = True
        if length := hypot(*by):
            right, up, _ = self._field.lens.basis
            self._spin.drag((right * by[1] + up * by[0]) / length, length * _TURN_PER_POINT)
            if self._spin.tile is not hand.tile:
                hand.turn_to(self._spin.tile)

    def advance(self, seconds: float) -> bool:
        settling = not self._spin.settled and not self.dragging
        if settling:
            self._spin.settle(seconds)
        return settling

    def paint(self) -> None:
        if self.rect:
            pose = self._field.camera.pose._replace(target=(0, 0, 0), distance=_DISTANCE)
            lone = LoneTile(self._spin.tile, IN_HAND, turn=tuple(self._spin.offset.ravel()))
            self._overlay.paint(Lens(pose, frame.pixels(self.rect)[2:]), frame.scale, lone)

    def release(self) -> None:
        self._overlay.release()

    def _quarter_turn(self, hand: Hand, axis: int, way: int) -> None:
        self._spin.quarter_turn(self._field.lens.basis[axis] * way)
        hand.turn_to(self._spin.tile)
