"""What the next draw is worth after a move, to the next player and to me.

Both are the mean, over a sample of draws, of the best gain anywhere. A move changes the answer on
few cells, so the rest is worked out once and shared by all the moves tried.
"""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache
from itertools import accumulate
from random import Random

from hyperburg.bots.appraisal import Appraisal, Sketch
from hyperburg.bots.greedy import cells_around
from hyperburg.bots.mirror import Mirror
from hyperburg.bots.site import NEVER, Site
from hyperburg.bots.survey import Survey
from hyperburg.rules.draws import tile_odds
from hyperburg.rules.matching import GROUP_OF, fitting, ways_by_group
from hyperburg.rules.move import Move
from hyperburg.rules.space import CENTER, Cell, around
from hyperburg.rules.tile import Tile

_CONTESTED_CELLS = 90

_Gains = tuple[list[float], list[float]]
"""The most that each draw could gain on one cell: for me, and for the next player."""

_fitting = lru_cache(maxsize=20_000)(fitting)


class Draws:
    """Tiles at even steps through the odds, so that each kind gets its fair share."""

    def __init__(self, count: int, rng: Random) -> None:
        tiles, bounds = _odds_in_a_row()
        offset = rng.random()
        steps = ((step + offset) / count * bounds[-1] for step in range(count))
        drawn = Counter(tiles[bisect_left(bounds, step)] for step in steps)
        self.odds = [times / count for times in drawn.values()]
        self.by_group: dict[int, list[tuple[int, Tile]]] = {}
        for number, tile in enumerate(drawn):
            for group in ways_by_group(tile):
                self.by_group.setdefault(group, []).append((number, tile))

    def mean_of_best(self, gains_by_cell: list[list[float]]) -> float:
        total = 0.0
        for odds, *gains in zip(self.odds, *gains_by_cell, strict=True):
            total += odds * max(0.0, *gains)  # There is always a harmless place for a tile.
        return total


class Outlook:
    """For the moves that leave the chips in hand as `appraisal` has them.

    It looks at the ends of held features, and at `cells`. `work` counts the pieces weighed.
    """

    def __init__(
        self, mirror: Mirror, appraisal: Appraisal, draws: Draws, cells: list[Cell]
    ) -> None:
        self.work = 0
        self._mirror, self._draws = mirror, draws
        position = mirror.position
        self._rival = (appraisal.me + 1) % position.players
        self._survey = survey = Survey(position, appraisal)
        held = [survey.sketch(feature) for feature in position.held()]
        cells = cells_around(position, held)[:_CONTESTED_CELLS] + cells
        self._before = {cell: self._gains(survey, cell) for cell in dict.fromkeys(cells)}

    def after(self, move: Move) -> tuple[float, float]:
        """The worth of a draw to me, and to the next player."""
        survey, changed = self._play(move)
        gains = self._before | {cell: self._gains(survey, cell) for cell in changed}
        self._mirror.undo()
        tables = [table for cell, table in gains.items() if cell != move.at]
        mean_of_best = self._draws.mean_of_best
        return (
            mean_of_best([mine for mine, _ in tables]),
            mean_of_best([theirs for _, theirs in tables]),
        )

    def _play(self, move: Move) -> tuple[Survey, list[Cell]]:
        """Make a move on the mirror. Returns a new survey, and the cells where much may differ."""
        before, position = self._survey, self._mirror.position
        joins, _ = position.preview(move)
        site = Site(before, move.at)
        made = [site.sketch(join) for join in joins]
        beside = [cell for cell, _ in around(move.at) if cell not in position.field.tiles]
        narrowed = [sketch for cell in beside for sketch in before.ending_on(cell) if sketch.chips]
        known = before.sketches.copy()
        for join, sketch in zip(joins, made, strict=True):
            if join.parts:  # The first part takes in the others.
                known[join.parts[0]] = sketch
        self._mirror.play(move)
        after = Survey(position, before.appraisal, known)
        changed = cells_around(position, [each for each in made if each.chips])
        changed += _cells_of(made + narrowed) + [cell for cell in beside if after.ending_on(cell)]
        return after, [cell for cell in dict.fromkeys(changed) if cell != move.at]

    def _gains(self, survey: Survey, cell: Cell) -> _Gains:
        mine, theirs = [NEVER] * len(self._draws.odds), [NEVER] * len(self._draws.odds)
        need = survey.position.field.needs[cell]
        site = Site(survey, cell, self._rival)
        for number, tile in self._draws.by_group.get(GROUP_OF[need], ()):
            my_best = their_best = NEVER
            for way in _fitting(tile, need):
                gain, my_claim, their_claim = site.gains(way)
                if gain + my_claim > my_best:
                    my_best = gain + my_claim
                if their_claim - gain > their_best:
                    their_best = their_claim - gain
            mine[number], theirs[number] = my_best, their_best
        self.work += site.work
        return mine, theirs


def _cells_of(sketches: list[Sketch]) -> list[Cell]:
    return [cell for sketch in sketches for cell in sketch.cells]


@cache
def _odds_in_a_row() -> tuple[list[Tile], list[float]]:
    """The tiles, with those of the same faces side by side, and their odds summed so far."""
    odds = tile_odds()
    tiles = sorted(odds, key=lambda tile: (sorted(str(tile)[:CENTER]), str(tile)))
    return tiles, list(accumulate(odds[tile] for tile in tiles))
