"""Carcassonne's own four features, on any surface of polygons.

A tile is its edges clockwise (meadow `P`, road `R`, city `C`) and its center: nothing `P`, a city
that joins its city edges `C`, the same with a banner `B`, or a monastery `M`.
"""

from collections.abc import Iterable, Mapping

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.feature_kind import FeatureKind, Piece, Rate
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.messages import Message
from hyperburg.core.rules.decks import deck_named
from hyperburg.core.spaces.surface import END, START, Surface

KINDS = (
    FeatureKind("road", unfinished=Rate(cell=1), complete=Rate(cell=1)),
    FeatureKind(
        "city",
        unfinished=Rate(cell=1, extra=1),
        complete=Rate(cell=2, extra=2),
        extra="banner",
    ),
    FeatureKind(
        "monastery", unfinished=Rate(cell=1), complete=Rate(cell=1), grows_by_neighbors=True
    ),
    FeatureKind(
        "meadow",
        unfinished=Rate(extra=3),
        complete=None,
        extra="complete city",
        counts_borders=True,
        scores_itself=False,
    ),
)


def on_surface(name: str, title: str, surface: Surface, deck: str) -> RuleSet:
    """Make a world of roads, cities, monasteries and meadows on a surface.

    `deck` names its file in `decks/`. The world is not registered.
    """
    return RuleSet(name, title, surface, SurfaceDesign(surface), deck_named(deck), KINDS, chips=7)


class SurfaceDesign(TileDesign):
    """How a polygon's letters divide it into roads, cities, meadows and a monastery."""

    face_terrains: Mapping[str, str] = {"P": "meadow", "R": "road", "C": "city"}
    center_letters = "PCBM"

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """Return a tile's meadows, roads, cities and monastery, in that order."""
        edges, center = text.split("/")
        middles = self._surface.middles
        corner = self._surface.corner
        meadows = self._meadow_zones(edges, center)
        pieces = [self._meadow_piece(kinds["meadow"], edges, zones) for zones in meadows]
        for road in _road_edges(edges, center):
            pieces.append(Piece(kinds["road"], road, tuple(middles[edge] for edge in road)))
        for city in _city_edges(edges, center):
            corners = {corner(edge + step) for edge in city for step in (-1, 0)}
            borders = tuple(min(zones) for zones in meadows if zones & corners)
            links = tuple(middles[edge] for edge in city)
            pieces.append(Piece(kinds["city"], city, links, int(center == "B"), borders=borders))
        if center == "M":
            pieces.append(Piece(kinds["monastery"], (self._surface.center,), ()))
        return pieces

    def why_invalid(self, text: str) -> Message | None:
        """Return a `Message` if a tile's central city has no city edge, and otherwise None."""
        edges, center = text.split("/")
        if center in "CB" and "C" not in edges:
            return Message("a city in the center needs a city edge")
        return None

    def _meadow_zones(self, edges: str, center: str) -> list[set[int]]:
        """Return the zones of each of a tile's meadows: corners, and meadow edges between them."""
        corner = self._surface.corner
        # A meadow runs along these edges: past a city that ends there, or a monastery's road.
        passed = {"P": "PC", "M": "PR"}.get(center, "P")
        joined: list[set[int]] = []
        for sector in _sectors(edges, center):
            for edge in sector:
                ends = {corner(edge - 1), corner(edge)}
                if edges[edge] in passed:
                    joined.append(ends | {edge} if edges[edge] == "P" else ends)
                else:
                    joined += ({end} for end in ends)
            if center in "CB" and sum(edges[edge] == "R" for edge in sector) != 1:
                joined.append({corner(sector[0] - 1), corner(sector[-1])})
        return _merge_overlapping(joined)

    def _meadow_piece(self, kind: FeatureKind, edges: str, zones: set[int]) -> Piece:
        """Make a meadow's piece, which continues through its edges and on either side of roads."""
        surface = self._surface
        links = []
        for edge in surface.faces:
            if edge in zones:
                links.append(surface.middles[edge])
            if edges[edge] == "R" and surface.corner(edge - 1) in zones:
                links.append(surface.links[edge, START])
            if edges[edge] == "R" and surface.corner(edge) in zones:
                links.append(surface.links[edge, END])
        return Piece(kind, tuple(sorted(zones)), tuple(links))


def _sectors(edges: str, center: str) -> list[list[int]]:
    """Return the lists of edge numbers that lie between the edges of a tile's central city.

    A tile with no central city gives one list, of all its edges.
    """
    if center not in "CB":
        return [list(range(len(edges)))]
    sectors: list[list[int]] = []
    for step in range(len(edges)):
        edge = (edges.index("C") + step) % len(edges)
        if edges[edge] == "C":
            sectors.append([])
        else:
            sectors[-1].append(edge)
    return [sector for sector in sectors if sector]


def _road_edges(edges: str, center: str) -> list[tuple[int, ...]]:
    """Return the edges of each road on a tile.

    Exactly two road edges that no city separates are one road. Any other ends in the tile's
    center.
    """
    roads: list[tuple[int, ...]] = []
    for sector in _sectors(edges, center):
        ends = sorted(edge for edge in sector if edges[edge] == "R")
        roads += [tuple(ends)] if len(ends) == 2 else [(end,) for end in ends]
    return roads


def _city_edges(edges: str, center: str) -> list[tuple[int, ...]]:
    """Return the edges of each city on a tile. A city in the center joins them all."""
    ends = [edge for edge, letter in enumerate(edges) if letter == "C"]
    return [tuple(ends)] if center in "CB" else [(end,) for end in ends]


def _merge_overlapping(sets: Iterable[set[int]]) -> list[set[int]]:
    """Return new sets, in which all the given sets that share a member are united."""
    united: list[set[int]] = []
    for new in sets:
        whole = new.union(*(old for old in united if old & new))
        united = [old for old in united if not old & new] + [whole]
    return united
