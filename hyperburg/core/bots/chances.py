"""The chances on an empty cell: the most that each tile of a sample could gain there.

They depend on the cell's surroundings and the chips in hand, and hardly on anything else. The
positions of one search differ in few places, so the chances found in one serve most of the others.
"""

from collections.abc import Hashable, Mapping
from functools import cache, partial
from typing import NamedTuple

from hyperburg.core.bots.appraisal import Appraisal
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.sample import Sample
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell

# A unit of work is one pattern weighed. These take about as long as so many patterns.
_WORK_OF_A_SETTING = 3
_TILES_FOR_A_UNIT = 4


class Chances(NamedTuple):
    """The best gain on a cell with each tile of the sample.

    None is below 0, as there is always a harmless place for a tile.
    """

    mine: list[float]
    theirs: list[float]  # The next player's.


class ChanceCatalog:
    """The chances found so far in a search from one position, at the prices of a round later."""

    def __init__(self, sample: Sample, start: Position, moves_left: int, weights: Weights) -> None:
        self.work = 0
        self.sample = sample
        depth = 1 + start.players
        self._appraise = cache(partial(Appraisal, start, moves_left, weights, depth))
        self._settings: dict[Hashable, int] = {}
        self._chances: dict[Appraisal, dict[int, Chances]] = {}

    def survey(self, position: Position) -> Survey:
        return Survey(position, self._appraise(tuple(position.chips)))

    def setting(self, survey: Survey, cell: Cell) -> int:
        """A number that stands for a cell, with what ends on it and on its neighbors."""
        self.work += _WORK_OF_A_SETTING
        near = [survey.state(neighbor) for neighbor, _ in survey.sides(cell)]
        return self._settings.setdefault((cell, survey.state(cell), *near), len(self._settings))

    def chances(self, survey: Survey, settings: Mapping[Cell, int]) -> list[Chances]:
        """For each of some cells, given the setting that it has in the surveyed position."""
        self.work += len(settings)
        known = self._chances.setdefault(survey.appraisal, {})
        for cell, setting in settings.items():
            if setting not in known:
                known[setting] = self._work_out(survey, cell)
        return [known[setting] for setting in settings.values()]

    def _work_out(self, survey: Survey, cell: Cell) -> Chances:
        mine = [0.0] * len(self.sample.tiles)
        theirs = [0.0] * len(self.sample.tiles)
        evaluator = CellEvaluator(survey, cell)
        fits = self.sample.ways(survey.position.field.needs[cell])
        for number, ways in fits:
            mine[number], theirs[number] = evaluator.best_gains(ways)
        self.work += evaluator.work + len(fits) // _TILES_FOR_A_UNIT
        return Chances(mine, theirs)
