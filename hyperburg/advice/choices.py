"""The hundreds of placements of a tile, grouped into the few that differ in effect."""

from dataclasses import dataclass, field
from itertools import islice

from hyperburg.advice.effects import Clause, Effects, Kind
from hyperburg.rules.features import Feature
from hyperburg.rules.matching import built_faces, fitting
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.space import ORIGIN, Cell, around
from hyperburg.rules.tile import Tile

_CELLS_AT_FIRST, _CELLS_A_STEP = 100, 80
"""A game of a few hundred moves is grouped at once; a huge one goes on between frames."""


def from_the_middle(cell: Cell) -> tuple[int, Cell]:
    """The order in which cells are offered: taking the first keeps the field compact."""
    return sum(value * value for value in cell), cell


@dataclass(eq=False)
class Choice:
    clauses: tuple[Clause, ...]
    ways: dict[Cell, list[Tile]] = field(default_factory=dict)
    """The orientations that have this effect, on each cell where any has."""
    _first: tuple[int, Cell] = 0, ORIGIN

    @property
    def text(self) -> str:
        return "; ".join(clause.text for clause in self.clauses) or "changes no score"

    @property
    def worth(self) -> float:
        return sum(clause.worth for clause in self.clauses)

    @property
    def points(self) -> int:
        """What the player to move scores at once."""
        return sum(clause.points for clause in self.clauses if clause.kind is Kind.SCORES)

    @property
    def kind(self) -> Kind:
        kinds = [clause.kind for clause in self.clauses] or [Kind.FREE]
        return (max if self.worth < 0 else min)(kinds, key=lambda kind: kind.value)

    def first_cell(self) -> Cell:
        if self._first[0] != len(self.ways):  # Asked in every frame, of thousands of cells.
            self._first = len(self.ways), min(self.ways, key=from_the_middle)
        return self._first[1]


def cells_fitted_by(position: Position, tile: Tile) -> list[Cell]:
    groups = position.field.groups
    return [cell for group in position.field.groups_for(tile) for cell in groups[group]]


def continued_by(position: Position, tile: Tile) -> set[Feature]:
    """The features that the tile could continue, if the player has a chip to make use of them."""
    if not position.chips[position.current]:
        return set()
    found = set()
    for group in position.field.groups_for(tile):
        if built_faces(group):
            for cell in position.field.groups[group]:
                sides = around(cell)
                for face in built_faces(position.field.needs[cell]):
                    found.add(position.features.at(*sides[face]))
    return {feature for feature in found if feature}


class Choices:
    """`ranked` is whole once `advance` returns False. What touches a held feature comes at once."""

    def __init__(self, position: Position, tile: Tile, effects: Effects) -> None:
        self._position, self._tile, self._effects = position, tile, effects
        self._by_effect: dict[tuple[str, ...], Choice] = {}
        self.ranked: list[Choice] = []
        near = {other for gap in effects.gaps for other, _ in around(gap)} | effects.gaps.keys()
        built = sorted(near & position.field.needs.keys())
        urgent = len(built)
        for group in position.field.groups_for(tile):
            cells = [cell for cell in position.field.groups[group] if cell not in near]
            if built_faces(group):
                built += cells
            elif cells:
                self._add_alike(cells)
        self._waiting = iter(built)
        self.advance(urgent + _CELLS_AT_FIRST)

    def advance(self, cells: int = _CELLS_A_STEP) -> bool:
        """Group some more cells. Returns whether there were any."""
        batch = list(islice(self._waiting, cells))
        for cell in batch:
            for way in fitting(self._tile, self._position.field.needs[cell]):
                self._choice_for(Move(way, cell)).ways.setdefault(cell, []).append(way)
        if batch or not self.ranked:
            found = self._by_effect.values()
            self.ranked = sorted(found, key=lambda c: (c.kind.value, -c.points, -c.worth, c.text))
        return bool(batch)

    def _add_alike(self, cells: list[Cell]) -> None:
        """Against plains alone, every orientation on every cell of a group does the same."""
        needs = self._position.field.needs
        ways = {cell: fitting(self._tile, needs[cell]) for cell in cells}
        self._choice_for(Move(ways[cells[0]][0], cells[0])).ways.update(ways)

    def _choice_for(self, move: Move) -> Choice:
        clauses = self._effects.in_short(move)
        return self._by_effect.setdefault(tuple(c.text for c in clauses), Choice(clauses))
