"""The cubes' `FieldView`, put together from the viewport, the slicer and the tile in hand."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.cubes.overlay import LitPieces, LoneTile, light
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.views import GHOST, MISFIT
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.cubes import camera_pad, slicer
from hyperburg.gui.screens.cubes.locator import CubeLocator, CubePicker
from hyperburg.gui.screens.cubes.tile_in_hand import CubeInHand
from hyperburg.gui.screens.cubes.viewport import VIEW_ACTIONS, CubeViewport
from hyperburg.gui.screens.tile_game.field_view import Dimming, Highlight, LooseTile
from hyperburg.gui.widgets.actions import Action, Drag, Press
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.settings import Settings

_VIEW_WORDS = {
    "focus": ("Focus", "What is held, and what the tile in hand could continue"),
    "normal": ("Normal", "Everything alike"),
    "faces": ("Faces", "The outer faces, to see where one can build"),
    "shapes": ("Shapes", "The objects, solid"),
    "chips": ("Chips", "Only the chips"),
}
_DRIFT = 0.12
"""In radians a second."""
_LEFT_BEHIND_A_FEATURE = 0.3
_LEFT_BEHIND_A_MOVE = 0.55


class CubeView:
    """The field of cubes, which can be turned, sliced and seen in five ways."""

    how_to_place = "click an outer face"

    def __init__(
        self, painter: Painter, settings: Settings, position: Position, saved: dict[str, Any]
    ) -> None:
        self.viewport = viewport = CubeViewport(painter, settings, position, saved)
        viewport.sink = 0.8  # The scoreboard and the pad are in the top corners.
        self.locator = CubeLocator(viewport)
        self.picker = CubePicker(viewport)
        self.slicer = slicer.Slicer(viewport)
        self.tile_in_hand = CubeInHand(painter, settings, viewport)
        self._lit: tuple[object, LitPieces] | None = None

    def follow(self, position: Position, continued: Iterable[Feature]) -> None:
        self.viewport.stage.show(position, continued)
        self.viewport.start_turn()

    def place(self, rect: Rect) -> None:
        self.viewport.place(rect)

    def advance(self, seconds: float) -> bool:
        return self.viewport.advance(seconds) | self.tile_in_hand.advance(seconds)

    @property
    def has_news(self) -> bool:
        return self.viewport.has_news

    def refine(self) -> bool:
        return self.viewport.refine()

    def paint(self, highlight: Highlight) -> None:
        lone = _lone(highlight.tile) if highlight.tile else None
        features = highlight.features or (highlight.joined if self.viewport.stage.packed else ())
        self.viewport.paint(lone, self._lit_of(features), self._left(highlight.dimming))
        self.tile_in_hand.paint()

    def state(self) -> dict[str, Any]:
        return self.viewport.state()

    def release(self) -> None:
        self.viewport.release()
        self.tile_in_hand.release()

    @property
    def dragging(self) -> bool:
        return self.viewport.dragging

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        self.viewport.drag(by, kind)

    def drop(self) -> None:
        self.viewport.drop()

    def zoom(self, point: Point, steps: float) -> None:
        self.viewport.camera.zoom(steps)

    def fly_to(self, cell: Cell) -> None:
        self.slicer.include(cell)
        self.viewport.fly_to(cell)

    def reveal(self, cell: Cell, turning: bool) -> None:
        self.slicer.include(cell)
        self.viewport.reveal(cell, turning)

    def show_all_of(self, cells: Sequence[Cell], always: bool = False) -> None:
        self.viewport.show_all_of(np.array(cells, float), always)

    def close_in(self, cell: Cell | None) -> None:
        self.viewport.close_in(cell)

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        self.viewport.frame_from_the_side(np.array(cells, float), swing)
        self.viewport.camera.arrive()

    def drift(self, seconds: float) -> bool:
        self.viewport.camera.turn(seconds * _DRIFT, 0)
        self.viewport.keep_in_frame()
        return self.viewport.drafts_motion

    def act(self, action: Action, focus: Cell) -> bool:
        return self.viewport.act(action) or self.slicer.act(action, focus)

    def modes(self) -> list[Tool]:
        tools = []
        for key, (action, view) in enumerate(VIEW_ACTIONS.items(), 1):
            label, tip = _VIEW_WORDS[view]
            tools.append(Tool(view, label, action, f"{tip} ({key})", view == self.viewport.view))
        return tools

    def tools(self) -> list[Tool]:
        tip = "Show one layer of the field (S)"
        return [Tool("slice", "Slice", Action.SLICE, tip, bool(self.slicer.slab))]

    def draw_controls(self, press: Press) -> None:
        camera_pad.draw_camera_pad(self.viewport, press)
        top = self.viewport.rect.inset(8).cut_right(camera_pad.WIDTH, 8)[1]
        self.slicer.draw(
            top.cut_right(min(top.width / 2, 520))[0]._replace(height=slicer.BAR_HEIGHT)
        )

    def free_rect(self) -> Rect:
        return self.viewport.rect.cut_top(slicer.BAR_HEIGHT + 6 if self.slicer.slab else 0)[1]

    def corner_rects(self) -> list[Rect]:
        return [camera_pad.rect_in(self.viewport.rect)]

    def _lit_of(self, features: Sequence[Feature]) -> LitPieces | None:
        if not features:
            return None
        stage = self.viewport.stage
        key = tuple(features), stage.revision
        if not self._lit or self._lit[0] != key:
            self._lit = key, light(stage, features)
        return self._lit[1]

    def _left(self, dimming: Dimming) -> float:
        """How much of the field is left behind what is lit."""
        if dimming is Dimming.BEHIND_A_MOVE:  # A small field hides little, so it gives way less.
            crowd = min(0.3 + len(self.viewport.stage.chunks.tiles) / 120, 1.0)
            return 1 - (1 - _LEFT_BEHIND_A_MOVE) * crowd
        return _LEFT_BEHIND_A_FEATURE if dimming is Dimming.BEHIND_A_FEATURE else 1.0


def _lone(loose: LooseTile) -> LoneTile:
    look = GHOST if loose.fits else MISFIT
    if loose.player is not None:
        look = look._replace(edge_color=PLAYER_LOOKS[loose.player].color)
    return LoneTile(loose.tile, look, loose.cell, loose.scale)
