"""The evaluation: what a feature adds to the lead of the player to move, in points.

"Mine" is the player to move, and "theirs" the others. A *gap* is an empty cell that a feature ends
on. Two features *meet* where they share a gap, since one tile could merge or extend them both.

The estimate of the final lead is made up of:

- each held feature's points, its likely growth, and the odds of completing it in the turns left,
  which follow from the exact odds that a tile fits each gap;
- the chips in hand, which are worth more when few are left for many turns, and nothing at the end;
- features that meet, and unclaimed features that a move leaves open to the others;
- on a surface, the open cities beside each meadow, by the odds that anyone completes them;
- in Discovery, what each chip would pay if recalled now, against what waiting may bring.

With over 30 turns each to go, a chip that is blocked for good costs more than any one feature pays.
A bot then risks only a share of its chips, which grows toward the end: see `Weights.spare_chips`.

Only the four operations of arithmetic are used, which give the same result on every machine.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from hyperburg.core.bots.contenders import Contenders
from hyperburg.core.bots.estimate import FeatureEstimate, Partners, Stake
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.feature import Chip, FeatureState
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import leaders

_MOST_TURNS_COUNTED = 40
"""Any more turns left are treated alike, except in the price of a chip."""
_TUNED_TURNS = 30
"""The weights are tuned for games of up to this many turns for each player."""
_TURNS_PER_CHIP_PRICE = 3
_SPARE_CHIP_FACTOR = 2

Gains = tuple[float, float, float]
"""The mover's gain, what the mover's claim adds to it, and what the next player's claim takes."""

IMPOSSIBLE = -1e9
"""The gain of a claim that cannot be made."""


class _Prospects(NamedTuple):
    """What a player can still expect in the turns that are left."""

    future: float
    """How much of the game lies ahead: 0 with no turn left, and nearly 1 with very many."""
    growth: dict[FeatureKind, float]
    """The points that a wide open feature will still gain."""
    closing_tries: dict[FeatureKind, float]
    """How many draws the player would use to close a gap, if they fitted."""
    merging_tries: float
    """The same for merging two features."""
    recall_odds: float
    """The odds of having a turn to spare for a recall."""

    @classmethod
    def within(cls, turns: float, kinds: Sequence[FeatureKind], weights: Weights) -> "_Prospects":
        """Create the `_Prospects` of a player who has this many turns left.

        They are factors for valuing features: how much a feature will still grow, how many draws
        the player would use to finish or merge one, and the odds of a turn for a recall.
        """
        future = turns / (turns + weights.half_future)
        return cls(
            future,
            {kind: weights.growth_of(kind) * future for kind in kinds},
            {kind: weights.closing_of(kind) * turns for kind in kinds},
            weights.merging * turns,
            turns / (turns + weights.recall_delay) if turns else 0.0,
        )


