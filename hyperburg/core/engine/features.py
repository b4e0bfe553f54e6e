"""All the features of a field: merged move by move, and unmerged by undo."""

from collections.abc import Iterable, Mapping, Sequence

from hyperburg.core.engine.feature import Chip, Feature, Join
from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_Before = tuple[Feature, tuple[Feature, ...], int, int, int, int, tuple[Chip, ...]]


class Features:
    """A union-find with undo. The smaller joins the larger, which keeps every path short."""

    def __init__(self, rules: RuleSet, tiles: Mapping[Cell, Tile]) -> None:
        self._tiles = tiles
        # Bound here, so that a move pays for no dispatch.
        self._sides = rules.space.sides
        self._around = rules.space.around
        self._pieces = rules.tiles.pieces
        self._pieces_by_zone = rules.tiles.pieces_by_zone
        # Most pieces never meet another or get a chip. Their feature is made only if asked for.
        self._by_zone: dict[Cell, list[Feature | Piece | None]] = {}
        self._surrounded_by: dict[Cell, list[Feature]] = {}
        self._undo: list[tuple[_Before, ...]] = []

    def at(self, cell: Cell, zone: int) -> Feature | None:
        """The feature that holds a zone of a tile on the field; None for bare ground."""
        feature = self._by_zone[cell][zone]
        if isinstance(feature, Piece):
            return self._feature_of(cell, feature)
        while feature and feature.merged_into:
            feature = feature.merged_into
        return feature

    def under(self, chip: Chip) -> Feature:
        """The feature that a chip stands on, or stood on."""
        feature = self.at(chip.cell, chip.zone)
        assert feature
        return feature

    def beside(self, placed: Iterable[tuple[Cell, Piece]]) -> dict[Feature, None]:
        """The features that some pieces of a meadow border, as an ordered set."""
        found: dict[Feature, None] = {}
        for cell, piece in placed:
            for other in self._pieces(self._tiles[cell]):
                if piece.zones[0] in other.borders and (feature := self.at(cell, other.zones[0])):
                    found[feature] = None
        return found

    def surrounded_by(self, cell: Cell) -> Sequence[Feature]:
        """The features that grow by neighbors, and have this cell among them."""
        return self._surrounded_by.get(cell, ())

    def _feature_of(self, cell: Cell, lone: Piece) -> Feature:
        """Make a lone piece's feature, and keep it in the piece's place."""
        feature = Feature(lone.kind)
        feature.size = 1
        feature.extras = lone.extras
        feature.open = len(lone.links)
        feature.chips = ()
        feature.bordered = frozenset()
        feature.pieces.append((cell, lone))
        zones = self._by_zone[cell].copy()
        for zone in lone.zones:
            zones[zone] = feature
        self._by_zone[cell] = zones  # At a stroke, since a bot may be interrupted while it looks.
        return feature

    def joins(self, cell: Cell, tile: Tile) -> list[Join]:
        """What a tile that fits would do on a cell, in the order of its zones. Changes nothing."""
        filled = self._by_zone
        sides = self._sides(cell)
        joins: list[Join] = []
        grown = False
        for piece in self._pieces(tile):
            kind = piece.kind
            links = piece.links
            join = Join(kind, [piece], 1, piece.extras, len(links))
            joins.append(join)
            if kind.grows_by_neighbors:
                around = self._around(cell)
                join.size += sum(map(filled.__contains__, around))
                join.open = len(around) + 1 - join.size
            for link in links:
                neighbor, back = sides[link.face]
                if neighbor in filled:
                    join.open -= 2  # This link is closed, and so is the neighbor's.
                    part = self.at(neighbor, link.behind[back])
                    assert part
                    if part not in join.parts:
                        join = _add_part(joins, join, part)
                        grown = True
        for join in joins if grown else ():
            if len(join.parts) == 1 == len(join.pieces):  # By far the usual way to grow.
                join.size += join.parts[0].size
            elif join.parts:
                join.parts.sort(key=lambda part: -len(part.pieces))
                join.size, join.extras = self._measure([p.extras for p in join.pieces], join.parts)
        if cell in self._surrounded_by:
            joins += map(_one_more_neighbor, self._surrounded_by[cell])
        return joins

    def joined(self, kind: FeatureKind, extras: int, parts: list[Feature]) -> Join:
        """Some features as one piece on a new tile would join them, but for the open links."""
        join = Join(kind, [], 1, extras, 0)
        for part in parts:
            join.take_in(part)
        join.parts = parts
        if len(parts) == 1:
            join.size += parts[0].size
        elif parts:
            join.size, join.extras = self._measure([extras], parts)
        return join

    def _measure(self, new_extras: Sequence[int], parts: Sequence[Feature]) -> tuple[int, int]:
        """The size and the extras of some features, joined by pieces of one new tile.

        A cell counts once, however many of them lie there. Only the smaller parts are walked.
        """
        largest = max(parts, key=lambda part: len(part.pieces))
        others = [part for part in parts if part is not largest]
        new = {
            cell: piece.extras
            for part in others
            for cell, piece in part.pieces
            if not self._lies_in(largest, cell, piece)
        }
        size = 1 + largest.size + len(new)
        if largest.kind.extras_by_cell:
            return size, max(new_extras) + largest.extras + sum(new.values())
        return size, sum(new_extras) + sum([part.extras for part in parts])

    def _lies_in(self, feature: Feature, cell: Cell, apart_from: Piece) -> bool:
        for zone, other in enumerate(self._by_zone[cell]):
            alike = other and other.kind is feature.kind and zone not in apart_from.zones
            if alike and self.at(cell, zone) is feature:
                return True
        return False

    def merge(self, cell: Cell, tile: Tile, joins: list[Join]) -> None:
        """Make a tile's joins real."""
        zones: list[Feature | Piece | None] = list(self._pieces_by_zone(tile))
        undo: tuple[_Before, ...] = ()
        for join in joins:
            if join.parts:
                kept = join.parts[0]
                others = tuple(join.parts[1:])
                undo += (
                    (kept, others, len(kept.pieces), kept.size, kept.extras, kept.open, kept.chips),
                )
                for other in others:
                    other.merged_into = kept
                    kept.pieces += other.pieces
            elif join.kind.grows_by_neighbors:
                kept = Feature(join.kind)
                for neighbor in self._around(cell):
                    self._surrounded_by.setdefault(neighbor, []).append(kept)
            elif join.chips:
                kept = Feature(join.kind)
            else:
                continue
            kept.size = join.size
            kept.extras = join.extras
            kept.open = join.open
            kept.chips = join.chips
            for piece in join.pieces:
                kept.pieces.append((cell, piece))
                for zone in piece.zones:
                    zones[zone] = kept
        self._by_zone[cell] = zones
        self._undo.append(undo)

    def unmerge(self) -> None:
        """Take back the newest merge."""
        cell, zones = self._by_zone.popitem()
        if (center := zones[-1]) and center.kind.grows_by_neighbors:
            for neighbor in self._around(cell):
                self._surrounded_by[neighbor].pop()
        for kept, others, pieces, size, extras, open_links, chips in self._undo.pop():
            kept.size = size
            kept.extras = extras
            kept.open = open_links
            kept.chips = chips
            del kept.pieces[pieces:]
            for other in others:
                other.merged_into = None

    def pieces_before(self, feature: Feature, merges: int) -> int:
        """How many of a feature's pieces it had before the newest few merges."""
        counts = (each[2] for undo in self._undo[-merges:] for each in undo if each[0] is feature)
        return next(counts, len(feature.pieces))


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


def _one_more_neighbor(feature: Feature) -> Join:
    join = Join.of(feature)
    join.size += 1
    join.open -= 1
    return join
