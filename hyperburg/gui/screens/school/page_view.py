"""The page in a rectangle of the window. It is painted again only when it changes."""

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
    """The school game's page, between its squares and the window's points."""

    def __init__(self, painter: Painter, size: int) -> None:
        self._painter = painter
        self._size = size
        self.rect = Rect(0, 0, 1, 1)
        self._picture = PagePicture()
        self._shown: tuple[object, ...] = ()

    @property
    def page(self) -> Page:
        return Page(self._size, *frame.pixels(self.rect)[2:])

    def square_at(self, point: Point) -> Square | None:
        x, y = point[0] - self.rect.x, point[1] - self.rect.y
        return self.page.square_at(x * frame.scale, y * frame.scale)

    def point_of(self, square: Square) -> Point:
        x, y = self.page.middle_of(square)
        return self.rect.x + x / frame.scale, self.rect.y + y / frame.scale

    def paint(self, game: PaperGame, shaded: bool, writing: bool, over: Sequence[PageMark]) -> None:
        """Paint the page. `over` is what comes and goes with the input and the animation."""
        page = self.page
        box = frame.pixels(self.rect)
        shown = page, game.history, shaded, writing
        if shown != self._shown:
            self._shown = shown
            self._picture.paint(page.marks(game, shaded, writing), box[2:])
        self._painter.lay(self._picture.canvas, box)
        self._picture.draw(over, box)

    def release(self) -> None:
        self._picture.release()
