"""A private copy of a position, to try moves on.

Trying them on the game's own position would leave it broken after a Ctrl+C in mid-move. A copy is
kept between choices, and follows the game by undo and play, since making one grows with the field.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position


class Mirror:
    """A position that follows another, and on which moves can be tried."""

    def __init__(self, original: Position) -> None:
        self.position = Position(original.players, original.rules)
        self.sound = True
        """False in the middle of a move or an undo, and for good if that is interrupted."""

    def play(self, move: Move | None) -> None:
        self.sound = False
        self.position.play(move)
        self.sound = True

    def undo(self) -> None:
        self.sound = False
        self.position.undo()
        self.sound = True

    def follow(self, original: Position) -> None:
        """Undo and play until the two are the same."""
        steps = self.position.steps
        same = 0
        for own, wanted in zip(steps, original.steps, strict=False):
            if own.move != wanted.move:
                break
            same += 1
        while len(steps) > same:
            self.undo()
        for step in original.steps[same:]:
            self.play(step.move)


_idle: WeakKeyDictionary[Position, Mirror] = WeakKeyDictionary()


@contextmanager
def mirror_of(original: Position) -> Iterator[Mirror]:
    """The copy, up to date and for the caller alone. Moves may be left on it."""
    mirror = _idle.pop(original, None) or Mirror(original)
    try:
        mirror.follow(original)
        yield mirror
    finally:
        if mirror.sound:
            _idle[original] = mirror
