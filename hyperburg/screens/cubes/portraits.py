"""A field of cubes, or one cube, as a small picture for an `Album`."""

from hyperburg.engine.position import Position
from hyperburg.engine.rule_set import RuleSet
from hyperburg.engine.tile import Tile
from hyperburg.render.canvas import Size
from hyperburg.render.cubes.field_picture import FieldPicture
from hyperburg.render.cubes.overlay import LoneTile, Overlay
from hyperburg.render.painter import Painter
from hyperburg.scene.cubes.closeup import filling
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.cubes.views import IN_HAND
from hyperburg.scene.lens import Lens, Pose
from hyperburg.screens.album import PictureSteps
from hyperburg.ui import theme


def field_portrait(painter: Painter, position: Position, plain: bool, size: Size) -> PictureSteps:
    stage = Stage(position, plain)
    lens = Lens(filling(stage, Pose(), size[0] / size[1], margin=0.88), size)
    picture = FieldPicture(painter)
    try:
        picture.follow(stage, lens, "normal")
        while picture.unfinished:
            yield None
            picture.follow(stage, lens, "normal")
        yield picture.canvas
    finally:
        picture.release()


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> PictureSteps:
    pose = filling(Stage(Position(1, rules), plain), Pose(), size[0] / size[1], margin=1.02)
    picture = Overlay(painter, theme.CARD)
    try:
        picture.paint(Lens(pose, size), 1, LoneTile(tile, IN_HAND), plain=plain)
        yield picture.canvas
    finally:
        picture.release()
