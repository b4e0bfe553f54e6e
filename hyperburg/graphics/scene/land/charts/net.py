"""The cube planet unfolded into a cross, so that all six sides show at once."""

from string import ascii_uppercase

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.graphics.scene.land.charts.plane import Plane, across
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.graphics.scene.land.projection import Frames
from hyperburg.graphics.scene.land.stage import LandStage


class Net(Plane):
    """The planet, unfolded.

    The start's side is the middle of the cross. Edges that were cut apart share a letter.
    """

    name = "unfolded"
    title = "Unfolded"
    tip = "All six sides at once; like letters adjoin"
    _margin = 0.9

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        assert isinstance(stage.surface, CubeSurface)
        self._cube = cube = stage.surface
        self._unfolded = {cube.origin: self._frames[0]}
        self._cuts: dict[frozenset[Cell], list[complex]] = {}
        top = cube.outward(cube.origin)
        right = cube.directions(cube.origin)[1]
        bottom = tuple(-value for value in top)
        hinges = [{top, side} for side in cube.directions(cube.origin)] + [{right, bottom}]
        waiting = [cube.origin]
        for cell in waiting:  # The list grows meanwhile.
            waiting += self._unfold_round(cell, hinges)
        self._frames = np.array([self._unfolded[cell] for cell in stage.tree.cells])

    def _unfold_round(self, cell: Cell, hinges: list[set[Cell]]) -> list[Cell]:
        """Place a cell's neighbors, but for those beyond a cut. Returns the new ones."""
        cube = self._cube
        found = []
        for edge, (other, back) in enumerate(cube.sides(cell)):
            sides = {cube.outward(cell), cube.outward(other)}
            frame = across(self.polygon, self._unfolded[cell], edge, back)
            if len(sides) == 1 or sides in hinges:
                if other not in self._unfolded:
                    self._unfolded[other] = frame
                    found.append(other)
            elif sum(map(bool, cell)) == 2:  # The middle of the cut.
                beside = 0.25 * self._unfolded[cell][0] + 0.75 * frame[0]
                self._cuts.setdefault(frozenset(sides), []).append(complex(beside))
        return found

    def vacant(self, least: float) -> Frames:
        return self.in_sight(least)[1]

    def legends(self) -> list[tuple[complex, str]]:
        (middle, scale) = self.pose
        pairs = zip(self._cuts.values(), ascii_uppercase, strict=False)
        return [((point - middle) * scale, letter) for points, letter in pairs for point in points]

    def frame_field(self, whole: bool = False) -> None:
        super().frame_field(whole=True)

    def _field(self) -> Points:
        return self._frames[:, 0]
