"""The evaluation: what a feature is worth to the player to move, in points of lead.

It uses only the four operations of arithmetic, which give the same result on every machine.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from hyperburg.core.bots.chip_prices import chip_price, thrift
from hyperburg.core.bots.contenders import Contenders
from hyperburg.core.bots.estimate import FeatureEstimate, Partners, Stake
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.feature import Chip, FeatureState
from hyperburg.core.engine.kinds import FeatureKind
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import leaders

_FAR_FUTURE = 40  # Turns; more than this are judged alike, but for the price of a chip.

Gains = tuple[float, float, float]
"""The gain for me, what my claim adds to it, and what the next player's claim takes from it."""

NEVER = -1e9
"""The gain of a claim that cannot be made."""


class _Prospects(NamedTuple):
    """What a player can still hope for in the turns that they have left."""

    future: float
    growth: dict[FeatureKind, float]
    closing: dict[FeatureKind, float]
    merging: float
    recalling: float  # The odds of a turn to spare for a recall.

    @classmethod
    def within(cls, turns: float, kinds: Sequence[FeatureKind], weights: Weights) -> "_Prospects":
        future = turns / (turns + weights.patience)
        return cls(
            future,
            {kind: weights.growth_of(kind) * future for kind in kinds},
            {kind: weights.closing_of(kind) * turns for kind in kinds},
            weights.merging * turns,
            turns / (turns + weights.recall_delay) if turns else 0.0,
        )


