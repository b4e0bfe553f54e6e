"""What the tile in hand can do about a feature: fill its gaps, block them, or come to share it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.effect_types import HARD_ODDS
from hyperburg.play.advice.holdings import could_merge_after, gaps_opened, needs_after

_MOST_CELLS_SEARCHED = 600
"""A board of thousands of tiles has more free features than anyone could step through."""
_BLOCKING_SHARE = 0.6


class Purpose(Enum):
    """Why a player would put the tile on a cell."""

    FILL = auto()
    BLOCK = auto()
    INVADE = auto()


class Opening(NamedTuple):
    """A cell where the tile in hand does something to a gap, and the way to turn it for that."""

    purpose: Purpose
    gap: Cell
    way: Tile | None = None
    """None where any way that fits will do."""


class FreeFeatures(NamedTuple):
    """The features with no chip that the tile in hand could join and claim."""

    features: list[Feature]
    """In the order in which their first tiles' cells sort, which does not rank them.

    Only those that are worth nothing so far, such as a sea with no port, come last.
    """
    complete: bool
    """False if the board is so large that there may be more."""


def ways_on(position: Position, tile: Tile, cell: Cell) -> list[Tile]:
    """Return the orientations in which a tile fits on a cell; none unless the cell is open."""
    need = position.field.needs.get(cell)
    return position.rules.matching.fitting(tile, need) if need else []


def cells_fitted_by(position: Position, tile: Tile) -> list[Cell]:
    """Return every cell where a tile fits in some orientation."""
    groups = position.field.groups
    return [cell for group in position.field.groups_for(tile) for cell in groups[group]]


def odds_after(position: Position, move: Move, gap: Cell) -> float:
    """Return the odds that a drawn tile fits a gap once a move has been made beside it."""
    return position.rules.matching.odds_of(needs_after(position, move)[gap])


def is_a_block(before: float, after: float) -> bool:
    """Return whether the odds that a tile fits a gap fall by 40% or more, which is a block.

    Odds that were under 2% already must fall to 0.
    """
    if before < HARD_ODDS:
        return before > 0 and after == 0
    return after <= _BLOCKING_SHARE * before


def blocking_cells(
    position: Position, tile: Tile, gaps: Iterable[Cell]
) -> Iterator[tuple[Cell, Opening]]:
    """Yield each cell from which a tile makes one of some gaps much harder to fill.

    Each comes with an `Opening` that has the gap, and the way that blocks it most.
    """
    gaps = dict.fromkeys(gaps)
    for gap in gaps:
        before = position.rules.matching.odds_of(position.field.needs.get(gap, 0))
        for cell, _ in position.rules.space.sides(gap):
            ways = ways_on(position, tile, cell) if cell not in gaps else []
            odds = {way: odds_after(position, Move(way, cell), gap) for way in ways}
            if odds and is_a_block(before, min(odds.values())):
                yield cell, Opening(Purpose.BLOCK, gap, min(odds, key=odds.__getitem__))


def new_chip(position: Position, cell: Cell) -> Chip:
    """Return a chip of the player to move on a cell, to be counted among a feature's chips."""
    return Chip(cell, 0, position.current)


def invades(position: Position, move: Move, feature: Feature, gap: Cell) -> bool:
    """Whether a placement offers a claim that one tile on the gap could make share a feature."""
    kind = feature.kind
    possible = position.rules.majorities and position.chips[position.current]
    if not possible or kind.grows_by_neighbors:
        return False
    if position.current not in position.holders([*feature.chips, new_chip(position, move.at)]):
        return False
    joins = position.joins(move.tile, move.at)
    free = (join for join in joins if join.kind is kind and join.takes_chip)
    need = needs_after(position, move)[gap]
    return any(
        could_merge_after(position, move.at, join, gap, need, feature)
        for join in free
        if gap in gaps_opened(position, move.at, join)
    )


def invading_cells(
    position: Position, tile: Tile, feature: Feature, gaps: Iterable[Cell]
) -> Iterator[tuple[Cell, Opening]]:
    """Yield each cell where a tile offers a claim that one more tile could merge with a feature.

    Each comes with an `Opening` that has the gap between the two, and the way that leaves that gap
    easiest to fill.
    """
    for gap in gaps:
        for cell, _ in position.rules.space.sides(gap):
            moves = (Move(way, cell) for way in ways_on(position, tile, cell))
            odds = {
                move.tile: odds_after(position, move, gap)
                for move in moves
                if invades(position, move, feature, gap)
            }
            if odds:
                yield cell, Opening(Purpose.INVADE, gap, max(odds, key=odds.__getitem__))


def claiming_cells(
    position: Position, tile: Tile, feature: Feature, cells: Iterable[Cell]
) -> Iterator[tuple[Cell, Opening]]:
    """Yield each of some cells where a tile lets a chip be put on a free feature.

    Each comes with an `Opening` that has the way to turn the tile. A way that also finishes the
    feature is preferred.
    """
    for cell in cells:
        finishes = {
            way: join.complete
            for way in ways_on(position, tile, cell)
            for join in position.joins(way, cell)
            if join.takes_chip and feature in join.parts and join.pieces
        }
        if finishes:
            yield cell, Opening(Purpose.FILL, cell, max(finishes, key=finishes.__getitem__))


def free_features(position: Position, tile: Tile) -> FreeFeatures:
    """Return the free features on which the player to move could put a chip with this tile.

    A meadow counts only once it is worth something, since nearly every tile joins one. On a huge
    board the search stops early, and the result's `complete` is False.
    """
    field = position.field
    groups = field.groups_for(tile) if position.chips[position.current] else ()
    built = (cell for g in groups if position.rules.built_faces(g) for cell in field.groups[g])
    cells = list(islice(built, _MOST_CELLS_SEARCHED + 1))
    found: set[Feature] = set()
    for cell in cells[:_MOST_CELLS_SEARCHED]:
        met = set(position.gaps.met_on(cell).values())
        if not any(feature.chips for feature in met):
            found |= met
        elif not all(feature.chips or feature in found for feature in met):
            # The tile might join a free feature to a held one, which cannot then be claimed.
            for way in ways_on(position, tile, cell):
                claimable = (join for join in position.joins(way, cell) if join.takes_chip)
                found.update(part for join in claimable for part in join.parts)
    wanted = [feature for feature in found if feature.kind.complete or feature.extras]
    wanted.sort(key=lambda feature: (feature.pieces[0][0], feature.pieces[0][1].zones))
    wanted.sort(key=lambda feature: not (feature.kind.pays_for_cells or feature.extras))
    return FreeFeatures(wanted, complete=len(cells) <= _MOST_CELLS_SEARCHED)
