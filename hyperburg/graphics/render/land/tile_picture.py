"""One tile of a surface by itself, on a texture: the tile in hand, and the tiles in the help."""

from cmath import rect

import numpy as np

from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.color import Color
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land.renderer import LandRenderer, clip_transform_for
from hyperburg.graphics.render.land.tile_drawer import TileDrawer
from hyperburg.graphics.render.refining import at_once
from hyperburg.graphics.scene.land.meshes import PlacedCells
from hyperburg.graphics.scene.land.projection import Projection

# The room around the tile, in its own units: for the soil under it, and the towers on it.
_MARGIN_BELOW = 0.07 + 0.09j
_MARGIN_ABOVE = 0.07 + 0.22j


def draw_tile(
    renderer: LandRenderer,
    canvas: Canvas,
    tile: Tile,
    size: Size,
    background: Color,
    angle: float = 0,
) -> None:
    """Draw one tile on a smooth canvas, as large as fits, in place of what the canvas showed.

    The tile is turned counterclockwise by `angle` radians from having edge 0 on top. If its
    painting is unfinished, that is finished first.
    """
    polygon = renderer.paintings.polygon
    kind, turn = renderer.paintings.kind_and_turn(tile)
    renderer.paintings.painting(kind).finish()
    corners = polygon.corners * polygon.turns[turn] * rect(1, angle)
    low = complex(corners.real.min(), corners.imag.min()) - _MARGIN_BELOW
    high = complex(corners.real.max(), corners.imag.max()) + _MARGIN_ABOVE
    scale = min(size[0] / (high - low).real, size[1] / (high - low).imag)
    placed = PlacedCells(
        frames=np.array([[-(low + high) / 2 * scale, rect(scale, angle)]]),
        scales=np.array([scale]),
        kinds=np.array([kind]),
        spins=polygon.turns[[turn]],
        values=np.zeros(1, np.intp),
    )
    drawer = TileDrawer(renderer, Projection(), placed, clip_transform_for(size))
    shadows = Canvas(smooth=False, filtered=True)
    at_once(drawer.cast_shadows(shadows, size))
    with canvas.drawing(size, background):
        at_once(drawer.draw())
    canvas.make_opaque()
    shadows.release()
