"""The Advisor's data: a tile's placements, grouped by what they do, and ranked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, islice

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Bearing, Effect

_AT_FIRST = 400
_A_STEP = 120
"""Placements. A usual game's are grouped at once; a large one's go on between frames."""
_GAPS_AT_FIRST = 10
"""Of each held feature. The cells at and beside these are grouped before any other."""

CellOrder = Callable[[Cell], tuple[int, Cell]]


def from_the_middle(position: Position) -> CellOrder:
    """Return a sort key for cells that puts those nearest the board's middle first."""
    remoteness = position.rules.space.remoteness
    tiles = position.field.tiles
    return lambda cell: (remoteness(cell, tiles), cell)


class Standing(Enum):
    """What a choice does to the mover's place in the game, from the best to the worst."""

    GAINS = 0
    GAINS_BY_CLAIM = 1
    """The tile alone changes no lead, but a chip on it would."""
    KEEPS = 2
    HARMS = 3
    """It changes no lead, but makes the mover's features harder to finish, or leaves a gift."""
    LOSES = 4


@dataclass(eq=False)
class Choice:
    """The placements that have the same effects."""

    effects: tuple[Effect, ...]
    change: tuple[int, ...]
    """Its change to each player's projected points, with any claim whose points it names."""
    claim: int
    """What the best claim would add to the mover's, beyond that."""
    lead: float
    """The mover's part of the change, less the mean of the others'."""
    _order: CellOrder
    ways: dict[Cell, list[Tile]] = field(default_factory=dict)
    """The orientations that have these effects, on each cell where any has."""
    _first: tuple[int, Cell] = 0, ()

    @property
    def worth(self) -> float:
        """A rough value of this choice for the mover, used only to order choices."""
        return sum(effect.worth for effect in self.effects)

    @property
    def bearing(self) -> Bearing:
        """The `Bearing` on the mover of the choice's best effect, such as SCORES.

        A choice that loses ground has that of its worst effect, and at best HELPS_OTHER.
        """
        bearings = [effect.bearing for effect in self.effects] or [Bearing.FREE]
        if self.lead < 0 or self.worth < 0:
            return max([*bearings, Bearing.HELPS_OTHER], key=lambda bearing: bearing.value)
        return min(bearings, key=lambda bearing: bearing.value)

    @property
    def standing(self) -> Standing:
        """The `Standing`, such as GAINS, under which the Advisor lists this choice."""
        if self.lead:
            return Standing.GAINS if self.lead > 0 else Standing.LOSES
        if self.worth < 0:
            return Standing.HARMS
        return Standing.GAINS_BY_CLAIM if self.claim else Standing.KEEPS

    @property
    def rank(self) -> tuple[object, ...]:
        """A sort key that puts the choice that most raises the mover's lead first."""
        orders = [effect.order for effect in self.effects]
        return -self.lead, self.worth < 0, -self.claim, -self.worth, orders, self.change

    def first_cell(self) -> Cell:
        """Return the one of the choice's cells that is nearest the board's middle."""
        if self._first[0] != len(self.ways):  # Asked in every frame, of thousands of cells.
            self._first = len(self.ways), min(self.ways, key=self._order)
        return self._first[1]


class Choices:
    """Groups a tile's placements into choices. `ranked` is complete once `advance` says so."""

    def __init__(self, position: Position, tile: Tile, effects: EffectFinder) -> None:
        self._position = position
        self._tile = tile
        self._effects = effects
        self._fitting = position.rules.matching.fitting
        self._by_effects: dict[object, Choice] = {}
        self.ranked: list[Choice] = []
        gaps = [position.gaps.of(feature) for feature in position.held()]
        urgent = self._near([gap for each in gaps for gap in each[-_GAPS_AT_FIRST:]])
        near = self._near([gap for each in gaps for gap in each])
        later: list[Cell] = []
        for group in position.field.groups_for(tile):
            cells = position.field.groups[group]
            if position.rules.built_faces(group):
                later += (cell for cell in cells if cell not in urgent)
            else:
                later += (cell for cell in cells if cell in near and cell not in urgent)
                self._add_alike([cell for cell in cells if cell not in near])
        first = list(self._placements_on(sorted(urgent)))
        self._waiting = chain(first, self._placements_on(later))
        self.advance(max(len(first), _AT_FIRST if len(later) < _AT_FIRST else _A_STEP))

    def advance(self, placements: int = _A_STEP) -> bool:
        """Sort the next few placements into choices, and rank the choices again in `ranked`.

        Return False if no placement was left, so that `ranked` is complete.
        """
        batch = list(islice(self._waiting, placements))
        for move in batch:
            self._choice_for(move).ways.setdefault(move.at, []).append(move.tile)
        if batch or not self.ranked:
            self.ranked = sorted(self._by_effects.values(), key=lambda choice: choice.rank)
        return bool(batch)

    def _placements_on(self, cells: list[Cell]) -> Iterator[Move]:
        """Yield every legal placement of the tile on some cells."""
        needs = self._position.field.needs
        return (Move(way, cell) for cell in cells for way in self._fitting(self._tile, needs[cell]))

    def _near(self, gaps: list[Cell]) -> set[Cell]:
        """Return the given gaps and the cells beside them, as far as those are open cells."""
        sides = self._position.rules.space.sides
        cells = {other for gap in gaps for other, _ in sides(gap)}.union(gaps)
        return cells & self._position.field.needs.keys()

    def _add_alike(self, cells: list[Cell]) -> None:
        """Add all the placements on some cells to one choice, by previewing only the first.

        The cells must touch only bare faces, so that every placement has the same effects.
        """
        needs = self._position.field.needs
        if ways := {cell: self._fitting(self._tile, needs[cell]) for cell in cells}:
            self._choice_for(Move(ways[cells[0]][0], cells[0])).ways.update(ways)

    def _choice_for(self, move: Move) -> Choice:
        """Return the choice that a placement belongs to, making it if it is the first."""
        key = effects, change, claim = self._effects.in_short(move)
        if key not in self._by_effects:
            lead = lead_of(change, self._position.current)
            order = from_the_middle(self._position)
            self._by_effects[key] = Choice(effects, change, claim, lead, order)
        return self._by_effects[key]
