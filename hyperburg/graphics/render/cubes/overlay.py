"""Small pictures that change often: a lone tile, and features lit through the field.

They are kept apart from the field's picture, so that moving the pointer never redraws the field.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import ORIGIN
from hyperburg.graphics.color import Color
from hyperburg.graphics.render.canvas import Box, Canvas, clipped, joined
from hyperburg.graphics.render.cubes.brush import CubeBrush, Emphasis, Placing
from hyperburg.graphics.render.cubes.features import FeatureLayer
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import Excerpt, tile_mesh
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import LIT, Look
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.stars import SeenStar, Star, stars_in_sight

_tile_mesh = lru_cache(maxsize=32)(tile_mesh)
_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5


class LoneTile(NamedTuple):
    """A tile that is not part of the field's picture: the ghost, or the tile in hand."""

    tile: Tile
    look: Look
    cell: Cell = ORIGIN
    scale: float = 1.0
    turn: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)
    draft: bool = False


class LitPieces(NamedTuple):
    """Features drawn through everything, with their stars."""

    stage: CubeStage
    excerpt: Excerpt
    stars: Sequence[Star]


def light(stage: CubeStage, features: Iterable[Feature]) -> LitPieces:
    """Keep the result for as long as the stage's revision stays: a new one is painted anew."""
    features = list(features)
    stars = [stage.star_of(chip) for feature in features for chip in feature.chips]
    pieces = (placed for feature in features for placed in feature.pieces)
    return LitPieces(stage, stage.excerpt(pieces, sliced=False), stars)


class CubeOverlay:
    """The picture of a lone tile and of lit features.

    On a `ground` color it fills its canvas. On none, only `box` is drawn: far fewer pixels.
    """

    def __init__(self, painter: Painter, ground: Color | None = None, sky: bool = False) -> None:
        self._painter = painter
        self._ground = ground
        self._sky = sky
        self._store = MeshStore()
        self._emphasis = Emphasis()
        self._features = FeatureLayer(painter)
        self._shown: tuple[object, ...] = ()
        self.canvas = Canvas(smooth=True)
        self.box: Box | None = None

    def paint(
        self,
        lens: Lens,
        line: float,
        lone: LoneTile | None,
        lit: LitPieces | None = None,
        plain: bool = False,
    ) -> None:
        shown = lens, line, lone, lit and lit.excerpt, plain
        if shown == self._shown:
            return
        self._shown = shown
        painter = self._painter
        self.box = None if self._ground else _box_round(lens, lone, lit)
        if not self._ground and not self.box:
            return
        brush = CubeBrush(painter, self._emphasis, lens, LIT, line, plain)
        if lit:
            self._emphasis.show(lit.stage.emphasis)
            at_once(self._features.preparing(lit.excerpt, brush))
        with self.canvas.drawing(lens.size, self._ground, self.box):
            if self._sky and not plain:
                painter.sky(lens)
            if lit:
                at_once(self._features.drawing(lit.excerpt, brush))
            if lone:
                self._draw_tile(lone, lens, line, plain)
            if lit:
                painter.stars(lens, _stars_of(lit, lens))

    def cross_fade(self, other: "CubeOverlay", share: float) -> None:
        """Blend in a share of another picture of the same size, until this is next painted."""
        self._shown = ()
        with self.canvas.retouching():
            self._painter.lay(other.canvas, (0, 0, *self.canvas.size), opacity=share)

    def release(self) -> None:
        for owned in (self.canvas, self._store, self._emphasis, self._features):
            owned.release()

    def _draw_tile(self, lone: LoneTile, lens: Lens, line: float, plain: bool) -> None:
        draft = lone.draft and not plain
        models = Detail.ROUGH_MODELS if draft else Detail.FINE_MODELS
        mesh = _tile_mesh(lone.tile, Detail.FINE_ZONES if plain else models)
        meshes = [self._store.get("tile", mesh, lambda: mesh)]
        x, y, z = lone.cell
        placing = Placing((x, y, z), lone.scale, np.reshape(lone.turn, (3, 3)))
        brush = CubeBrush(self._painter, self._emphasis, lens, lone.look, line, plain, placing)
        brush.come_forward()
        if draft:
            at_once(brush.draft_contents(meshes), brush.frames(meshes), brush.draft_glass(meshes))
            return
        at_once(brush.far_edges(meshes, 0.35), brush.contents(meshes))
        at_once(brush.hidden_frames(meshes), brush.frames(meshes), brush.glass(meshes))


def _stars_of(lit: LitPieces, lens: Lens) -> list[SeenStar]:
    """Each where the field's picture has it, unless a slice has left it out there."""
    in_field = {star.chip: star for star in lit.stage.stars_seen(lens)}
    return [in_field.get(star.chip, star) for star in stars_in_sight(lens, lit.stars)]


def _box_round(lens: Lens, lone: LoneTile | None, lit: LitPieces | None) -> Box | None:
    points: list[Floats] = [np.zeros((0, 3))]
    if lit:
        points.append((lit.excerpt.points[:, None] + _CORNERS).reshape(-1, 3))
    if lone:
        points.append(_CORNERS * lone.scale + lone.cell)
    box = lens.box_round(np.concatenate(points), 12 if lit else 4)
    for _, x, y, radius, _, _ in _stars_of(lit, lens) if lit and box else ():
        reach = round(radius * 1.6)
        box = joined(box, (round(x) - reach, lens.size[1] - round(y) - reach, 2 * reach, 2 * reach))
    return box and clipped(box, lens.size)
