"""What a chip in hand is worth to a player."""

from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.position import Position

_TUNED_TURNS = 30  # The weights are for games of up to so many turns each.
_TURNS_A_PRICE = 3
_THRIFT_WITH_SPARES = 2


def chip_price(in_hand: int, turns: int, weights: Weights) -> float:
    """Nothing when there are chips for every turn left, and most when the last one is at stake."""
    demand = turns / (in_hand + 0.5) / weights.chip_scarcity
    return weights.chip * demand * demand / (demand * demand + 1)


def thrift(position: Position, moves_left: int, player: int, weights: Weights) -> float:
    """A factor on that price, in games longer than the weights are tuned for.

    A chip that is blocked for good misses every claim to come. At the usual price a bot would lose
    them all within a hundred turns, and at a safe price it would hold nothing. So it ventures its
    spare chips cheaply, and guards a reserve, which shrinks as the game goes on.
    """
    in_hand = position.chips[player]
    played = len(position.steps)
    turns_over = max(moves_left / position.players - _TUNED_TURNS, 0)
    factor = 1 + turns_over / (_TURNS_A_PRICE * max(in_hand, 1))
    spare = weights.spare * (1 + 2 * played / (played + moves_left))
    # Others' chips count as spare, or it would do nothing but block them.
    guarded = player == position.current and in_hand <= position.rules.chips * (1 - spare)
    return min(factor, weights.reserve_factor if guarded else _THRIFT_WITH_SPARES)
