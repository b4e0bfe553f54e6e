"""The board's geometry. A set of squares is an int with one bit for each square."""

import operator
from collections.abc import Iterator
from typing import SupportsIndex

Square = tuple[int, int]

MIN_SIZE = 3
MAX_SIZE = 19
SIZES = range(MIN_SIZE, MAX_SIZE + 1, 2)
DEFAULT_SIZE = 9


class Board:
    """A board of one size, with nothing on it."""

    def __init__(self, size: int) -> None:
        size = whole_number(size, "the size")
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise ValueError(f"the size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}")
        if size % 2 == 0:
            raise ValueError(f"the size must be odd, so that there is a center square, not {size}")
        self.size = size
        # A spare bit after each row keeps a sideways shift from wrapping into the next row.
        self.stride = size + 1
        self.everything = sum(((1 << size) - 1) << row * self.stride for row in range(size))
        self.center = self.bit((size // 2, size // 2))

    def bit(self, square: Square) -> int:
        """Return a bit mask with only this square's bit set."""
        column, row = square
        return 1 << row * self.stride + column

    def square(self, bit: int) -> Square:
        """Return the (column, row) of the one square in a bit mask."""
        row, column = divmod(bit.bit_length() - 1, self.stride)
        return column, row

    def squares(self, bits: int) -> tuple[Square, ...]:
        """Return the (column, row) of each square in a bit mask, row by row."""
        return tuple(map(self.square, each_bit(bits)))

    def around(self, bits: int) -> int:
        """Return a bit mask of some squares and their eight neighbors. It spills over the edge."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.stride | bits >> self.stride

    def moves(self, owned: int, empty: int) -> int:
        """Return a bit mask of the empty squares that touch any of the owned ones."""
        return self.around(owned) & empty

    def half_turn(self, bits: int) -> int:
        """Return a bit mask of squares, rotated by 180 degrees about the board's center."""
        return int(f"{bits:0{self.everything.bit_length()}b}"[::-1], 2)


def each_bit(bits: int) -> Iterator[int]:
    """Yield each set bit of a mask as a mask of its own, the lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def whole_number(value: object, name: str) -> int:
    """Return any kind of integer as a plain int, which never overflows.

    Anything else, a bool too, raises a ValueError that calls the value `name`.
    """
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return operator.index(value)
