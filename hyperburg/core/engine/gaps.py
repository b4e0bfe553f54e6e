"""Where a feature is still open, found without walking the closed inside of a large one."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.features import Features
from hyperburg.core.engine.field import Field, Laid
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.space import Cell, Link

_LARGE = 64
"""Pieces. A smaller feature is simply walked."""
_MARGIN = 8
"""A rim is that of so many tiles ago, so that a bot's trial moves and undos leave it true."""


class _Rim(NamedTuple):
    """Those of a feature's first `counted` pieces that were open when `laid` was the last tile."""

    laid: Laid
    tiles: int
    counted: int
    pieces: list[tuple[Cell, Piece]]


class Gaps:
    """The empty cells that the features of one field look onto."""

    def __init__(self, field: Field, features: Features) -> None:
        self._field = field
        self._features = features
        self._sides = field.rules.space.sides
        self._around = field.rules.space.around
        self._links = field.rules.space.links
        self._link_ends = field.rules.tiles.link_ends
        self._rims: WeakKeyDictionary[Feature, _Rim] = WeakKeyDictionary()

    def of(self, feature: Feature) -> list[Cell]:
        """Each gap once, in the order of the feature's pieces."""
        return list(dict.fromkeys(self.ends(feature)))

    def ends(self, feature: Feature, newest_first: bool = False) -> Iterator[Cell]:
        """A gap for each open link, so that a cell may come more than once."""
        filled = self._field.tiles
        step = -1 if newest_first else 1
        if feature.kind.grows_by_neighbors:
            around = self._around(feature.pieces[0][0])
            yield from (cell for cell in around[::step] if cell not in filled)
            return
        for run in self._maybe_open(feature)[::step]:
            for cell, piece in reversed(run) if newest_first else run:
                sides = self._sides(cell)
                for link in piece.links[::step]:
                    if (neighbor := sides[link.face][0]) not in filled:
                        yield neighbor

    def met_on(self, cell: Cell) -> dict[Link, Feature]:
        """The other way round: the feature behind each link of an empty cell that has one."""
        tiles = self._field.tiles
        at = self._features.at
        met = {}
        for face, (neighbor, back) in enumerate(self._sides(cell)):
            if neighbor in tiles:
                for stretch, zone in self._link_ends(tiles[neighbor])[back]:
                    if feature := at(neighbor, zone):
                        met[self._links[face, -stretch]] = feature
        return met

    def held_on(self, cell: Cell) -> list[Feature]:
        """The held features that a tile on an empty cell would add to."""
        found = (*self.met_on(cell).values(), *self._features.surrounded_by(cell))
        return [feature for feature in dict.fromkeys(found) if feature.chips]

    def _maybe_open(self, feature: Feature) -> list[list[tuple[Cell, Piece]]]:
        """Runs of the feature's pieces, in order, which leave out only closed ones."""
        if len(feature.pieces) < _LARGE:
            return [feature.pieces]
        rim = self._rims.get(feature)
        if not (rim and self._still_true(rim)):
            rim = self._rims[feature] = self._find_rim(feature)
        return [rim.pieces, feature.pieces[rim.counted :]]

    def _still_true(self, rim: _Rim) -> bool:
        """Whether the field has only grown since, and not by so much as to want a new one."""
        laid = self._field.last
        newer = len(self._field.tiles) - rim.tiles
        if not 0 <= newer <= _LARGE:
            return False
        for _ in range(newer):
            laid = laid and laid.previous
        return laid is rim.laid

    def _find_rim(self, feature: Feature) -> _Rim:
        filled = self._field.tiles
        laid = self._field.last
        recent = set[Cell]()
        assert laid
        while laid.previous and len(recent) < _MARGIN:
            recent.add(laid.cell)
            laid = laid.previous
        counted = self._features.pieces_before(feature, len(recent))
        pieces = []
        for placed in feature.pieces[:counted]:
            sides = self._sides(placed[0])
            for link in placed[1].links:
                if (neighbor := sides[link.face][0]) not in filled or neighbor in recent:
                    pieces.append(placed)
                    break
        return _Rim(laid, len(filled) - len(recent), counted, pieces)
