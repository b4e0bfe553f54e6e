"""One picture of either game, whole and at full quality, that depends only on its moves."""

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL
from OpenGL.error import GLError

from hyperburg.records import AnyGame
from hyperburg.render.canvas import Size
from hyperburg.render.field_picture import FieldPicture
from hyperburg.render.page_picture import PagePicture
from hyperburg.render.painter import Painter
from hyperburg.rules.game import Game, position_of
from hyperburg.scene.camera import framing
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.lens import Lens, Pose
from hyperburg.scene.paper.page import Page
from hyperburg.school.game import SchoolGame

_PIXELS_A_LINE = 900
"""Outlines grow by a pixel for this much of a picture's shorter side."""


def longest_side() -> int:
    """The most pixels across or down that the graphics driver can draw."""
    limits = GL.GL_MAX_RENDERBUFFER_SIZE, GL.GL_MAX_TEXTURE_SIZE, GL.GL_MAX_VIEWPORT_DIMS
    return min(int(np.min(GL.glGetIntegerv(limit))) for limit in limits)


def still_of(game: AnyGame, size: Size, view: str) -> NDArray[np.uint8]:
    """The school game has one look, whatever the view. Raises MemoryError if it is too large."""
    try:
        picture = _field(game, size, view) if isinstance(game, Game) else _page(game, size)
        pixels = picture.canvas.pixels()
    except GLError as error:
        # Some drivers say nothing when memory runs out, and leave the framebuffer incomplete.
        if error.err in (GL.GL_OUT_OF_MEMORY, GL.GL_INVALID_FRAMEBUFFER_OPERATION):
            raise MemoryError from error
        raise
    picture.release()
    return pixels


def _field(game: Game, size: Size, view: str) -> FieldPicture:
    picture, stage = FieldPicture(Painter()), Stage(position_of(game))
    pose = framing(stage.chunks.points_in_sight(), Pose(), size[0] / size[1])
    picture.paint(stage, Lens(pose, size), view, max(min(size) / _PIXELS_A_LINE, 1))
    return picture


def _page(game: SchoolGame, size: Size) -> PagePicture:
    picture = PagePicture()
    picture.paint(Page(game.size, *size).marks(game), size)
    return picture
