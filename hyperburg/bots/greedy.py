"""`medium`: the move with the best evaluation, among the cells where a move can matter."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from hyperburg.bots.appraisal import Appraisal
from hyperburg.bots.site import Site
from hyperburg.bots.survey import Survey
from hyperburg.bots.weights import TUNED, Weights
from hyperburg.rules.matching import GROUP_OF, fitting, groups_fitted_by, needed
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.space import FACES, ZONES, Cell, around
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile

_CONTESTED_CELLS = 90
_OTHER_CELLS = 40
_CELLS_OF_A_GROUP = 12


class Option(NamedTuple):
    gain: float
    move: Move


def medium_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, weights: Weights = TUNED
) -> Move:
    survey = Survey(position, Appraisal(position, moves_left, weights, depth=1))
    return ranked_options(survey, tile, rng)[0].move


def ranked_options(survey: Survey, tile: Tile, rng: Random) -> list[Option]:
    """The moves worth a look, the best first. Of moves that do the same on a cell, one is kept."""
    position = survey.position
    needs = position.field.needs
    groups = dict(groups_fitted_by(tile))
    contested = [cell for cell in contested_cells(survey) if GROUP_OF[needs[cell]] in groups]
    cells = contested[:_CONTESTED_CELLS] + other_cells(position, groups, rng)
    rng.shuffle(cells)  # Or every tie would go the same way, and the field grow in a line.
    options: dict[tuple[float, Cell], tuple[Tile, str | None]] = {}
    for cell in dict.fromkeys(cells):
        site = Site(survey, cell)
        ways = fitting(tile, needs[cell])
        rng.shuffle(ways)
        for way in ways:
            gain = site.gains(way)[0]
            options.setdefault((round(gain, 6), cell), (way, None))
            if position.chips[position.current]:
                for zone, added in site.claims(way):
                    options.setdefault((round(gain + added, 6), cell), (way, ZONES[zone]))
    ranked = sorted(options.items(), key=lambda item: -item[0][0])
    return [Option(gain, Move(way, cell, chip)) for (gain, cell), (way, chip) in ranked]


def contested_cells(survey: Survey) -> list[Cell]:
    """The ends of held features, then the cells beside them, from which to block or to join in.

    Those of the richest features come first.
    """
    held = sorted(map(survey.sketch, survey.position.held()), key=lambda sketch: -sketch.points)
    return with_flanks(survey.position, [cell for sketch in held for cell in sketch.cells])


def with_flanks(position: Position, cells: list[Cell]) -> list[Cell]:
    """Some open cells, then the open cells beside them, each once."""
    needs = position.field.needs
    flanks = [neighbor for cell in cells for neighbor, _ in around(cell) if neighbor in needs]
    return list(dict.fromkeys(cells + flanks))


def other_cells(position: Position, groups: Iterable[int], rng: Random) -> list[Cell]:
    """A sample of the cells of some groups. Those that touch only plains all do much the same."""
    found: list[Cell] = []
    for group in groups:
        if cells := position.field.groups.get(group):
            bare = all(needed(group, face) in (None, Terrain.PLAIN) for face in FACES)
            found += rng.sample(cells, min(len(cells), 1 if bare else _CELLS_OF_A_GROUP))
    return rng.sample(found, min(len(found), _OTHER_CELLS))
