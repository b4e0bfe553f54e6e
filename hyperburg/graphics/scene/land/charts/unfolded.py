"""The chart of a cube planet that is unfolded into a cross, so that all six sides show at once."""

from string import ascii_uppercase

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.graphics.scene.land.charts.flat import FlatChart, neighbor_frame
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.graphics.scene.land.projection import Frames
from hyperburg.graphics.scene.land.stage import LandStage


class UnfoldedChart(FlatChart):
    """The unfolded planet, with the start's side in the middle of the cross.

    Two edges that were cut apart are marked with the same letter.
    """

    name = "unfolded"
    title = ContextMessage("view of the board", "Unfolded")
    tip = Message("All six sides at once. Edges with the same letter touch.")
    is_wide = True
    _margin = 0.9

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        cube = stage.surface
        assert isinstance(cube, CubeSurface)
        self._cube = cube
        self._frame_by_cell = {cube.origin: self._frames[0]}
        self._letter_places: dict[frozenset[Cell], list[complex]] = {}
        """For each cut between two sides of the cube, the two places of its letter."""
        top = cube.outward(cube.origin)
        right = cube.directions(cube.origin)[1]
        bottom = tuple(-value for value in top)
        hinges = [{top, side} for side in cube.directions(cube.origin)] + [{right, bottom}]
        placed = [cube.origin]
        for cell in placed:  # The list grows during the loop.
            placed += self._place_neighbors(cell, hinges)
        self._frames = np.array([self._frame_by_cell[cell] for cell in stage.tree.cells])

    def _place_neighbors(self, cell: Cell, hinges: list[set[Cell]]) -> list[Cell]:
        """Record the frames of a cell's unplaced neighbors, and return those neighbors.

        One that lies beyond a cut is left out. At the middle of a cut, a letter's place is
        recorded.
        """
        cube = self._cube
        own_frame = self._frame_by_cell[cell]
        is_at_middle_of_cube_edge = cell.count(0) == 1
        new = []
        for edge, (other, back) in enumerate(cube.sides(cell)):
            sides = {cube.outward(cell), cube.outward(other)}
            frame = neighbor_frame(self.polygon, own_frame, edge, back)
            if len(sides) == 1 or sides in hinges:
                if other not in self._frame_by_cell:
                    self._frame_by_cell[other] = frame
                    new.append(other)
            elif is_at_middle_of_cube_edge:
                beside = complex(0.25 * own_frame[0] + 0.75 * frame[0])
                self._letter_places.setdefault(frozenset(sides), []).append(beside)
        return new

    def grid_frames(self, min_size: float) -> Frames:
        """Return the frames that place the planet's cells that are in view, with tiles or not."""
        return self.cells_in_view(min_size)[1]

    def edge_letters(self) -> list[tuple[complex, str]]:
        """Return pairs of a point of the picture and a letter, for the edges that were cut apart.

        Each letter comes twice, once beside each of the two edges that belong together.
        """
        middle, scale = self.pose
        cuts = zip(self._letter_places.values(), ascii_uppercase, strict=False)
        return [((point - middle) * scale, letter) for points, letter in cuts for point in points]

    def frame_board(self, whole: bool = False) -> None:
        """Start framing the whole unfolded planet, however small that makes it."""
        super().frame_board(whole=True)

    def _board_points(self) -> Points:
        """Return the middles of all the planet's cells, with tiles or not."""
        return self._frames[:, 0]
