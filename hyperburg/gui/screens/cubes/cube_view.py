"""The cubes' `BoardView`, put together from the viewport, the slicer and the tile in hand."""

from collections.abc import Callable, Sequence
from typing import Any

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.cubes.overlay import LitPieces, LoneTile, light
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.views import GHOST, MISFIT
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens.album import PictureSteps
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.cubes import slicer
from hyperburg.gui.screens.cubes.cube_camera import CubeCamera
from hyperburg.gui.screens.cubes.locator import CubeLocator, CubePicker
from hyperburg.gui.screens.cubes.portraits import field_portrait
from hyperburg.gui.screens.cubes.tile_in_hand import CubeInHand
from hyperburg.gui.screens.cubes.viewport import VIEW_ACTIONS, CubeViewport
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight, LooseTile
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.storage.settings import Settings

_VIEW_WORDS = {
    "focus": ("Focus", "What is held, and what the tile in hand could continue"),
    "normal": ("Normal", "Everything alike"),
    "faces": ("Faces", "The outer faces, to see where one can build"),
    "shapes": ("Shapes", "The objects, solid"),
    "chips": ("Chips", "Only the chips"),
}
_LEFT_BEHIND_A_FEATURE = 0.3
_LEFT_BEHIND_A_MOVE = 0.55


class CubeView:
    """The field of cubes, which can be turned, sliced and seen in five ways."""

    def __init__(
        self, painter: Painter, settings: Settings, position: Position, saved: dict[str, Any]
    ) -> None:
        self.viewport = viewport = CubeViewport(painter, settings, position, saved)
        viewport.sink = 0.8  # The scoreboard and the pad are in the top corners.
        self._painter = painter
        self._excerpt: Excerpt | None = None
        self.camera = CubeCamera(viewport)
        self.locator = CubeLocator(viewport)
        self.picker = CubePicker(viewport)
        self.slicer = slicer.Slicer(viewport)
        self.tile_in_hand = CubeInHand(painter, settings, viewport)
        self._lit: tuple[object, LitPieces] | None = None

    def follow(self, position: Position, viewer: int) -> None:
        self.viewport.stage.show(position, ())

    def show_only(self, excerpt: Excerpt | None) -> None:
        self._excerpt = excerpt

    def picture_of(self, excerpt: Excerpt, size: tuple[int, int]) -> PictureSteps:
        stage = self.viewport.stage
        return field_portrait(self._painter, stage.position, stage.plain, size)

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
        features = features or (self._excerpt.features if self._excerpt else ())
        self.viewport.paint(lone, self._lit_of(features), self._left(highlight.dimming))
        self.tile_in_hand.paint()

    def release(self) -> None:
        self.viewport.release()
        self.tile_in_hand.release()

    def act(self, action: Action, focus: Cell) -> bool:
        if action in VIEW_ACTIONS:
            self.viewport.view = VIEW_ACTIONS[action]
            return True
        return self.slicer.act(action, focus)

    def tools(self) -> list[Tool]:
        tools = []
        for key, (action, view) in enumerate(VIEW_ACTIONS.items(), 1):
            label, tip = _VIEW_WORDS[view]
            tools.append(Tool(view, label, action, f"{tip} ({key})", view == self.viewport.view))
        tip = "Show one layer of the board (S)"
        return [*tools, Tool("slice", "Slice", Action.SLICE, tip, bool(self.slicer.slab))]

    def draw_controls(self, go_to: Callable[[Cell], object]) -> None:
        top = self.viewport.rect.inset(12).cut_top(slicer.BAR_HEIGHT)[0]
        self.slicer.draw(top.centered(min(top.width - 480, 420), top.height))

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
