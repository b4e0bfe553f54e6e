"""The two parts of the game screen that behave differently in a lesson."""

from typing import TYPE_CHECKING

from hyperburg.app.classic.aim import Aim
from hyperburg.app.classic.board import Board
from hyperburg.app.classic.move_panel import MovePanel
from hyperburg.app.ui.rect import Point, Rect
from hyperburg.scene.picking import passes_through

if TYPE_CHECKING:
    from hyperburg.app.learn.tutorial import TutorialScreen


class LessonBoard(Board):
    """The marked cell can be clicked anywhere in its outline, not only on the face under it."""

    _screen: "TutorialScreen"

    def aim(self, point: Point) -> Aim:
        aim, screen, cell = super().aim(point), self._screen, self._screen.marked_cell
        taken = aim.claim or aim.feature or aim.choice or screen.inspecting
        if cell and not taken and passes_through(screen.field.ray(point), cell):
            return Aim(cell=cell)
        return aim


class LessonPanel(MovePanel):
    """Once the move is made it shows that move, since nobody is to play next."""

    def draw(self, rect: Rect) -> None:
        if self._screen.hand:
            super().draw(rect)
        else:
            self._draw_reviewed(*rect.inset(10, 6).cut_top(20, 2))
