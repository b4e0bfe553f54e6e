"""The evaluation: what a feature is worth to the player to move, in points of lead.

It uses only the four operations of arithmetic, which give the same result on every machine.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hyperburg.bots.weights import Weights
from hyperburg.rules.features import Chip, Standing
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders, points
from hyperburg.rules.space import ORIGIN, Cell
from hyperburg.rules.terrain import Terrain

_MONASTERY = Terrain.MONASTERY
_FAR_FUTURE = 40  # Turns; more than this are judged alike, but for the price of a chip.
_TUNED_TURNS, _TURNS_A_PRICE, _MOST_THRIFT = 30, 25, 20


class Stake(NamedTuple):
    """What a set of chips means for me. Each number is positive when it is in my favor."""

    lead: float  # What each of the feature's points does to my lead.
    foothold: float  # The same for those who are a chip short, should they catch up.
    chips: float  # What the chips would be worth, back in their owners' hands.


@dataclass(eq=False, slots=True)
class Sketch:
    """A feature, real or foreseen, with the empty cells that it ends on."""

    terrain: Terrain
    points: int
    bonus: int  # What completing it would add.
    chips: tuple[Chip, ...]
    stake: Stake
    cells: tuple[Cell, ...]


Partners = Mapping[Sketch, float]
"""The other features that end where one does, with the summed odds of the cells that they share."""

Effect = tuple[float, float, float]
"""The gain for me, what my claim adds to it, and what the next player's claim takes from it."""

NEVER = -1e9
"""The gain of a claim that cannot be made."""


