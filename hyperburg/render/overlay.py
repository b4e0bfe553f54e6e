"""Small pictures that change often: a lone tile, and features lit through the field.

They are kept apart from the field's picture, so that moving the pointer never redraws the field.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hyperburg.render.buffers import Uploaded
from hyperburg.render.canvas import Box, Canvas
from hyperburg.render.painter import Painter, Placing
from hyperburg.rules.space import ORIGIN, Cell
from hyperburg.rules.tile import Tile
from hyperburg.scene.cubes.mesh import Mesh, tile_mesh
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.cubes.views import LIT, Look
from hyperburg.scene.lens import Lens
from hyperburg.scene.palette import Color
from hyperburg.scene.shapes import POSITION, Floats
from hyperburg.scene.stars import Star

_tile_mesh = lru_cache(maxsize=32)(tile_mesh)


class LoneTile(NamedTuple):
    tile: Tile
    look: Look
    cell: Cell = ORIGIN
    scale: float = 1.0
    turn: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)


class Lit(NamedTuple):
    """Features drawn through everything, with their stars."""

    stage: Stage
    mesh: Mesh
    stars: Sequence[Star]


class Overlay:
    """On a `ground` color it fills its canvas. On none, only `box` is drawn: far fewer pixels."""

    def __init__(self, painter: Painter, ground: Color | None = None) -> None:
        self._painter, self._ground = painter, ground
        self._tile, self._lit = Uploaded(), Uploaded()
        self._shown: tuple[object, ...] = ()
        self.canvas = Canvas(smooth=True)
        self.box: Box | None = None

    def paint(self, lens: Lens, line: float, lone: LoneTile | None, lit: Lit | None = None) -> None:
        shown = lens, line, lone, lit and lit.mesh
        if shown == self._shown:
            return
        self._shown, painter = shown, self._painter
        self.box = None if self._ground else _box_round(lens, lone, lit)
        if not self._ground and not self.box:
            return
        with self.canvas.drawing(lens.size, self._ground, self.box):
            if lit:
                painter.emphasize(lit.stage.emphasis)
                painter.begin(lens, LIT, line)
                painter.contents([self._lit.of(lit.mesh)])
            if lone:
                meshes = [self._tile.of(_tile_mesh(lone.tile))]
                placing = Placing(lone.cell, lone.scale, np.reshape(lone.turn, (3, 3)))
                painter.begin(lens, lone.look, line, placing)
                painter.far_edges(meshes, 0.35)
                painter.contents(meshes)
                painter.glass(meshes)
            if lit:
                painter.stars(lens, lit.stars)

    def release(self) -> None:
        for owned in (self.canvas, self._tile, self._lit):
            owned.release()


def _box_round(lens: Lens, lone: LoneTile | None, lit: Lit | None) -> Box | None:
    points: list[Floats] = [shape.vertices[:, POSITION] for shape in lit.mesh.layers] if lit else []
    if lone:
        corners = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5
        points.append(corners * lone.scale + lone.cell)
    margin = lens.size[1] / 12 if lit else 4  # A star may stand out beyond its feature.
    return lens.box_round(np.concatenate([np.zeros((0, 3)), *points]), margin)
