"""The cubes' `BoardView`, put together from the viewport, the slicer and the tile in hand."""

from collections.abc import Callable, Sequence
from typing import Any

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.messages import ContextMessage, Message
from hyperburg.graphics.render.cubes.overlay import LoneTile
from hyperburg.graphics.render.cubes.small_pictures import excerpt_picture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.mesh import PieceGroup
from hyperburg.graphics.scene.cubes.stage import Attention, Cutaway
from hyperburg.graphics.scene.cubes.views import GHOST, MISFIT, USUAL_VIEW, VIEWS
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.cubes.cube_camera import CubeCamera
from hyperburg.gui.screens.cubes.locator import CubeLocator, CubePicker
from hyperburg.gui.screens.cubes.slicer import BAR_HEIGHT, Slicer
from hyperburg.gui.screens.cubes.tile_in_hand import CubeInHand
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight, LooseTile
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.actions import VIEW_KEYS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.storage.settings import Settings
from hyperburg.text.translation import pgettext, tr, translate

_VIEW_OF_KEY = dict(zip(VIEW_KEYS, VIEWS, strict=True))
_VIEW_WORDS = {
    "focus": (ContextMessage("view", "Focus"), Message("What you are building stands out (1)")),
    "normal": (ContextMessage("view", "Normal"), Message("Everything in full color (2)")),
    "faces": (ContextMessage("view", "Sides"), Message("The sides where a tile can go (3)")),
    "shapes": (ContextMessage("view", "Shapes"), Message("What is built, with no glass (4)")),
    "chips": (ContextMessage("view", "Chips"), Message("Only the chips stand out (5)")),
}
_SCORES_WIDTH = 220
_SCORES_ROW = 45
"""The most room that the scores take up in the top left corner, in points."""
_LEFT_BEHIND_A_FEATURE = 0.45
_LEFT_BEHIND_A_MOVE = 0.7
"""How much is left of the board's brightness behind what is lit."""


