"""A private copy of a position, to try moves on.

Trying moves on the game's own position would leave it broken after a Ctrl+C in mid-move. Making a
copy is slow on a large board, so one is kept between choices and follows the game by undo and play.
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
        self.is_consistent = True
        """False in the middle of a move or an undo, and for good if that is interrupted."""

    def play(self, move: Move | None) -> None:
        """Make a move on the copy, or pass if it is None."""
        self.is_consistent = False
        self.position.play(move)
        self.is_consistent = True

    def undo(self) -> None:
        """Take back the copy's last move."""
        self.is_consistent = False
        self.position.undo()
        self.is_consistent = True

    def follow(self, original: Position) -> None:
        """Undo and play moves until the copy is the same as the original."""
        steps = self.position.steps
        shared = 0
        for own, wanted in zip(steps, original.steps, strict=False):
            if own.move != wanted.move:
                break
            shared += 1
        while len(steps) > shared:
            self.undo()
        for step in original.steps[shared:]:
            self.play(step.move)


_idle_mirrors: WeakKeyDictionary[Position, Mirror] = WeakKeyDictionary()


@contextmanager
def mirror_of(original: Position) -> Iterator[Mirror]:
    """Lend a `with` block a `Mirror` that is an up-to-date copy of a position.

    The block may leave moves on the copy, which is kept and brought up to date for the next use.
    """
    mirror = _idle_mirrors.pop(original, None) or Mirror(original)
    try:
        mirror.follow(original)
        yield mirror
    finally:
        if mirror.is_consistent:
            _idle_mirrors[original] = mirror
