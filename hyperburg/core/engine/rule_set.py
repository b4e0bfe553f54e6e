"""A world's rules: everything in which one tile game differs from another."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.matching import Matching
from hyperburg.core.engine.space import Space
from hyperburg.core.engine.supply import Supply
from hyperburg.core.engine.tables import memoized
from hyperburg.core.engine.tile_set import TileSet


@dataclass(eq=False, repr=False)
class RuleSet:
    """One world. It owns all its tables, so that worlds share nothing by accident."""

    name: str
    """The world's id, in saved games and on the command line."""
    title: str
    """The English name that the commands print. The window has words of its own."""
    space: Space
    design: TileDesign
    supply: Supply
    kinds: Sequence[FeatureKind]
    """The score table."""
    chips: int
    """How many chips each player has."""
    recalls: bool = False
    """Whether a move may take a chip back and score it, in place of a claim."""
    majorities: bool = True
    """Whether a feature pays only those with the most chips on it. If not, it pays every chip."""
    tiles: TileSet = field(init=False)
    matching: Matching = field(init=False)

    def __post_init__(self) -> None:
        """Build the world's tables, or raise ValueError if its rules cannot have recalls."""
        plain_kinds = not any(kind.scores_itself or kind.counts_borders for kind in self.kinds)
        if self.recalls and not (plain_kinds and self.space.addresses().are_cells):
            raise ValueError(
                f"{self.name}: recalls need cells that are saved as they are, and kinds that"
                " neither score themselves nor count borders"
            )
        self._is_checked = False
        self.kind_by_terrain = {kind.terrain: kind for kind in self.kinds}
        self.tiles = TileSet(self.name, self.space, self.design, self.supply, self.kind_by_terrain)
        self.matching = Matching(self.space, self.design, self.tiles)
        self.built_faces = memoized(self._find_built_faces)
        """For a need: the faces on which it asks for a feature, and not for bare ground."""

    def with_deck_checked(self) -> "RuleSet":
        """Return these rules, or raise ValueError if their deck's file is wrong.

        The check is made on first use, so that importing the package reads no deck.
        """
        if not self._is_checked:
            self.supply.check(lambda text: self.tiles.upright(self.tiles.parse(text)))
            self._is_checked = True
        return self

    def __repr__(self) -> str:
        return f"<rules {self.name}>"

    def _find_built_faces(self, need: int) -> tuple[int, ...]:
        """Return the faces on which a cell's neighbors require a feature, and not bare ground."""
        needed = self.matching.needed
        return tuple(
            face for face in self.space.faces if needed(need, face) in self.kind_by_terrain
        )
