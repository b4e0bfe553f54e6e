"""A feature as it lies on the field, and as a new tile would leave it."""

from typing import NamedTuple

from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tables import new_tuple


class Chip(NamedTuple):
    """A chip on the field: the tile and the zone where it stands, and its owner."""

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

    `size` counts the feature's cells, and `open` its links that lead to empty cells. For a kind
    that grows by neighbors, such as a monastery, `size` counts its own cell and the filled cells
    around it, and `open` the empty ones.
    """

    __slots__ = ("bordered", "chips", "extras", "kind", "open", "size")
    kind: FeatureKind
    size: int
    extras: int
    open: int
    chips: tuple[Chip, ...]
    bordered: int
    """Only for a meadow: a bit for each complete city beside it. A set would be slow to copy."""

    @property
    def terrain(self) -> str:
        """The name of the feature's terrain, such as "road" or "city"."""
        return self.kind.terrain

    @property
    def extent(self) -> Extent:
        """The feature's kind, size and extras, as a value that later moves do not change."""
        return new_tuple(Extent, (self.kind, self.size, self.extras))

    @property
    def complete(self) -> bool:
        """Whether the feature is finished: it is closed on every side, and its kind allows that."""
        return self.kind.is_complete(self.size, self.open)

    def has_chip_of(self, player: int | None) -> bool:
        """Return whether a player has a chip on the feature, even if others have more."""
        return any(chip.player == player for chip in self.chips)

    def points(self, complete: bool) -> int:
        """Return the feature's points: as unfinished or, with `complete`, as if it were finished.

        Only a monastery grows by being finished: its empty neighbors then count as filled.
        """
        if complete:
            return self.kind.points_once_complete(self.size, self.extras, self.open)
        return self.kind.points(self.size, self.extras, False)


class Feature(FeatureState):
    """A feature on the field. After it has joined a larger one, `merged_into` leads there."""

    __slots__ = ("__weakref__", "merged_into", "pieces")

    def __init__(self, kind: FeatureKind) -> None:
        self.kind = kind
        self.pieces: list[tuple[Cell, Piece]] = []
        self.merged_into: Feature | None = None


class Join(FeatureState):
    """A feature as a new tile would leave it: that tile's `pieces` and the existing `parts`.

    A feature that the move changes without touching it, such as a neighboring monastery, has a join
    with no pieces.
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
        """Wrap an existing feature as a join, for a move that changes it without touching it."""
        join = cls(feature.kind, [], feature.size, 0, 0)
        join.absorb(feature)
        join.parts.append(feature)
        return join

    @property
    def takes_chip(self) -> bool:
        """Whether the mover may claim the feature: it has no chip, and its new piece takes one.

        Whether the mover has a chip left is not checked.
        """
        return not self.chips and bool(self.pieces) and self.pieces[0].takes_chip

    def absorb(self, other: FeatureState) -> None:
        """Add another feature's extras (such as ports), open ends and chips, but not its size."""
        self.extras += other.extras
        self.open += other.open
        self.chips += other.chips