class Evaluation:
    """Values features for one decision, as they will stand after `depth` of the moves left.

    `chips` are the chips in each player's hand, if those differ from the position's.
    """

    def __init__(
        self,
        position: Position,
        moves_left: int,
        weights: Weights,
        depth: int,
        chips: Sequence[int] = (),
    ) -> None:
        players = position.players
        mover = position.current
        self.mover = mover
        self.weights = weights
        self._next_player = (mover + 1) % players
        self._chips = chips or position.chips
        self._rules = position.rules

        # What one point for each player does to the mover's lead.
        self._point_values = [-1 / (players - 1)] * players
        self._point_values[mover] = 1.0
        self.contenders: Contenders | None = None
        """Set on the mover's last turn, where the rivals no longer count equally."""
        if weights.plays_to_win and players > 2 and moves_left <= players:
            self.contenders = Contenders(position, moves_left)
            for rival, weight in self.contenders.weights.items():
                self._point_values[rival] = -weight

        moves_to_come = range(mover + depth, mover + moves_left)[: _MOST_TURNS_COUNTED * players]
        movers = [move % players for move in moves_to_come]
        turns = [movers.count(player) for player in range(players)]
        their_turns = (sum(turns) - turns[mover]) / (players - 1)
        self._mine = _Prospects.within(turns[mover], position.rules.kinds, weights)
        self._theirs = _Prospects.within(their_turns, position.rules.kinds, weights)
        self._city_closing_tries = weights.city_closing * len(movers)

        self.chip_values = [
            self._point_values[player]
            * _chip_price(self._chips[player], turns[player], weights)
            * _long_game_factor(position, moves_left, player, weights)
            for player in range(players)
        ]
        """What one more chip in each player's hand does to the mover's lead."""
        self._unclaimed_point_value = 0.0
        for player in range(players):
            share = weights.my_unclaimed if player == mover else weights.their_unclaimed
            if self._chips[player] and turns[player]:
                self._unclaimed_point_value += self._point_values[player] * share

        self._estimates: dict[tuple[object, ...], FeatureEstimate] = {}
        self._gains: dict[tuple[object, ...], Gains] = {}
        self._stakes: dict[tuple[Chip, ...], Stake] = {(): Stake(0.0, 0.0, 0.0)}

    def estimate(self, feature: FeatureState, cities: float = 0.0) -> FeatureEstimate:
        """Return a `FeatureEstimate` of a feature: its points, what finishing adds, and for whom.

        The estimate's `gaps` are left empty, so equal features get the same cached object. For a
        meadow, `cities` is how many of the open cities beside it are likely to be completed.
        """
        kind = feature.kind
        size = feature.size
        extras = feature.extras
        chips = feature.chips
        key = kind, size, extras, kind.grows_by_neighbors and feature.open, cities, chips
        if key not in self._estimates:
            points = feature.points(False)
            from_cities = cities * (kind.points(size, extras + 1, False) - points)
            bonus = feature.points(True) - points
            self._estimates[key] = FeatureEstimate(
                kind,
                size,
                extras,
                from_cities,
                points + from_cities,
                bonus,
                chips,
                self._stake(chips),
            )
        return self._estimates[key]

    def city_completion_odds(self, gap_odds: Collection[float]) -> float:
        """Return the odds that anyone finishes a city before the game ends.

        `gap_odds` has, for each empty cell that the city leads to, the odds that a drawn tile fits
        there.
        """
        tries = self._city_closing_tries
        completion = 1.0
        for odds in gap_odds:
            completion *= odds * tries / (odds * tries + 1)
        return completion

    def value_alone(self, estimate: FeatureEstimate, gap_odds: Collection[float]) -> float:
        """Return what a feature is expected to add to the mover's lead, if it merges with nothing.

        `gap_odds` has, for each empty cell that the feature leads to, the odds that a drawn tile
        fits there.
        """
        point_value, foothold, chips_value = estimate.stake
        kind = estimate.kind
        bonus = estimate.bonus
        weights = self.weights
        if not gap_odds and kind.scores_itself:
            return point_value * (estimate.points + bonus) + chips_value
        prospects = self._mine if point_value > 0 else self._theirs
        tries = prospects.closing_tries[kind]
        summed_odds = 0.0
        completion = 1.0
        for odds in gap_odds:
            summed_odds += odds
            completion *= odds * tries / (odds * tries + 1)
        openness = summed_odds / (summed_odds + weights.half_open)
        if not estimate.chips:
            return self._unclaimed_point_value * estimate.points * openness
        growth = prospects.growth[kind] * openness
        if weights.closing_tiles and not kind.grows_by_neighbors:
            bonus += weights.closing_tiles * _points_for_more_cells(estimate, len(gap_odds))
        return_odds = completion
        if not kind.scores_itself:  # Only a recall pays the bonus, or brings a chip back.
            return_odds = prospects.recall_odds * self._rules.recalls
            completion *= return_odds
        return (
            point_value * (estimate.points + growth + bonus * completion)
            + foothold * estimate.points * openness
            + chips_value * return_odds * weights.chip_return
        )

    def meeting_value(self, one: FeatureEstimate, other: FeatureEstimate, odds: float) -> float:
        """Return what the chance of one tile merging or extending two features adds to the lead.

        `odds` is the sum, over the empty cells that both lead to, of the odds that a tile fits
        there.
        """
        weights = self.weights
        if one.kind is not other.kind or one.kind.grows_by_neighbors:
            point_value = one.stake.point_value
            if point_value * other.stake.point_value <= 0:
                return 0.0
            prospects = self._mine if point_value > 0 else self._theirs
            tries = odds * prospects.merging_tries
            return point_value * weights.double_extension * tries / (tries + 1)
        gain = self.merge_gain(one, other)
        if gain > 0:
            tries = odds * self._mine.merging_tries
            counted = weights.my_merge
        else:
            tries = odds * self._theirs.merging_tries
            counted = weights.their_merge
        if not (one.chips and other.chips):
            counted = weights.free_merge
        return gain * counted * tries / (tries + 1)

    def merge_gain(self, one: FeatureEstimate, other: FeatureEstimate) -> float:
        """Return what merging two features of one kind would do to the mover's lead."""
        stake = self._stake(one.chips + other.chips)
        points = one.kind.points(one.size + other.size, one.extras + other.extras, False)
        apart = _open_point_value(one.stake) * one.points
        apart += _open_point_value(other.stake) * other.points
        return _open_point_value(stake) * (points + one.from_cities + other.from_cities) - apart

    def value(
        self, estimate: FeatureEstimate, gap_odds: Collection[float], partners: Partners
    ) -> float:
        """Return what a feature is expected to add to the mover's lead, possible merges included.

        `partners` are the features that lead to the same empty cells as this one.
        """
        value = self.value_alone(estimate, gap_odds)
        for partner, shared_odds in partners.items():
            if estimate.chips or partner.chips:
                value += self.meeting_value(estimate, partner, shared_odds)
        return value

    def value_and_claims(
        self, estimate: FeatureEstimate, gap_odds: Collection[float], partners: Partners
    ) -> Gains:
        """Return three amounts of the mover's lead for a feature that a tile has just made.

        They are the feature's `value`, what the mover's chip on it would add, and what the next
        player's chip on it would take away. A claim that cannot be made is `IMPOSSIBLE`.
        """
        key: tuple[object, ...] = (estimate, *gap_odds)
        for partner, shared_odds in partners.items():
            key += (partner.without_gaps, shared_odds)
        if gains := self._gains.get(key):
            return gains
        # Nobody can claim a monastery later.
        is_abandoned = estimate.kind.grows_by_neighbors and not estimate.chips
        value = 0.0 if is_abandoned else self.value(estimate, gap_odds, partners)
        my_claim = IMPOSSIBLE
        their_claim = IMPOSSIBLE
        if not estimate.chips and self._chips[self.mover]:
            my_claim = self._value_if_claimed(estimate, self.mover, gap_odds, partners) - value
        if not estimate.chips and self._chips[self._next_player]:
            claimed = self._value_if_claimed(estimate, self._next_player, gap_odds, partners)
            their_claim = value - claimed
        gains = value, my_claim, their_claim
        self._gains[key] = gains
        return gains

    def recall_gain(
        self, chip: Chip, estimate: FeatureEstimate, gap_odds: Collection[float], partners: Partners
    ) -> float:
        """Return what recalling one chip from a feature, and scoring it, adds to the lead."""
        other_chips = tuple(other for other in estimate.chips if other != chip)
        value_before = self.value(estimate, gap_odds, partners)
        value_after = self.value(self._with_chips(estimate, other_chips), gap_odds, partners)
        points = estimate.points + (0 if gap_odds else estimate.bonus)
        return points + self.chip_values[self.mover] + value_after - value_before

    def _value_if_claimed(
        self,
        estimate: FeatureEstimate,
        player: int,
        gap_odds: Collection[float],
        partners: Partners,
    ) -> float:
        """Return what a free feature would add to the mover's lead with one player's chip on it.

        The price of spending the chip is included.
        """
        chips = (Chip((), 0, player),)  # Where the chip stands makes no difference.
        claimed = self._with_chips(estimate, chips)
        return self.value(claimed, gap_odds, partners) - self.chip_values[player]

    def _with_chips(self, estimate: FeatureEstimate, chips: tuple[Chip, ...]) -> FeatureEstimate:
        """Return the estimate of the same feature with other chips on it, and without its gaps."""
        key = estimate.without_gaps or estimate, chips
        if key not in self._estimates:
            self._estimates[key] = replace(key[0], chips=chips, stake=self._stake(chips))
        return self._estimates[key]

    def _stake(self, chips: tuple[Chip, ...]) -> Stake:
        """Return a `Stake`: what each point of a feature with these chips does to the mover's lead.

        It also has the worth of the chips themselves, and of being one chip short of a share.
        """
        if chips in self._stakes:
            return self._stakes[chips]
        owners = [chip.player for chip in chips]
        winners = leaders(chips)
        most = owners.count(winners[0])
        point_value = 0.0
        foothold = 0.0
        chips_value = 0.0
        for player, players_point in enumerate(self._point_values):
            count = owners.count(player)
            chips_value += count * self.chip_values[player]
            if not self._rules.majorities:
                point_value += players_point * count
            elif player in winners:
                point_value += players_point
            elif count == most - 1:
                prospects = self._mine if player == self.mover else self._theirs
                foothold += players_point * prospects.future * self.weights.foothold
        self._stakes[chips] = Stake(point_value, foothold, chips_value)
        return self._stakes[chips]


