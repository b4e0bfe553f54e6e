"""A field of cubes, or one cube, as a small picture for an `ThumbnailCache`."""

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.cubes.field_picture import FieldPicture
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.cubes.closeup import filling
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.gui.screens.album import PictureSteps
from hyperburg.gui.widgets import theme


def field_portrait(painter: Painter, position: Position, plain: bool, size: Size) -> PictureSteps:
    stage = CubeStage(position, plain)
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
    pose = filling(CubeStage(Position(1, rules), plain), Pose(), size[0] / size[1], margin=1.02)
    picture = CubeOverlay(painter, theme.CARD)
    try:
        picture.paint(Lens(pose, size), 1, LoneTile(tile, IN_HAND), plain=plain)
        yield picture.canvas
    finally:
        picture.release()
