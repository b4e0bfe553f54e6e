"""The school game's page in the window. It is painted again only when it changes."""

from collections.abc import Sequence

from hyperburg.core.school.board import Square
from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.render.page_picture import PagePicture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.paper.marks import PageMark
from hyperburg.graphics.scene.paper.page import Page
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect


class PageView:
    """Paints the school game's page in `rect`, and converts between squares and points."""

    def __init__(self, painter: Painter, size: int) -> None:
        self._painter = painter
        self._size = size
        self.rect = Rect(0, 0, 1, 1)
        self._picture = PagePicture()
        self._shown: tuple[object, ...] = ()

    @property
    def page(self) -> Page:
        """The layout of the sheet of squares, in pixels, at the present size of `rect`."""
        return Page(self._size, *frame.pixels(self.rect)[2:])

    def square_at(self, point: Point) -> Square | None:
        """Return the square under a point of the window, if there is one."""
        x = point[0] - self.rect.x
        y = point[1] - self.rect.y
        return self.page.square_at(x * frame.scale, y * frame.scale)

    def point_of(self, square: Square) -> Point:
        """Return the middle of a square, as a point of the window."""
        x, y = self.page.middle_of(square)
        return self.rect.x + x / frame.scale, self.rect.y + y / frame.scale

    def paint(self, game: PaperGame, shaded: bool, writing: bool, over: Sequence[PageMark]) -> None:
        """Paint the sheet with the game's squares, and over it the marks in `over`, such as a hint.

        `shaded` shows the territories. `writing` leaves out the last move, which is still being
        hatched.
        """
        page = self.page
        box = frame.pixels(self.rect)
        shown = page, game.history, shaded, writing
        if shown != self._shown:
            self._shown = shown
            self._picture.paint(page.marks(game, shaded, writing), box[2:])
        self._painter.draw_canvas(self._picture.canvas, box)
        self._picture.draw(over, box)

    def release(self) -> None:
        """Free the page's OpenGL objects."""
        self._picture.release()
