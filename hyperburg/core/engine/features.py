"""All the features of a field: merged move by move, and unmerged by undo."""

from collections.abc import Iterable, Mapping, Sequence

from hyperburg.core.engine.feature import Chip, Feature, Join
from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_UndoEntry = tuple[Feature, tuple[Feature, ...], int, int, int, int, tuple[Chip, ...]]
"""A feature, those merged into it, and its earlier pieces, size, extras, open links and chips."""


class Features:
    """A union-find of features, with undo. The smaller joins the larger, so paths stay short."""

    def __init__(self, rules: RuleSet, tiles: Mapping[Cell, Tile]) -> None:
        self._tiles = tiles
        # Looked up once here, which saves the attribute lookups on every move.
        self._sides = rules.space.sides
        self._around = rules.space.around
        self._pieces = rules.tiles.pieces
        self._pieces_by_zone = rules.tiles.pieces_by_zone
        # Most pieces never meet another or get a chip, so a lone piece stands in for its feature
        # until `at` is asked for that feature.
        self._by_zone: dict[Cell, list[Feature | Piece | None]] = {}
        self._surrounded_by: dict[Cell, list[Feature]] = {}
        self._undo: list[tuple[_UndoEntry, ...]] = []

    def at(self, cell: Cell, zone: int) -> Feature | None:
        """Return the feature on one zone of a laid tile, or None if the zone is bare ground.

        A zone is the number of a face, a corner or the center. The feature is created on first use.
        """
        feature = self._by_zone[cell][zone]
        if isinstance(feature, Piece):
            return self._create_feature(cell, feature)
        while feature and feature.merged_into:
            feature = feature.merged_into
        return feature

    def under(self, chip: Chip) -> Feature:
        """Return the feature that a chip stands on, or stood on."""
        feature = self.at(chip.cell, chip.zone)
        assert feature
        return feature

    def beside(self, placed: Iterable[tuple[Cell, Piece]]) -> dict[Feature, None]:
        """Return the cities that border some pieces of a meadow, as the keys of a dict.

        `placed` has each piece with its cell. Complete cities are included.
        """
        found: dict[Feature, None] = {}
        for cell, piece in placed:
            for other in self._pieces(self._tiles[cell]):
                if piece.zones[0] in other.borders and (feature := self.at(cell, other.zones[0])):
                    found[feature] = None
        return found

    def surrounded_by(self, cell: Cell) -> Sequence[Feature]:
        """Return the monasteries, or other such features, that count this cell as a neighbor."""
        return self._surrounded_by.get(cell, ())

    def _create_feature(self, cell: Cell, lone: Piece) -> Feature:
        """Create and store the feature for a tile's piece that has not met any other piece."""
        feature = Feature(lone.kind)
        feature.size = 1
        feature.extras = lone.extras
        feature.open = len(lone.links)
        feature.chips = ()
        feature.bordered = 0
        feature.pieces.append((cell, lone))
        zones = self._by_zone[cell].copy()
        for zone in lone.zones:
            zones[zone] = feature
        self._by_zone[cell] = zones  # In one step, since a bot can be interrupted at any line.
        return feature

    def joins(self, cell: Cell, tile: Tile) -> list[Join]:
        """Return each feature that laying a tile would create or change, as it would then be.

        Nothing is changed yet. The tile must fit the cell. The result is in the order of the tile's
        zones.
        """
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
        if grown:
            for join in joins:
                parts = join.parts
                if len(parts) == 1 == len(join.pieces):  # By far the most common way to grow.
                    join.size += parts[0].size
                elif parts:
                    parts.sort(key=lambda part: -len(part.pieces))
                    extras = [piece.extras for piece in join.pieces]
                    join.size, join.extras = self._joined_size_and_extras(extras, parts)
        if cell in self._surrounded_by:
            joins += map(_join_with_new_neighbor, self._surrounded_by[cell])
        return joins

    def joined(self, kind: FeatureKind, extras: int, parts: list[Feature]) -> Join:
        """Return a `Join` for the feature that one new piece would make of the features in `parts`.

        `extras` is what the new piece counts besides its cell, such as ports. The count of open
        links is not adjusted for the new piece, and no feature is changed.
        """
        join = Join(kind, [], 1, extras, 0)
        for part in parts:
            join.absorb(part)
        join.parts = parts
        if len(parts) == 1:
            join.size += parts[0].size
        elif parts:
            join.size, join.extras = self._joined_size_and_extras([extras], parts)
        return join

    def _joined_size_and_extras(
        self, new_extras: Sequence[int], parts: Sequence[Feature]
    ) -> tuple[int, int]:
        """Return the size and the number of extras of the feature that a new tile makes of `parts`.

        The new tile's cell and `new_extras` are included. A cell counts once, however many of the
        features lie there. Only the smaller features are walked.
        """
        largest = max(parts, key=lambda part: len(part.pieces))
        others = [part for part in parts if part is not largest]
        new = {
            cell: piece.extras
            for part in others
            for cell, piece in part.pieces
            if not self._has_other_piece_in(largest, cell, piece)
        }
        size = 1 + largest.size + len(new)
        if largest.kind.extras_by_cell:
            return size, max(new_extras) + largest.extras + sum(new.values())
        return size, sum(new_extras) + sum([part.extras for part in parts])

    def _has_other_piece_in(self, feature: Feature, cell: Cell, apart_from: Piece) -> bool:
        """Return whether a feature has a piece in a cell, other than the piece `apart_from`."""
        for zone, other in enumerate(self._by_zone[cell]):
            alike = other and other.kind is feature.kind and zone not in apart_from.zones
            if alike and self.at(cell, zone) is feature:
                return True
        return False

    def merge(self, cell: Cell, tile: Tile, joins: list[Join]) -> None:
        """Update the features for a tile that is being laid, and remember how to undo that.

        `joins` is the result of `joins` for the same tile and cell.
        """
        zones: list[Feature | Piece | None] = [*self._pieces_by_zone(tile)]
        undo: tuple[_UndoEntry, ...] = ()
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
        """Put the features back as they were before the newest tile was laid."""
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
        """Return how many pieces a feature had before the last `merges` tiles were laid."""
        for undo in self._undo[-merges:]:
            for kept, _, pieces, *_ in undo:
                if kept is feature:
                    return pieces
        return len(feature.pieces)


def _add_part(joins: list[Join], join: Join, part: Feature) -> Join:
    """Add a neighboring feature to one of the features that a new tile makes.

    If another of the tile's `joins` already has that neighbor, the two become one. Return the
    join that now holds the neighbor.
    """
    for other in joins:
        if part in other.parts:
            # Two pieces of the tile meet the same feature, so the later joins the earlier.
            first, second = sorted((join, other), key=joins.index)
            first.absorb(second)
            first.parts += second.parts
            first.pieces += second.pieces
            joins.remove(second)
            return first
    join.absorb(part)
    join.parts.append(part)
    return join


def _join_with_new_neighbor(feature: Feature) -> Join:
    """Return a monastery as it would be with one more tile beside it."""
    join = Join.of(feature)
    join.size += 1
    join.open -= 1
    return join
