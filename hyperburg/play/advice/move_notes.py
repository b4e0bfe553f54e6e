"""What the moves that were made did to held features, for the log."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position, Step
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Bearing, Effect, Verb

_NOTED = (
    Verb.BLOCKS,
    Verb.NEARLY_BLOCKS,
    Verb.RIPENS,
    Verb.JOINS,
    Verb.DEVALUES,
    Verb.EXTENDS,
    Verb.ADDS_TO,
    Verb.MEETS,
    Verb.NARROWS,
)
"""The gravest first. What a move claims or scores, the position itself remembers."""
_MOVES_IN_SIGHT = 24
"""The log shows at most so many of the latest moves until it is scrolled."""
_MOVES_NOTED_AT_ONCE = 60
"""More than are in sight, so that stepping backward seldom has to note them again."""
_NEAR_MOVES = 200
"""Over so few moves, the private copy catches up quickly."""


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
        """Return what move number `turn`, from 1, did to held features, the gravest first.

        Each `MoveNote` is one effect, such as a block. Claims and scores are left out.
        """
        step = self._steps[turn - 1]
        if not self._knows(turn):
            self._go_to(turn - 1)
            self._known[turn] = step, _notes_on(self._copy, step.move)
        return self._known[turn][1]

    def note_latest_moves(self) -> None:
        """After a long jump in a review, work out and keep the notes on the latest moves.

        That spares replaying the jump on the copy. The moves are taken back on the position itself
        and made again, which replaces their steps and features. So this is only for a review's
        position, before anything else has looked at it.
        """
        length = len(self._steps)
        in_sight = range(length, 0, -1)[:_MOVES_IN_SIGHT]
        unknown = [turn for turn in in_sight if not self._knows(turn)]
        if not unknown or abs(length - len(self._copied)) <= _NEAR_MOVES:
            return
        count = 1 if unknown == [length] else _MOVES_NOTED_AT_ONCE
        moves = [step.move for step in self._steps[-count:]]
        for _ in moves:
            self.position.undo()
        for move in moves:
            notes = _notes_on(self.position, move)
            step = self.position.play(move)
            self._known[len(self._steps)] = step, notes

    def _knows(self, turn: int) -> bool:
        """Return whether the notes on a move are worked out, and belong to that very move."""
        # A move that is taken back and made again is a new step, so a stale note cannot match.
        return turn in self._known and self._known[turn][0] is self._steps[turn - 1]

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


def _notes_on(position: Position, move: Move | None) -> list[MoveNote]:
    """Return a `MoveNote` for each thing that the next move does to a held feature.

    The gravest comes first. Claims and scores are left out, and a pass has no notes.
    """
    told = EffectFinder(position).with_features(move) if move else ()
    notes = [MoveNote(effect, on.chips[0]) for effect, on in told if effect.verb in _NOTED]
    # That a move makes the mover's own gap harder is no news.
    notes = [
        note
        for note in notes
        if note.effect.verb is not Verb.NARROWS or note.effect.bearing is Bearing.HURTS_OTHER
    ]
    return sorted(notes, key=lambda note: _NOTED.index(note.effect.verb))
