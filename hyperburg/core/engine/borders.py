"""Features in a world where some, like meadows, count the complete features that they border."""

from collections.abc import Iterator, Mapping

from hyperburg.core.engine.feature import Feature, Join
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.features import Features
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile


class BorderedFeatures(Features):
    """Features that keep `bordered` up to date, so that scoring a meadow never walks it.

    A meadow gains a city only when that is completed, or by joining a meadow that has it.
    """

    def __init__(self, rules: RuleSet, tiles: Mapping[Cell, Tile]) -> None:
        super().__init__(rules, tiles)
        self._completed = 0
        """How many features are complete. The next one gets the bit with this number."""
        self._before: list[tuple[int, list[tuple[Feature, int]]]] = []
        """To undo each merge: the earlier `_completed`, and each meadow's earlier `bordered`."""

    def joins(self, cell: Cell, tile: Tile) -> list[Join]:
        """Return each feature that laying a tile would create or change, as it would then be.

        That includes every meadow beside a city that the tile completes, with the city counted.
        Nothing is changed yet.
        """
        joins = super().joins(cell, tile)
        completed = []
        for join in joins:
            if join.kind.counts_borders:
                _count_bordered_features(join)
            elif not join.open and join.pieces:
                completed.append(join)
        for number, join in enumerate(completed, self._completed):
            for bordering in dict.fromkeys(self._joins_bordering(join, joins)):
                bordering.bordered |= 1 << number
                bordering.extras += 1
        return joins

    def joined(self, kind: FeatureKind, extras: int, parts: list[Feature]) -> Join:
        """Return the feature that a new piece would make of some others.

        A joined meadow counts each complete city once.
        """
        join = super().joined(kind, extras, parts)
        if kind.counts_borders:
            _count_bordered_features(join)
        return join

    def _joins_bordering(self, completed: Join, joins: list[Join]) -> Iterator[Join]:
        """Yield the `Join` of each meadow beside a city that a new tile completes.

        A meadow may come repeatedly. One that the tile does not touch is not yet in `joins`, so it
        is added there.
        """
        on_tile = {zone: join for join in joins for piece in join.pieces for zone in piece.zones}
        yield from (on_tile[zone] for piece in completed.pieces for zone in piece.borders)
        holding = {part: join for join in joins for part in join.parts}
        for cell, piece in (each for part in completed.parts for each in part.pieces):
            for feature in filter(None, (self.at(cell, zone) for zone in piece.borders)):
                if feature not in holding:
                    joins.append(Join.of(feature))
                    holding[feature] = joins[-1]
                    joins[-1].bordered = feature.bordered
                yield holding[feature]

    def merge(self, cell: Cell, tile: Tile, joins: list[Join]) -> None:
        """Update the features for a new tile, and store the complete cities beside each meadow."""
        meadows = []
        before: list[tuple[Feature, int]] = []
        self._before.append((self._completed, before))
        for join in joins:
            if join.kind.counts_borders:
                meadows.append(join)
                if join.parts:
                    before.append((join.parts[0], join.parts[0].bordered))
            elif not join.open and join.pieces:
                self._completed += 1
        super().merge(cell, tile, joins)
        for join in meadows:
            if join.parts:
                join.parts[0].bordered = join.bordered
            elif (join.chips or join.extras) and (made := self.at(cell, join.pieces[0].zones[0])):
                made.bordered = join.bordered
                made.extras = join.extras

    def unmerge(self) -> None:
        """Put the features back as they were before the newest tile, with the meadows' cities."""
        super().unmerge()
        self._completed, before = self._before.pop()
        for feature, bordered in before:
            feature.bordered = bordered


def _count_bordered_features(join: Join) -> None:
    """Set a merged meadow's `bordered` and `extras` from the complete cities beside its parts.

    A city that borders several of the parts counts once.
    """
    join.bordered = 0
    for part in join.parts:
        join.bordered |= part.bordered
    join.extras = join.bordered.bit_count()
