"""The steps of a person's move, as keys, clicks and buttons ask for them."""

from functools import partial

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.tile_game.mode import GameParts, Mode
from hyperburg.gui.widgets.actions import CELL_STEPS, STEPS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.advice.choices import Choice
from hyperburg.play.interaction import Target
from hyperburg.text.translation import tr

_TURNS = {Action.ROTATE: 1, Action.ROTATE_BACK: -1}


class MoveSteps:
    """Turns input into the steps of a move, and keeps the camera and the sounds in step."""

    def __init__(self, parts: GameParts, mode: Mode) -> None:
        self._host = parts.host
        self._interaction = parts.interaction
        self._camera = parts.camera
        self._mode = mode
        self._hint_shown: Move | None = None

    def act(self, action: Action) -> bool:
        """Carry out a key that moves, turns, lays or lifts the tile, ends the move, or hints.

        Discard opens a question first. Return False for any other key, or if no person is to move.
        """
        if not (hand := self._interaction.hand):
            return False
        if action in STEPS | CELL_STEPS and not (hand.down or hand.openings):
            self._interaction.close_close_up()  # It has no place to step to.
        if action in STEPS:
            hand.step(STEPS[action])
            self._reveal()
        elif action in CELL_STEPS:
            was_down = hand.down
            hand.step_cell(CELL_STEPS[action])
            self._reveal()
            if was_down:
                self.put_down()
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
            self._hint_shown = None
            self._interaction.table.ask_for_hint()
        elif action is Action.DISCARD:
            text = tr("You lose this tile, and it is the next player's turn.")
            agree = tr("Discard tile"), partial(self.end_move, None)
            self._host.open(MessageBox(self._host, tr("Discard this tile?"), text, agree))
        else:
            return False
        return True

    def show_new_hint(self) -> bool:
        """Select a hint that has just arrived, and aim the camera at it, unless the tile is down.

        Return whether the bots' hint has changed since the last call.
        """
        hint = self._interaction.table.bots.hint
        hand = self._interaction.hand
        if hint is self._hint_shown:
            return False
        self._hint_shown = hint
        if hint and hand and not hand.down:
            self._interaction.close_close_up()
            hand.show(hint)
            self._reveal()
        return True

    def click(self, target: Target) -> None:
        """Act on the `Target` of a click on the board.

        A ball ends the move, a feature opens its close-up, the tile that is down turns, and another
        cell gets the tile. While no tile is being placed, a cell opens a close-up of that gap.
        """
        interaction = self._interaction
        hand = interaction.placing
        if target.claim:
            self.end_move(target.claim.move)
        elif target.feature:
            interaction.open_feature(target.feature)
        elif target.cell is None:
            return
        elif not hand:
            interaction.open_gap(target.cell)
        elif hand.down and target.cell == hand.down.at:
            hand.rotate(1)
        else:
            interaction.point_at(target)
            self.put_down()

    def put_down(self) -> None:
        """Put the tile down where its ghost is, if it fits, with a sound. The move is not yet made.

        The mode is told of the attempt either way.
        """
        hand = self._interaction.placing
        if hand and hand.put_down():
            self._host.notes.clear_passing()  # They could hide a ball.
            self._host.sounds.play(Sound.PLACE)
        self._mode.after_putting_down()

    def put_down_for(self, choice: Choice) -> None:
        """Put the tile down for a choice in the Advisor's list, except on a double click."""
        hand = self._interaction.hand
        if hand and not frame.double_click:
            if not hand.lies_as(choice):
                hand.select(choice.first_cell(), choice)
            self._host.keys_in_panels = False
            self._reveal()
            self.put_down()

    def end_move(self, move: Move | None) -> None:
        """Make a move, or with None discard the tile, if the mode accepts, and tell the mode."""
        self._host.keys_in_panels = False
        if self._mode.accepts(move):
            self._interaction.halted = self._mode.is_staged  # Nobody answers a staged move.
            self._interaction.end_move(move)
            self._mode.after_move(move)

    def skip(self) -> None:
        """End the move with no chip, unless this click is the second half of a double click."""
        hand = self._interaction.hand
        if hand and hand.down and not frame.double_click:
            self.end_move(hand.down)

    def _reveal(self) -> None:
        """Stop inspecting and following the pointer, and aim the camera at the selected cell.

        The camera stays if the tile is down or a close-up is open.
        """
        hand = self._interaction.hand
        self._interaction.attend_to_hand()
        if hand and hand.selected and not (hand.down or self._interaction.close_up):
            self._camera.reveal(hand.selected.cell)
