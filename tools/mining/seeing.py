"""From where a puzzle is seen best, and how much of it is hard to see even so."""

from collections import Counter
from math import dist, radians

import numpy as np

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.lens import Pose, basis_of
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.outcome import features_used
from hyperburg.play.puzzles.puzzle import Puzzle

_FIELD = 1048, 644
"""The size of the field in the usual window."""
_COMFORTABLE = 110
"""A cell of a surface that is so many points wide is read at a glance."""
# Straight along an axis, cubes lose their depth.
_SWINGS = [quarter + more for quarter in (0, 90, 180, -90) for more in (-12, 0, 20, 32)]


def best_seen(puzzle: Puzzle) -> tuple[float, Puzzle]:
    """How much is obscured at the least, and the puzzle with the camera that does it."""
    position = puzzle.staged()[0].position
    attempt = Attempt(puzzle)
    move = attempt.answer.move
    weights = Counter(attempt.cells_that_matter())
    used = [each for each in features_used(position, move) if each.kind.complete]
    weights.update(chip.cell for feature in used for chip in feature.chips)
    weights.update(c for c, _ in position.rules.space.sides(move.at) if c in position.field.tiles)
    weights[move.at] += 3
    if isinstance(position.rules.space, Surface):
        views = (puzzle._replace(middle=number) for number in range(len(position.field.tiles)))
        stage = LandStage(position)
        return min((_shrunk(stage, attempt, view.middle, weights), view) for view in views)
    return min((_hidden(position, s, weights), puzzle._replace(swing=s)) for s in _SWINGS)


def _hidden(position: Position, swing: int, weights: Counter[Cell]) -> float:
    """How far cubes lie in front of those that matter."""
    cells = list({*position.field.tiles, *weights})
    basis = basis_of(Pose(yaw=Pose().yaw + radians(swing)))
    seen = dict(zip(cells, (np.array(cells) @ basis.T).tolist(), strict=True))
    return sum(
        weight
        * max(1 - dist(seen[cell][:2], seen[other][:2]), 0.0)
        / (1 if other in position.field.tiles else 2)
        for cell, weight in weights.items()
        for other in cells
        if seen[other][2] > seen[cell][2]
    )


def _shrunk(stage: LandStage, attempt: Attempt, middle: int, weights: Counter[Cell]) -> float:
    """How far the cells that matter are too small, or round the back."""
    chart = charts_of(stage)[0]
    chart.size = _FIELD
    chart.glide_to(
        stage.numbers_of([list(stage.position.field.tiles)[middle], *attempt.cells_that_matter()])
    )
    chart.arrive()
    sight = Sight(chart)
    comfortable = min(_COMFORTABLE, 0.8 * sight.sizes.max())
    shrunk = 0.0
    for cell, weight in weights.items():
        row = sight.row_of(cell)
        shrunk += 2 * weight * (1 if row is None else max(1 - sight.sizes[row] / comfortable, 0))
    return shrunk
