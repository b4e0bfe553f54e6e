"""A whole field of cubes in one picture."""

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.cubes.field_picture import FieldPicture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import framing
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.lens import Lens, Pose

_PIXELS_A_LINE = 900
"""Outlines grow by a pixel for this much of a picture's shorter side."""


def cubes_picture(game: TileGame, size: Size, view: str) -> FieldPicture:
    picture = FieldPicture(Painter())
    stage = CubeStage(game.position)
    pose = framing(stage.chunks.points_in_sight(), Pose(), size[0] / size[1])
    picture.paint(stage, Lens(pose, size), view, max(min(size) / _PIXELS_A_LINE, 1))
    return picture
