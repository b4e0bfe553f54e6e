"""A board of cubes, or one cube, as a small picture for a `ThumbnailCache`."""

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.cubes.small_pictures import painting
from hyperburg.graphics.render.cubes.stage_painter import Shot
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import pose_filled_by_points
from hyperburg.graphics.scene.cubes.angles import pose_filled_by_stage
from hyperburg.graphics.scene.cubes.parts import CORNERS
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.widgets import theme


def field_portrait(painter: Painter, position: Position, plain: bool, size: Size) -> PictureSteps:
    """Paint a small picture of a whole board, yielding None at each pause and then the canvas."""
    stage = CubeStage(position, plain)
    lens = Lens(pose_filled_by_stage(stage, Pose(), size[0] / size[1], margin=0.88), size)
    yield from painting(painter, Shot.of(stage, lens, stage.look("normal"), 1), BACKGROUND)


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> PictureSteps:
    """Paint a small picture of one tile, and yield its canvas, which is freed afterwards."""
    lens = Lens(pose_filled_by_points(CORNERS, Pose(), size[0] / size[1], margin=1.02), size)
    picture = CubeOverlay(painter, theme.CARD)
    try:
        picture.paint(lens, 1, LoneTile(tile, IN_HAND), plain=plain)
        yield picture.canvas
    finally:
        picture.release()
