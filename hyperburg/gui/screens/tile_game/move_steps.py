"""The steps of a person's move, as keys, clicks and buttons ask for them."""

from functools import partial

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.widgets.actions import CELL_STEPS, STEPS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.advice.choices import Choice
from hyperburg.play.interaction import Interaction, Target

_TURNS = {Action.ROTATE: 1, Action.ROTATE_BACK: -1}


class MoveSteps:
    """The input that makes a move. It keeps the camera, the notes and the sounds in step."""

    hint_tip = "A strong bot's move (H)"

    def __init__(self, host: Host, interaction: Interaction, view: FieldView) -> None:
        self._host = host
        self._interaction = interaction
        self._view = view

    def act(self, action: Action) -> bool:
        """Do what a key asks. Returns whether it was one for the move."""
        if not (hand := self._interaction.hand):
            return False
        if action in STEPS:
            hand.step(STEPS[action])
            self.reveal()
        elif action in CELL_STEPS:
            was_down = hand.down
            hand.step_cell(CELL_STEPS[action])
            if was_down:
                self.put_down()
            self.reveal()
        elif action in _TURNS:
            hand.rotate(_TURNS[action])
        elif action is Action.CONFIRM and not hand.down:
            self.put_down()
        elif action in (Action.CONFIRM, Action.SKIP) and hand.down:
            self.end_move(hand.move if action is Action.CONFIRM else hand.down)
        elif action in (Action.ESCAPE, Action.UNDO) and hand.down:
            hand.lift()
        elif action is Action.HINT:
            hand.lift()  # A hint never moves a tile that is down, since it may come late.
            self._interaction.table.ask_for_hint()
        else:
            return False
        return True

    def click(self, target: Target) -> None:
        """Claim, pin, put the tile down or turn it, by what was clicked on the field."""
        interaction = self._interaction
        hand = self._interaction.placing
        if target.claim:
            self.end_move(target.claim.move)
        elif target.feature or not hand or target.cell is None:
            interaction.pin(target.feature)
        elif not hand.down or target.cell != hand.down.at:
            interaction.point_at(target)
            self.put_down()
        else:
            hand.rotate(1)

    def reveal(self, turning: bool = True) -> None:
        """Show the place that the keys or the list have chosen."""
        hand = self._interaction.hand
        self._interaction.attend_to_hand()
        if hand and hand.selected:
            self._view.reveal(hand.selected.cell, turning)

    def put_down(self) -> None:
        if self._interaction.put_down():
            self._host.notes.clear_passing()  # They could hide a ball.
            self._host.sounds.play(Sound.PLACE)

    def put_down_for(self, choice: Choice) -> None:
        """Put the tile down as a row of the list of placements says."""
        hand = self._interaction.hand
        if hand and not frame.double_click:
            if not hand.lies_as(choice):
                hand.select(choice.first_cell(), choice)
            self._interaction.inspecting = self._host.keys_in_panels = False
            self.put_down()
            self.reveal(turning=False)  # Pointing at the row has shown the place already.

    def end_move(self, move: Move | None) -> None:
        """Make the move; None is a pass."""
        self._host.keys_in_panels = False
        self._interaction.end_move(move)

    def end_move_by_click(self, move: Move | None) -> None:
        if move and not frame.double_click:
            self.end_move(move)

    def ask_to_pass(self) -> None:
        text = "The tile in hand is lost, and the move counts as made."
        agree = "Pass", partial(self.end_move, None)
        self._host.open(MessageBox(self._host, "Pass this move?", text, agree))