class Appraisal:
    """Prices for one decision, as they will be once `depth` of the moves left are made.

    `chips` are those in hand, if not the position's. `rival` is the next player.
    """

    def __init__(
        self,
        position: Position,
        moves_left: int,
        weights: Weights,
        depth: int,
        chips: Sequence[int] = (),
    ) -> None:
        self.chips = chips = chips or position.chips
        self.me = me = position.current
        self.rival = (me + 1) % position.players
        self.weights = weights
        self._rules = position.rules
        players = range(position.players)
        self._favor = [1.0 if player == me else -1 / (len(players) - 1) for player in players]
        self.contenders: Contenders | None = None
        if weights.plays_to_win and position.players > 2 and moves_left <= position.players:
            self.contenders = Contenders(position, moves_left)
            for rival, weight in self.contenders.weights.items():
                self._favor[rival] = -weight
        to_come = range(me + depth, me + moves_left)[: _FAR_FUTURE * len(players)]
        movers = [move % len(players) for move in to_come]
        turns = [movers.count(player) for player in players]
        self._mine = _Prospects.within(turns[me], position.rules.kinds, weights)
        their_turns = (sum(turns) - turns[me]) / (len(players) - 1)
        self._theirs = _Prospects.within(their_turns, position.rules.kinds, weights)
        self._tries_at_a_city = weights.harvest * len(movers)
        self.chip_values = [
            self._favor[player]
            * chip_price(chips[player], turns[player], weights)
            * thrift(position, moves_left, player, weights)
            for player in players
        ]
        self._pickings = 0.0
        for player in players:
            share = weights.my_pickings if player == me else weights.their_pickings
            if chips[player] and turns[player]:
                self._pickings += self._favor[player] * share
        self._estimates: dict[tuple[object, ...], FeatureEstimate] = {}
        self._effects: dict[tuple[object, ...], Gains] = {}
        self._stakes: dict[tuple[Chip, ...], Stake] = {(): Stake(0.0, 0.0, 0.0)}

    def estimate(self, feature: FeatureState, cities: float = 0.0) -> FeatureEstimate:
        """With no cells. `cities` is how many open ones beside a meadow are likely to close."""
        kind = feature.kind
        size = feature.size
        extras = feature.extras
        chips = feature.chips
        key = kind, size, extras, kind.grows_by_neighbors and feature.open, cities, chips
        if key not in self._estimates:
            now = feature.points(False)
            hope = cities * (kind.points(size, extras + 1, False) - now)
            points = hope, now + hope, feature.points(True) - now
            stake = self.stake(chips)
            self._estimates[key] = FeatureEstimate(kind, size, extras, *points, chips, stake)
        return self._estimates[key]

    def _held_by(self, estimate: FeatureEstimate, chips: tuple[Chip, ...]) -> FeatureEstimate:
        key = estimate.alike or estimate, chips
        if key not in self._estimates:
            self._estimates[key] = replace(key[0], chips=chips, stake=self.stake(chips))
        return self._estimates[key]

    def harvest(self, odds: Collection[float]) -> float:
        """The odds that anyone completes a city, given the odds that a tile fits each end."""
        tries = self._tries_at_a_city
        completion = 1.0
        for fit in odds:
            completion *= fit * tries / (fit * tries + 1)
        return completion

    def stake(self, chips: tuple[Chip, ...]) -> Stake:
        if chips not in self._stakes:
            self._stakes[chips] = self._new_stake(chips)
        return self._stakes[chips]

    def _new_stake(self, chips: tuple[Chip, ...]) -> Stake:
        owners = [chip.player for chip in chips]
        ahead = leaders(chips)
        most = owners.count(ahead[0])
        lead = foothold = worth = 0.0
        for player, favor in enumerate(self._favor):
            count = owners.count(player)
            worth += count * self.chip_values[player]
            if not self._rules.majorities:
                lead += favor * count
            elif player in ahead:
                lead += favor
            elif count == most - 1:
                prospects = self._mine if player == self.me else self._theirs
                foothold += favor * prospects.future * self.weights.foothold
        return Stake(lead, foothold, worth)

    def worth(self, estimate: FeatureEstimate, odds: Collection[float]) -> float:
        """A feature by itself, given the odds that a tile fits each of its cells."""
        lead, foothold, chips = estimate.stake
        kind = estimate.kind
        bonus = estimate.bonus
        weights = self.weights
        if not odds and kind.scores_itself:
            return lead * (estimate.points + bonus) + chips
        prospects = self._mine if lead > 0 else self._theirs
        tries = prospects.closing[kind]
        reach = 0.0
        completion = 1.0
        for fit in odds:
            reach += fit
            completion *= fit * tries / (fit * tries + 1)
        openness = reach / (reach + weights.half_open)
        if not estimate.chips:
            return self._pickings * estimate.points * openness
        growth = prospects.growth[kind] * openness
        if weights.closing_tiles and not kind.grows_by_neighbors:
            bonus += weights.closing_tiles * _gain_from_cells(estimate, len(odds))
        returning = completion
        if not kind.scores_itself:  # Only a recall pays the bonus, or brings a chip back.
            returning = prospects.recalling * self._rules.recalls
            completion *= returning
        return (
            lead * (estimate.points + growth + bonus * completion)
            + foothold * estimate.points * openness
            + chips * returning * weights.chip_return
        )

    def meeting(self, one: FeatureEstimate, other: FeatureEstimate, odds: float) -> float:
        """Two features that end on the same cells, given the summed odds of filling one."""
        weights = self.weights
        if one.kind is not other.kind or one.kind.grows_by_neighbors:
            lead = one.stake.lead
            if lead * other.stake.lead <= 0:
                return 0.0
            prospects = self._mine if lead > 0 else self._theirs
            tries = odds * prospects.merging
            return lead * weights.double * tries / (tries + 1)
        swing = self.swing(one, other)
        if swing > 0:
            tries = odds * self._mine.merging
            counted = weights.my_merge
        else:
            tries = odds * self._theirs.merging
            counted = weights.their_merge
        if not (one.chips and other.chips):
            counted = weights.free_merge
        return swing * counted * tries / (tries + 1)

    def swing(self, one: FeatureEstimate, other: FeatureEstimate) -> float:
        """What merging two features of a kind would do to my lead."""
        merged = self.stake(one.chips + other.chips)
        points = one.kind.points(one.size + other.size, one.extras + other.extras, False)
        apart = _paid(one.stake) * one.points + _paid(other.stake) * other.points
        return _paid(merged) * (points + one.hope + other.hope) - apart

    def value(
        self, estimate: FeatureEstimate, odds: Collection[float], partners: Partners
    ) -> float:
        """A feature with all its meetings."""
        value = self.worth(estimate, odds)
        for partner, shared in partners.items():
            if estimate.chips or partner.chips:
                value += self.meeting(estimate, partner, shared)
        return value

    def effect(
        self, estimate: FeatureEstimate, odds: Collection[float], partners: Partners
    ) -> Gains:
        """A feature that a tile has just made, and the claims on it. Many come out alike."""
        key: tuple[object, ...] = (estimate, *odds)
        for partner, shared in partners.items():
            key += (partner.alike, shared)
        if effect := self._effects.get(key):
            return effect
        # Nobody can claim a monastery later.
        abandoned = estimate.kind.grows_by_neighbors and not estimate.chips
        value = 0.0 if abandoned else self.value(estimate, odds, partners)
        mine = theirs = NEVER
        if not estimate.chips and self.chips[self.me]:
            mine = self._claimed(estimate, self.me, odds, partners) - value
        if not estimate.chips and self.chips[self.rival]:
            theirs = value - self._claimed(estimate, self.rival, odds, partners)
        effect = self._effects[key] = value, mine, theirs
        return effect

    def recall(
        self, chip: Chip, estimate: FeatureEstimate, odds: Collection[float], partners: Partners
    ) -> float:
        """What I gain by taking one of my chips back from a feature."""
        chips = tuple(other for other in estimate.chips if other != chip)
        left = self.value(self._held_by(estimate, chips), odds, partners)
        paid = estimate.points + (0 if odds else estimate.bonus)
        return paid + self.chip_values[self.me] + left - self.value(estimate, odds, partners)

    def _claimed(
        self, estimate: FeatureEstimate, player: int, odds: Collection[float], partners: Partners
    ) -> float:
        """The value with a player's chip on it, less the chip's price."""
        chips = (Chip((), 0, player),)  # Where it stands makes no difference.
        claimed = self._held_by(estimate, chips)
        return self.value(claimed, odds, partners) - self.chip_values[player]


def _gain_from_cells(estimate: FeatureEstimate, cells: int) -> int:
    """What so many more cells would add to a feature, once it is complete."""
    points = estimate.kind.points
    size = estimate.size
    extras = estimate.extras
    return points(size + cells, extras, True) - points(size, extras, True)


def _paid(stake: Stake) -> float:
    """What each point of a half open feature does to my lead."""
    return stake.lead + stake.foothold / 2
