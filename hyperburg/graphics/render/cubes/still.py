"""A whole board of cubes in one picture."""

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.cubes.field_picture import FieldPicture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import framing
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import USUAL_VIEW, VIEWS
from hyperburg.graphics.scene.lens import Lens, Pose

_PIXELS_A_LINE = 900
"""Outlines grow by a pixel for this much of a picture's shorter side."""


def cubes_picture(game: TileGame, size: Size, view: str) -> FieldPicture:
    """Paint a game as the player to move sees it, or in full color once it is over.

    A view that the cubes lack, such as a surface's, gives the usual one.
    """
    picture = FieldPicture(Painter())
    stage = CubeStage(game.position, viewer=None if game.over else game.current)
    lens = Lens(framing(stage.points_to_frame(), Pose(), size[0] / size[1]), size)
    line = max(min(size) / _PIXELS_A_LINE, 1)
    picture.paint(stage, lens, view if view in VIEWS else USUAL_VIEW, line)
    return picture
