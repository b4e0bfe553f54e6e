"""`casual` and `steady`: `medium`'s judgement, applied only to the places that they notice."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.greedy import first_look, other_cells, ranked_on, ranked_options
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_HARMFUL = -0.25  # Points of lead. Rather than play such a move, a person keeps looking.


class Attention(NamedTuple):
    """What a level notices in one move."""

    own: float
    """The odds of looking at a feature that has one of its chips."""
    others: float
    """The same for any other held feature."""
    beside: float
    """The odds of looking beside the gaps of a feature too, from where to block or invade it."""
    glances: int
    """How many other cells it tries."""
    foresight: float
    """The part that it sees of what comes later: chips running out, merges, gifts to others."""


CASUAL = Attention(own=0.4, others=0.05, beside=0.0, glances=1, foresight=0.2)
STEADY = Attention(own=0.85, others=0.1, beside=0.1, glances=2, foresight=0.25)


def overlooking_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, attention: Attention
) -> Move:
    """The best move among those noticed, unless that would do it harm."""
    weights = _shortsighted(position.rules, attention.foresight)
    survey = first_look(position, moves_left, weights)
    groups = position.rules.matching.ways_by_group(tile)
    cells = _noticed(survey, groups, attention, rng)
    cells += other_cells(position, groups, rng)[: attention.glances]
    best = next(ranked_on(cells, survey, tile, rng))
    return (best if best.gain > _HARMFUL else next(ranked_options(survey, tile, rng))).move


def _shortsighted(rules: RuleSet, foresight: float) -> Weights:
    weights = tuning_for(rules).weights
    return weights._replace(
        # Where only a recall brings a chip back, nobody forgets what one is worth.
        chip=weights.chip * (1 if rules.recalls else foresight),
        merging=weights.merging * foresight,
        my_pickings=weights.my_pickings * foresight,
        their_pickings=weights.their_pickings * foresight,
    )


def _noticed(
    survey: Survey, groups: Container[int], attention: Attention, rng: Random
) -> list[Cell]:
    """The cells of some groups that lie at the held features which it happens to look at."""
    position = survey.position
    cells = list[Cell]()
    for feature in position.held():
        own = any(chip.player == position.current for chip in feature.chips)
        if rng.random() < (attention.own if own else attention.others):
            gaps = survey.estimate(feature).cells
            cells += gaps
            if rng.random() < attention.beside:
                cells += [beside for gap in gaps for beside, _ in survey.sides(gap)]
    needs = position.field.needs
    group_of = position.rules.matching.group_of
    return [cell for cell in cells if cell in needs and group_of(needs[cell]) in groups]
