"""The `medium` level: the move with the best evaluation, among the cells that can matter."""

from collections.abc import Collection, Container, Iterable, Iterator
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.evaluation import Evaluation
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_MOST_CONTESTED_CELLS = 90
_MOST_SAMPLED_CELLS = 40
_MOST_SAMPLED_IN_A_GROUP = 12


class RatedMove(NamedTuple):
    """A move, with what it adds to the evaluation."""

    gain: float
    move: Move


def medium_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, weights: Weights | None = None
) -> Move:
    """Return the `medium` bot's move: the best rated, with no look ahead, on `candidate_cells`.

    The weights are those of the world, unless given.
    """
    return next(ranked_moves(survey_for_move(position, moves_left, weights), tile, rng)).move


def survey_for_move(position: Position, moves_left: int, weights: Weights | None = None) -> Survey:
    """Return a new `Survey` of a position, from which the next move's options are rated.

    The weights are those tuned for the world, unless given.
    """
    weights = weights or tuning_for(position.rules).weights
    return Survey(position, Evaluation(position, moves_left, weights, depth=1))


def ranked_moves(survey: Survey, tile: Tile, rng: Random, ties: int = 1) -> Iterator[RatedMove]:
    """Return an iterator of `RatedMove`s for a tile on the `candidate_cells`, the best first.

    Claims and recalls are included. `ties` is how many moves are kept of those that gain the same
    on the same cell.
    """
    groups = survey.position.rules.matching.ways_by_group(tile)
    return ranked_moves_on(candidate_cells(survey, groups, rng), survey, tile, rng, ties)


def ranked_moves_on(
    cells: list[Cell], survey: Survey, tile: Tile, rng: Random, ties: int = 1
) -> Iterator[RatedMove]:
    """Return an iterator of `RatedMove`s for a tile on these cells, the best first.

    Claims and recalls are included. `ties` is how many moves are kept of those that gain the same
    on the same cell. The cells must be open, and their list is shuffled in place.
    """
    rules = survey.position.rules
    rng.shuffle(cells)  # Otherwise every tie would go the same way, and the board grow in a line.
    # Making a `Move` is slow, so that is left until one is asked for.
    tied: dict[tuple[float, Cell], list[tuple[Tile, str | None, Cell | None]]] = {}
    for cell in dict.fromkeys(cells):
        evaluator = CellEvaluator(survey, cell)
        ways = rules.matching.fitting(tile, survey.position.field.needs[cell])
        rng.shuffle(ways)
        for way in ways:
            gain = evaluator.placement_gain(way)
            tied.setdefault((round(gain, 6), cell), []).append((way, None, None))
            for zone, added in evaluator.claim_gains(way):
                claim = way, rules.space.zones[zone], None
                tied.setdefault((round(gain + added, 6), cell), []).append(claim)
            if rules.recalls:
                for chip, added in evaluator.recall_gains(way):
                    recall = way, None, chip.cell
                    tied.setdefault((round(gain + added, 6), cell), []).append(recall)
    return (
        RatedMove(gain, Move(way, cell, chip_zone, recalled))
        for gain, cell in sorted(tied, key=lambda key: -key[0])
        for way, chip_zone, recalled in tied[gain, cell][:ties]
    )


def candidate_cells(survey: Survey, groups: Collection[int], rng: Random) -> list[Cell]:
    """Return the cells worth trying: those near features with chips, and a random sample.

    Only cells in `groups` are returned, and a cell may come twice.
    """
    return contested_cells(survey, groups) + sampled_cells(survey.position, groups, rng)


def contested_cells(survey: Survey, groups: Container[int]) -> list[Cell]:
    """Return the empty cells that features with chips lead to, then the cells beside those.

    The richest features come first. The cells beside are where to block a feature or join in. Only
    cells in `groups`, which are keys of `Field.groups`, are returned. The list is cut off at
    `_MOST_CONTESTED_CELLS`.
    """
    needs = survey.position.field.needs
    group_of = survey.position.rules.matching.group_of
    held = sorted(map(survey.estimate, survey.position.held()), key=lambda each: -each.points)
    gaps = [gap for feature in held for gap in feature.gaps if gap in needs]
    beside = [cell for gap in gaps for cell, _ in survey.sides(gap) if cell in needs]
    cells = [cell for cell in dict.fromkeys(gaps + beside) if group_of(needs[cell]) in groups]
    return cells[:_MOST_CONTESTED_CELLS]


def sampled_cells(position: Position, groups: Iterable[int], rng: Random) -> list[Cell]:
    """Return a small random sample of the open cells under some keys of `Field.groups`.

    A group whose cells touch only bare ground gives at most one.
    """
    found: list[Cell] = []
    for group in groups:
        if cells := position.field.groups.get(group):
            # Cells that touch only bare ground all do the same, so one stands for them.
            wanted = _MOST_SAMPLED_IN_A_GROUP if position.rules.built_faces(group) else 1
            found += rng.sample(cells, min(len(cells), wanted))
    return rng.sample(found, min(len(found), _MOST_SAMPLED_CELLS))
