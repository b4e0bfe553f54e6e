"""A tile as the evaluation sees it: a pattern for each piece, and one for all its bare faces.

Hyperburg's 13,900 orientations have only a few hundred patterns among them, so a pattern's gain on
a cell is worked out once for all the tiles that have that pattern.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Link
from hyperburg.core.engine.tables import memoized
from hyperburg.core.engine.tile import Tile


@dataclass(frozen=True, eq=False, slots=True)
class Pattern:
    """Everything that a piece's gain depends on. Equal patterns are one object, to hash quickly."""

    kind: FeatureKind | None
    """None for the faces that no piece lies on."""
    links: tuple[tuple[Link, str], ...]
    """Each link, with the terrain letter of its face."""
    extras: int
    zone: int
    """Where a chip on the piece would stand."""
    cities: tuple[tuple["Pattern", bool], ...]
    """For a meadow: each of the tile's cities, and whether the meadow borders that city."""


Loops = tuple[tuple[Link, Link], ...]
"""The pairs of a cell's links that lead to the same feature."""

_shared_pattern = cache(Pattern)


@cache
def pattern_table(rules: RuleSet, loops: Loops) -> Callable[[Tile], tuple[Pattern, ...]]:
    """Return a cached function that splits a tile into the parts that the bots rate one by one.

    A pattern is one piece of a tile, such as a road, or else all of its bare faces. `loops` are
    the pairs of places where the cell meets the same feature; pieces that meet there count as
    one.
    """
    return memoized(lambda tile: _find_patterns(rules, tile, loops))


def _find_patterns(rules: RuleSet, tile: Tile, loops: Loops) -> tuple[Pattern, ...]:
    """Return a tile's `Pattern`s: one for each claimable piece, then one for all its bare faces.

    Two pieces that meet the same feature, as `loops` says, count as one.
    """
    letters = str(tile)
    pieces = [piece for piece in rules.tiles.pieces(tile) if piece.takes_chip]
    for one, other in loops:
        looped = [piece for piece in pieces if one in piece.links or other in piece.links]
        if len(looped) == 2:
            pieces[pieces.index(looped[0])] = _as_one_piece(*looped)
            pieces.remove(looped[1])

    def pattern_of(piece: Piece) -> Pattern:
        links = tuple([(link, letters[link.face]) for link in piece.links])
        cities = [city for city in pieces if city.borders] if piece.kind.counts_borders else []
        bordering = tuple(
            (pattern_of(city), not set(city.borders).isdisjoint(piece.zones)) for city in cities
        )
        return _shared_pattern(piece.kind, links, piece.extras, piece.zones[0], bordering)

    built = {link for piece in pieces for link in piece.links}
    bare = tuple([(link, letters[link.face]) for link in rules.space.middles if link not in built])
    return (*map(pattern_of, pieces), _shared_pattern(None, bare, 0, 0, ()))


def _as_one_piece(first: Piece, second: Piece) -> Piece:
    """Return a new `Piece` that unites two pieces of a tile, which meet the same feature."""
    extras = first.extras, second.extras
    return Piece(
        first.kind,
        first.zones + second.zones,
        tuple(sorted(first.links + second.links, key=lambda link: (link.face, link.stretch))),
        max(extras) if first.kind.extras_by_cell else sum(extras),
        borders=first.borders + second.borders,
    )
