"""The rows of the shelf: each feature that a player holds, and what the tile in hand can do."""

from typing import NamedTuple

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.close_up import GAPS_A_PAGE, can_block, gaps_in_order, tiles_beside
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.play.advice.useful_cells import ways_on


class ShelfRow(NamedTuple):
    """One feature, as the shelf describes and pictures it."""

    facts: FeatureFacts
    fits: bool
    """Whether the tile in hand fits one of its gaps."""
    can_block: bool
    """Whether it is a rival's, and the tile in hand can make a gap much harder to fill."""
    excerpt: Excerpt
    is_a_rivals: bool
    """Whether it pays someone, and not the player to move."""
    finishes: bool
    """Whether the tile in hand can finish it."""


def shelf_row(position: Position, facts: FeatureFacts, tile: Tile | None) -> ShelfRow:
    """Return a held feature's `ShelfRow`: its picture's excerpt, and what `tile` can do to it.

    The row says whether the mover's tile fits, finishes or blocks the feature. With no tile, it
    does none of those.
    """
    gaps = [gap.cell for gap in gaps_in_order(position, facts, tile)[:GAPS_A_PAGE]]
    fitted = tuple(gap for gap in gaps if tile and ways_on(position, tile, gap))
    is_a_rivals = facts.is_against(position.current)
    blocks = bool(tile and can_block(position, facts, tile))
    excerpt = Excerpt((facts.feature,), tuple(gaps), fitted, tiles_beside(position, gaps))
    finishes = bool(tile and len(facts.gaps) == 1 and _can_finish(position, facts, tile))
    return ShelfRow(facts, bool(fitted), blocks, excerpt, is_a_rivals, finishes)


def _can_finish(position: Position, facts: FeatureFacts, tile: Tile) -> bool:
    """Return whether a tile, turned in some way, finishes a feature that has one gap left."""
    gap = facts.gaps[0].cell
    ways = ways_on(position, tile, gap)
    if facts.feature.kind.grows_by_neighbors:
        return bool(ways)
    joins = (join for way in ways for join in position.joins(way, gap))
    return any(not join.open and facts.feature in join.parts for join in joins)
