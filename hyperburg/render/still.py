"""One picture of any game, whole and at full quality, that depends only on its moves."""

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL
from OpenGL.error import GLError

from hyperburg.records import AnyGame, rules_of
from hyperburg.render.canvas import Canvas, Size
from hyperburg.render.cubes.still import cubes_picture
from hyperburg.render.land.still import LandStill
from hyperburg.render.page_picture import PagePicture
from hyperburg.rules import RULE_SETS
from hyperburg.scene.land.charts import has_charts
from hyperburg.scene.paper.page import Page
from hyperburg.school.game import SchoolGame


class Picture(Protocol):
    """A finished picture, on a canvas of its own."""

    @property
    def canvas(self) -> Canvas: ...

    def release(self) -> None: ...


class NoPictureError(Exception):
    """There is no way to draw a game's rules. The message is ready for the player."""


def _page_picture(game: SchoolGame, size: Size, view: str) -> PagePicture:
    """The school game has one look, whatever the view."""
    picture = PagePicture()
    picture.paint(Page(game.size, *size).marks(game), size)
    return picture


PICTURES: dict[str, Callable[[Any, Size, str], Picture]] = {
    "classic": cubes_picture,
    "canyons": cubes_picture,
    "discovery": cubes_picture,
    "school": _page_picture,
}
"""By the name of a game's rules: what paints it, given the game, a size and a view. A surface
needs no line here, since its picture depends only on its space."""


def longest_side() -> int:
    """The most pixels across or down that the graphics driver can draw."""
    limits = GL.GL_MAX_RENDERBUFFER_SIZE, GL.GL_MAX_TEXTURE_SIZE, GL.GL_MAX_VIEWPORT_DIMS
    return min(int(np.min(GL.glGetIntegerv(limit))) for limit in limits)


def still_of(game: AnyGame, size: Size, view: str) -> NDArray[np.uint8]:
    """Raises NoPictureError, or MemoryError if the picture is too large."""
    rules = rules_of(game)
    if rules not in PICTURES and not has_charts(RULE_SETS[rules].space):
        raise NoPictureError(f"there is no picture for a game of {rules}")
    try:
        picture = PICTURES.get(rules, LandStill)(game, size, view)
        pixels = picture.canvas.pixels()
    except GLError as error:
        # Some drivers say nothing when memory runs out, and leave the framebuffer incomplete.
        if error.err in (GL.GL_OUT_OF_MEMORY, GL.GL_INVALID_FRAMEBUFFER_OPERATION):
            raise MemoryError from error
        raise
    picture.release()
    return pixels
