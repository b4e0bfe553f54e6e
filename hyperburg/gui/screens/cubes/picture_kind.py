"""The cube worlds' entry in the table of picture kinds: their view, export and small pictures."""

from hyperburg.graphics.render.cubes.still import CubesStillCamera
from hyperburg.gui.screens.cubes.cube_view import CubeView
from hyperburg.gui.screens.cubes.portraits import field_portrait, tile_portrait
from hyperburg.gui.screens.picture_kind import PictureKind

CUBES = PictureKind(
    view=lambda painter, settings, shown, saved: CubeView(painter, settings, shown.position, saved),
    still_camera=CubesStillCamera,
    field_portrait=field_portrait,
    tile_portrait=tile_portrait,
    sample_cells=lambda space: [(1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, -1)],
)