class CubeView:
    """The board of cubes, which can be turned, sliced and seen in five ways."""

    def __init__(
        self, painter: Painter, settings: Settings, position: Position, saved: dict[str, Any]
    ) -> None:
        self._painter = painter
        self.viewport = viewport = CubeViewport(painter, settings, position, saved)
        viewport.covered_corner = _SCORES_WIDTH, 24 + _SCORES_ROW * position.players
        self.slicer = Slicer(viewport)
        self.camera = CubeCamera(viewport, self.slicer)
        self.locator = CubeLocator(viewport)
        self.picker = CubePicker(viewport)
        self.tile_in_hand = CubeInHand(painter, settings, viewport)
        self._lit: tuple[object, PieceGroup] | None = None

    def follow(self, position: Position, viewer: int) -> None:
        """Update the board to a position, in which the features and chips of `viewer` stand out."""
        self.viewport.follow(position, viewer)

    def show_only(self, excerpt: Excerpt | None) -> None:
        """Show a close-up in place of the board, or with None the board again."""
        self.viewport.show_only(excerpt)

    def picture_of(self, excerpt: Excerpt, size: tuple[int, int]) -> PictureSteps:
        """Return a generator that paints a small picture of a part of the board, step by step."""
        board = self.viewport.board
        pose = self.viewport.camera.goal
        return excerpt_picture(
            self._painter, board.position, excerpt, board.plain, pose, size, frame.scale, theme.CARD
        )

    def place(self, rect: Rect) -> None:
        """Set the board's rectangle in the window, and apply the style from the settings."""
        self.viewport.place(rect)

    def advance(self, seconds: float) -> bool:
        """Let the camera glide and the tile in hand settle. Returns whether to draw again."""
        return self.viewport.advance(seconds) | self.tile_in_hand.advance(seconds)

    @property
    def has_news(self) -> bool:
        """Whether `refine` has finished a sharper picture that has not been shown yet."""
        return self.viewport.has_news

    def refine(self) -> bool:
        """Work briefly on a sharper picture of the board. Returns whether there was work to do."""
        return self.viewport.refine()

    def paint(self, highlight: Highlight) -> None:
        """Render the board with its ghost and highlighted features, and the tile in hand."""
        viewport = self.viewport
        stamp = self.locator.stamp
        viewport.stage.set_attention(self._attention_of(highlight))
        lone = self._lone_tile(highlight.tile) if highlight.tile else None
        joined = highlight.joined if viewport.board.packed else ()
        lit = self._lit_pieces(highlight.features or joined, highlight.tile)
        viewport.paint(lone, lit, self._opacity(highlight), highlight.pointer)
        self._painter.confetti(highlight.confetti, viewport.rect[2:])
        self.tile_in_hand.paint()
        if highlight.claiming and self.locator.stamp != stamp:  # The balls can now be placed well.
            frame.request_redraw()

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self.viewport.release()
        self.tile_in_hand.release()

    def act(self, action: Action, focus: Cell) -> bool:
        """Choose a view or change the slice. Returns whether the key was used.

        The slice's keys are not used while a close-up is shown.
        """
        if action in _VIEW_OF_KEY:
            self.viewport.view = _VIEW_OF_KEY[action]
            return True
        return not self.viewport.close_up and self.slicer.act(action, focus)

    def tools(self) -> list[Tool]:
        """Return the View menu's entries: one for each view, and the slice."""
        tools = []
        for action, view in _VIEW_OF_KEY.items():
            label, tip = map(translate, _VIEW_WORDS[view])
            tools.append(Tool(view, label, action, tip, view == self.viewport.view))
        label = pgettext("view", "Slice")
        tip = tr("Show one layer of the board (S)")
        return [*tools, Tool("slice", label, Action.SLICE, tip, bool(self.slicer.slab))]

    def draw_controls(self, go_to: Callable[[Cell], object]) -> None:
        """Draw the slice's bar, if there is a slice and no close-up. `go_to` is not used."""
        if not self.viewport.close_up:
            top = self.viewport.rect.inset(12).cut_top(BAR_HEIGHT)[0]
            self.slicer.draw(top.cut_right(min(top.width - 240, 480))[0])

    def _attention_of(self, highlight: Highlight) -> Attention:
        """Return an `Attention`: the tiles that a highlight keeps in color, hides or cuts."""
        tile = highlight.tile
        arriving = None
        cutaway = None
        lit_chips: tuple[Chip, ...] = ()
        if tile and tile.flight and tile.cell in self.viewport.stage.chunks.tiles:
            arriving = tile.cell
        if tile and highlight.claiming and not self.viewport.close_up:  # A close-up hides little.
            cutaway = Cutaway(tile.cell, tuple(self.viewport.lens.basis[2].tolist()))
            lit_chips = tuple(chip for feature in highlight.features for chip in feature.chips)
        full_color = highlight.full_color or self.viewport.view != USUAL_VIEW
        return Attention(highlight.last_tile, arriving, cutaway, full_color, lit_chips)

    def _lone_tile(self, loose: LooseTile) -> LoneTile:
        """Return the `LoneTile` for a tile not yet laid: a ghost, put down or flying."""
        look = GHOST if loose.fits else MISFIT
        if loose.player is not None:
            color = self.viewport.board.position.colors[loose.player]
            look = look._replace(edge_color=PLAYER_LOOKS[color].color)
        lone = LoneTile(loose.tile, look, loose.cell, loose.scale, rise=loose.rise)
        if not loose.flight:
            return lone
        lens = self.viewport.lens
        origin, direction = lens.ray(lens.size[0], 0)
        start = origin + direction * (0.3 * lens.pose.distance)
        return lone._replace(offset=tuple(((start - loose.cell) * loose.flight).tolist()))

    def _lit_pieces(self, features: Sequence[Feature], tile: LooseTile | None) -> PieceGroup | None:
        """Return a `PieceGroup` of some features and the tile down that joins them; None for none.

        The same object is returned while they do not change, because a new one is painted anew.
        """
        if not features:
            return None
        stage = self.viewport.stage
        is_down = tile and tile.player is not None and not tile.flight
        joining = (tile.tile, tile.cell) if tile and is_down else None
        key = tuple(features), joining, stage, stage.rimmed
        if not self._lit or self._lit[0] != key:
            self._lit = key, stage.pieces_to_highlight(features, joining)
        return self._lit[1]

    def _opacity(self, highlight: Highlight) -> float:
        """Return the board's brightness, from 0 to 1, behind the highlighted features."""
        if highlight.claiming or highlight.dimming is Dimming.NONE:  # Claiming has its own dusk.
            return 1.0
        if highlight.dimming is Dimming.BEHIND_A_MOVE:
            return _LEFT_BEHIND_A_MOVE
        return _LEFT_BEHIND_A_FEATURE
