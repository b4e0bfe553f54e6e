"""The surface worlds' entry in the table of picture kinds: their view, export and portraits."""

from hyperburg.graphics.render.land.still import LandStillCamera
from hyperburg.gui.screens.land.land_view import LandView
from hyperburg.gui.screens.land.portraits import field_portrait, sample_cells, tile_portrait
from hyperburg.gui.screens.picture_kind import PictureKind

LAND = PictureKind(
    view=lambda painter, settings, shown, saved: LandView(
        painter, settings, shown.position, saved, lambda: shown.placing
    ),
    still_camera=LandStillCamera,
    field_portrait=field_portrait,
    tile_portrait=tile_portrait,
    sample_cells=sample_cells,
)