def _chip_price(in_hand: int, turns: int, weights: Weights) -> float:
    """Return the points that a chip in hand is worth: more, the fewer there are for each turn."""
    demand = turns / (in_hand + 0.5) / weights.chip_scarcity
    return weights.chip * demand * demand / (demand * demand + 1)


def _long_game_factor(position: Position, moves_left: int, player: int, weights: Weights) -> float:
    """Return the factor on a chip's price in a game that is longer than the weights are tuned for.

    A chip that is blocked for good misses every later claim. At the usual price a bot would lose
    all its chips within a hundred turns, and at a safe price it would claim nothing. So a bot risks
    its spare chips cheaply and guards a reserve, which shrinks as the game goes on.
    """
    in_hand = position.chips[player]
    moves_made = len(position.steps)
    extra_turns = max(moves_left / position.players - _TUNED_TURNS, 0)
    factor = 1 + extra_turns / (_TURNS_PER_CHIP_PRICE * max(in_hand, 1))
    spare = weights.spare_chips * (1 + 2 * moves_made / (moves_made + moves_left))
    # The others' chips all count as spare, or the bot would do nothing but block them.
    is_reserve = player == position.current and in_hand <= position.rules.chips * (1 - spare)
    factor = min(factor, weights.long_game_factor)
    return factor if is_reserve else min(factor, _SPARE_CHIP_FACTOR)


def _points_for_more_cells(estimate: FeatureEstimate, cells: int) -> int:
    """Return the points that this many more cells would add to a feature, once it is complete."""
    larger = estimate.kind.points(estimate.size + cells, estimate.extras, True)
    return larger - estimate.kind.points(estimate.size, estimate.extras, True)


def _open_point_value(stake: Stake) -> float:
    """Return what each point of a feature with these chips does to the mover's lead.

    A player who is one chip short of a share counts for half of their chance to catch up.
    """
    return stake.point_value + stake.foothold / 2
