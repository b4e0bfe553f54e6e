"""`medium`: the move with the best evaluation, among the cells where a move can matter."""

from collections.abc import Container, Iterable, Iterator
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.appraisal import Appraisal
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile

_CONTESTED_CELLS = 90
_OTHER_CELLS = 40
_CELLS_OF_A_GROUP = 12


class Option(NamedTuple):
    """A move, with what it adds to the evaluation."""

    gain: float
    move: Move


def medium_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, weights: Weights | None = None
) -> Move:
    return next(ranked_options(first_look(position, moves_left, weights), tile, rng)).move


def first_look(position: Position, moves_left: int, weights: Weights | None = None) -> Survey:
    """The position, priced for the move at hand. The weights are its world's unless given."""
    weights = weights or tuning_for(position.rules).weights
    return Survey(position, Appraisal(position, moves_left, weights, depth=1))


def ranked_options(survey: Survey, tile: Tile, rng: Random, twins: int = 1) -> Iterator[Option]:
    """The moves on all the cells that are worth a look, the best first."""
    groups = survey.position.rules.matching.ways_by_group(tile)
    cells = contested_cells(survey, groups) + other_cells(survey.position, groups, rng)
    return ranked_on(cells, survey, tile, rng, twins)


def ranked_on(
    cells: list[Cell], survey: Survey, tile: Tile, rng: Random, twins: int = 1
) -> Iterator[Option]:
    """The moves on some cells, the best first. Of equal gains on a cell, `twins` are kept."""
    position = survey.position
    rules = survey.position.rules
    rng.shuffle(cells)  # Or every tie would go the same way, and the field grow in a line.
    alike: dict[tuple[float, Cell], list[tuple[Tile, str | None, Cell | None]]] = {}
    for cell in dict.fromkeys(cells):
        evaluator = CellEvaluator(survey, cell)
        ways = rules.matching.fitting(tile, position.field.needs[cell])
        rng.shuffle(ways)
        for way in ways:
            gain = evaluator.placement_gain(way)
            alike.setdefault((round(gain, 6), cell), []).append((way, None, None))
            for zone, added in evaluator.claims(way):
                claim = way, rules.space.zones[zone], None
                alike.setdefault((round(gain + added, 6), cell), []).append(claim)
            for chip, added in evaluator.recalls(way) if rules.recalls else ():
                alike.setdefault((round(gain + added, 6), cell), []).append((way, None, chip.cell))
    return (
        Option(gain, Move(way, cell, chip, recall))
        for gain, cell in sorted(alike, key=lambda key: -key[0])
        for way, chip, recall in alike[gain, cell][:twins]
    )


def contested_cells(survey: Survey, groups: Container[int]) -> list[Cell]:
    """Of some groups: the ends of held features, the richest first, then the cells beside them.

    Those are the cells from which to block a feature, or to join in.
    """
    needs = survey.position.field.needs
    group_of = survey.position.rules.matching.group_of
    held = sorted(map(survey.estimate, survey.position.held()), key=lambda each: -each.points)
    cells = [cell for each in held for cell in each.cells if cell in needs]
    cells += [beside for end in cells for beside, _ in survey.sides(end) if beside in needs]
    cells = [cell for cell in dict.fromkeys(cells) if group_of(needs[cell]) in groups]
    return cells[:_CONTESTED_CELLS]


def other_cells(position: Position, groups: Iterable[int], rng: Random) -> list[Cell]:
    """A sample of the cells of some groups. Against bare ground alone, all do the same."""
    found: list[Cell] = []
    for group in groups:
        if cells := position.field.groups.get(group):
            wanted = _CELLS_OF_A_GROUP if position.rules.built_faces(group) else 1
            found += rng.sample(cells, min(len(cells), wanted))
    return rng.sample(found, min(len(found), _OTHER_CELLS))
