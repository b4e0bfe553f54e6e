"""The tiles on the field and the open cells around them, kept up to date move by move."""

from bisect import bisect_left, insort
from typing import NamedTuple

from hyperburg.core.engine.matching import BITS, ONE_FACE
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tables import new_tuple
from hyperburg.core.engine.tile import Tile


class Laid(NamedTuple):
    """A tile that was laid, in a linked list. Keeping one entry keeps the whole field up to it."""

    cell: Cell
    tile: Tile
    need: int
    previous: "Laid | None"


class Field:
    """The tiles by cell, and the open cells with their needs and groups (see `matching`)."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        # Looked up once here, which saves the attribute lookups on every move.
        self._sides = rules.space.sides
        self._code_of = rules.matching.code_of
        self._group_of = rules.matching.group_of
        self.ways_by_group = rules.matching.ways_by_group
        self.tiles: dict[Cell, Tile] = {}
        self.needs: dict[Cell, int] = {}
        self.last: Laid | None = None
        self.tiles_lifted = 0
        """How often a tile has been taken back. While this stays the same, the field only grows."""
        self._groups: dict[int, list[Cell]] | None = None

    @classmethod
    def as_of(cls, rules: RuleSet, last: Laid | None) -> "Field":
        """Return a new field, as the field stood when `last` was its newest tile.

        `last` is an earlier value of `Field.last`, which links to all the tiles before it.
        """
        chain = []
        while last:
            chain.append(last)
            last = last.previous
        field = cls(rules)
        for laid in reversed(chain):
            field.lay(laid.cell, laid.tile)
        return field

    @property
    def groups(self) -> dict[int, list[Cell]]:
        """The empty cells beside the tiles, keyed by the terrains that they need, up to rotation.

        No list is empty, and each is sorted, so that its order does not depend on moves that were
        taken back. Loading a game does not need the lists, so they are built on first use.
        """
        if self._groups is None:
            groups: dict[int, list[Cell]] = {}
            for cell, need in self.needs.items():
                groups.setdefault(self._group_of(need), []).append(cell)
            self._groups = {group: sorted(cells) for group, cells in groups.items()}
        return self._groups

    def has_room_for(self, tile: Tile) -> bool:
        """Return whether a tile fits any open cell, in any rotation."""
        groups = self._groups or self.groups
        return not self.ways_by_group(tile).keys().isdisjoint(groups.keys())

    def has_room(self) -> bool:
        """Return whether any tile that can be drawn fits anywhere."""
        return any(map(self.rules.matching.odds_of, self.groups))

    def groups_for(self, tile: Tile) -> list[int]:
        """Return the groups of open cells that a tile fits, as sorted keys of `groups`."""
        return list(filter(self.groups.__contains__, self.ways_by_group(tile)))

    def lay(self, cell: Cell, tile: Tile) -> None:
        """Put a tile on a cell, and update what its empty neighbors require. No fit is checked."""
        tiles = self.tiles
        needs = self.needs
        groups = self._groups
        group_of = self._group_of
        need = needs.pop(cell, 0)
        if need and groups is not None:
            _remove_from_group(groups, group_of(need), cell)
        tiles[cell] = tile
        self.last = new_tuple(Laid, (cell, tile, need, self.last))
        code = self._code_of(tile)
        for neighbor, back in self._sides(cell):
            letter = code & ONE_FACE
            code >>= BITS
            if neighbor in tiles:
                continue
            new = letter << BITS * back
            # This is `_change_need`, inlined: most neighbors are newly open, and take one lookup.
            if (old := needs.setdefault(neighbor, new)) != new:
                new |= old
                needs[neighbor] = new
                if groups is not None:
                    _remove_from_group(groups, group_of(old), neighbor)
            if groups is not None:
                if (group := group_of(new)) in groups:
                    insort(groups[group], neighbor)
                else:
                    groups[group] = [neighbor]

    def lift(self) -> None:
        """Take the newest tile off the field, and restore the open cells and their needs."""
        assert self.last
        cell, _, need, self.last = self.last
        self.tiles_lifted += 1
        del self.tiles[cell]
        self._change_need(cell, 0, need)
        for neighbor, back in self._sides(cell):
            if old := self.needs.get(neighbor):
                self._change_need(neighbor, old, old & ~(ONE_FACE << BITS * back))

    def _change_need(self, cell: Cell, old: int, new: int) -> None:
        """Replace what an empty cell's neighbors require of it, and move it to its new group.

        A need of 0 means that the cell is filled or has no neighbor.
        """
        if new:
            self.needs[cell] = new
        elif old:
            del self.needs[cell]
        if (groups := self._groups) is not None:
            if old:
                _remove_from_group(groups, self._group_of(old), cell)
            if new:
                insort(groups.setdefault(self._group_of(new), []), cell)


def _remove_from_group(groups: dict[int, list[Cell]], group: int, cell: Cell) -> None:
    """Remove a cell from its group's sorted list, and the group itself if that empties it."""
    cells = groups[group]
    if len(cells) > 1:
        del cells[bisect_left(cells, cell)]
    else:
        del groups[group]
