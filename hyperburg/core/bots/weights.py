"""The numbers in the evaluation and in the search. `tuning.py` has each world's."""

from collections.abc import Mapping
from typing import NamedTuple

from hyperburg.core.engine.feature_kind import FeatureKind

_UNTUNED_GROWTH = 1.5
_UNTUNED_CLOSING = 0.25


class Weights(NamedTuple):
    """The evaluation's numbers. The defaults are Hyperburg's."""

    growth: Mapping[str, float]
    """By terrain: the points that a wide open feature will still gain."""
    closing: Mapping[str, float]
    """By terrain: the share of the tiles that fit a gap which are then used to close it."""
    half_future: float = 13.6
    """The turns left at which the future counts for half of what it does in an endless game."""
    chip: float = 4.09
    """The points that a chip in hand is worth when chips are scarce."""
    chip_scarcity: float = 5.08
    """The turns left for each chip in hand at which a chip is worth half of that."""
    spare_chips: float = 0.25
    """The share of its chips that a bot risks early in a long game. It triples by the end."""
    long_game_factor: float = 40.0
    """The most that a long game multiplies the price of a chip by."""
    chip_return: float = 0.737
    """The share of a chip's price that counts while it is on a feature sure to be completed."""
    half_open: float = 0.719
    """The summed odds of a feature's gaps at which the feature counts as half open."""
    foothold: float = 0.208
    """The share of an open feature's points that goes to a player who is one chip short on it."""
    my_unclaimed: float = 0.12
    """The share of an open, unclaimed feature's points that goes to the mover."""
    their_unclaimed: float = 0.197
    """The share of those points that goes to the others."""
    merging: float = 0.398
    """The share of the tiles that fit a gap shared by two features which will merge the two."""
    my_merge: float = 0.782
    """How much of a possible merge counts, if it is good for the mover."""
    their_merge: float = 0.579
    """How much counts, if it is good for the others."""
    free_merge: float = 0.503
    """How much counts, if one of the two features is unclaimed."""
    double_extension: float = 0.503
    """The points for a cell where one tile would extend two of a player's features."""
    closing_tiles: float = 0.0
    """The share of the points for the tiles that will close a feature which counts beforehand."""
    city_closing: float = 0.0
    """For the meadows beside a city: the share of everyone's fitting tiles that close its gaps."""
    recall_delay: float = 0.0
    """The turns left at which a player is as likely as not to spare one for a recall."""
    plays_to_win: bool = False
    """Whether the last turn is played against the rivals who can still win, and not all of them."""

    def growth_of(self, kind: FeatureKind) -> float:
        """Return the points that a wide open feature of this kind is expected to gain still."""
        return self.growth.get(kind.terrain, _UNTUNED_GROWTH)

    def closing_of(self, kind: FeatureKind) -> float:
        """Return the share of fitting tiles that a player uses to finish a feature of this kind."""
        return self.closing.get(kind.terrain, _UNTUNED_CLOSING)


class SearchLimits(NamedTuple):
    """How widely `hard` searches, and how much it believes of what it finds."""

    moves: int = 80
    """The most moves in the first pass."""
    moves_on_a_cell: int = 20
    ties: int = 3
    """The most moves with the same gain on the same cell."""
    margin: float = 2.0
    """How many points behind the best a move may seem, and still be in the first pass."""
    screened: int = 0
    """How many of `medium`'s best moves are ranked again with their invasions before that pass.
    It is 0 where fights are rare, and the chances of the next draws alone stand for invasions."""
    invasion_weight: float = 0.5
    """The share of an invasion's value that the first pass adds. The rest shows in the chances."""
    final_margin: float = 0.5
    """How many points behind the best a move may be, and still be in the second pass."""
    same_value: float = 0.003
    """The difference in value under which two moves count as one in the second pass."""
    second_pass_weight: float = 0.7
    """The share of the second pass's correction that is applied."""
    draws: int = 200
    """The size of the sample of tiles in the first pass."""
    replies: int = 56
    """The size of the sample of tiles in the second pass."""
    first_work: int = 55_000
    """The work after which the first pass starts on no further move."""
    work: int = 130_000
    """The same for both passes together."""
    my_lasting: float = 1.5
    """How many further draws a chance of the mover's counts for, in an endless game of two."""
    their_lasting: float = 2.1
    """The same for a chance of the next player's."""
    fading: float = 5.5
    """The turns left at which those two numbers are halved."""
