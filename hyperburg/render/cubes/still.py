"""A whole field of cubes in one picture."""

from hyperburg.engine.game import Game, position_of
from hyperburg.render.canvas import Size
from hyperburg.render.cubes.field_picture import FieldPicture
from hyperburg.render.painter import Painter
from hyperburg.scene.camera import framing
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.lens import Lens, Pose

_PIXELS_A_LINE = 900
"""Outlines grow by a pixel for this much of a picture's shorter side."""


def cubes_picture(game: Game, size: Size, view: str) -> FieldPicture:
    picture, stage = FieldPicture(Painter()), Stage(position_of(game))
    pose = framing(stage.chunks.points_in_sight(), Pose(), size[0] / size[1])
    picture.paint(stage, Lens(pose, size), view, max(min(size) / _PIXELS_A_LINE, 1))
    return picture
