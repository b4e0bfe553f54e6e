"""Small pictures that change often: a lone tile, and the features that are lit on the board."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import ORIGIN
from hyperburg.graphics.color import Color
from hyperburg.graphics.render.canvas import Box, Canvas, bands_of, box_around_both
from hyperburg.graphics.render.cubes.brush import CubeBrush, EmphasisTexture, Placing
from hyperburg.graphics.render.cubes.depth import DepthMap
from hyperburg.graphics.render.cubes.rims import RimPainter, patches_of
from hyperburg.graphics.render.cubes.stage_painter import Shot
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import PieceGroup, tile_mesh
from hyperburg.graphics.scene.cubes.models.table import cell_of_same_variant
from hyperburg.graphics.scene.cubes.parts import CORNERS
from hyperburg.graphics.scene.cubes.views import LIT, Look
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens

_tile_mesh = lru_cache(maxsize=32)(tile_mesh)


class LoneTile(NamedTuple):
    """A tile that is drawn apart from the board: a preview of a move, or the tile in hand."""

    tile: Tile
    look: Look
    cell: Cell = ORIGIN
    scale: float = 1.0
    turn: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)
    draft: bool = False
    offset: tuple[float, ...] = (0, 0, 0)
    """How far from its cell it is drawn, as it flies there."""
    rise: float = 1.0
    """The share of their height that its buildings have."""

    @property
    def middle(self) -> Floats:
        """The point in space where it is drawn."""
        return np.add(self.cell, self.offset, dtype=float)


class CubeOverlay:
    """A picture of a lone tile by itself, or of a lone tile and lit features over the board."""

    def __init__(self, painter: Painter, ground: Color | None = None, sky: bool = False) -> None:
        self._painter = painter
        self._ground = ground
        self._sky = sky
        self._store = MeshStore()
        self._emphasis = EmphasisTexture()
        self._rims = RimPainter(painter)
        self._shown: tuple[object, ...] = ()
        self.canvas = Canvas(smooth=True)
        self.box: Box | None = None
        """The only part of the canvas that `paint_over` has drawn, or None if there was nothing."""

    def paint(self, lens: Lens, line: float, lone: LoneTile | None, plain: bool = False) -> None:
        """Paint one tile by itself on the canvas, unless the canvas shows just that already.

        With None for the tile, only the background is painted.
        """
        if not self._needs_painting((lens, line, lone, plain)):
            return
        with self.canvas.drawing(lens.size, self._ground):
            if self._sky and not plain:
                self._painter.sky(lens)
            if lone:
                self._draw_tile(lone, lens, line, plain)

    def paint_over(
        self,
        shot: Shot,
        board: DepthMap,
        lone: LoneTile | None,
        lit: PieceGroup | None,
        in_bands: bool,
    ) -> None:
        """Paint a tile and highlighted pieces on a transparent canvas, to go over the board.

        The board's depths hide them as if all were one picture. `box` is set to the part of the
        canvas that was drawn, or to None. Nothing is done if nothing has changed.
        """
        if not self._needs_painting((shot, board, lone, lit)):
            return
        lens = shot.lens
        lit_box = lens.box_around(lit.points, 8 * shot.line, reach=0.87) if lit else None
        tile_box = _box_around(lone, lens) if lone else None
        self.box = box_around_both(lit_box, tile_box)
        if not self.box:
            return
        plain = shot.stage.plain
        self._emphasis.show(shot.stage.lasting_emphasis)  # What is lit is never cut away.
        brush = CubeBrush(
            self._painter, self._emphasis, lens, LIT, shot.line, plain, seconds=shot.seconds
        )
        if lit and lit_box:
            at_once(self._rims.masking(lit, brush, board))
        for box in bands_of(lens.size, self.box) if in_bands else [self.box]:
            with self.canvas.drawing(lens.size, None, box):
                if lit and lit_box:
                    meshes = self._rims.meshes(lit, brush)
                    board.occlude(self._painter, lens, patches_of(lit, lens))
                    at_once(
                        brush.contents(meshes), brush.frames(meshes), self._rims.drawing(lit, brush)
                    )
                if lone and tile_box:
                    board.occlude(self._painter, lens, [tile_box])
                    self._draw_tile(lone, lens, shot.line, plain, shot.seconds, behind_board=True)

    def cross_fade(self, other: "CubeOverlay", share: float) -> None:
        """Draw another overlay's picture over this one's canvas, with an opacity of `share`.

        The two must have one size. The blend lasts until the next `paint`, which always draws.
        """
        self._shown = ()
        with self.canvas.retouching():
            self._painter.draw_canvas(other.canvas, (0, 0, *self.canvas.size), opacity=share)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        for owned in (self.canvas, self._store, self._emphasis, self._rims):
            owned.release()

    def _needs_painting(self, wanted: tuple[object, ...]) -> bool:
        """Return whether the canvas shows something other than `wanted`, and record `wanted`."""
        is_new = wanted != self._shown
        self._shown = wanted
        return is_new

    def _draw_tile(
        self,
        lone: LoneTile,
        lens: Lens,
        line: float,
        plain: bool,
        seconds: float = 0,
        behind_board: bool = False,
    ) -> None:
        """Draw a lone tile, with its contents and its glass, on the bound canvas.

        With `behind_board`, the parts that the canvas's depths hide are drawn faintly.
        """
        draft = lone.draft and not plain
        models = Detail.ROUGH_MODELS if draft else Detail.FINE_MODELS
        detail = Detail.FINE_ZONES if plain else models
        mesh = _tile_mesh(lone.tile, detail, cell_of_same_variant(lone.cell))
        meshes = [self._store.get("tile", mesh, lambda: mesh)]
        turn = np.reshape(lone.turn, (3, 3))
        placing = Placing(tuple(lone.middle.tolist()), lone.scale, turn, lone.rise)
        brush = CubeBrush(
            self._painter, self._emphasis, lens, lone.look, line, plain, placing, seconds=seconds
        )
        if behind_board:
            at_once(brush.hidden_contents(meshes))
        if draft:
            at_once(
                brush.contents(meshes, draft=True), brush.frames(meshes), brush.draft_glass(meshes)
            )
            return
        at_once(brush.far_edges(meshes, 0.35), brush.contents(meshes))
        at_once(brush.hidden_frames(meshes), brush.frames(meshes))
        if behind_board:
            at_once(brush.glass_among_tiles(meshes))
        else:
            at_once(brush.glass(meshes))


def _box_around(lone: LoneTile, lens: Lens) -> Box | None:
    """Return the part of a picture that a lone tile covers, or None if it is out of sight."""
    return lens.box_around(CORNERS * lone.scale + lone.middle, 4)
