"""`medium`: the move with the best evaluation, among the cells where a move can matter."""

from collections.abc import Container, Iterable
from random import Random
from typing import NamedTuple

from hyperburg.bots.appraisal import Appraisal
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


def ranked_options(survey: Survey, tile: Tile, rng: Random, twins: int = 1) -> list[Option]:
    """The moves worth a look, the best first. Of equal gains on a cell, `twins` are kept."""
    position = survey.position
    groups = ways_by_group(tile)
    cells = contested_cells(survey, groups) + other_cells(position, groups, rng)
    rng.shuffle(cells)  # Or every tie would go the same way, and the field grow in a line.
    alike: dict[tuple[float, Cell], list[tuple[Tile, str | None]]] = {}
    for cell in dict.fromkeys(cells):
        site = Site(survey, cell)
        ways = fitting(tile, position.field.needs[cell])
        rng.shuffle(ways)
        for way in ways:
            gain = site.gains(way)[0]
            alike.setdefault((round(gain, 6), cell), []).append((way, None))
            for zone, added in site.claims(way):
                alike.setdefault((round(gain + added, 6), cell), []).append((way, ZONES[zone]))
    return [
        Option(gain, Move(way, cell, chip))
        for gain, cell in sorted(alike, key=lambda key: -key[0])
        for way, chip in alike[gain, cell][:twins]
    ]


def contested_cells(survey: Survey, groups: Container[int]) -> list[Cell]:
    """Of some groups: the ends of held features, the richest first, then the cells beside them.

    Those are the cells from which to block a feature, or to join in.
    """
    needs = survey.position.field.needs
    held = sorted(map(survey.sketch, survey.position.held()), key=lambda sketch: -sketch.points)
    cells = [cell for sketch in held for cell in sketch.cells]
    cells += [beside for end in cells for beside, _ in around(end) if beside in needs]
    cells = [cell for cell in dict.fromkeys(cells) if GROUP_OF[needs[cell]] in groups]
    return cells[:_CONTESTED_CELLS]


def other_cells(position: Position, groups: Iterable[int], rng: Random) -> list[Cell]:
    """A sample of the cells of some groups. Those that touch only plains all do much the same."""
    found: list[Cell] = []
    for group in groups:
        if cells := position.field.groups.get(group):
            wanted = _CELLS_OF_A_GROUP if built_faces(group) else 1
            found += rng.sample(cells, min(len(cells), wanted))
    return rng.sample(found, min(len(found), _OTHER_CELLS))
