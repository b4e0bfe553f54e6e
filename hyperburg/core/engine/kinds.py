"""Kinds of feature, and the pieces of them that tiles carry. Only a kind knows points."""

from dataclasses import dataclass
from typing import NamedTuple

from hyperburg.core.engine.space import Link

SMALL = 2
"""The most cells that a small feature has."""


class Rate(NamedTuple):
    """What a feature pays for each of its cells and of its extras, and at most."""

    cell: int = 0
    extra: int = 0
    most: int | None = None


@dataclass(frozen=True, eq=False, slots=True)
class FeatureKind:
    """One row of a world's score table."""

    terrain: str
    chip: str
    """What a chip on it is called."""
    unfinished: Rate
    complete: Rate | None
    """None if it is never complete."""
    small: Rate | None = None
    """What a small one pays, complete or not, if that is different."""
    extra: str | None = None
    """What it counts beside its cells, such as "port"."""
    landmark: str | None = None
    """What a piece of it is called that takes no chip, and only ends other features."""
    extras_by_cell: bool = False
    """Whether two pieces in one cell count the same extra."""
    grows_by_neighbors: bool = False
    """Whether it lies in a tile's center and counts the cells around, as a monastery does."""
    counts_borders: bool = False
    """Whether its extras are the complete features that it borders, as a meadow's are."""
    fewest_cells: int = 1
    """With fewer it is never scored as complete."""
    scores_itself: bool = True
    """Whether completing it scores it and returns its chips."""

    def points(self, size: int, extras: int, complete: bool) -> int:
        """What a feature of this kind pays, given its cells and its extras."""
        rate = self.unfinished
        if complete and self.complete and size >= self.fewest_cells:
            rate = self.complete
        if self.small and size <= SMALL:
            rate = self.small
        points = rate.cell * size + rate.extra * extras
        return points if rate.most is None else min(points, rate.most)

    def points_once_complete(self, size: int, extras: int, still_open: int) -> int:
        """What an unfinished feature would pay if it were complete with no more pieces."""
        return self.points(size + still_open * self.grows_by_neighbors, extras, True)

    def is_complete(self, size: int, still_open: int) -> bool:
        """Whether it is scored as complete."""
        return not still_open and self.complete is not None and size >= self.fewest_cells

    @property
    def pays_for_cells(self) -> bool:
        return bool((self.complete or self.unfinished).cell)


class Piece(NamedTuple):
    """A largest set of one tile's zones that are joined."""

    kind: FeatureKind
    zones: tuple[int, ...]
    links: tuple[Link, ...]
    extras: int = 0
    takes_chip: bool = True
    borders: tuple[int, ...] = ()
    """A zone of each piece of the tile that counts this one's feature once that is complete."""

    @property
    def terrain(self) -> str:
        return self.kind.terrain

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces by which it joins other pieces."""
        return tuple({link.face: None for link in self.links})
