"""The game screen for a single move that has a goal."""

from abc import abstractmethod

from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.staged.card import STRIP_HEIGHT
from hyperburg.gui.screens.table_screen import NOTHING_TO_UNDO
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.interaction import Target


class StagedScreen(GameScreen):
    """The game screen under a task's card.

    A move that misses the goal is never made, so there is nothing to save, and Undo only stages
    the task again.
    """

    _framed = False

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @property
    @abstractmethod
    def marked_cell(self) -> Cell | None:
        """Where the tile goes, if that is given away."""

    @abstractmethod
    def frame_task(self) -> None:
        """Put the camera where the task was staged for."""

    @abstractmethod
    def draw_task(self, strip: Rect) -> None:
        """Draw the card in its strip, and any signs of the task's own."""

    @abstractmethod
    def stage_again(self) -> None: ...

    @abstractmethod
    def go_on(self) -> None:
        """Leave for the next task."""

    def update_body(self, area: Rect) -> None:
        area = area.cut_top(STRIP_HEIGHT)[1]
        if not self._framed:
            self._framed = True
            super().update_body(area)  # Only then is the field's shape known.
            self.frame_task()
        super().update_body(area)

    def draw_body(self, area: Rect) -> None:
        strip, area = area.cut_top(STRIP_HEIGHT)
        super().draw_body(area)
        self.draw_task(strip)

    def target_at(self, point: Point) -> Target:
        """The target under a point. The marked cell counts anywhere within its outline."""
        target = super().target_at(point)
        cell = self.marked_cell
        taken = target.claim or target.feature or target.choice or not self.interaction.placing
        if cell is not None and not taken and self.field.picker.is_over(point, cell):
            return target._replace(cell=cell)
        return target

    def can_undo(self) -> bool:
        return bool(self.hand.down if self.hand else self.done)

    def why_no_undo(self) -> str:
        return NOTHING_TO_UNDO

    def act(self, action: Action) -> None:
        hand = self.interaction.placing
        cell = self.marked_cell
        if self.table.review:
            super().act(action)
        elif action is Action.CONFIRM and self.done:
            self.go_on()
        elif action is Action.UNDO and not (self.hand and self.hand.down):
            if self.can_undo():
                self.stage_again()
        elif action is Action.NEXT and hand and not hand.selected and cell is not None:
            hand.select(cell)
            self.steps.reveal()
        else:
            super().act(action)
