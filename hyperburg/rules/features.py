"""Features: pieces joined across shared faces, merged move by move and unmerged by undo.

Cells and faces are opaque here; only `around` knows what lies on the other side of a face.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hyperburg.rules.pieces import Piece, pieces_by_zone, pieces_of
from hyperburg.rules.space import CENTER, Cell, Side, around
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile

_MONASTERY = Terrain.MONASTERY  # Looking up an enum's member is slow.


class Chip(NamedTuple):
    cell: Cell
    zone: int
    player: int


class Standing:
    """What scoring needs to know of a feature.

    `size` is its cells, and `open` its faces that look onto empty cells. For a monastery they are
    itself with its filled neighbors, and its empty neighbors.
    """

    __slots__ = ("chips", "open", "ports", "size", "terrain")
    terrain: Terrain
    size: int
    ports: int
    open: int
    chips: tuple[Chip, ...]


class Feature(Standing):
    """A feature on the field, with the standing that `merge` gives it.

    Once merged into a larger one, it only points there.
    """

    __slots__ = ("merged_into", "pieces")

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.pieces: list[tuple[Cell, Piece]] = []
        self.merged_into: Feature | None = None


class Join(Standing):
    """One feature as it would be with a new tile: that tile's `pieces` and the existing `parts`.

    A neighboring monastery is a join with no pieces.
    """

    __slots__ = ("parts", "pieces")

    def __init__(
        self, terrain: Terrain, pieces: list[Piece], size: int, ports: int, open_faces: int
    ) -> None:
        self.terrain = terrain
        self.pieces = pieces
        self.parts: list[Feature] = []
        self.size = size
        self.ports = ports
        self.open = open_faces
        self.chips = ()

    @property
    def takes_chip(self) -> bool:
        return not self.chips and bool(self.pieces) and self.pieces[0].takes_chip

    def take_in(self, other: Standing) -> None:
        self.ports += other.ports
        self.open += other.open
        self.chips += other.chips


_Before = tuple[Feature, tuple[Feature, ...], int, int, int, int, tuple[Chip, ...]]


class Features:
    """A union-find with undo. The smaller joins the larger, which keeps every path short."""

    def __init__(self) -> None:
        # Most pieces never meet another or get a chip. Their feature is made only if asked for.
        self._by_zone: dict[Cell, list[Feature | Piece | None]] = {}
        self._monasteries_beside: dict[Cell, list[Feature]] = {}
        self._undo: list[tuple[_Before, ...]] = []

    def at(self, cell: Cell, zone: int) -> Feature | None:
        """The feature that holds a zone of a tile on the field; None for a plain."""
        feature = self._by_zone[cell][zone]
        if isinstance(feature, Piece):
            return self._feature_of(cell, feature)
        while feature and feature.merged_into:
            feature = feature.merged_into
        return feature

    def _feature_of(self, cell: Cell, lone: Piece) -> Feature:
        """Make a lone piece's feature, and keep it in the piece's place."""
        feature = Feature(lone.terrain)
        feature.size, feature.ports, feature.open = 1, lone.ports, len(lone.faces)
        feature.chips = ()
        feature.pieces.append((cell, lone))
        for zone in lone.zones:
            self._by_zone[cell][zone] = feature
        return feature

    def ends(self, feature: Feature) -> Iterator[Side]:
        """The faces of a feature that look onto empty cells; for a monastery, those of its cell."""
        for cell, piece in feature.pieces:
            for face, (neighbor, _) in enumerate(around(cell)):
                counts = face in piece.faces or feature.terrain is _MONASTERY
                if counts and neighbor not in self._by_zone:
                    yield cell, face

    def joins(self, cell: Cell, tile: Tile) -> list[Join]:
        """What a tile that fits would do on a cell, in the order of its zones. Changes nothing."""
        filled, sides = self._by_zone, around(cell)
        joins: list[Join] = []
        for piece in pieces_of(tile):
            join = Join(piece.terrain, [piece], 1, piece.ports, len(piece.faces))
            joins.append(join)
            if piece.terrain is _MONASTERY:
                join.size += sum([neighbor in filled for neighbor, _ in sides])
                join.open = len(sides) + 1 - join.size
            for face in piece.faces:
                neighbor, back = sides[face]
                if neighbor in filled:
                    join.open -= 2  # This face is closed, and so is the neighbor's.
                    part = self.at(neighbor, back)
                    assert part
                    if part not in join.parts:
                        join = _add_part(joins, join, part)
        for join in joins:
            if join.parts:
                join.size += self._cells_in(join.parts)
        if cell in self._monasteries_beside:
            joins += map(_one_more_neighbor, self._monasteries_beside[cell])
        return joins

    def _cells_in(self, parts: list[Feature]) -> int:
        """Count each cell once, walking only the smaller parts. Puts the largest part first."""
        if len(parts) == 1:
            return parts[0].size
        parts.sort(key=lambda part: -len(part.pieces))
        largest = parts[0]
        cells = {cell for part in parts[1:] for cell, _ in part.pieces}
        return largest.size + sum(
            all(self.at(cell, zone) is not largest for zone in range(CENTER + 1)) for cell in cells
        )

    def merge(self, cell: Cell, tile: Tile, joins: list[Join]) -> list[Feature]:
        """Make a tile's joins real. Returns the features that are more than a lone piece."""
        zones: list[Feature | Piece | None] = list(pieces_by_zone(tile))
        features = []
        undo: tuple[_Before, ...] = ()
        for join in joins:
            if join.parts:
                kept, others = join.parts[0], tuple(join.parts[1:])
                before = len(kept.pieces), kept.size, kept.ports, kept.open, kept.chips
                undo += ((kept, others, *before),)
                for other in others:
                    other.merged_into = kept
                    kept.pieces += other.pieces
            elif not join.chips and join.terrain is not _MONASTERY:
                continue
            else:
                kept = Feature(join.terrain)
                if join.terrain is _MONASTERY:
                    for neighbor, _ in around(cell):
                        self._monasteries_beside.setdefault(neighbor, []).append(kept)
            kept.size, kept.ports, kept.open = join.size, join.ports, join.open
            kept.chips = join.chips
            for piece in join.pieces:
                kept.pieces.append((cell, piece))
                for zone in piece.zones:
                    zones[zone] = kept
            features.append(kept)
        self._by_zone[cell] = zones
        self._undo.append(undo)
        return features

    def unmerge(self) -> None:
        """Take back the newest merge."""
        cell, zones = self._by_zone.popitem()
        if (center := zones[CENTER]) and center.terrain is _MONASTERY:
            for neighbor, _ in around(cell):
                self._monasteries_beside[neighbor].pop()
        for kept, others, pieces, size, ports, open_faces, chips in self._undo.pop():
            kept.size, kept.ports, kept.open, kept.chips = size, ports, open_faces, chips
            del kept.pieces[pieces:]
            for other in others:
                other.merged_into = None


def _add_part(joins: list[Join], join: Join, part: Feature) -> Join:
    """Add a neighboring feature to a join, and return the join that now holds it."""
    for other in joins:
        if part in other.parts:
            # Two pieces of the tile meet the same feature, so they become one. The earlier stays.
            first, second = sorted((join, other), key=joins.index)
            first.take_in(second)
            first.parts += second.parts
            first.pieces += second.pieces
            joins.remove(second)
            return first
    join.take_in(part)
    join.parts.append(part)
    return join


def _one_more_neighbor(monastery: Feature) -> Join:
    join = Join(_MONASTERY, [], monastery.size + 1, 0, -1)
    join.take_in(monastery)
    join.parts.append(monastery)
    return join
