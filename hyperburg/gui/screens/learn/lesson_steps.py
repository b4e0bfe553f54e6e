"""The steps of a move in a lesson, where only a move that meets the goal is made."""

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.goals import Objection
from hyperburg.play.lessons.progress import LessonProgress


class LessonSteps(MoveSteps):
    """`MoveSteps` that answer any other move with an objection."""

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, progress: LessonProgress
    ) -> None:
        super().__init__(host, interaction, view)
        self._progress = progress

    def put_down(self) -> None:
        super().put_down()
        hand = self._interaction.hand
        ghost = hand.ghost if hand else None
        self._progress.objection = None
        if ghost and ghost.clashes:
            self._progress.objection = (
                Objection.CROSSED_SLITS if ghost.crossed else Objection.MISFIT
            )

    def end_move(self, move: Move | None) -> None:
        progress = self._progress
        hand = self._interaction.hand
        if fault := progress.objection_to(move):
            progress.objection = fault
            if hand and move and not (progress.halfway or move.at == progress.marked_cell):
                hand.lift()
        else:
            progress.done = self._interaction.halted = True  # Rival never answers.
            super().end_move(move)

    def ask_to_pass(self) -> None:
        if fault := self._progress.objection_to(None):
            self._progress.objection = fault
        else:
            super().ask_to_pass()
