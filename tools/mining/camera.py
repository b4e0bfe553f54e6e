"""Choosing the camera that shows a puzzle best, and measuring how much it still hides."""

from collections import Counter
from math import dist, radians

import numpy as np

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.lens import Pose, basis_of
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.outcome import features_used
from hyperburg.play.puzzles.puzzle import Puzzle

_BOARD_SIZE = 1048, 644
"""The size of the board in the usual window."""
_COMFORTABLE_WIDTH = 110
"""A cell of a surface that is this many points wide is read at a glance."""
# Straight along an axis, cubes lose their depth.
_SWINGS = [quarter + more for quarter in (0, 90, 180, -90) for more in (-12, 0, 20, 32)]


def best_camera(puzzle: Puzzle) -> tuple[float, Puzzle]:
    """Return how much the best camera hides, and the puzzle with that camera set."""
    position = puzzle.game_and_goal()[0].position
    attempt = Attempt(puzzle)
    move = attempt.answer.move
    weights = Counter(attempt.cells_that_matter())
    used = [each for each in features_used(position, move) if each.kind.complete]
    weights.update(chip.cell for feature in used for chip in feature.chips)
    beside = (cell for cell, _ in position.rules.space.sides(move.at))
    weights.update(cell for cell in beside if cell in position.field.tiles)
    weights[move.at] += 3
    if isinstance(position.rules.space, Surface):
        views = (puzzle._replace(middle=number) for number in range(len(position.field.tiles)))
        stage = LandStage(position)
        return min(
            (_hidden_on_a_surface(stage, attempt, view.middle, weights), view) for view in views
        )
    return min(
        (_hidden_on_cubes(position, swing, weights), puzzle._replace(swing=swing))
        for swing in _SWINGS
    )


def _hidden_on_cubes(position: Position, swing: int, weights: Counter[Cell]) -> float:
    """Measure how much other cubes cover the weighted cells, seen from one side."""
    cells = list({*position.field.tiles, *weights})
    basis = basis_of(Pose(yaw=Pose().yaw + radians(swing)))
    seen = dict(zip(cells, (np.array(cells) @ basis.T).tolist(), strict=True))
    hidden = 0.0
    for cell, weight in weights.items():
        *place, depth = seen[cell]
        for other, (*other_place, other_depth) in seen.items():
            if other_depth > depth:
                overlap = max(1 - dist(place, other_place), 0.0)
                # An empty cell hides only what its outline covers.
                hidden += weight * overlap / (1 if other in position.field.tiles else 2)
    return hidden


def _hidden_on_a_surface(
    stage: LandStage, attempt: Attempt, middle: int, weights: Counter[Cell]
) -> float:
    """Measure how far the weighted cells are too small or out of sight, around a middle tile."""
    chart = charts_of(stage)[0]
    chart.size = _BOARD_SIZE
    middle_cell = list(stage.position.field.tiles)[middle]
    chart.glide_to(stage.numbers_of([middle_cell, *attempt.cells_that_matter()]))
    chart.finish_glide()
    visible = VisibleCells(chart)
    comfortable = min(_COMFORTABLE_WIDTH, 0.8 * visible.sizes.max())
    shrunk = 0.0
    for cell, weight in weights.items():
        row = visible.row_of(cell)
        shrunk += 2 * weight * (1 if row is None else max(1 - visible.sizes[row] / comfortable, 0))
    return shrunk
