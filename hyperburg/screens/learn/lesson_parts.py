"""The parts of the game screen that behave differently in a lesson."""

from typing import TYPE_CHECKING

from hyperburg.rules.move import Move
from hyperburg.scene.cubes.picking import passes_through
from hyperburg.screens.tile_game.aim import Aim
from hyperburg.screens.tile_game.board import Board
from hyperburg.screens.tile_game.move_panel import MovePanel
from hyperburg.screens.tile_game.move_steps import MoveSteps
from hyperburg.table.hand import Hand
from hyperburg.ui.rect import Point, Rect

if TYPE_CHECKING:
    from hyperburg.screens.learn.tutorial import TutorialScreen

_NO_MOVE_YET = "This step needs no move, so the tile stays in your hand."
_MISFIT = "It cannot lie there: every face that touches a tile must match it."


class LessonBoard(Board):
    """The marked cell can be clicked anywhere in its outline, not only on the face under it."""

    screen: "TutorialScreen"

    def aim(self, point: Point) -> Aim:
        aim, screen, cell = super().aim(point), self.screen, self.screen.marked_cell
        taken = aim.claim or aim.feature or aim.choice or screen.inspecting
        if cell and not taken and passes_through(screen.field.ray(point), cell):
            return Aim(cell=cell)
        return aim


class LessonPanel(MovePanel):
    """Once the move is made it shows that move, since nobody is to play next."""

    def draw(self, rect: Rect) -> None:
        if self.screen.hand:
            super().draw(rect)
        else:
            self.draw_move_made(rect)


class LessonSteps(MoveSteps):
    """Only a move that meets the goal is made. Any other gets an objection."""

    screen: "TutorialScreen"

    def reveal(self, turning: bool = True) -> None:
        """Of the cells with the same effect, the keys go to the marked one."""
        hand, cell = self.screen.hand, self.screen.marked_cell
        if cell and hand and not hand.down and hand.choice and cell in hand.choice.ways:
            hand.select(cell, hand.choice)
        super().reveal(turning)

    def put_down(self, hand: Hand) -> None:
        super().put_down(hand)
        self.screen.objection = _MISFIT if hand.ghost and hand.ghost.clashes else None

    def end_move(self, move: Move | None) -> None:
        screen = self.screen
        if fault := self._fault_in(move):
            screen.objection = fault
            if screen.hand and move and not screen.halfway:
                screen.hand.lift()
        else:
            screen.done = True
            super().end_move(move)

    def ask_to_pass(self) -> None:
        if fault := self._fault_in(None):
            self.screen.objection = fault
        else:
            super().ask_to_pass()

    def _fault_in(self, move: Move | None) -> str | None:
        goal = self.screen.goal
        return goal.fault_in(self.screen.game, move) if goal else _NO_MOVE_YET
