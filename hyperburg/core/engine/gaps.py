"""Where a feature is still open, found without walking the closed inside of a large one."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.features import Features
from hyperburg.core.engine.field import Field, Laid
from hyperburg.core.engine.space import Cell, Link

_LARGE = 64
"""A feature with fewer pieces than this is simply walked."""
_MARGIN = 8
"""A rim is taken as of this many tiles ago, so that undoing a bot's trial moves keeps it valid."""


class _Rim(NamedTuple):
    """A large feature's open pieces, among its first `counted`, when `laid` was the last tile."""

    laid: Laid
    tiles: int
    counted: int
    pieces: list[tuple[Cell, Piece]]


class Gaps:
    """Finds the gaps of one field's features. A gap is an empty cell that a feature leads to."""

    def __init__(self, field: Field, features: Features) -> None:
        self._field = field
        self._features = features
        self._sides = field.rules.space.sides
        self._around = field.rules.space.around
        self._links = field.rules.space.links
        self._link_ends = field.rules.tiles.link_ends
        self._rims: WeakKeyDictionary[Feature, _Rim] = WeakKeyDictionary()

    def of(self, feature: Feature) -> list[Cell]:
        """Return the empty cells that a feature leads to, each once, in the order of its pieces."""
        return list(dict.fromkeys(self.ends(feature)))

    def ends(self, feature: Feature, newest_first: bool = False) -> Iterator[Cell]:
        """Yield the empty cell beyond each open end of a feature. A cell may come repeatedly."""
        filled = self._field.tiles
        step = -1 if newest_first else 1
        if feature.kind.grows_by_neighbors:
            around = self._around(feature.pieces[0][0])
            yield from (cell for cell in around[::step] if cell not in filled)
            return
        for run in self._possibly_open_pieces(feature)[::step]:
            for cell, piece in reversed(run) if newest_first else run:
                sides = self._sides(cell)
                for link in piece.links[::step]:
                    if (neighbor := sides[link.face][0]) not in filled:
                        yield neighbor

    def met_on(self, cell: Cell) -> dict[Link, Feature]:
        """Return the features that lead to an empty cell, keyed by where a tile would meet them.

        A link is the part of a tile's face by which a feature continues on the next tile.
        """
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
        """Return the features with chips that a tile on an empty cell would add to."""
        found = (*self.met_on(cell).values(), *self._features.surrounded_by(cell))
        return [feature for feature in dict.fromkeys(found) if feature.chips]

    def _possibly_open_pieces(self, feature: Feature) -> list[list[tuple[Cell, Piece]]]:
        """Return lists of (cell, piece) that hold all of a feature's open pieces, in order.

        Some closed pieces are among them. A large feature's rim is cached, to leave out most of
        those.
        """
        if len(feature.pieces) < _LARGE:
            return [feature.pieces]
        rim = self._rims.get(feature)
        if not (rim and self._is_up_to_date(rim)):
            rim = self._find_rim(feature)
            self._rims[feature] = rim
        return [rim.pieces, feature.pieces[rim.counted :]]

    def _is_up_to_date(self, rim: _Rim) -> bool:
        """Return whether a large feature's cached open pieces can still be used.

        They can if the tiles that they were found from are all still there, and only a few have
        been laid since.
        """
        laid = self._field.last
        newer = len(self._field.tiles) - rim.tiles
        if not 0 <= newer <= _LARGE:
            return False
        for _ in range(newer):
            laid = laid and laid.previous
        return laid is rim.laid

    def _find_rim(self, feature: Feature) -> _Rim:
        """Walk a feature, and return a `_Rim` of its open pieces as of `_MARGIN` tiles ago."""
        filled = self._field.tiles
        laid = self._field.last
        recent = set[Cell]()
        assert laid
        while laid.previous and len(recent) < _MARGIN:
            recent.add(laid.cell)
            laid = laid.previous
        counted = self._features.pieces_before(feature, len(recent))
        pieces = []
        for cell, piece in feature.pieces[:counted]:
            sides = self._sides(cell)
            for link in piece.links:
                if (neighbor := sides[link.face][0]) not in filled or neighbor in recent:
                    pieces.append((cell, piece))
                    break
        return _Rim(laid, len(filled) - len(recent), counted, pieces)
