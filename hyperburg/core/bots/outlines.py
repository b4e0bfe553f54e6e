"""Where features end and what they touch, remembered from one move to the next.

On a large board, a bot looks at hundreds of features for each move, and one tile changes only a
few of them. Walking them all again would take most of its time.
"""

from itertools import islice
from weakref import WeakKeyDictionary

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell, Link

# Only the newest gaps and pieces of a large feature are looked at, so that no board is slow.
_MOST_GAPS = 12
"""A feature with more gaps than this is far from complete either way."""
_MOST_GAPS_OF_WIDE_KINDS = 32
"""A meadow can be invaded anywhere along its edge, and all of a monastery's gaps count."""
MOST_PIECES = 150


class Outlines:
    """A cache of the shapes of one position's features. Taking a tile back empties it.

    Each entry is kept with a feature's size or a cell's need, which a new tile there would change.
    """

    def __init__(self, position: Position) -> None:
        self._field = position.field
        self._features = position.features
        self._all_gaps = position.gaps
        self._tiles_lifted = position.field.tiles_lifted
        self._gaps: dict[Feature, tuple[int, tuple[Cell, ...]]] = {}
        self._cities: dict[Feature, tuple[int, dict[Feature, None]]] = {}
        self._met: dict[Cell, tuple[int, dict[Link, Feature]]] = {}

    def gaps(self, feature: Feature) -> tuple[Cell, ...]:
        """Return the empty cells that a feature leads to, or only the newest if there are many."""
        self._forget_if_undone()
        size, gaps = self._gaps.get(feature, (0, ()))
        if size != feature.size:
            is_wide = feature.kind.grows_by_neighbors or not feature.kind.complete
            ends = self._all_gaps.ends(feature, newest_first=True)
            newest = list(islice(ends, _MOST_GAPS_OF_WIDE_KINDS if is_wide else _MOST_GAPS))
            gaps = tuple(dict.fromkeys(reversed(newest)))
            self._gaps[feature] = feature.size, gaps
        return gaps

    def open_cities_beside(self, meadow: Feature) -> dict[Feature, None]:
        """Return the unfinished cities that a meadow's newest pieces border, as an ordered set."""
        self._forget_if_undone()
        size, cities = self._cities.get(meadow, (0, {}))
        is_stale = size != meadow.size
        for city in cities:
            if city.merged_into or not city.open:
                is_stale = True
        if is_stale:
            beside = self._features.beside(meadow.pieces[-MOST_PIECES:])
            cities = {city: None for city in beside if city.open}
            self._cities[meadow] = meadow.size, cities
        return cities

    def met_on(self, cell: Cell) -> dict[Link, Feature]:
        """Return the features that lead to an empty cell, keyed by where a tile would meet them."""
        self._forget_if_undone()
        need = self._field.needs.get(cell, 0)
        old_need, met = self._met.get(cell, (0, {}))
        is_stale = old_need != need
        for feature in met.values():
            if feature.merged_into:
                is_stale = True
        if is_stale:
            met = self._all_gaps.met_on(cell)
            self._met[cell] = need, met
        return met

    def _forget_if_undone(self) -> None:
        """Empty the cache if a tile has been taken back since the cache was last used."""
        if self._tiles_lifted != self._field.tiles_lifted:
            self._gaps.clear()
            self._cities.clear()
            self._met.clear()
            self._tiles_lifted = self._field.tiles_lifted


_outlines: WeakKeyDictionary[Position, Outlines] = WeakKeyDictionary()


def outlines_of(position: Position) -> Outlines:
    """Return a position's `Outlines`, its cache of where features end, creating it on first use."""
    if position not in _outlines:
        _outlines[position] = Outlines(position)
    return _outlines[position]
