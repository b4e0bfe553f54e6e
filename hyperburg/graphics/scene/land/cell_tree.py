"""The cells that have been met, each reached from an earlier one.

A surface's cells have no coordinates, so a chart places them by walking this tree.
"""

from typing import NamedTuple

from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.surface import Surface


class Branch(NamedTuple):
    """A cell lies across `edge` of its `parent`, which it touches with its own edge `back`."""

    parent: int
    edge: int
    back: int


class CellTree:
    """The cells met so far.

    They are numbered as they are met, the start 0, and keep their numbers for good.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.cells = [surface.origin]
        self.numbers = {surface.origin: 0}
        self.branches = [Branch(0, 0, 0)]

    def __len__(self) -> int:
        return len(self.cells)

    def meet_neighbors(self, cell: Cell) -> None:
        parent = self.numbers[cell]
        for edge, (neighbor, back) in enumerate(self.surface.sides(cell)):
            if neighbor not in self.numbers:
                self.numbers[neighbor] = len(self.cells)
                self.cells.append(neighbor)
                self.branches.append(Branch(parent, edge, back))

    def meet_all(self) -> None:
        """For a surface that has an end."""
        for cell in self.cells:  # The list grows meanwhile.
            self.meet_neighbors(cell)
