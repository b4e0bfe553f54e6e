"""The chances on an empty cell: the most that each tile of a sample could gain there.

Chances depend on the cell's surroundings and the chips in hand, and hardly on anything else. The
positions of one search differ in few places, so the chances found in one serve most of the others.
"""

from collections.abc import Hashable, Mapping
from functools import cache, partial
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.evaluation import Evaluation
from hyperburg.core.bots.sample import TileSample
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell

# A unit of work is one pattern evaluated. Other steps are counted by how long they take.
_WORK_PER_SURROUNDINGS = 3
_TILES_PER_UNIT_OF_WORK = 4


class Chances(NamedTuple):
    """The best gain on a cell with each tile of the sample.

    No gain is below 0, as there is always a harmless place for a tile.
    """

    mine: list[float]
    theirs: list[float]
    """The next player's."""


class ChanceCache:
    """The chances found so far in a search from `start`, valued as they will be a round later."""

    def __init__(
        self, sample: TileSample, start: Position, moves_left: int, weights: Weights
    ) -> None:
        self.work = 0
        self.sample = sample
        depth = 1 + start.players
        self._evaluation_for_chips = cache(partial(Evaluation, start, moves_left, weights, depth))
        self._surroundings_ids: dict[Hashable, int] = {}
        self._chances: dict[Evaluation, dict[int, Chances]] = {}

    def new_survey(self, position: Position) -> Survey:
        """Return a new `Survey` of a position in the search, valued as it will be a round later."""
        return Survey(position, self._evaluation_for_chips(tuple(position.chips)))

    def surroundings_id(self, survey: Survey, cell: Cell) -> int:
        """Return a number that stays the same while a cell and its neighbors are unchanged.

        Each call adds to the search's count of work.
        """
        self.work += _WORK_PER_SURROUNDINGS
        neighbors = [survey.cell_key(neighbor) for neighbor, _ in survey.sides(cell)]
        key = cell, survey.cell_key(cell), *neighbors
        return self._surroundings_ids.setdefault(key, len(self._surroundings_ids))

    def chances(self, survey: Survey, surroundings_ids: Mapping[Cell, int]) -> list[Chances]:
        """Return a list with a `Chances` for each cell of `surroundings_ids`, in the same order.

        Each has every sampled tile's best gain on that cell, for the mover and for the next player.
        Results are cached by the cell's `surroundings_id`, and the work is counted.
        """
        self.work += len(surroundings_ids)
        known = self._chances.setdefault(survey.evaluation, {})
        for cell, surroundings in surroundings_ids.items():
            if surroundings not in known:
                known[surroundings] = self._find_chances(survey, cell)
        return [known[surroundings] for surroundings in surroundings_ids.values()]

    def _find_chances(self, survey: Survey, cell: Cell) -> Chances:
        """Return the most that each sampled tile could gain on a cell, for the mover and the next.

        A tile that does not fit gains 0. The search's count of work goes up.
        """
        mine = [0.0] * len(self.sample.tiles)
        theirs = [0.0] * len(self.sample.tiles)
        evaluator = CellEvaluator(survey, cell)
        fitting = self.sample.fitting(survey.position.field.needs[cell])
        for index, ways in fitting:
            mine[index], theirs[index] = evaluator.best_gains(ways)
        self.work += evaluator.work + len(fitting) // _TILES_PER_UNIT_OF_WORK
        return Chances(mine, theirs)
