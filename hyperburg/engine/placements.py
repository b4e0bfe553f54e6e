"""Every legal placement of a tile, as a sequence that is never spelled out."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import index as as_index
from typing import overload

from hyperburg.engine.field import Field
from hyperburg.engine.move import Move
from hyperburg.engine.tables import new_tuple
from hyperburg.engine.tile import Tile


class Placements(Sequence[Move]):
    """Costs the same on any field: it counts the tile's groups and finds a move on demand."""

    __slots__ = ("_ends", "_field", "_groups", "_last", "_length", "_tile")

    def __init__(self, field: Field, tile: Tile) -> None:
        self._field, self._last, self._tile = field, field.last, tile
        groups, ends = [], []
        cells, ways, length = field.groups, field.ways_by_group(tile), 0
        for group, count in ways.items():  # `Field.groups_for`, spelled out to save a pass.
            if group in cells:
                length += len(cells[group]) * count
                groups.append(group)
                ends.append(length)
        self._groups, self._ends, self._length = groups, ends, length

    def _own_field(self) -> Field:
        """The field that these placements are for; rebuilt once if the game has moved on."""
        if self._field.last is not self._last:
            self._field = Field.as_of(self._field.rules, self._last)
            self._last = self._field.last
        return self._field

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...
    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(self._length)[index])
        if not -self._length <= index < self._length:
            raise IndexError("there is no placement with that index")
        index = as_index(index) % self._length
        span = bisect_right(self._ends, index)
        group = self._groups[span]
        # Counted back from the group's end, so the place is a negative index.
        field = self._own_field()
        place, way = divmod(index - self._ends[span], field.ways_by_group(self._tile)[group])
        cell = field.groups[group][place]
        tile = field.rules.matching.ways_to_meet(self._tile)(field.needs[cell])[way]
        return new_tuple(Move, (tile, cell, None, None))

    def __iter__(self) -> Iterator[Move]:
        for group in self._groups:
            field = self._own_field()
            # Copied, since the caller may play and undo between two steps.
            for cell, need in [(cell, field.needs[cell]) for cell in field.groups[group]]:
                for tile in field.rules.matching.fitting(self._tile, need):
                    yield Move(tile, cell)

    def __contains__(self, move: object) -> bool:
        match move:
            case Move(Tile() as tile, tuple() as cell, None, None):
                field = self._own_field()
                need = field.needs.get(cell)
                return need is not None and tile in field.rules.matching.fitting(self._tile, need)
        return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and list(self) == list(other)

    def __reduce__(self) -> tuple[object, tuple[list[Move]]]:
        return tuple, (list(self),)

    def __repr__(self) -> str:
        return f"<{self._length} placements of {self._tile}>"
