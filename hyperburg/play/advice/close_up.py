"""One feature or one gap, with all that a player needs in order to plan around it."""

from collections.abc import Iterator
from itertools import islice

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.advice.holdings import FeatureFacts, Gap, gap_at
from hyperburg.play.advice.useful_cells import (
    Opening,
    Purpose,
    blocking_cells,
    claiming_cells,
    invading_cells,
    odds_after,
    ways_on,
)

GAPS_A_PAGE = 6
_MOST_OPENINGS = 10
_MOST_NEIGHBORS = 8
"""The most other features that are shown: rivals that could merge, or a meadow's cities."""
_MEADOW_EDGES_SEARCHED = 40


class CloseUp:
    """What the close-up shows. With no `tile`, it points out no place for one.

    A feature with many gaps shows them a page at a time.
    """

    def __init__(
        self, position: Position, subject: FeatureFacts | Cell, tile: Tile | None, page: int = 0
    ) -> None:
        self._position = position
        if isinstance(subject, FeatureFacts):
            self.facts: FeatureFacts | None = subject
            # A meadow needs no gap filled, so its gaps are those where it could merge.
            merges = [gap_at(position, cell) for cell in subject.merges]
            every_gap = gaps_in_order(position, subject, tile) or merges
        else:
            self.facts = None
            every_gap = [gap_at(position, subject)]
        self.pages = max(-(-len(every_gap) // GAPS_A_PAGE), 1)
        self.page = page % self.pages
        self.first_number = self.page * GAPS_A_PAGE + 1
        """The number by which the first of `gaps` is shown."""
        self.gaps = every_gap[self.first_number - 1 :][:GAPS_A_PAGE]
        self.openings = self._find_openings(tile) if tile else {}
        """The cells that are shown white."""
        self.excerpt = self._make_excerpt()

    @property
    def is_a_rivals(self) -> bool:
        """Whether the feature pays someone, and not the player to move."""
        return bool(self.facts and self.facts.is_against(self._position.current))

    def _find_openings(self, tile: Tile) -> dict[Cell, Opening]:
        """Find up to ten cells where the tile fills a gap, blocks one, or starts an invasion.

        Return each cell's `Opening`, which says which of those it is. A rival's gaps are offered
        for filling only if the tile cannot hinder the rival.
        """
        position = self._position
        gaps = [gap.cell for gap in self.gaps]
        feature = self.facts.feature if self.facts else None
        edges = gaps
        if feature and not feature.kind.complete:  # A meadow can grow at any open edge.
            ends = position.gaps.ends(feature, newest_first=True)
            edges = list(dict.fromkeys([*gaps, *islice(ends, _MEADOW_EDGES_SEARCHED)]))
        others = self._find_blocks(tile)
        # The hardest blocks are kept if there are too many, but are not shown as any better.
        others.sort(key=lambda found: self._odds_left(*found))
        if feature and self.is_a_rivals:
            others += invading_cells(position, tile, feature, edges)
        if self.is_a_rivals and (others or not (self.facts and self.facts.gaps)):
            openings = {}  # Building for a rival would only distract from hindering them.
        elif feature and not feature.chips and position.chips[position.current]:
            openings = dict(claiming_cells(position, tile, feature, edges))
        else:
            fitted = (cell for cell in edges if ways_on(position, tile, cell))
            openings = {cell: Opening(Purpose.FILL, cell) for cell in fitted}
        for cell, opening in others:
            openings.setdefault(cell, opening)
        return dict(islice(openings.items(), _MOST_OPENINGS))

    def _find_blocks(self, tile: Tile) -> list[tuple[Cell, Opening]]:
        """Return each cell, with its `Opening`, from which the tile blocks a gap that is shown.

        The gaps of a feature count only if it is a rival's, and is not doomed.
        """
        if self.facts:
            return list(blocks_of(self._position, self.facts, self.gaps, tile))
        return list(blocking_cells(self._position, tile, [self.gaps[0].cell]))

    def _odds_left(self, cell: Cell, opening: Opening) -> float:
        """Return the odds that a tile still fits an opening's gap, after blocking from `cell`."""
        assert opening.way
        return odds_after(self._position, Move(opening.way, cell), opening.gap)

    def _make_excerpt(self) -> Excerpt:
        """Return the `Excerpt` to show: the features, their gaps, the openings and nearby tiles."""
        position = self._position
        gaps = tuple(gap.cell for gap in self.gaps)
        if self.facts:
            features = [self.facts.feature, *self._neighbors_of(self.facts)]
        else:
            features = list(dict.fromkeys(position.gaps.met_on(gaps[0]).values()))
        beside = tiles_beside(position, [*gaps, *self.openings])
        return Excerpt(tuple(features), gaps, tuple(self.openings), beside)

    def _neighbors_of(self, facts: FeatureFacts) -> list[Feature]:
        """Return a few other features to show with one.

        They are the held features of its kind at the gaps that it shares, and a meadow's cities.
        """
        held = (other for gap in facts.merges for other in self._position.gaps.held_on(gap))
        rivals = (other for other in held if other.kind is facts.feature.kind)
        others = dict.fromkeys([*rivals, *facts.bordering])
        return [other for other in others if other is not facts.feature][:_MOST_NEIGHBORS]


def blocks_of(
    position: Position, facts: FeatureFacts, gaps: list[Gap], tile: Tile
) -> Iterator[tuple[Cell, Opening]]:
    """Yield each cell, with its `Opening`, from which a tile blocks one of a feature's `gaps`.

    To block is to make a gap much harder to fill. Nothing is yielded for a doomed feature, or for
    one that does not belong to a rival of the mover.
    """
    if facts.doomed or not facts.gaps or not facts.is_against(position.current):
        return
    every_gap = {gap.cell for gap in facts.gaps}
    for cell, opening in blocking_cells(position, tile, (gap.cell for gap in gaps)):
        if cell not in every_gap:
            yield cell, opening


def can_block(position: Position, facts: FeatureFacts, tile: Tile) -> bool:
    """Return whether a tile can make a gap of a rival's feature much harder to fill.

    Only the gaps on the first page of the feature's close-up are tried.
    """
    first_page = gaps_in_order(position, facts, tile)[:GAPS_A_PAGE]
    return any(blocks_of(position, facts, first_page, tile))


def gaps_in_order(position: Position, facts: FeatureFacts, tile: Tile | None) -> list[Gap]:
    """Return a feature's gaps in the close-up's order, which is the hardest to fill first.

    If they do not fit on a page, the very hardest is followed by those shared with a rival, then by
    those that the tile fits, and then by the rest.
    """
    if len(facts.gaps) <= GAPS_A_PAGE:
        return list(facts.gaps)

    def is_ordinary(gap: Gap) -> tuple[bool, bool]:
        return gap.cell not in facts.merges, not (tile and ways_on(position, tile, gap.cell))

    hardest, *others = facts.gaps
    return [hardest, *sorted(others, key=is_ordinary)]


def tiles_beside(position: Position, cells: list[Cell]) -> tuple[Cell, ...]:
    """Return the cells of the tiles that share a side with any of some cells."""
    sides = position.rules.space.sides
    beside = {other: None for cell in cells for other, _ in sides(cell)}
    return tuple(cell for cell in beside if cell in position.field.tiles)
