"""The facts about a feature: whose it is, what it is worth, and what would finish it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from hyperburg.core.engine.feature import Extent, Feature, Join
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell, Link
from hyperburg.core.engine.tile import Tile


class Gap(NamedTuple):
    """An empty cell that a feature looks onto."""

    cell: Cell
    faces: tuple[str, ...]
    """The terrains that a tile must have to lie there."""
    odds: float
    """The odds that a drawn tile fits."""


class Merge(NamedTuple):
    """A way in which one tile could join a feature to another that has other holders."""

    holders: tuple[int, ...]
    """The players whom the other feature would pay now."""
    winners: tuple[int, ...]
    """The players whom the two would pay once they are joined."""


class FeatureFacts(NamedTuple):
    """One feature on the field, as it stands."""

    feature: Feature
    extent: Extent
    holders: tuple[int, ...]
    """The players whom it would pay, or did pay. Others may have fewer chips on it."""
    gaps: tuple[Gap, ...]
    """The hardest to fill first, since that is the one that decides. A meadow has none."""
    merges: Mapping[Cell, list[Merge]]
    """The ways in which one tile could join it to a rival's feature, by the cell of that tile."""
    bordering: tuple[Feature, ...]
    """For a meadow: the cities beside it, complete or not."""

    @property
    def terrain(self) -> str:
        """The feature's terrain, such as "city"."""
        return self.extent.kind.terrain

    @property
    def complete(self) -> bool:
        """Whether the feature has no gap, and is of a kind that can be finished."""
        return not self.gaps and self.extent.kind.complete is not None

    @property
    def doomed(self) -> bool:
        """Whether the feature has a gap that no tile can ever fill."""
        return bool(self.gaps) and self.gaps[0].odds == 0

    @property
    def rivals(self) -> tuple[int, ...]:
        """The players whose other features one tile could merge with this feature.

        One who shares this feature already counts only if the other feature is no one else's, since
        that player would then take this one over.
        """
        rivals: set[int] = set()
        for merge in chain.from_iterable(self.merges.values()):
            rivals.update(set(merge.holders) - set(self.holders) or merge.holders)
        return tuple(sorted(rivals))

    def is_against(self, player: int) -> bool:
        """Return whether the feature has chips, and would pay others but not this player."""
        return bool(self.feature.chips) and player not in self.holders


def pays_as_it_stands(rules: RuleSet) -> bool:
    """Whether completing adds nothing to any feature's worth. Then most points come at the end."""
    return all(kind.unfinished == kind.complete for kind in rules.kinds)


def faces_needed(rules: RuleSet, need: int) -> tuple[str, ...]:
    """Return a tuple of the terrains that a need asks for, one for each face with a neighbor.

    The other faces are left out, so the tuple cannot be indexed by face.
    """
    return tuple(filter(None, (rules.matching.needed(need, face) for face in rules.space.faces)))


def sides_lacking(rules: RuleSet, tile: Tile, need: int) -> list[str]:
    """Return a terrain for each side that a need asks for and a tile lacks in any orientation."""
    owned = Counter(faces_needed(rules, rules.matching.code_of(tile)))
    return list((Counter(faces_needed(rules, need)) - owned).elements())


def needs_after(position: Position, move: Move) -> dict[Cell, int]:
    """Return what each empty cell beside a move would need once the move is made."""
    field = position.field
    rules = position.rules
    asked = rules.matching.asked_by(move.tile)
    return {
        cell: field.needs.get(cell, 0) | asked[face][back]
        for face, (cell, back) in enumerate(rules.space.sides(move.at))
        if cell not in field.tiles
    }


def gaps_opened(position: Position, cell: Cell, join: Join) -> set[Cell]:
    """Return the empty cells that a join's new pieces look onto, for a tile on `cell`."""
    space = position.rules.space
    tiles = position.field.tiles
    if join.kind.grows_by_neighbors and join.pieces:
        return {other for other in space.around(cell) if other not in tiles}
    sides = space.sides(cell)
    beside = (sides[link.face][0] for piece in join.pieces for link in piece.links)
    return {other for other in beside if other not in tiles}


def gaps_after(position: Position, move: Move, join: Join) -> tuple[Gap, ...]:
    """Return a `Gap` for each gap that one of a placement's joins would have, the hardest first.

    A kind of feature that is never finished, such as a meadow, has none.
    """
    cells = gaps_opened(position, move.at, join).union(*map(position.gaps.ends, join.parts))
    needs = position.field.needs
    changed = needs_after(position, move)
    cells = cells - {move.at} if join.kind.complete else set()
    return _gaps(position.rules, {cell: changed.get(cell) or needs.get(cell, 0) for cell in cells})


