"""The `casual` and `steady` levels: `medium`'s evaluation, on only the cells that they notice."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.greedy import ranked_moves, ranked_moves_on, sampled_cells, survey_for_move
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_HARMFUL_GAIN = -0.25
"""Rather than make a move that loses this much, a person keeps looking."""


class Attentiveness(NamedTuple):
    """What a level notices in one move."""

    own: float
    """The odds of looking at a feature that holds one of the bot's chips."""
    others: float
    """The odds of looking at any other held feature."""
    beside: float
    """The odds of also looking beside a feature's gaps, from where to block or invade it."""
    random_cells: int
    """How many other cells the bot tries."""
    foresight: float
    """How much the bot sees of what comes later: chips running out, merges, and gifts to others."""


CASUAL = Attentiveness(own=0.4, others=0.05, beside=0.0, random_cells=1, foresight=0.2)
STEADY = Attentiveness(own=0.85, others=0.1, beside=0.1, random_cells=2, foresight=0.25)


def inattentive_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, attention: Attentiveness
) -> Move:
    """Return the best move on the few cells that a `casual` or `steady` bot happens to notice.

    If that move is harmful, return the best on all the cells that `medium` would try.
    """
    weights = _shortsighted_weights(position.rules, attention.foresight)
    survey = survey_for_move(position, moves_left, weights)
    groups = position.rules.matching.ways_by_group(tile)
    cells = _noticed_cells(survey, groups, attention, rng)
    cells += sampled_cells(position, groups, rng)[: attention.random_cells]
    best = next(ranked_moves_on(cells, survey, tile, rng))
    if best.gain <= _HARMFUL_GAIN:
        best = next(ranked_moves(survey, tile, rng))
    return best.move


def _shortsighted_weights(rules: RuleSet, foresight: float) -> Weights:
    """Return a world's weights, with those for later events multiplied by `foresight`."""
    weights = tuning_for(rules).weights
    return weights._replace(
        # Where only a recall brings a chip back, nobody forgets what a chip is worth.
        chip=weights.chip * (1 if rules.recalls else foresight),
        merging=weights.merging * foresight,
        my_unclaimed=weights.my_unclaimed * foresight,
        their_unclaimed=weights.their_unclaimed * foresight,
    )


def _noticed_cells(
    survey: Survey, groups: Container[int], attention: Attentiveness, rng: Random
) -> list[Cell]:
    """Return the gaps of a random choice of the held features, and at times the cells beside them.

    `attention` has the odds. Only open cells in `groups` are returned, and a cell may come twice.
    """
    position = survey.position
    cells: list[Cell] = []
    for feature in position.held():
        is_own = feature.has_chip_of(position.current)
        if rng.random() < (attention.own if is_own else attention.others):
            gaps = survey.estimate(feature).gaps
            cells += gaps
            if rng.random() < attention.beside:
                cells += [beside for gap in gaps for beside, _ in survey.sides(gap)]
    needs = position.field.needs
    group_of = position.rules.matching.group_of
    return [cell for cell in cells if cell in needs and group_of(needs[cell]) in groups]
