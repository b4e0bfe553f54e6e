"""The numbers in the evaluation and in the search. `tuning.py` has each world's."""

from collections.abc import Mapping
from typing import NamedTuple

from hyperburg.core.engine.kinds import FeatureKind

# For a kind of feature that has not been tuned.
_USUAL_GROWTH = 1.5
_USUAL_CLOSING = 0.25


class Weights(NamedTuple):
    """The evaluation's numbers. The defaults are Hyperburg's."""

    # By terrain: the points that a wide open feature will still gain, and the part of the tiles
    # that fit an end which are then used to close it.
    growth: Mapping[str, float]
    closing: Mapping[str, float]
    # The turns left at which the future counts for half of what it does in an endless game.
    patience: float = 13.6
    # The points that a chip in hand is worth when chips are scarce, and the turns left for each
    # chip at which it is worth half of that.
    chip: float = 4.09
    chip_scarcity: float = 5.08
    # The part of its chips that it ventures early in a long game; by the end, three times that.
    spare: float = 0.25
    # The most that a long game multiplies the price of the other chips by.
    reserve_factor: float = 40.0
    # The part of a chip's worth that counts while it waits on a feature sure to be completed.
    chip_return: float = 0.737
    # The summed odds of a feature's ends at which it counts as half open.
    half_open: float = 0.719
    # The part of an open feature's points that goes to a player who is one chip short on it.
    foothold: float = 0.208
    # The part of an open, unclaimed feature's points that goes to me, and to the others.
    my_pickings: float = 0.12
    their_pickings: float = 0.197
    # Two features that end on the same cell: the part of the fitting tiles that will merge them,
    # and how much of the swing counts: for me, for the others, and with one of them unclaimed.
    merging: float = 0.398
    my_merge: float = 0.782
    their_merge: float = 0.579
    free_merge: float = 0.503
    # The points for a cell where one tile would extend two of a player's features.
    double: float = 0.503
    # The part of the points for the tiles that will close a feature which counts beforehand.
    closing_tiles: float = 0.0
    # For the meadows beside a city: the part of everyone's fitting tiles that close its ends.
    harvest: float = 0.0
    # The turns left at which a player is as likely as not to spare one for a recall.
    recall_delay: float = 0.0
    # Whether the last turn is played against the rivals who can still win, not against them all.
    plays_to_win: bool = False

    def growth_of(self, kind: FeatureKind) -> float:
        return self.growth.get(kind.terrain, _USUAL_GROWTH)

    def closing_of(self, kind: FeatureKind) -> float:
        return self.closing.get(kind.terrain, _USUAL_CLOSING)


class Search(NamedTuple):
    """How widely `hard` searches."""

    # The first pass: the most moves to look into, in all, on one cell and of one gain on one cell,
    # and how many points behind the best they may seem at first.
    moves: int = 80
    moves_on_a_cell: int = 20
    twins: int = 3
    margin: float = 2.0
    # How many of `medium`'s best moves are ranked again with their invasions, and the part of an
    # invasion's worth that the first pass adds; the rest shows in the chances of the next draws.
    # With 0, where fights are rare, those chances alone stand for invasions.
    screened: int = 0
    invading: float = 0.5
    # The second pass: how many points behind the best a move may be, the difference under which
    # two moves count as one, and the part of what it finds that is believed.
    final_margin: float = 0.5
    alike: float = 0.003
    trust: float = 0.7
    # The size of the sample of draws: in the first pass, and in the second.
    draws: int = 200
    replies: int = 56
    # No further move is looked into after this much work: in the first pass, and in both.
    first_work: int = 55_000
    work: int = 130_000
    # A chance that the next draw misses is often still there later: how many more draws it counts
    # for in an endless game of two, and the further turns at which that is halved.
    my_lasting: float = 1.5
    their_lasting: float = 2.1
    fading: float = 5.5
