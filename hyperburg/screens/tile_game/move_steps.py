"""The steps of a person's move, as keys, clicks and buttons ask for them."""

from functools import partial
from typing import TYPE_CHECKING

from hyperburg.advice.choices import Choice
from hyperburg.rules.move import Move
from hyperburg.screens.menus.message import Message
from hyperburg.table.hand import Hand
from hyperburg.ui.actions import CELL_STEPS, STEPS, Action
from hyperburg.ui.frame import frame
from hyperburg.ui.sound import Sound

if TYPE_CHECKING:
    from hyperburg.screens.tile_game.game_screen import GameScreen

_TURNS = {Action.ROTATE: 1, Action.ROTATE_BACK: -1}


class MoveSteps:
    """`Hand` holds the move; this keeps the camera, the spotlight and the sounds in step."""

    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen

    def act(self, hand: Hand, action: Action) -> bool:
        """Returns whether the action was one for the move."""
        if action in STEPS:
            hand.step(STEPS[action])
            self.reveal()
        elif action in CELL_STEPS:
            was_down = hand.down
            hand.step_cell(CELL_STEPS[action])
            if was_down:
                self.put_down(hand)
            self.reveal()
        elif action in _TURNS:
            hand.rotate(_TURNS[action])
        elif action is Action.CONFIRM and not hand.down:
            self.put_down(hand)
        elif action in (Action.CONFIRM, Action.SKIP) and hand.down:
            self.end_move(hand.move if action is Action.CONFIRM else hand.down)
        elif action in (Action.ESCAPE, Action.UNDO) and hand.down:
            hand.lift()
        elif action is Action.HINT:
            hand.lift()  # A hint never moves a tile that is down, since it may come late.
            self.screen.table.ask_for_hint()
        else:
            return False
        return True

    def reveal(self, turning: bool = True) -> None:
        """The keys or the list have chosen a place: the pointer gives way, and the camera turns."""
        screen, hand = self.screen, self.screen.hand
        screen.pointing = screen.inspecting = False
        screen.spotlight.pin(None)
        screen.board.show_tile(None)
        if hand and hand.selected:
            screen.slicer.include(hand.selected.cell)
            screen.field.reveal(hand.selected.cell, turning)

    def put_down(self, hand: Hand) -> None:
        screen = self.screen
        if not screen.inspecting and hand.put_down():
            screen.spotlight.pin(None)
            screen.app.notes.shown.clear()  # They could hide a ball.
            screen.app.sounds.play(Sound.PLACE)

    def put_down_for(self, choice: Choice) -> None:
        """A row of the list of placements was clicked."""
        screen, hand = self.screen, self.screen.hand
        if hand and not frame.double_click:
            if not hand.lies_as(choice):
                hand.select(choice.first_cell(), choice)
            screen.inspecting = screen.app.keys_in_panels = False
            self.put_down(hand)
            self.reveal(turning=False)  # Pointing at the row has shown the place already.

    def end_move(self, move: Move | None) -> None:
        """Make the move; None is a pass."""
        screen = self.screen
        screen.spotlight.pin(None)
        screen.pointing = screen.app.keys_in_panels = False
        screen.table.commit(move)
        screen.follow()

    def end_move_by_click(self, move: Move | None) -> None:
        if move and not frame.double_click:
            self.end_move(move)

    def ask_to_pass(self) -> None:
        app, text = self.screen.app, "The tile in hand is lost, and the move counts as made."
        app.open(Message(app, "Pass this move?", text, ("Pass", partial(self.end_move, None))))
