"""What follows a move by itself: its sound, its scoring, and at the end the turning field."""

from collections.abc import Sequence

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.host import SoundPlayer
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.scoring import Scoring, eased
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.sound import Sound

_TURNING_SECONDS = 10.0
_SLOWING_SECONDS = 3.0
"""The field comes to rest, so that a window that is left alone draws nothing. On a renderer so slow
that motion is blurred, it only slows down."""


class Aftermath:
    """The clock of these. With animations off, all but the sound is over at once."""

    def __init__(self, sounds: SoundPlayer, view: FieldView) -> None:
        self._sounds = sounds
        self._view = view
        self.scoring: Scoring | None = None
        self.counting = False
        """Whether the final scoring is under way, and the result still to be revealed."""
        self._turning_left = 0.0
        self._visited: list[Feature] = []
        self._start: Cell = ()

    def clear(self) -> None:
        self.scoring = None
        self.counting = False
        self._turning_left = 0.0

    def begin(self, position: Position, final: Sequence[Award] | None, animated: bool) -> None:
        """Follow the newest move. If it was the last, `final` is the final scoring, in order."""
        step = position.steps[-1]
        ended = final is not None
        sound = Sound.SCORE if step.awards else Sound.CHIP if step.chip else Sound.PLACE
        self._sounds.play(Sound.END if ended and not animated else sound)
        self._start = position.rules.space.origin
        if animated:
            self.scoring = Scoring(position, final or ())
            self.counting = ended
        elif ended:
            self._view.act(Action.FRAME, self._start)

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""
        if scoring := self.scoring:
            counted = scoring.finals_counted
            scoring.advance(seconds)
            if self.counting and scoring.celebrated != self._visited:
                self._visited = scoring.celebrated
                for feature in (each for each in self._visited if each.chips):
                    self._view.reveal(feature.chips[0].cell, turning=False)
            if scoring.finals_counted > counted:
                self._sounds.play(Sound.CHIP)
            if scoring.done:
                self.skip_counting()
                self.scoring = None
            return True
        if self._turning_left <= 0:
            return False
        if self._view.drift(min(seconds, 0.2) * eased(self._turning_left / _SLOWING_SECONDS)):
            self._turning_left = min(self._turning_left, _SLOWING_SECONDS)
        self._turning_left -= seconds
        return True

    def skip_counting(self) -> None:
        if self.counting:
            self.scoring = None
            self.counting = False
            self._turning_left = _TURNING_SECONDS
            self._sounds.play(Sound.END)
            self._view.act(Action.FRAME, self._start)  # The count has left it on one feature.

    def stop_turning(self) -> None:
        self._turning_left = 0.0
