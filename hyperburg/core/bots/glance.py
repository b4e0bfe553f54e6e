"""A rough guess at a move's loss, which tells the coach where to look first in a long game.

Only the cell of the move and the few richest gaps are evaluated. That finds a missed merge or
finish, but not a missed block, so the guess is never shown to a player.
"""

from collections import defaultdict

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.greedy import survey_for_move
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_GAPS_TRIED = 2


def rough_loss(position: Position, played: Move, moves_left: int) -> float:
    """Return how much more the tile could have gained on the richest gaps than it did, or 0."""
    weights = tuning_for(position.rules).weights
    if played.chip:  # As the judge does, fault nobody for spending a chip, or for keeping one.
        weights = weights._replace(long_game_factor=1)
    survey = survey_for_move(position, moves_left, weights)
    gain = CellEvaluator(survey, played.at).gain_of(played)
    best = max(gain, 0.0)
    for gap in _richest_gaps(survey, played.tile)[:_GAPS_TRIED]:
        ways = position.rules.matching.fitting(played.tile, position.field.needs[gap])
        best = max(best, CellEvaluator(survey, gap).best_gains(ways)[0])
    return best - gain


def _richest_gaps(survey: Survey, tile: Tile) -> list[Cell]:
    """Return the held features' gaps that a tile fits, those with the most at stake first."""
    position = survey.position
    needs = position.field.needs
    matching = position.rules.matching
    groups = matching.ways_by_group(tile)
    stakes: defaultdict[Cell, float] = defaultdict(float)
    for held in map(survey.estimate, position.held()):
        for gap in held.gaps:
            if gap in needs and matching.group_of(needs[gap]) in groups:
                # With fewer gaps, a feature is far likelier to be finished here.
                stakes[gap] += (held.points + held.bonus) / len(held.gaps) ** 2
                for other in survey.features_ending_on(gap):
                    if other is not held:
                        stakes[gap] += other.points + other.bonus / len(other.gaps)
    return sorted(stakes, key=stakes.__getitem__, reverse=True)
