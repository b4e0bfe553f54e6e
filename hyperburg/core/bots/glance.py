"""Picking a tile's most promising cells by the rules alone, which is far quicker than evaluating.

The coach starts on a long game with these. They show the points that a claim, a merge or a finish
would bring at once, and the start of an invasion, but not a block.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from math import inf

from hyperburg.core.bots.outlines import outlines_of
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_CELLS_PREVIEWED = 6


class CellPicker:
    """Picks among some cells that the tile in hand fits. Valid until the position changes.

    `chip_price` is the points that it costs the mover to leave a chip on the board.
    """

    def __init__(
        self, position: Position, tile: Tile, cells: list[Cell], chip_price: float
    ) -> None:
        self._position = position
        self._tile = tile
        self._cells = dict.fromkeys(cells)
        self._has_chip = position.chips[position.current] > 0
        self._chip_price = chip_price
        self._outlines = outlines_of(position)

    def promising_cells(self) -> list[Cell]:
        """Return one or two cells: a likely best for points at once, and one for an invasion.

        The second is left out if there is no such cell or no chip. To invade is to claim a small
        feature that one more tile could merge into a rival's rich one.
        """
        richest = nlargest(_CELLS_PREVIEWED, self._cells, key=self._points_at_stake)
        cells = [max(richest, key=self._best_gain_at_once)]
        invasions = sorted(self._invasions()) if self._has_chip else []
        return cells + [cell for _, cell in invasions[-1:]]

    def _points_at_stake(self, cell: Cell) -> float:
        """Return roughly the points that any tile might win from the features that meet a cell."""
        stake = 0.0
        held_points: dict[FeatureKind, int] = {}
        met = list(self._outlines.met_on(cell).values())
        for feature in dict.fromkeys(met):
            points = feature.points(False)
            links_elsewhere = feature.open - met.count(feature)
            if feature.chips:
                stake += (feature.points(True) + 1) / (1 + links_elsewhere) ** 2
                if feature.kind in held_points:  # A merge may change who holds them both.
                    stake += points + held_points[feature.kind]
                held_points[feature.kind] = points
            elif self._has_chip:
                may_finish = feature.kind.complete and not links_elsewhere
                stake += feature.points(True) if may_finish else max(points - self._chip_price, 0)
        return stake

    def _best_gain_at_once(self, cell: Cell) -> float:
        """Return the most that the tile and a claim on a cell add to the mover's projected lead.

        A claim is charged the price of a chip, unless the feature is complete at once.
        """
        position = self._position
        best = -inf
        for way in self._ways_on(cell):
            joins, step = position.preview(Move(way, cell))
            gain = lead_of(position.projected_change(joins, step.awards), position.current)
            best = max(best, gain)
            for join in joins:
                if join.takes_chip and self._has_chip:
                    price = 0 if join.complete else self._chip_price
                    best = max(best, gain + join.points(join.complete) - price)
        return best

    def _invasions(self) -> Iterator[tuple[float, Cell]]:
        """Yield (rating, cell) where a claim would come within one tile of a rival's rich feature.

        The rating is the feature's points, times the odds that a tile fits in between. A cell may
        come repeatedly.
        """
        position = self._position
        rules = position.rules
        for target in filter(self._is_worth_invading, position.held()):
            for gap in self._outlines.gaps(target):
                for gaps_face, (cell, face) in enumerate(rules.space.sides(gap)):
                    if cell in self._cells:
                        for way in self._ways_to_claim_toward(cell, face, target.kind):
                            asked = rules.matching.asked_by(way)[face][gaps_face]
                            odds = rules.matching.odds_of(position.field.needs[gap] | asked)
                            yield target.points(False) * odds, cell

    def _is_worth_invading(self, feature: Feature) -> bool:
        """Return whether one more chip of the mover's would tie or take a rival's feature.

        The feature must also be worth more than a chip's price, and not be a monastery.
        """
        if feature.kind.grows_by_neighbors or feature.points(False) <= self._chip_price:
            return False
        chips = Counter(chip.player for chip in feature.chips)
        own = chips.pop(self._position.current, 0)
        return own <= max(chips.values(), default=-1) <= own + 1

    def _ways_to_claim_toward(self, cell: Cell, face: int, kind: FeatureKind) -> Iterator[Tile]:
        """Yield the tile's orientations on a cell that lead a free piece of a kind to one face."""
        met = self._outlines.met_on(cell)
        held_links = {link for link, feature in met.items() if feature.chips}
        for way in self._ways_on(cell):
            for piece in self._position.rules.tiles.pieces(way):
                if (
                    piece.kind is kind
                    and held_links.isdisjoint(piece.links)
                    and face in piece.faces
                ):
                    yield way

    def _ways_on(self, cell: Cell) -> list[Tile]:
        """Return the orientations in which the tile fits a cell."""
        return self._position.rules.matching.fitting(self._tile, self._position.field.needs[cell])
