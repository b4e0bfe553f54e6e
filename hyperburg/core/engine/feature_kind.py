"""Kinds of feature, and the pieces of them that tiles carry. Only a kind knows points."""

from dataclasses import dataclass
from typing import NamedTuple

from hyperburg.core.engine.space import Link

SMALL = 2
"""The most cells that a small feature has."""


class Rate(NamedTuple):
    """What a feature pays for each cell and for each extra, and the most that it pays."""

    cell: int = 0
    extra: int = 0
    most: int | None = None


@dataclass(frozen=True, eq=False, slots=True)
class FeatureKind:
    """One row of a world's score table."""

    terrain: str
    """The kind's id, such as "city". The API shows it; the window has words of its own."""
    unfinished: Rate
    complete: Rate | None
    """None if such a feature is never complete."""
    small: Rate | None = None
    """What a small feature pays, complete or not, if that is different."""
    extra: str | None = None
    """The id of what the feature counts besides its cells, such as "port"."""
    landmark: str | None = None
    """The id of a piece that takes no chip and only ends other features, such as "town"."""
    extras_by_cell: bool = False
    """Whether two pieces in one cell count the same extra."""
    grows_by_neighbors: bool = False
    """Whether the feature lies in a center and counts the cells around, as a monastery does."""
    counts_borders: bool = False
    """Whether the extras are the complete features that are bordered, as a meadow's are."""
    fewest_cells: int = 1
    """A feature with fewer cells is never scored as complete."""
    scores_itself: bool = True
    """Whether completing the feature scores it and returns its chips."""

    def points(self, size: int, extras: int, complete: bool) -> int:
        """Return what a feature of this kind pays for its cells and its extras, such as ports.

        `complete` asks for the rate of a finished feature, and not of an unfinished one.
        """
        rate = self.unfinished
        if complete and self.complete and size >= self.fewest_cells:
            rate = self.complete
        if self.small and size <= SMALL:
            rate = self.small
        points = rate.cell * size + rate.extra * extras
        return points if rate.most is None else min(points, rate.most)

    def points_once_complete(self, size: int, extras: int, still_open: int) -> int:
        """Return what an unfinished feature would pay if it were completed with no more pieces.

        A monastery's `still_open` empty neighbors count as filled.
        """
        if self.grows_by_neighbors:
            size += still_open
        return self.points(size, extras, True)

    def is_complete(self, size: int, still_open: int) -> bool:
        """Return whether a feature with this many cells and open ends is scored as finished."""
        return not still_open and self.complete is not None and size >= self.fewest_cells

    @property
    def pays_for_cells(self) -> bool:
        """Whether the feature's cells are worth points, and not only its extras."""
        return bool((self.complete or self.unfinished).cell)


class Piece(NamedTuple):
    """The part of one feature that lies on one tile: a set of zones that are joined there."""

    kind: FeatureKind
    zones: tuple[int, ...]
    links: tuple[Link, ...]
    extras: int = 0
    takes_chip: bool = True
    borders: tuple[int, ...] = ()
    """One zone of each meadow on the tile that borders this piece."""

    @property
    def terrain(self) -> str:
        """The name of the piece's terrain, such as "road" or "city"."""
        return self.kind.terrain

    @property
    def faces(self) -> tuple[int, ...]:
        """The numbers of the faces through which this piece joins pieces of other tiles."""
        return tuple({link.face: None for link in self.links})
