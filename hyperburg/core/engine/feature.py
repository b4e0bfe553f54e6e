"""A feature as it lies on the field, and as a new tile would leave it."""

from typing import NamedTuple

from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tables import new_tuple


class Chip(NamedTuple):
    """A chip on the field."""

    cell: Cell
    zone: int
    player: int


class Extent(NamedTuple):
    """A feature's kind and how large it is, as of one moment."""

    kind: FeatureKind
    size: int
    extras: int


class FeatureState:
    """What scoring needs to know of a feature.

    `size` is its cells, and `open` its links that look onto empty cells. For a kind that grows by
    neighbors they are itself with the filled cells around it, and the empty ones.
    """

    __slots__ = ("bordered", "chips", "extras", "kind", "open", "size")
    kind: FeatureKind
    size: int
    extras: int
    open: int
    chips: tuple[Chip, ...]
    bordered: frozenset[tuple[Cell, int]]
    """Only for a kind that counts borders: each complete feature, by the piece that closed it."""

    @property
    def terrain(self) -> str:
        return self.kind.terrain

    @property
    def extent(self) -> Extent:
        return new_tuple(Extent, (self.kind, self.size, self.extras))

    @property
    def complete(self) -> bool:
        return self.kind.is_complete(self.size, self.open)

    def points(self, complete: bool) -> int:
        """What it is worth unfinished, or once complete with no more pieces."""
        if complete:
            return self.kind.points_once_complete(self.size, self.extras, self.open)
        return self.kind.points(self.size, self.extras, False)


class Feature(FeatureState):
    """A feature on the field. Once merged into a larger one, it only points there."""

    __slots__ = ("__weakref__", "merged_into", "pieces")

    def __init__(self, kind: FeatureKind) -> None:
        self.kind = kind
        self.pieces: list[tuple[Cell, Piece]] = []
        self.merged_into: Feature | None = None


class Join(FeatureState):
    """One feature as it would be with a new tile: that tile's `pieces` and the existing `parts`.

    One that the move changes from afar, such as a neighboring monastery, has no pieces.
    """

    __slots__ = ("parts", "pieces")

    def __init__(
        self, kind: FeatureKind, pieces: list[Piece], size: int, extras: int, open_links: int
    ) -> None:
        self.kind = kind
        self.pieces = pieces
        self.parts: list[Feature] = []
        self.size = size
        self.extras = extras
        self.open = open_links
        self.chips = ()

    @classmethod
    def of(cls, feature: Feature) -> "Join":
        """A feature just as it is, ready to be changed."""
        join = cls(feature.kind, [], feature.size, 0, 0)
        join.take_in(feature)
        join.parts.append(feature)
        return join

    @property
    def takes_chip(self) -> bool:
        return not self.chips and bool(self.pieces) and self.pieces[0].takes_chip

    def take_in(self, other: FeatureState) -> None:
        self.extras += other.extras
        self.open += other.open
        self.chips += other.chips
