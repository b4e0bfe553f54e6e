"""What the moves that were made did to held features, for the log."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.position import Position, Step
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Effect, Verb

_NOTED = (
    Verb.BLOCKS,
    Verb.NEARLY_BLOCKS,
    Verb.RIPENS,
    Verb.JOINS,
    Verb.EXTENDS,
    Verb.ADDS_TO,
    Verb.MEETS,
)
"""The gravest first. What a move claims or scores, the position itself remembers."""


class MoveNote(NamedTuple):
    """One thing that a move did to a held feature."""

    effect: Effect
    chip: Chip
    """One that stood on the feature, to find it by."""


class MoveNotes:
    """Works out the notes on a game's moves, each when it is first asked for.

    That needs the position before the move, so a private copy is kept, and the game's is untouched.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._steps = position.steps
        self._copy = Position(position.players, position.rules)
        self._copied: list[Step] = []
        self._known: dict[int, tuple[Step, list[MoveNote]]] = {}

    def of(self, turn: int) -> list[MoveNote]:
        """Return the notes on move number `turn`, counted from 1, the gravest first."""
        step = self._steps[turn - 1]
        if step.move is None:
            return []
        # A move that is taken back and made again is a new step, so a stale note cannot match.
        if turn not in self._known or self._known[turn][0] is not step:
            self._go_to(turn - 1)
            told = EffectFinder(self._copy).with_features(step.move)
            notes = [MoveNote(effect, on.chips[0]) for effect, on in told if effect.verb in _NOTED]
            self._known[turn] = step, sorted(notes, key=lambda note: _NOTED.index(note.effect.verb))
        return self._known[turn][1]

    def _go_to(self, turn: int) -> None:
        """Undo or replay the private copy until it stands after `turn` moves."""
        copied = self._copied
        while copied and (
            len(copied) > turn
            or copied[-1] is not self._steps[len(copied) - 1]
            or copied[-1].move is None  # All passes are one step, so it says nothing of the past.
        ):
            copied.pop()
            self._copy.undo()
        for step in self._steps[len(copied) : turn]:
            copied.append(step)
            self._copy.play(step.move)
