"""The tiles on the field and the open cells around them, kept up to date move by move."""

from bisect import bisect_left, insort
from collections import defaultdict
from typing import NamedTuple

from hyperburg.rules.matching import BITS, GROUP_OF, ONE_FACE, code_of, groups_fitted_by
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

    Each group is kept sorted, so that its order does not depend on moves that were taken back.
    """

    def __init__(self) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self.needs: dict[Cell, int] = {}
        self.groups: defaultdict[int, list[Cell]] = defaultdict(list)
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
        groups = self.groups
        return any(groups.get(group) for group, _ in groups_fitted_by(tile))

    def lay(self, cell: Cell, tile: Tile) -> None:
        tiles, needs = self.tiles, self.needs
        need = needs.get(cell, 0)
        self._change_need(cell, need, 0)
        tiles[cell] = tile
        self.last = Laid(cell, tile, need, self.last)
        code = code_of(tile)
        for neighbor, back in around(cell):
            if neighbor not in tiles:
                old = needs.get(neighbor, 0)
                self._change_need(neighbor, old, old | (code & ONE_FACE) << BITS * back)
            code >>= BITS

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
        if old:
            group = self.groups[GROUP_OF[old]]
            del group[bisect_left(group, cell)]
        if new:
            insort(self.groups[GROUP_OF[new]], cell)
            self.needs[cell] = new
        elif old:
            del self.needs[cell]