class _Prospects(NamedTuple):
    """What a player can still hope for in the turns that they have left."""

    future: float
    growth: dict[Terrain, float]
    closing: dict[Terrain, float]
    merging: float

    @classmethod
    def within(cls, turns: float, weights: Weights) -> "_Prospects":
        future = turns / (turns + weights.patience)
        rates = {
            Terrain.ROAD: (weights.line_growth, weights.line_closing),
            Terrain.RIVER: (weights.line_growth, weights.line_closing),
            Terrain.CITY: (weights.city_growth, weights.city_closing),
            Terrain.SEA: (weights.sea_growth, weights.sea_closing),
            Terrain.MONASTERY: (weights.monastery_growth, weights.monastery_closing),
        }
        return cls(
            future,
            {terrain: growth * future for terrain, (growth, _) in rates.items()},
            {terrain: closing * turns for terrain, (_, closing) in rates.items()},
            weights.merging * turns,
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
        self._weights = weights
        players = range(position.players)
        self._favor = [1.0 if player == me else -1 / (len(players) - 1) for player in players]
        to_come = range(me + depth, me + moves_left)[: _FAR_FUTURE * len(players)]
        movers = [move % len(players) for move in to_come]
        turns = [movers.count(player) for player in players]
        self._mine = _Prospects.within(turns[me], weights)
        self._theirs = _Prospects.within((sum(turns) - turns[me]) / (len(players) - 1), weights)
        thrift = _thrift(moves_left / len(players))
        self.chip_values = [
            self._favor[player] * _chip_price(chips[player], turns[player], weights) * thrift
            for player in players
        ]
        self._pickings = 0.0
        for player in players:
            share = weights.my_pickings if player == me else weights.their_pickings
            if chips[player] and turns[player]:
                self._pickings += self._favor[player] * share
        self._effects: dict[tuple[object, ...], Effect] = {}
        self._stakes: dict[tuple[Chip, ...], Stake] = {(): Stake(0.0, 0.0, 0.0)}

    def sketch(self, feature: Standing, cells: tuple[Cell, ...]) -> Sketch:
        now, chips = points(feature, False), feature.chips
        bonus = points(feature, True) - now
        return Sketch(feature.terrain, now, bonus, chips, self.stake(chips), cells)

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
            if player in ahead:
                lead += favor
            elif count == most - 1:
                prospects = self._mine if player == self.me else self._theirs
                foothold += favor * prospects.future * self._weights.foothold
        return Stake(lead, foothold, worth)

    def worth(self, sketch: Sketch, odds: Collection[float]) -> float:
        """A feature by itself, given the odds that a tile fits each of its cells."""
        lead, foothold, chips = sketch.stake
        if not odds:
            return lead * (sketch.points + sketch.bonus) + chips
        prospects = self._mine if lead > 0 else self._theirs
        tries = prospects.closing[sketch.terrain]
        reach, completion = 0.0, 1.0
        for fit in odds:
            reach += fit
            completion *= fit * tries / (fit * tries + 1)
        openness = reach / (reach + self._weights.half_open)
        if not sketch.chips:
            return self._pickings * sketch.points * openness
        growth = prospects.growth[sketch.terrain] * openness
        return (
            lead * (sketch.points + growth + sketch.bonus * completion)
            + foothold * sketch.points * openness
            + chips * completion * self._weights.chip_return
        )

    def meeting(self, one: Sketch, other: Sketch, odds: float) -> float:
        """Two features that end on the same cells, given the summed odds of filling one."""
        weights = self._weights
        if one.terrain is not other.terrain or one.terrain is _MONASTERY:
            lead = one.stake.lead
            if lead * other.stake.lead <= 0:
                return 0.0
            prospects = self._mine if lead > 0 else self._theirs
            tries = odds * prospects.merging
            return lead * weights.double * tries / (tries + 1)
        merged = self.stake(one.chips + other.chips)
        swing = _paid(merged) * (one.points + other.points)
        swing -= _paid(one.stake) * one.points + _paid(other.stake) * other.points
        if swing > 0:
            tries, counted = odds * self._mine.merging, weights.my_merge
        else:
            tries, counted = odds * self._theirs.merging, weights.their_merge
        if not (one.chips and other.chips):
            counted = weights.free_merge
        return swing * counted * tries / (tries + 1)

    def value(self, sketch: Sketch, odds: Collection[float], partners: Partners) -> float:
        """A feature with all its meetings."""
        value = self.worth(sketch, odds)
        for partner, shared in partners.items():
            if sketch.chips or partner.chips:
                value += self.meeting(sketch, partner, shared)
        return value

    def effect(self, sketch: Sketch, odds: Collection[float], partners: Partners) -> Effect:
        """A feature that a tile has just made, and the claims on it. Many come out alike."""
        key: tuple[object, ...] = (sketch.terrain, sketch.points, sketch.chips, *odds)
        for partner, shared in partners.items():
            key += (partner.terrain, partner.points, partner.chips, shared)
        if effect := self._effects.get(key):
            return effect
        # Nobody can claim a monastery later.
        abandoned = sketch.terrain is _MONASTERY and not sketch.chips
        value = 0.0 if abandoned else self.value(sketch, odds, partners)
        mine = theirs = NEVER
        if not sketch.chips and self.chips[self.me]:
            mine = self._claimed(sketch, self.me, odds, partners) - value
        if not sketch.chips and self.chips[self.rival]:
            theirs = value - self._claimed(sketch, self.rival, odds, partners)
        effect = self._effects[key] = value, mine, theirs
        return effect

    def _claimed(
        self, sketch: Sketch, player: int, odds: Collection[float], partners: Partners
    ) -> float:
        """The value with a player's chip on it, less the chip's price."""
        chips = (Chip(ORIGIN, 0, player),)  # Where it stands makes no difference.
        claimed = Sketch(sketch.terrain, sketch.points, sketch.bonus, chips, self.stake(chips), ())
        return self.value(claimed, odds, partners) - self.chip_values[player]


def _paid(stake: Stake) -> float:
    """What each point of a half open feature does to my lead."""
    return stake.lead + stake.foothold / 2


def _chip_price(in_hand: int, turns: int, weights: Weights) -> float:
    """Nothing when there are chips for every turn left, and most when the last one is at stake."""
    demand = turns / (in_hand + 0.5) / weights.chip_scarcity
    return weights.chip * demand * demand / (demand * demand + 1)


def _thrift(turns: float) -> float:
    """A factor on a chip's price, in games longer than the weights are tuned for.

    A chip that is stuck on the field misses every claim to come. At the usual price a bot would
    lose all eight within a hundred turns, and score nothing after that.
    """
    return min(1 + max(turns - _TUNED_TURNS, 0) / _TURNS_A_PRICE, _MOST_THRIFT)
