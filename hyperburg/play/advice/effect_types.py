"""One thing that a move does to one feature, as data."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from hyperburg.core.engine.feature import Extent

HARD_ODDS = 0.02
"""A gap that fewer tiles fit is all but blocked."""


class Verb(Enum):
    """What happens to the feature."""

    COMPLETES = auto()
    RECALLS = auto()
    RIPENS = auto()
    """The feature is now finished, and pays when its chips are taken back."""
    CLAIMS = auto()
    JOINS = auto()
    """Features of different holders become one."""
    EXTENDS = auto()
    ADDS_TO = auto()
    """A monastery gains a neighbor, or a meadow a finished city."""
    DEVALUES = auto()
    """Features of the same holders become one that pays less, as meadows beside one city do."""
    COMPLETES_FREE = auto()
    RIPENS_FREE = auto()
    CONTINUES_FREE = auto()
    STARTS_FREE = auto()
    BLOCKS = auto()
    NEARLY_BLOCKS = auto()
    NARROWS = auto()
    MEETS = auto()
    """One more tile could join the feature to a rival's, and its holders would still be paid."""
    LEAVES = auto()
    """The feature is left free, and one tile from finished, for the next player."""


FREE_VERBS = (Verb.COMPLETES_FREE, Verb.RIPENS_FREE, Verb.CONTINUES_FREE, Verb.STARTS_FREE)
"""The effects that offer a claim."""
HINDERING_VERBS = (Verb.BLOCKS, Verb.NEARLY_BLOCKS, Verb.NARROWS)


class Bearing(Enum):
    """How an effect bears on the player who moves, from the best to the worst."""

    SCORES = 0
    HELPS_YOU = 1
    HURTS_OTHER = 2
    FREE = 3
    HELPS_OTHER = 4
    HURTS_YOU = 5


@dataclass(frozen=True)
class Effect:
    """One thing that a move does to one feature. Effects that read the same are equal."""

    verb: Verb
    extent: Extent
    holders: tuple[int, ...] = ()
    """Whom the feature pays after the move."""
    others: tuple[int, ...] = ()
    """Who loses the feature (JOINS), whose it meets (MEETS), or who may finish it (LEAVES)."""
    points: int = 0
    """What is scored at once; otherwise what a claim, a recall or finishing it would pay."""
    bearing: Bearing = field(default=Bearing.FREE, compare=False)
    worth: float = field(default=0.0, compare=False)
    """A rough value for the mover, to order effects by. It is no part of any score."""

    @property
    def terrain(self) -> str:
        """The terrain of the feature that the effect is on, such as "city"."""
        return self.extent.kind.terrain

    @property
    def scores(self) -> bool:
        """Whether the effect pays points at once, if need be with a claim."""
        return self.verb in (Verb.COMPLETES, Verb.RECALLS, Verb.COMPLETES_FREE)

    @property
    def pays(self) -> bool:
        """Whether the effect scores, or finishes a region so that a recall would score."""
        return self.scores or self.verb is Verb.RIPENS

    @property
    def order(self) -> tuple[object, ...]:
        """A sort key that puts the most important effect first."""
        kind, size, extras = self.extent
        alike = self.verb.value, kind.terrain, size, extras, self.holders, self.others
        return not self.pays, not self.holders, -self.worth, *alike

    def in_brief(self) -> "Effect":
        """Return a copy of the effect with 0 for any size or extras that the Advisor leaves out.

        Placements that differ only in those numbers then have equal effects.
        """
        kind, size, extras = self.extent
        if not kind.pays_for_cells:
            size = 0
        if self.verb in HINDERING_VERBS:  # One number tells a player's features apart.
            size, extras = size * (not kind.grows_by_neighbors), extras * (not size)
        elif self.pays or self.verb in (Verb.JOINS, Verb.MEETS, Verb.LEAVES):
            size = extras = 0
        return replace(self, extent=Extent(kind, size, extras))
