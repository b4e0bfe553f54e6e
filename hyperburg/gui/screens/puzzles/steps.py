"""The steps of a move in a puzzle, where only a move that meets the goal is made."""

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.puzzles.card import HINT_TIP
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.interaction import Interaction
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.text.translation import translate


class PuzzleSteps(MoveSteps):
    """`MoveSteps` that take a wrong try back, and give a nudge in place of the bot's hint."""

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, attempt: Attempt
    ) -> None:
        super().__init__(host, interaction, view)
        self._attempt = attempt
        self.hint_tip = translate(HINT_TIP)

    def act(self, action: Action) -> bool:
        if action is Action.HINT and self._interaction.hand:
            self.nudge()
            return True
        return super().act(action)

    def nudge(self) -> None:
        self._attempt.nudge()
        hand = self._interaction.hand
        cell = self._attempt.marked_cell
        if hand and cell is not None:
            hand.lift()
            hand.selected = None
            self._host.keys_in_panels = False
            self._view.reveal(cell, turning=True)

    def show_answer(self) -> None:
        """Put the tile down and choose the chip, so that only ending the move is left."""
        if hand := self._interaction.hand:
            answer = self._attempt.give_up()
            hand.show(answer)
            self.reveal()
            self.put_down()
            hand.claim = next((claim for claim in hand.claims if claim.move == answer), None)
            self._host.keys_in_panels = False

    def put_down(self) -> None:
        super().put_down()
        if (hand := self._interaction.hand) and hand.down:
            self._attempt.try_anew()

    def end_move(self, move: Move | None) -> None:
        attempt = self._attempt
        hand = self._interaction.hand
        if attempt.judge(move):
            self._interaction.halted = True  # Rival never answers.
            super().end_move(move)
            if attempt.solved:
                self._host.results.solve(attempt.puzzle.id)
                self._host.sounds.play(Sound.END)
        elif hand:
            hand.lift()
            if self._interaction.pointing:  # With keys, the ghost stays to be turned or moved on.
                hand.selected = None
            self._host.keys_in_panels = self._interaction.pointing = False

    def ask_to_pass(self) -> None:
        self.end_move(None)
