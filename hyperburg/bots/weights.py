"""The numbers in the evaluation. `tools/tune.py` finds them by self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # The turns left at which the future counts for half of what it does in an endless game.
    patience: float = 5.0
    # The points that a chip in hand is worth when chips are scarce, and the turns left for each
    # chip at which it is worth half of that.
    chip: float = 3.5
    chip_scarcity: float = 3.0
    # The part of a chip's worth that counts while it waits on a feature sure to be completed.
    chip_return: float = 0.7
    # The summed odds of a feature's ends at which it counts as half open.
    half_open: float = 0.6
    # The points that a wide open feature will still gain.
    line_growth: float = 1.5
    city_growth: float = 1.5
    sea_growth: float = 1.0
    monastery_growth: float = 1.5
    # The part of the tiles that fit an end which are then used to close it.
    line_closing: float = 0.2
    city_closing: float = 0.4
    sea_closing: float = 0.2
    monastery_closing: float = 0.2
    # The part of an open feature's points that goes to a player who is one chip short on it.
    foothold: float = 0.2
    # The part of an open, unclaimed feature's points that goes to me, and to the others.
    my_pickings: float = 0.1
    their_pickings: float = 0.2
    # Two features that end on the same cell: the part of the fitting tiles that will merge them,
    # and how much of the swing counts: for me, for the others, and with one of them unclaimed.
    merging: float = 0.4
    my_merge: float = 0.7
    their_merge: float = 0.8
    free_merge: float = 0.5
    # The points for a cell where one tile would extend two of a player's features.
    double: float = 0.6


TUNED = Weights()


class Search(NamedTuple):
    # The most moves to look into, and how many points behind the best they may seem at first.
    moves: int = 12
    margin: float = 3.0
    # The size of the sample of draws.
    draws: int = 40
    # No further move is looked into once this many pieces have been weighed.
    work: int = 40_000
    # How much counts of the next player's best move, and of my own next one.
    reply: float = 0.8
    follow_up: float = 0.7
    foresight: float = 0.0


SEARCH = Search()
