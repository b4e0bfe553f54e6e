"""Invasions: held features that one tile could join, by the exact odds of drawing such a tile.

The evaluation knows only that two features end on one cell. Mostly no tile joins them there, so it
thinks little of any such meeting, and misses the few that decide a game.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hyperburg.core.bots.sample import Sample
from hyperburg.core.bots.survey import Survey
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell, Link

_Pair = tuple[Feature, Feature]
_Links = frozenset[Link]
_LONGEST_RACE = 12  # Rounds. By then nearly every one is decided.
_TEMPO = 1.0  # The points that the joining move could have gained elsewhere.
# A defender's odds of foiling it in one turn: the part of the parting tiles that are used for that,
# and those of blocking the cell from beside.
_PARTING = 0.45
_BLOCKING = 0.08
_DEFENSE = 0.6  # Others seize an invasion less often than it does.


class _Draws(NamedTuple):
    """The tiles of the sample, by number, that can join two features on a cell, or part them."""

    joining: frozenset[int]
    parting: frozenset[int]


class Invasions:
    """Weighs the invasions under way in the positions of one search."""

    def __init__(self, sample: Sample, rounds: int) -> None:
        self._sample = sample
        self._rounds = min(rounds, _LONGEST_RACE)
        self._draws: dict[tuple[int, _Links, _Links], _Draws] = {}

    def worth(self, survey: Survey) -> float:
        """What they add to my lead, with the next player to move."""
        worth = 0.0
        shared: dict[_Pair, list[_Draws]] = defaultdict(list)
        for pair, draws in self._meetings(survey):
            shared[pair].append(draws)
        for pair, cells in shared.items():
            swing = survey.appraisal.swing(*map(survey.estimate, pair))
            stake = max(abs(swing) - _TEMPO, 0.0)
            joining = self._odds(frozenset().union(*(cell.joining for cell in cells)))
            parting = self._odds(cells[0].parting) if len(cells) == 1 else 0.0
            foiling = min(_PARTING * parting + _BLOCKING / len(cells), 1.0)
            success = _race(joining, foiling, self._rounds)
            if swing > 0:
                worth += stake * success * (1 - foiling)
            else:
                worth -= _DEFENSE * stake * success
        return worth

    def _meetings(self, survey: Survey) -> Iterator[tuple[_Pair, _Draws]]:
        """Each cell on which some tile joins two held features."""
        position = survey.position
        held = survey.position.held()
        ending: dict[Cell, list[Feature]] = defaultdict(list)
        for feature in held:
            for cell in () if feature.kind.grows_by_neighbors else survey.estimate(feature).cells:
                ending[cell].append(feature)
        for cell, features in ending.items():
            for pair in combinations(features, 2):
                if pair[0].kind is pair[1].kind:
                    met = position.gaps.met_on(cell).items()
                    one, other = (frozenset(link for link, f in met if f is each) for each in pair)
                    draws = self._draws_on(survey, position.field.needs[cell], one, other)
                    if draws.joining:
                        yield pair, draws

    def _draws_on(self, survey: Survey, need: int, one: _Links, other: _Links) -> _Draws:
        if (need, one, other) not in self._draws:
            pieces = survey.position.rules.tiles.pieces
            joining = set[int]()
            parting = set[int]()
            for number, ways in self._sample.ways(need):
                for way in ways:
                    links = (piece.links for piece in pieces(way))
                    joins = any(not (one.isdisjoint(e) or other.isdisjoint(e)) for e in links)
                    (joining if joins else parting).add(number)
            self._draws[need, one, other] = _Draws(frozenset(joining), frozenset(parting))
        return self._draws[need, one, other]

    def _odds(self, numbers: frozenset[int]) -> float:
        total = 0.0
        for number in sorted(numbers):
            total += self._sample.odds[number]
        return total


def _race(joining: float, foiling: float, rounds: int) -> float:
    """The odds that the invader, who draws first, joins before the defender foils that."""
    success = 0.0
    undecided = 1.0
    for _ in range(rounds):
        success += undecided * joining
        undecided *= (1 - joining) * (1 - foiling)
    return success
