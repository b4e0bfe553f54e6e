"""The picture of the school game's page: kept on a canvas, with changing marks drawn over it."""

from collections.abc import Sequence

from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import describe_vertices
from hyperburg.graphics.render.canvas import Box, Canvas, Size
from hyperburg.graphics.render.painter import Painter, start_flat_drawing
from hyperburg.graphics.render.program import ShaderProgram
from hyperburg.graphics.render.refining import Steps
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.paper.marks import VERTEX_COLUMNS, PageMark, triangles
from hyperburg.graphics.scene.paper.page import Page


class PagePicture:
    """Draws strokes and fills, on its own canvas or on the bound framebuffer."""

    def __init__(self) -> None:
        self.canvas = Canvas(smooth=False)  # The shader smooths strokes, and better.
        self._program = ShaderProgram("shaders/mark.vert", "shaders/mark.frag")
        self._array = gl.create(gl.glGenVertexArrays)
        self._buffer = gl.create(gl.glGenBuffers)

    def paint(self, marks: Sequence[PageMark], size: Size) -> None:
        """Draw the page's pen strokes and fills on `canvas`, in place of what it showed."""
        with self.canvas.drawing(size, BACKGROUND):
            self.draw(marks, (0, 0, *size))

    def draw(self, marks: Sequence[PageMark], onto: Box) -> None:
        """Draw pen strokes and fills on a part of the bound framebuffer."""
        vertices = triangles(marks)
        if not len(vertices):
            return
        gl.glViewport(*onto)
        start_flat_drawing(blend=True)
        self._program.use(width=onto[2], height=onto[3])
        gl.glBindVertexArray(self._array)
        gl.fill_buffer(gl.GL_ARRAY_BUFFER, self._buffer, vertices, gl.GL_STREAM_DRAW)
        describe_vertices(VERTEX_COLUMNS)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(vertices))

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self.canvas.release()
        self._program.release()
        gl.delete(gl.glDeleteVertexArrays, self._array)
        gl.delete(gl.glDeleteBuffers, self._buffer)


class PageStillCamera:
    """Paints stills of a school game. The page has one look, whatever the view."""

    def __init__(self, painter: Painter, game: PaperGame, style: PictureStyle) -> None:
        self._style = style
        self._page = Page(game.size, *style.size)
        self._picture = PagePicture()
        self.canvas = self._picture.canvas

    def paint(self, game: PaperGame) -> Steps:
        """Yield steps that paint the school game's page on `canvas`.

        The paper is transparent unless the style's background is the sky.
        """
        size = self._style.size
        marks = self._page.marks(game)
        yield
        ground = BACKGROUND if self._style.background is Background.SKY else None
        with self.canvas.drawing(size, ground):
            self._picture.draw(marks, (0, 0, *size))

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._picture.release()
