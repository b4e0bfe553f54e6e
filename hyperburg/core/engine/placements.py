"""Every legal placement of a tile, as a sequence whose moves are made only when asked for."""

from collections.abc import Iterator, Sequence
from operator import index as as_index
from typing import overload

from hyperburg.core.engine.field import Field
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tables import new_tuple
from hyperburg.core.engine.tile import Tile


class Placements(Sequence[Move]):
    """A tile's placements. They are counted by group and found on demand, so any field is quick."""

    __slots__ = ("_cells", "_field", "_groups", "_last", "_latest", "_length", "_tile", "_ways")

    def __init__(self, field: Field, tile: Tile) -> None:
        self._field = field
        self._last = field.last
        self._tile = tile
        self._latest: Move | None = None
        ways = field.ways_by_group(tile)
        self._ways = ways
        groups = field.groups
        self._cells = groups
        self._groups = field.groups_for(tile)
        length = 0
        for group in self._groups:
            length += len(groups[group]) * ways[group]
        self._length = length

    def _original_field(self) -> Field:
        """Return the field that this sequence was made for, rebuilt if the game has moved on."""
        if self._field.last is not self._last:
            self._field = Field.as_of(self._field.rules, self._last)
            self._last = self._field.last
            self._cells = self._field.groups
        return self._field

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...
    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        if type(index) is not int or not 0 <= index < self._length:
            return self._slice_or_negative_item(index)
        field = self._field if self._field.last is self._last else self._original_field()
        for group in self._groups:  # The large groups, with one neighbor, come early.
            cells = self._cells[group]
            ways = self._ways[group]
            index -= len(cells) * ways
            if index < 0:
                break
        cell = cells[index // ways]  # The index is negative now, and counts from the group's end.
        tile = field.rules.matching.ways_to_meet(self._tile)(field.needs[cell])[index % ways]
        move = new_tuple(Move, (tile, cell, None, None))
        self._latest = move
        return move

    def _slice_or_negative_item(self, index: int | slice) -> Move | tuple[Move, ...]:
        """Return a tuple of moves for a slice, or the move at a negative or non-`int` index.

        Raises IndexError for any index that is out of range.
        """
        if isinstance(index, slice):
            return tuple(self[each] for each in range(self._length)[index])
        if not -self._length <= index < self._length:
            raise IndexError("there is no placement with that index")
        return self[as_index(index) % self._length]

    def __iter__(self) -> Iterator[Move]:
        for group in self._groups:
            field = self._original_field()
            # Copied, since the caller may play and undo between two steps.
            for cell, need in [(cell, field.needs[cell]) for cell in field.groups[group]]:
                for tile in field.rules.matching.fitting(self._tile, need):
                    yield Move(tile, cell)

    def __contains__(self, move: object) -> bool:
        """Return whether a move is one of the placements. A move with a chip is not."""
        match move:
            case Move(Tile() as tile, tuple() as cell, None, None):
                field = self._original_field()
                need = field.needs.get(cell)
                return need is not None and tile in field.rules.matching.fitting(self._tile, need)
        return False

    def __eq__(self, other: object) -> bool:
        """Compare equal to any sequence of the same moves in the same order."""
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and list(self) == list(other)

    def __reduce__(self) -> tuple[object, tuple[list[Move]]]:
        """Pickle the placements as a plain tuple of moves."""
        return tuple, (list(self),)

    def __repr__(self) -> str:
        return f"<{self._length} placements of {self._tile}>"


def is_latest_pick(placements: Placements, move: Move, hand: Tile) -> bool:
    """Return whether a move is the very object last taken from these placements of a tile.

    Such a move is known to be well formed. This is not a method, since the API hands out
    `Placements`.
    """
    return move is not None and move is placements._latest and hand is placements._tile
