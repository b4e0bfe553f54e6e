"""Small pictures of the cubes, painted in short steps: a feature, a last move, or a whole board."""

from collections.abc import Generator
from contextlib import ExitStack

import numpy as np

from hyperburg.core.engine.position import Position
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.cubes.stage_painter import Shot, StagePainter
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import at_once, drawn_on
from hyperburg.graphics.scene.camera import pose_filled_by_points
from hyperburg.graphics.scene.cubes.angles import UPRIGHT, portrait_angle
from hyperburg.graphics.scene.cubes.excerpt_stage import ExcerptStage
from hyperburg.graphics.scene.cubes.mesh import Mesh
from hyperburg.graphics.scene.cubes.stage import Cutaway
from hyperburg.graphics.scene.cubes.views import INSET, PORTRAIT
from hyperburg.graphics.scene.lens import Lens, Pose, toward_eye
from hyperburg.graphics.scene.palette import GLASS
from hyperburg.play.advice.excerpt import Excerpt

CanvasSteps = Generator[Canvas | None, None, None]
"""The work on one picture: None wherever it may pause, then the canvas. Closing it releases all."""

_INSET_DISTANCE = 3.8


def excerpt_picture(
    painter: Painter,
    position: Position,
    excerpt: Excerpt,
    plain: bool,
    pose: Pose,
    size: Size,
    line: float,
    ground: Color,
) -> CanvasSteps:
    """Paint a small picture of a feature, or of the last tile and its neighbors.

    The camera looks from about the direction of `pose`. Yield None at each pause, then the canvas,
    which is freed as soon as the generator goes on or is closed.
    """
    if excerpt.last_tile is not None:
        pose = Pose(_point(excerpt.last_tile), _INSET_DISTANCE, pose.yaw, UPRIGHT)
        cutaway = Cutaway(excerpt.last_tile, tuple(toward_eye(pose.yaw, pose.pitch)))
        behind = tuple(cell for cell in excerpt.tiles if not cutaway.cuts(np.array(cell)))
        stage = ExcerptStage(position, plain, None, excerpt._replace(tiles=behind, features=()))
        yield from painting(painter, Shot.of(stage, Lens(pose, size), INSET, line), ground)
        return
    stage = ExcerptStage(position, plain, None, excerpt._replace(tiles=()))
    stage.stars = []
    yield None
    aspect = size[0] / size[1]
    outline = stage.outline_points()
    pose = portrait_angle(stage.marked_points(), outline, pose, aspect)
    lens = Lens(pose_filled_by_points(outline, pose, aspect, margin=1.06), size)
    yield None
    shot = Shot.of(stage, lens, PORTRAIT, line)._replace(sky=False, small=True)
    yield from painting(painter, shot, ground, (stage.markers(False), stage.markers(True)))


def painting(
    painter: Painter, shot: Shot, ground: Color, markers: tuple[Mesh, Mesh] | None = None
) -> CanvasSteps:
    """Paint a picture of some cubes on a new canvas. Yield None at each pause, then the canvas.

    `markers` are the meshes of dashed and of white empty cells. The canvas is freed afterwards.
    """
    with ExitStack() as owned:
        stage_painter = StagePainter(painter)
        owned.callback(stage_painter.release)
        canvas = Canvas(smooth=True)
        owned.callback(canvas.release)
        yield from stage_painter.building(shot)
        canvas.start(shot.lens.size, ground)
        for _ in drawn_on(canvas, stage_painter.drawing(shot, short_steps=True)):
            painter.finish()  # Otherwise the driver would save all the work for the last step.
            yield None
        with canvas.resumed():
            if markers:
                dashed, white = map(MeshBuffers, markers)
                owned.callback(dashed.release)
                owned.callback(white.release)
                brush = stage_painter.brush(shot)
                at_once(
                    brush.markers([dashed], GLASS, 0.07, 4), brush.markers([white], WHITE, 0.2, 0)
                )
            stage_painter.draw_stars(shot)
            canvas.resolve()
        yield canvas


def _point(cell: tuple[int, ...]) -> tuple[float, float, float]:
    """Return a cell as a camera's target."""
    x, y, z = cell
    return x, y, z
