"""A tile as the evaluation sees it: the patterns of its pieces, and of its bare faces.

Hyperburg's 13,900 orientations have only a few hundred patterns among them, so a pattern's worth on
a cell is worked out once for all the tiles that have it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Link
from hyperburg.core.engine.tables import tabulated
from hyperburg.core.engine.tile import Tile


@dataclass(frozen=True, eq=False, slots=True)
class Pattern:
    """All that a piece's worth depends on. Each exists once, and so hashes by identity."""

    kind: FeatureKind | None
    """None for the faces that no piece lies on."""
    links: tuple[tuple[Link, str], ...]
    """Each with the letter of its face."""
    extras: int
    zone: int
    """Where a chip on it would stand."""
    cities: tuple[tuple["Pattern", bool], ...]
    """For a meadow: each of the tile's cities, and whether it borders that one."""


Knots = tuple[tuple[Link, Link], ...]
"""The pairs of a cell's links that look onto the same feature."""

_pattern = cache(Pattern)


@cache
def patterns_on(rules: RuleSet, knots: Knots) -> Callable[[Tile], tuple[Pattern, ...]]:
    """For a cell with these knots: a tile's pieces that can hold a chip, then its bare faces."""
    return tabulated(lambda tile: _patterns_of(rules, tile, knots))


def _patterns_of(rules: RuleSet, tile: Tile, knots: Knots) -> tuple[Pattern, ...]:
    text = str(tile)
    pieces = [piece for piece in rules.tiles.pieces(tile) if piece.takes_chip]
    for knot in knots:
        both = [piece for piece in pieces if knot[0] in piece.links or knot[1] in piece.links]
        if len(both) == 2:
            pieces[pieces.index(both[0])] = _tied(*both)
            pieces.remove(both[1])

    def pattern_of(piece: Piece) -> Pattern:
        links = tuple([(link, text[link.face]) for link in piece.links])
        cities = [city for city in pieces if city.borders] if piece.kind.counts_borders else []
        beside = tuple((pattern_of(c), not set(c.borders).isdisjoint(piece.zones)) for c in cities)
        return _pattern(piece.kind, links, piece.extras, piece.zones[0], beside)

    built = {link for piece in pieces for link in piece.links}
    bare = tuple([(link, text[link.face]) for link in rules.space.middles if link not in built])
    return (*map(pattern_of, pieces), _pattern(None, bare, 0, 0, ()))


def _tied(first: Piece, second: Piece) -> Piece:
    """Two pieces of a tile that meet one feature, and so become one."""
    extras = first.extras, second.extras
    return Piece(
        first.kind,
        first.zones + second.zones,
        tuple(sorted(first.links + second.links, key=lambda link: (link.face, link.stretch))),
        max(extras) if first.kind.extras_by_cell else sum(extras),
        borders=first.borders + second.borders,
    )
