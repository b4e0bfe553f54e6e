"""Why one move is better than another: what each does that the other does not, by the rules."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.advice.effect import FREE_VERBS, Effect, Verb
from hyperburg.advice.effects import Effects
from hyperburg.advice.holdings import gaps_after
from hyperburg.bots.judge import Foresight, Verdict
from hyperburg.engine.feature import Join
from hyperburg.engine.move import Move
from hyperburg.engine.position import Position
from hyperburg.engine.scoring import lead_of

_ALWAYS_TOLD = 3
"""So many points at once are the reason given, whatever else a move does."""
_MOST_GAPS_WEIGHED = 4


class Edge(Enum):
    """Where most of a better move's advantage lies."""

    POINTS = auto()
    """In the lead, were the game to end with the move."""
    CHIP = auto()
    """In a chip that it leaves in hand."""
    PROSPECTS = auto()
    """In what the features may yet become."""
    OWN_DRAWS = auto()
    """In what the player's later tiles can gain."""
    NEXT_DRAW = auto()
    """In what the next player's tile cannot."""


class Act(NamedTuple):
    """The one thing to tell of a move."""

    effect: Effect
    hardest: float | None = None
    """The odds that a tile fits the feature's hardest gap, if it has only a few."""
    claimed: bool = False
    """Whether the move's own chip is on the feature."""


class Reason(NamedTuple):
    """The best move beside the move played. Either may do nothing worth telling."""

    best: Act | None
    played: Act | None
    edge: Edge | None
    """None if the move played is the best."""
    points: float
    """What the best move adds to the lead at once, beyond what any other move played does."""


def reason_for(position: Position, played: Move | None, verdict: Verdict) -> Reason:
    """Why a verdict is as it is, given the position before the move. None is a pass."""
    effects, you = Effects(position), position.current
    best, own = _acts(position, effects, verdict.best), _acts(position, effects, played)
    points = _lead(position, effects, verdict.best)
    if played == verdict.best:
        return Reason(_finest(best, you), None, None, points)
    points -= _lead(position, effects, played)
    if points >= min(max(verdict.loss / 2, 1), _ALWAYS_TOLD):
        edge = Edge.POINTS
    elif verdict.foresight:
        edge = Edge.OWN_DRAWS if verdict.foresight is Foresight.PREPARES else Edge.NEXT_DRAW
    elif _chips_gained(position, verdict.best) > _chips_gained(position, played):
        edge = Edge.CHIP
    else:
        edge = Edge.PROSPECTS
    only_best = list(Counter(best) - Counter(own))
    only_own = list(Counter(own) - Counter(best))
    harms = [act for act in only_own if act.effect.worth < 0]
    worst = min(harms, key=lambda act: act.effect.worth, default=None)
    return Reason(
        _finest(only_best, you) or _finest(best, you),
        worst or _finest(only_own, you) or _finest(own, you),
        edge,
        points,
    )


def _acts(position: Position, effects: Effects, move: Move | None) -> list[Act]:
    """What a move does. A claim that it only offers is no part of that."""
    acts = []
    for effect, on in effects.told(move) if move else ():
        hardest = None
        if move and isinstance(on, Join) and 0 < effect.gaps <= _MOST_GAPS_WEIGHED:
            hardest = gaps_after(position, move, on)[0].odds
        if effect.verb not in FREE_VERBS:
            claimed = bool(move and move.at in (chip.cell for chip in on.chips))
            acts.append(Act(effect, hardest, claimed))
    return acts


def _finest(acts: list[Act], you: int) -> Act | None:
    """The act that does most for the mover."""

    def merit(act: Act) -> float:
        invades = act.effect.verb is Verb.MEETS and you in act.effect.holders
        return act.effect.worth + invades

    return max(acts, key=merit, default=None)


def _lead(position: Position, effects: Effects, move: Move | None) -> float:
    """What a move does to the mover's points, less its mean effect on the others'."""
    return lead_of(effects.change(move), position.current) if move else 0.0


def _chips_gained(position: Position, move: Move | None) -> int:
    if move is None:
        return 0
    step = position.preview(move)[1]
    returned = (chip for award in step.awards for chip in award.chips)
    return sum(chip.player == position.current for chip in returned) - bool(step.chip)
