"""Invasions: pairs of held features that one tile could join, by the odds of drawing such a tile.

The evaluation knows only that two features share a gap. Usually no tile joins them there, so the
evaluation thinks little of any such meeting, and misses the few that decide a game.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hyperburg.core.bots.sample import TileSample
from hyperburg.core.bots.survey import Survey
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell, Link

MOVE_COST = 1.0
"""The points that the joining move could have gained elsewhere."""
RIVAL_SKILL = 0.6
"""How often the others seize an invasion, compared with `hard`."""
_MOST_ROUNDS = 12
"""By then nearly every invasion is decided."""
_SEPARATING_SHARE = 0.45
"""The share of the separating tiles that a defender uses for that purpose."""
_BLOCKING_ODDS = 0.08
"""A defender's odds, in one turn, of blocking the shared gap from beside it."""

_Pair = tuple[Feature, Feature]
_Links = frozenset[Link]


class _DecidingTiles(NamedTuple):
    """The sample's tiles, by index, that can join two features on a cell, or fill it and not."""

    joining: frozenset[int]
    separating: frozenset[int]


class Invasions:
    """Values the invasions under way in the positions of one search, with `rounds` left to play."""

    def __init__(self, sample: TileSample, rounds: int) -> None:
        self._sample = sample
        self._rounds = min(rounds, _MOST_ROUNDS)
        self._deciding: dict[tuple[int, _Links, _Links], _DecidingTiles] = {}

    def value(self, survey: Survey) -> float:
        """Return what the chances of one tile merging two held features add to the mover's lead.

        A merge that would favor a rival counts against the mover. The position is the one just
        after the mover's move.
        """
        gaps_by_pair: dict[_Pair, list[_DecidingTiles]] = defaultdict(list)
        for pair, tiles in self._joinable_pairs(survey):
            gaps_by_pair[pair].append(tiles)
        value = 0.0
        for pair, gaps in gaps_by_pair.items():
            gain = survey.evaluation.merge_gain(*map(survey.estimate, pair))
            stake = max(abs(gain) - MOVE_COST, 0.0)
            joining = self._odds_of(frozenset().union(*(gap.joining for gap in gaps)))
            separating = self._odds_of(gaps[0].separating) if len(gaps) == 1 else 0.0
            foiling = min(_SEPARATING_SHARE * separating + _BLOCKING_ODDS / len(gaps), 1.0)
            success = _odds_of_joining_first(joining, foiling, self._rounds)
            if gain > 0:
                value += stake * success * (1 - foiling)  # The defender draws next.
            else:
                value -= RIVAL_SKILL * stake * success
        return value

    def _joinable_pairs(self, survey: Survey) -> Iterator[tuple[_Pair, _DecidingTiles]]:
        """Yield each pair of held features that one tile could merge, once for each such gap.

        Each pair comes with a `_DecidingTiles`: the sample's indices of the tiles that would merge
        the two there, and of those that would fit and not merge them.
        """
        position = survey.position
        features_by_gap: dict[Cell, list[Feature]] = defaultdict(list)
        for feature in position.held():
            if not feature.kind.grows_by_neighbors:
                for gap in survey.estimate(feature).gaps:
                    features_by_gap[gap].append(feature)
        for gap, features in features_by_gap.items():
            for one, other in combinations(features, 2):
                if one.kind is other.kind:
                    met = position.gaps.met_on(gap)
                    links = frozenset(link for link in met if met[link] is one)
                    other_links = frozenset(link for link in met if met[link] is other)
                    need = position.field.needs[gap]
                    tiles = self._deciding_tiles(survey, need, links, other_links)
                    if tiles.joining:
                        yield (one, other), tiles

    def _deciding_tiles(
        self, survey: Survey, need: int, links: _Links, other_links: _Links
    ) -> _DecidingTiles:
        """Return a `_DecidingTiles`: which sampled tiles would merge two features on a cell.

        It has two sets of indices into the sample: `joining` has the tiles that fit the need and
        merge the two, and `separating` those that fit and do not. A tile is in both if that depends
        on its orientation. `links` and `other_links` are where the features touch the cell.
        """
        key = need, links, other_links
        if key not in self._deciding:
            pieces_of = survey.position.rules.tiles.pieces
            joining: set[int] = set()
            separating: set[int] = set()
            for index, ways in self._sample.fitting(need):
                for way in ways:
                    touching = (each for each in pieces_of(way) if not links.isdisjoint(each.links))
                    if any(not other_links.isdisjoint(piece.links) for piece in touching):
                        joining.add(index)
                    else:
                        separating.add(index)
            self._deciding[key] = _DecidingTiles(frozenset(joining), frozenset(separating))
        return self._deciding[key]

    def _odds_of(self, indexes: frozenset[int]) -> float:
        """Return the odds of drawing any of the sample's tiles that have these indices."""
        total = 0.0
        for index in sorted(indexes):
            total += self._sample.odds[index]
        return total


def _odds_of_joining_first(joining: float, foiling: float, rounds: int) -> float:
    """Return the odds that a player merges into a rival's feature before the rival prevents it.

    `joining` and `foiling` are each side's odds in one round. The invader draws first.
    """
    success = 0.0
    undecided = 1.0
    for _ in range(rounds):
        success += undecided * joining
        undecided *= (1 - joining) * (1 - foiling)
    return success
