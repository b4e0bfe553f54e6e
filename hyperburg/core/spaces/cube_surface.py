"""The surface of a cube, cut into squares.

A cell is the position of its middle, measured from the cube's middle in half squares. On a cube of
3 squares a side, one coordinate is 3 or -3 and the others are -2, 0 or 2.
"""

from hyperburg.core.engine.space import Cell, Side
from hyperburg.core.spaces.surface import Surface


class CubeSurface(Surface):
    """A cube with an odd number of squares along each edge. The start is the middle of the top."""

    def __init__(self, squares: int) -> None:
        super().__init__(4)
        self.squares = squares
        self.origin = (0, squares, 0)
        self.size = 6 * squares * squares

    def outward(self, cell: Cell) -> Cell:
        """Return the unit vector that points out of the cube from the side on which a cell lies."""
        return tuple(value // self.squares if abs(value) == self.squares else 0 for value in cell)

    def directions(self, cell: Cell) -> list[Cell]:
        """Return the unit vector from a cell's middle to each edge, clockwise from outside."""
        x, y, z = self.outward(cell)
        found: list[Cell] = [(abs(z), abs(x), abs(y))]
        for _ in self.faces[1:]:
            a, b, c = found[-1]
            found.append((b * z - c * y, c * x - a * z, a * y - b * x))
        return found

    def _find_sides(self, cell: Cell) -> tuple[Side, ...]:
        """Return the cell and the edge beyond each of a cell's edges, folding over the cube."""
        inward = _scale_vector(self.outward(cell), -1)
        sides = []
        for direction in self.directions(cell):
            edge = _add_vectors(cell, direction)
            folds = sum(abs(value) == self.squares for value in edge) == 2
            onward = inward if folds else direction
            neighbor = _add_vectors(edge, onward)
            sides.append((neighbor, self.directions(neighbor).index(_scale_vector(onward, -1))))
        return tuple(sides)


def _add_vectors(one: Cell, other: Cell) -> Cell:
    """Return the sum of two vectors, as a tuple."""
    return tuple(a + b for a, b in zip(one, other, strict=True))


def _scale_vector(vector: Cell, factor: int) -> Cell:
    """Return a vector multiplied by a whole number, as a tuple."""
    return tuple(value * factor for value in vector)
