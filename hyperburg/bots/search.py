"""`hard`: expectimax over the next draws.

For each of the best few moves it asks what the next player would make of each draw, and what it
would make of each draw itself. A move changes the answer on few cells, so the rest is reused.
"""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from hyperburg.bots.appraisal import Appraisal, Sketch
from hyperburg.bots.greedy import Option, contested_cells, other_cells, ranked_options, with_flanks
from hyperburg.bots.mirror import Mirror, mirror_of
from hyperburg.bots.site import NEVER, Site
from hyperburg.bots.survey import Survey
from hyperburg.bots.weights import SEARCH, TUNED, Search, Weights
from hyperburg.rules.draws import tile_odds
from hyperburg.rules.matching import GROUP_OF, fitting, groups_fitted_by
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.space import CENTER, Cell, around
from hyperburg.rules.tile import Tile

_CONTESTED_CELLS = 120
_MOVES_ON_A_CELL = 3


class _Chances(NamedTuple):
    """The most that each draw could gain on one cell, for me and for the next player."""

    my_plain: list[float]
    my_claiming: list[float]
    their_plain: list[float]
    their_claiming: list[float]


def hard_move(
    position: Position,
    tile: Tile,
    moves_left: int,
    rng: Random,
    weights: Weights = TUNED,
    search: Search = SEARCH,
) -> Move:
    first_look = Survey(position, Appraisal(position, moves_left, weights, depth=1))
    options = _shortlist(ranked_options(first_look, tile, rng), search)
    if len(options) == 1 or moves_left == 1:
        return options[0].move
    with mirror_of(position) as mirror:
        lookahead = _Lookahead(mirror, moves_left, rng, weights, search)
        values: dict[Move, float] = {}
        for option in options:
            values[option.move] = round(lookahead.value_of(option), 6)
            if lookahead.work > search.work:
                break
    return max(values, key=values.__getitem__)


def _shortlist(options: list[Option], search: Search) -> list[Option]:
    taken: Counter[Cell] = Counter()
    found = []
    for option in options:
        taken[option.move.at] += 1
        if taken[option.move.at] <= _MOVES_ON_A_CELL:
            found.append(option)
    return [each for each in found[: search.moves] if each.gain >= found[0].gain - search.margin]


class _Lookahead:
    def __init__(
        self, mirror: Mirror, moves_left: int, rng: Random, weights: Weights, search: Search
    ) -> None:
        self.work = 0
        self._mirror, self._search = mirror, search
        position = mirror.position
        self._me, self._rival = position.current, (position.current + 1) % position.players
        self._i_move_again = moves_left > position.players
        appraisal = Appraisal(position, moves_left, weights, depth=1 + position.players)
        self._survey = Survey(position, appraisal)
        self._draws = _sample_draws(search.draws, rng)
        self._fitted: dict[int, list[tuple[int, Tile]]] = {}
        for number, tile in enumerate(self._draws):
            for group, _ in groups_fitted_by(tile):
                self._fitted.setdefault(group, []).append((number, tile))
        cells = contested_cells(self._survey)[:_CONTESTED_CELLS]
        cells += other_cells(position, sorted(self._fitted), rng)
        self._before = {cell: self._chances(self._survey, cell) for cell in dict.fromkeys(cells)}

    def value_of(self, option: Option) -> float:
        move = option.move
        search, position = self._search, self._mirror.position
        site = Site(self._survey, move.at)
        gain = site.gain_of(move)
        gain += search.foresight * (option.gain - gain)
        after, stale = self._play(site, move)
        chances = self._before | {cell: self._chances(after, cell) for cell in stale}
        chances.pop(move.at, None)
        tables = list(chances.values())
        if position.chips[self._rival]:
            gain -= search.reply * self._expected([table.their_claiming for table in tables])
        else:
            gain -= search.reply * self._expected([table.their_plain for table in tables])
        if self._i_move_again and position.chips[self._me]:
            gain += search.follow_up * self._expected([table.my_claiming for table in tables])
        elif self._i_move_again:
            gain += search.follow_up * self._expected([table.my_plain for table in tables])
        self._mirror.undo()
        return gain

    def _play(self, site: Site, move: Move) -> tuple[Survey, list[Cell]]:
        """Make a move on the mirror. Returns a new survey, and the cells where it may differ."""
        survey, position = self._survey, self._mirror.position
        joins, _ = position.preview(move)
        sketches = [site.sketch(join, join.chips) for join in joins]
        beside = [cell for cell, _ in around(move.at) if cell not in position.field.tiles]
        touched = [sketch for cell in beside for sketch in survey.ending_on(cell) if sketch.chips]
        self._mirror.play(move)
        known = survey.sketches.copy()
        for join, sketch in zip(joins, sketches, strict=True):
            if join.parts:  # The first part takes in the others.
                known[join.parts[0]] = sketch
        held = _cells_of([sketch for sketch in sketches if sketch.chips])
        stale = with_flanks(position, held) + beside + _cells_of(sketches + touched)
        return Survey(position, survey.appraisal, known), [
            cell for cell in dict.fromkeys(stale) if cell != move.at
        ]

    def _chances(self, survey: Survey, cell: Cell) -> _Chances:
        chances = _Chances(*([NEVER] * len(self._draws) for _ in _Chances._fields))
        need = survey.position.field.needs[cell]
        site = Site(survey, cell, self._rival)
        for number, tile in self._fitted.get(GROUP_OF[need], ()):
            high = my_best = their_best = NEVER
            low = -NEVER
            for way in _ways(tile, need):
                gain, mine, theirs = site.gains(way)
                if gain > high:
                    high = gain
                if gain < low:
                    low = gain
                if gain + mine > my_best:
                    my_best = gain + mine
                if theirs - gain > their_best:
                    their_best = theirs - gain
            chances.my_plain[number] = high
            chances.my_claiming[number] = max(high, my_best)
            chances.their_plain[number] = -low
            chances.their_claiming[number] = max(-low, their_best)
        self.work += site.work
        return chances

    def _expected(self, gains_by_cell: list[list[float]]) -> float:
        """The mean over the draws of the best gain. There is always a harmless place for a tile."""
        total = 0.0
        for odds, *gains in zip(self._draws.values(), *gains_by_cell, strict=True):
            total += odds * max(0.0, *gains)
        return total


_ways = lru_cache(maxsize=20_000)(fitting)


def _cells_of(sketches: list[Sketch]) -> list[Cell]:
    return [cell for sketch in sketches for cell in sketch.cells]


def _sample_draws(count: int, rng: Random) -> dict[Tile, float]:
    """Draws at even steps through the odds, so that each kind of tile gets its fair share."""
    tiles, bounds = _odds_in_a_row()
    offset = rng.random()
    steps = ((step + offset) / count * bounds[-1] for step in range(count))
    drawn = Counter(tiles[bisect_left(bounds, step)] for step in steps)
    return {tile: times / count for tile, times in drawn.items()}


@cache
def _odds_in_a_row() -> tuple[list[Tile], list[float]]:
    """The tiles, with those of the same faces side by side, and their odds summed so far."""
    odds = tile_odds()
    tiles = sorted(odds, key=lambda tile: (sorted(str(tile)[:CENTER]), str(tile)))
    return tiles, list(accumulate(odds[tile] for tile in tiles))
