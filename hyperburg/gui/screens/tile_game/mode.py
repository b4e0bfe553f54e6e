"""What sets a lesson, a puzzle or a second try apart from an ordinary game on the same screen."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.bars import Headline
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.tile_game.board_signs import Ball
from hyperburg.gui.screens.tile_game.board_view import BoardView
from hyperburg.gui.screens.tile_game.camera_director import CameraDirector
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.interaction import Interaction


class GameParts(NamedTuple):
    """The things that the parts of a game screen are handed."""

    host: Host
    interaction: Interaction
    view: BoardView
    camera: CameraDirector


class Mode:
    """An ordinary game. A subclass overrides what it does differently."""

    is_staged = False
    """Whether this is one staged move, with no coach and none of the saved view settings."""
    tells_effects = True
    """Whether a card says what a move would do."""
    shows_last_move = True
    hidden: frozenset[str] = frozenset()
    """What is left out: "shelf", "scores", or a tool's name, such as "undo" or "hint"."""
    strip_height = 0
    """The height of the strip above the board that `draw` fills."""

    @property
    def marked_cell(self) -> Cell | None:
        """The cell where the tile should go, if that is given away."""
        return None

    @property
    def first_control(self) -> str:
        """The name of the control that gets the keyboard's focus after F6."""
        return "view"

    @property
    def can_start_again(self) -> bool:
        """Whether Undo stages the task again."""
        return False

    def headline(self, usual: Headline) -> Headline:
        """Return the top bar's words, given those of an ordinary game."""
        return usual

    def progress(self, usual: str) -> str:
        """Return the top bar's counter, given the text that an ordinary game has there."""
        return usual

    def accepts(self, move: Move | None) -> bool:
        """Return whether a move, or with None a discard, may be made. Here every one may."""
        return True

    def after_move(self, move: Move | None) -> None:
        """React to a move that was accepted and made."""

    def after_putting_down(self) -> None:
        """React to a try to put the tile down, whether or not it fitted."""

    def act(self, action: Action) -> bool:
        """Take a key before the screen does. Return True to keep it from the screen."""
        return False

    def saw_drag(self, by: Point, kind: Drag | None) -> None:
        """React to one step of a drag of the board, or with no `kind` of the tile in hand."""

    def saw_drop(self) -> None:
        """React to the end of a drag. An ordinary game does nothing."""

    def frame_task(self) -> None:
        """Aim the camera at a staged task. This is called once, when the board's size is known."""

    def advance(self, seconds: float) -> bool:
        """Move the mode's timers on by some seconds. Return whether to draw again."""
        return False

    def draw(self, strip: Rect, balls: Sequence[Ball]) -> None:
        """Draw the task's card in its strip, and its own signs over the board."""
