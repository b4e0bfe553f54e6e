"""The tiles on the field and the open cells around them, kept up to date move by move."""

from bisect import bisect_left, insort
from typing import NamedTuple

from hyperburg.engine.matching import BITS, ONE_FACE
from hyperburg.engine.rule_set import RuleSet
from hyperburg.engine.space import Cell
from hyperburg.engine.tables import new_tuple
from hyperburg.engine.tile import Tile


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

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        # Bound here, so that a move pays for no dispatch.
        self._sides, self._asked_by = rules.space.sides, rules.matching.asked_by
        self._group_of, self.ways_by_group = rules.matching.group_of, rules.matching.ways_by_group
        self.tiles: dict[Cell, Tile] = {}
        self.needs: dict[Cell, int] = {}
        self.groups: dict[int, list[Cell]] = {}
        self.last: Laid | None = None

    @classmethod
    def as_of(cls, rules: RuleSet, last: Laid | None) -> "Field":
        """The field as it stood when `last` was its newest tile."""
        chain = []
        while last:
            chain.append(last)
            last = last.previous
        field = cls(rules)
        for laid in reversed(chain):
            field.lay(laid.cell, laid.tile)
        return field

    def has_room_for(self, tile: Tile) -> bool:
        return not self.groups.keys().isdisjoint(self.ways_by_group(tile))

    def has_room(self) -> bool:
        """Whether any tile that can be drawn fits anywhere."""
        return any(map(self.rules.matching.odds_of, self.groups))

    def groups_for(self, tile: Tile) -> list[int]:
        """The groups on the field that a tile fits."""
        return [group for group in self.ways_by_group(tile) if group in self.groups]

    def lay(self, cell: Cell, tile: Tile) -> None:
        tiles, needs, groups = self.tiles, self.needs, self.groups
        need = needs.get(cell, 0)
        self._change_need(cell, need, 0)
        tiles[cell] = tile
        self.last = new_tuple(Laid, (cell, tile, need, self.last))
        asked, group_of = self._asked_by(tile), self._group_of
        for face, (neighbor, back) in enumerate(self._sides(cell)):
            if neighbor in needs:
                old = needs[neighbor]
                self._change_need(neighbor, old, old | asked[face][back])
            elif neighbor not in tiles:  # Most neighbors are newly open, so they skip the call.
                needs[neighbor] = added = asked[face][back]
                if (group := group_of(added)) in groups:
                    insort(groups[group], neighbor)
                else:
                    groups[group] = [neighbor]

    def lift(self) -> None:
        """Take back the newest tile."""
        assert self.last
        cell, _, need, self.last = self.last
        del self.tiles[cell]
        self._change_need(cell, 0, need)
        for neighbor, back in self._sides(cell):
            if old := self.needs.get(neighbor):
                self._change_need(neighbor, old, old & ~(ONE_FACE << BITS * back))

    def _change_need(self, cell: Cell, old: int, new: int) -> None:
        groups = self.groups
        if old:
            cells = groups[group := self._group_of(old)]
            if len(cells) > 1:
                del cells[bisect_left(cells, cell)]
            else:
                del groups[group]
        if new:
            insort(groups.setdefault(self._group_of(new), []), cell)
            self.needs[cell] = new
        elif old:
            del self.needs[cell]
