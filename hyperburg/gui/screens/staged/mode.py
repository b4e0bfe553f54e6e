"""What the modes of a lesson, a puzzle and a second try have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.staged.card import STRIP_HEIGHT, Paragraph, draw_paragraphs
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.mode import GameParts, Mode
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect


class StagedMode(Mode, ABC):
    """One move with a goal. Nothing is saved, and Undo only stages the task again."""

    is_staged = True
    strip_height = STRIP_HEIGHT

    def __init__(self, parts: GameParts) -> None:
        self.host = parts.host
        self.interaction = parts.interaction
        self.view = parts.view
        self.camera = parts.camera

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether the task's goal has been met, or its move made."""

    @abstractmethod
    def start_again(self) -> None:
        """Restart the same task from its first position."""

    @abstractmethod
    def go_on(self) -> None:
        """Leave for whatever follows the task, such as the next lesson or puzzle."""

    @property
    def can_start_again(self) -> bool:
        """Whether the task's move has been made, so that Undo can stage it again."""
        return self.done and not self.interaction.hand

    def act(self, action: Action) -> bool:
        """Make Enter go on, Undo start again, and the first Tab choose the marked cell.

        Enter and Undo do so only once the task is done. Returns whether to keep the key from the
        screen, which gets Undo only while a tile is down, to lift it.
        """
        hand = self.interaction.placing
        cell = self.marked_cell
        if action is Action.CONFIRM and self.done:
            self.go_on()
        elif action is Action.UNDO and not (hand and hand.down):
            if self.can_start_again:
                self.start_again()
        elif action is Action.NEXT and hand and not hand.selected and cell is not None:
            hand.select(cell)
            self.interaction.attend_to_hand()
            self.camera.reveal(cell)
        else:
            return False
        return True

    def show_move(self, move: Move) -> None:
        """Show a move as a suggestion: its tile as the ghost, and its chip ready to be chosen."""
        if hand := self.interaction.hand:
            self.interaction.close_close_up()
            self.interaction.attend_to_hand()
            hand.show(move)
            self.camera.reveal(move.at)

    def draw_words(self, rect: Rect, paragraphs: Sequence[Paragraph]) -> None:
        """Draw the card's words. If they need more room, the strip grows, and stays that tall."""
        if lacking := draw_paragraphs(rect, paragraphs):
            self.strip_height += ceil(lacking)
            frame.request_redraw()

    def draw_marked_cell(self) -> None:
        """Outline in green the cell where the tile should go."""
        if (cell := self.marked_cell) is not None:
            with draw.clipped(self.view.locator.rect):
                outlines.outline_cell(self.view.locator, cell, theme.GOOD, 3)
