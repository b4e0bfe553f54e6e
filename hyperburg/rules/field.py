"""The tiles on the field and the open cells around them, kept up to date move by move."""

from bisect import bisect_left, insort
from typing import NamedTuple

from hyperburg.rules.matching import BITS, GROUP_OF, ONE_FACE, needs_beside, ways_by_group
from hyperburg.rules.space import Cell, around
from hyperburg.rules.tile import Tile


class Laid(NamedTuple):
    """A link in the chain of tiles laid. Holding one link remembers a whole field for free."""

    cell: Cell
    tile: Tile
    need: int
    previous: "Laid | None"


class Field:
    """Tiles by cell, what each open cell needs, and the open cells by group.

    Each group is kept sorted, so that its order does not depend on moves that were taken back,
    and no group is kept empty.
    """

    def __init__(self) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self.needs: dict[Cell, int] = {}
        self.groups: dict[int, list[Cell]] = {}
        self.last: Laid | None = None

    @classmethod
    def as_of(cls, last: Laid | None) -> "Field":
        """The field as it stood when `last` was its newest tile."""
        chain = []
        while last:
            chain.append(last)
            last = last.previous
        field = cls()
        for laid in reversed(chain):
            field.lay(laid.cell, laid.tile)
        return field

    def has_room_for(self, tile: Tile) -> bool:
        return not self.groups.keys().isdisjoint(ways_by_group(tile))

    def groups_for(self, tile: Tile) -> list[int]:
        """The groups on the field that a tile fits."""
        return [group for group in ways_by_group(tile) if group in self.groups]

    def lay(self, cell: Cell, tile: Tile) -> None:
        tiles, needs, groups = self.tiles, self.needs, self.groups
        need = needs.get(cell, 0)
        self._change_need(cell, need, 0)
        tiles[cell] = tile
        self.last = Laid(cell, tile, need, self.last)
        asked = needs_beside(tile)
        for face, (neighbor, _) in enumerate(around(cell)):
            if neighbor in needs:
                old = needs[neighbor]
                self._change_need(neighbor, old, old | asked[face])
            elif neighbor not in tiles:  # Most neighbors are newly open, so they skip the call.
                needs[neighbor] = added = asked[face]
                insort(groups.setdefault(GROUP_OF[added], []), neighbor)

    def lift(self) -> None:
        """Take back the newest tile."""
        assert self.last
        cell, _, need, self.last = self.last
        del self.tiles[cell]
        self._change_need(cell, 0, need)
        for neighbor, back in around(cell):
            if old := self.needs.get(neighbor):
                self._change_need(neighbor, old, old & ~(ONE_FACE << BITS * back))

    def _change_need(self, cell: Cell, old: int, new: int) -> None:
        groups = self.groups
        if old:
            cells = groups[GROUP_OF[old]]
            if len(cells) > 1:
                del cells[bisect_left(cells, cell)]
            else:
                del groups[GROUP_OF[old]]
        if new:
            insort(groups.setdefault(GROUP_OF[new], []), cell)
            self.needs[cell] = new
        elif old:
            del self.needs[cell]
