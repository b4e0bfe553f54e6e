"""Where the camera is when a puzzle opens."""

from collections.abc import Sequence
from math import log, radians

from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.play.puzzles.attempt import Attempt

_FILLED = 0.9
_LARGEST_CELL = 150
_ZOOM_STEP = 1.15
"""About what one step of the wheel does, in every view."""


def frame_puzzle(view: FieldView, attempt: Attempt, tiles: Sequence[Cell]) -> None:
    """Show what matters from the puzzle's side, as large as leaves every tile in sight."""
    puzzle = attempt.puzzle
    cells = attempt.cells_that_matter()
    locator = view.locator
    view.frame_from([tiles[puzzle.middle], *cells], radians(puzzle.swing))
    # A view may have left room to build, or show a whole planet for five tiles.
    rect = locator.rect
    (x, y) = locator.rect.middle
    corners = [each for cell in (*cells, *tiles) for each in locator.corners_of(cell)]
    reaches = (max(abs(a - x) / rect.width, abs(b - y) / rect.height) for a, b in corners)
    reach = 2 * max(reaches, default=1)
    size = max(1, *map(locator.size_of, cells))
    if (scale := min(_FILLED / reach, _LARGEST_CELL / size)) > 1.05:
        view.zoom(rect.middle, log(scale, _ZOOM_STEP))
