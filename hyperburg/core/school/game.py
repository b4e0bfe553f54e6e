"""The rules of the school game."""

import copy
from collections.abc import Sequence
from typing import NamedTuple, Self

from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.messages import Message
from hyperburg.core.school.board import DEFAULT_SIZE, Board, Square, whole_number
from hyperburg.core.seats import Seat, SeatedGame

RED = 0
BLUE = 1
COLOR_NAMES = ("Red", "Blue")


class SchoolPosition(NamedTuple):
    """Sets of squares, as the player to move sees them. Both players own the center."""

    board: Board
    mine: int
    theirs: int

    @property
    def empty(self) -> int:
        """A bit mask of the squares that nobody has filled."""
        return self.board.everything ^ (self.mine | self.theirs)

    @property
    def moves(self) -> int:
        """A bit mask of the squares that the player to move may fill."""
        return self.board.moves(self.mine, self.empty)

    def after(self, move: int) -> "SchoolPosition":
        """Return the position after a move, given as one bit, as the other player sees it."""
        return SchoolPosition(self.board, self.theirs, self.mine | move)


class PaperGame(SeatedGame):
    """Red and Blue take turns to fill a square next to one of their own. Whoever cannot, loses."""

    def __init__(self, size: int = DEFAULT_SIZE) -> None:
        board = Board(size)
        self.position = SchoolPosition(board, board.center, board.center)
        self._history: tuple[Square, ...] = ()
        self.seats = tuple(Seat(name) for name in COLOR_NAMES)

    def __repr__(self) -> str:
        return f"<SchoolGame {self.size}x{self.size}, turn {self.turn}>"

    @property
    def size(self) -> int:
        """The number of squares along a side."""
        return self.position.board.size

    @property
    def history(self) -> Sequence[Square]:
        """The squares filled so far, in order."""
        return self._history

    @property
    def turn(self) -> int:
        """The number of moves made."""
        return len(self._history)

    @property
    def current(self) -> int:
        """The player to move: 0 for Red, 1 for Blue."""
        return self.turn % 2

    @property
    def over(self) -> bool:
        """Whether the board is full or the player to move has no move."""
        return not self.position.moves

    @property
    def winner(self) -> int | None:
        """0 for Red, 1 for Blue; None for a draw or an unfinished game."""
        return 1 - self.current if self.over and self.position.empty else None

    def legal_moves(self) -> Sequence[Square]:
        """Return every (column, row) that the player to move may fill."""
        return self.position.board.squares(self.position.moves)

    def play(self, square: Square) -> None:
        """Fill a square, or raise IllegalMoveError with the reason."""
        legal_moves = self.position.moves
        if not legal_moves:
            raise IllegalMoveError(Message("the game is over"))
        square = _validated_square(square, self.size)
        move = self.position.board.bit(square)
        if not move & legal_moves:
            raise IllegalMoveError(self._explain_refusal(square))
        self.position = self.position.after(move)
        self._history += (square,)

    def undo(self) -> None:
        """Take back the last move, or raise IllegalMoveError if there is none."""
        if not self._history:
            raise IllegalMoveError("there is no move to undo")
        board, mine, theirs = self.position
        self.position = SchoolPosition(board, theirs ^ board.bit(self._history[-1]), mine)
        self._history = self._history[:-1]

    def copy(self) -> Self:
        """Return an independent copy, with the same seats."""
        # Moves replace the game's values and never alter them, so copies can share them.
        return copy.copy(self)

    def _explain_refusal(self, square: Square) -> Message:
        """Return a `Message` that says why the mover cannot fill a square of the board."""
        if self.position.board.bit(square) == self.position.board.center:
            return Message(
                "square {square} is the center, which belongs to both players", square=square
            )
        if square in self._history[RED::2]:
            return Message("square {square} is already filled by Red", square=square)
        if square in self._history[BLUE::2]:
            return Message("square {square} is already filled by Blue", square=square)
        if self.current == RED:
            return Message("square {square} does not touch any of Red's squares", square=square)
        return Message("square {square} does not touch any of Blue's squares", square=square)


def _validated_square(square: Square, size: int) -> Square:
    """Return a square as two ints. Raises IllegalMoveError if it is malformed or off the board."""
    try:
        # Indexing refuses a set, whose two numbers have no order.
        column, row = (whole_number(square[axis], "a coordinate") for axis in range(len(square)))
    except (TypeError, ValueError, LookupError):
        raise IllegalMoveError(
            f"a square is two whole numbers, (column, row), not {square!r}"
        ) from None
    if not (0 <= column < size and 0 <= row < size):
        raise IllegalMoveError(
            Message(
                "square {square} is off the board: columns and rows run from 0 to {last}",
                square=(column, row),
                last=size - 1,
            )
        )
    return column, row
