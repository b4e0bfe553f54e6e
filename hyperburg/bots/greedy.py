"""`medium`: the move with the best evaluation, among the cells where a move can matter."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from hyperburg.bots.appraisal import Appraisal, Sketch
from hyperburg.bots.site import Site
from hyperburg.bots.survey import Survey
from hyperburg.bots.weights import TUNED, Weights
from hyperburg.rules.matching import GROUP_OF, built_faces, fitting, ways_by_group
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.space import ZONES, Cell, around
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
    groups = ways_by_group(tile)
    held = [survey.sketch(feature) for feature in position.held()]
    contested = [cell for cell in cells_around(position, held) if GROUP_OF[needs[cell]] in groups]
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
            for zone, added in site.claims(way):
                options.setdefault((round(gain + added, 6), cell), (way, ZONES[zone]))
    ranked = sorted(options.items(), key=lambda item: -item[0][0])
    return [Option(gain, Move(way, cell, chip)) for (gain, cell), (way, chip) in ranked]


def cells_around(position: Position, sketches: list[Sketch]) -> list[Cell]:
    """The ends of some features, the richest first, then the cells from which to block or join in.

    Those are the open cells beside the ends.
    """
    needs = position.field.needs
    sketches = sorted(sketches, key=lambda sketch: -sketch.points)
    cells = [cell for sketch in sketches for cell in sketch.cells]
    cells += [beside for end in cells for beside, _ in around(end) if beside in needs]
    return list(dict.fromkeys(cells))


def other_cells(position: Position, groups: Iterable[int], rng: Random) -> list[Cell]:
    """A sample of the cells of some groups. Those that touch only plains all do much the same."""
    found: list[Cell] = []
    for group in groups:
        if cells := position.field.groups.get(group):
            wanted = _CELLS_OF_A_GROUP if built_faces(group) else 1
            found += rng.sample(cells, min(len(cells), wanted))
    return rng.sample(found, min(len(found), _OTHER_CELLS))
