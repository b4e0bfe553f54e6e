"""Stills: pictures of a whole game at full quality, which depend only on its moves."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from PIL import Image

from hyperburg.core.formats import AnyGame
from hyperburg.graphics.export import FrameSteps
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.panels import check_for_errors
from hyperburg.graphics.render.refining import Steps
from hyperburg.play.review import Review

GameT_contra = TypeVar("GameT_contra", contravariant=True)

_MOVES_A_STEP = 40


class StillCamera(Protocol[GameT_contra]):
    """A camera that is aimed once, at a game's last position, and then paints any earlier one."""

    @property
    def canvas(self) -> Canvas:
        """The canvas that `paint` paints on."""

    def paint(self, game: GameT_contra) -> Steps:
        """Yield steps that paint a position on `canvas`, transparent unless it has the sky."""

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""


MakeStillCamera = Callable[[Painter, Any, PictureStyle], StillCamera[Any]]
"""Makes the camera for a game, which it is given at its last position."""


def longest_side() -> int:
    """Return the most pixels across or down that the graphics driver can draw."""
    sides = gl.integers(gl.glGetIntegerv, gl.GL_MAX_VIEWPORT_DIMS, count=2)
    sides += gl.integers(gl.glGetIntegerv, gl.GL_MAX_RENDERBUFFER_SIZE)
    sides += gl.integers(gl.glGetIntegerv, gl.GL_MAX_TEXTURE_SIZE)
    return min(sides)


def paint_frames(
    make_camera: MakeStillCamera,
    painter: Painter,
    game: AnyGame,
    turns: Iterable[int],
    style: PictureStyle,
) -> FrameSteps:
    """Yield an image of a game after each of some numbers of moves, and None at each pause.

    The game is left unchanged. Raises MemoryError if the picture is too large.
    """
    review = Review[Any](game)
    yield None
    camera = make_camera(painter, review.game, style)
    try:
        for turn in turns:
            while distance := turn - review.game.turn:
                review.seek(review.game.turn + max(-_MOVES_A_STEP, min(distance, _MOVES_A_STEP)))
                yield None
            for _ in camera.paint(review.game):
                painter.finish()  # Otherwise the driver would save all the work for the end.
                check_for_errors()
                yield None
            image = _read_image(camera.canvas, style.background)
            check_for_errors()
            yield image
    finally:
        camera.release()


def _read_image(canvas: Canvas, background: Background) -> Image.Image:
    """Return what a canvas shows as a Pillow image, laid on white if that is the background.

    Only an image with no background has an alpha channel.
    """
    if background is Background.SKY:
        return Image.fromarray(canvas.pixels())
    premultiplied = Image.frombytes("RGBa", canvas.size, canvas.rgba().tobytes())
    image = premultiplied.convert("RGBA")
    if background is Background.NONE:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
