"""One tile of a surface by itself, on a texture: the tile in hand, and the tiles in the help."""

from cmath import rect

import numpy as np

from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.color import Color
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land.brush import LandBrush, placing_for
from hyperburg.graphics.render.land.scenery import Scenery
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.land.meshes import Cells
from hyperburg.graphics.scene.land.projection import Projection

_ROOM = 2.2
"""The picture's shorter side in a tile's radii, so that the tile fits however it is turned."""


def draw_tile(
    brush: LandBrush, canvas: Canvas, tile: Tile, size: Size, ground: Color, angle: float = 0
) -> None:
    """Draw a tile of the brush's world with its edge 0 on top, or turned counterclockwise.

    Afterwards `canvas.texture` shows it. The canvas should be a smooth one. For a world's brush,
    use `LandBrush(painter, Gallery(rules))`.
    """
    polygon = brush.gallery.polygon
    (kind, turn) = brush.gallery.lying(tile)
    brush.gallery.painting(kind).finish()
    scale = min(size) / _ROOM / polygon.radius
    frames = np.array([[-0.04j * scale, rect(scale, angle)]])
    tiles = Cells(
        frames, np.array([scale]), np.array([kind]), polygon.turns[[turn]], np.zeros(1, np.intp)
    )
    scenery = Scenery(brush, Projection(), tiles, placing_for(size))
    shadows = Canvas(smooth=False, filtered=True)
    at_once(scenery.casting_shadows(shadows, size))
    with canvas.drawing(size, ground):
        at_once(scenery.drawing())
    canvas.make_opaque()
    shadows.release()