def could_merge_after(
    position: Position, cell: Cell, join: Join, gap: Cell, need: int, other: Feature
) -> bool:
    """Whether one tile on `gap` could merge a join, made by a tile on `cell`, with a feature.

    `need` is what the gap needs once the join's tile lies there.
    """
    space = position.rules.space
    sides = space.sides(cell)
    links = (link for piece in join.pieces for link in piece.links if sides[link.face][0] == gap)
    new_links = {space.links[sides[link.face][1], -link.stretch] for link in links}
    own = _links_on(position, gap, join.parts).union(new_links)
    return _some_tile_connects(position.rules, need, own, _links_on(position, gap, [other]))


def facts_of(position: Position, feature: Feature) -> FeatureFacts:
    """Return a feature's `FeatureFacts`: its holders, gaps, rivals and a meadow's cities."""
    kind = feature.kind
    cells = position.gaps.of(feature)
    needs = position.field.needs
    gaps = _gaps(position.rules, {cell: needs.get(cell, 0) for cell in cells if kind.complete})
    bordering = tuple(position.features.beside(feature.pieces)) if kind.counts_borders else ()
    scored = not gaps and kind.scores_itself
    holders = _scored_by(position, feature) if scored else position.holders(feature.chips)
    merges = _merges(position, feature, cells) if feature.chips else {}
    return FeatureFacts(feature, feature.extent, holders, gaps, merges, bordering)


def holdings(position: Position) -> list[list[FeatureFacts]]:
    """Return for each player a list of `FeatureFacts` on the features that have their chips.

    Each list is in the order in which that player claimed the features.
    """
    placed = set(position.placed())
    facts = {feature: facts_of(position, feature) for feature in position.held()}
    held: list[dict[Feature, None]] = [{} for _ in range(position.players)]
    for step in position.steps:
        if step.chip and step.chip in placed:
            held[step.chip.player][position.features.under(step.chip)] = None
    return [[facts[feature] for feature in features] for features in held]


def gap_at(position: Position, cell: Cell) -> Gap:
    """Return an empty cell as a `Gap`: the sides it needs, and the odds that a tile fits."""
    return _gaps(position.rules, {cell: position.field.needs.get(cell, 0)})[0]


def _gaps(rules: RuleSet, needs: Mapping[Cell, int]) -> tuple[Gap, ...]:
    """Turn cells and their needs into gaps, the hardest to fill first."""
    odds_of = rules.matching.odds_of
    # Thousands of gaps have only a few needs among them.
    facts = {need: (faces_needed(rules, need), odds_of(need)) for need in set(needs.values())}
    ordered = sorted((facts[need][1], cell) for cell, need in needs.items())
    return tuple([Gap(cell, *facts[needs[cell]]) for _, cell in ordered])


def _scored_by(position: Position, feature: Feature) -> tuple[int, ...]:
    """Return the players who were paid for a complete feature, if any were."""
    awards = (award for step in position.steps for award in step.awards)
    under = position.features.under
    return next((a.score.players for a in awards if under(a.chips[0]) is feature), ())


def _merges(position: Position, feature: Feature, gaps: list[Cell]) -> dict[Cell, list[Merge]]:
    """Return each `Merge` of a feature with one that has other holders, by the gap's cell."""
    if feature.kind.grows_by_neighbors or not position.rules.majorities:
        return {}
    holders = position.holders(feature.chips)
    own = set(gaps)
    needs = position.field.needs
    merges: dict[Cell, list[Merge]] = {}
    for other in position.held():
        theirs = position.holders(other.chips)
        if other.kind is feature.kind and theirs != holders:
            for cell in own.intersection(position.gaps.ends(other)):
                links = [_links_on(position, cell, [each]) for each in (feature, other)]
                if _some_tile_connects(position.rules, needs[cell], *links):
                    winners = position.holders([*feature.chips, *other.chips])
                    merges.setdefault(cell, []).append(Merge(theirs, winners))
    return dict(sorted(merges.items()))


def _links_on(position: Position, gap: Cell, features: Sequence[Feature]) -> frozenset[Link]:
    """Return the links by which a tile on a gap would meet any of some features."""
    return frozenset(link for link, met in position.gaps.met_on(gap).items() if met in features)


@lru_cache(maxsize=4096)
def _some_tile_connects(
    rules: RuleSet, need: int, first: frozenset[Link], second: frozenset[Link]
) -> bool:
    """Whether any tile that meets a need has one piece with a link from each of two sets.

    Sharing a gap is not enough: every tile that fits may have a road between two meadows.
    """
    drawn = rules.tiles.odds if rules.matching.odds_of(need) else ()
    ways = (way for tile in drawn for way in rules.matching.fitting(tile, need))
    return any(
        not first.isdisjoint(piece.links) and not second.isdisjoint(piece.links)
        for way in ways
        for piece in rules.tiles.pieces(way)
    )
