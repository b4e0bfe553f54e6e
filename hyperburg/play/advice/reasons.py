"""Why one move is better than another: what each does that the other does not, by the rules."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.core.bots.judge import Foresight, Replies, Verdict
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.engine.feature import Join
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.play.advice.effect import FREE_VERBS, Bearing, Effect, Verb
from hyperburg.play.advice.effects import Effects
from hyperburg.play.advice.holdings import gaps_after

_ALWAYS_TOLD = 3
"""So many points at once are the reason given, whatever else a move does."""
_MOST_GAPS_WEIGHED = 4
_MOST_ACTS = 2
_PLAINLY_LIKELIER = 0.02
_NOTABLE_THREAT = 0.1
"""Points, on the mean over the next player's draws."""
_OWN = 0.1
"""So that building on one's own feature is told, even where it pays nothing yet."""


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
    """One thing to tell of a move."""

    effect: Effect
    hardest: float | None = None
    """The odds that a tile fits the feature's hardest gap, if it has only a few."""
    claimed: bool = False
    """Whether the move's own chip is on the feature."""

    @property
    def gist(self) -> object:
        """Equal for two acts that differ only in the gaps that they leave."""
        return replace(self.effect, gaps=0, odds=None), self.claimed


class Reason(NamedTuple):
    """The best move beside the move played, without what both do."""

    best: tuple[Act, ...]
    """What only the best move does for the mover, the finest first."""
    played: Act | None = None
    """The finest thing that only the move played does."""
    harm: Act | None = None
    """The worst thing that only it does."""
    edge: Edge | None = None
    """None if the move played is the best."""
    shared: bool = False
    """Whether the best move also does something for the mover that the move played does."""
    eased: tuple[Act, Act] | None = None
    """One act of both moves, the best move's first, which leaves its feature easier to finish."""
    threat: Act | None = None
    """What the next player is likelier to do after the move played."""


def reason_for(
    position: Position, played: Move | None, verdict: Verdict, replies: Callable[[Move], Replies]
) -> Reason:
    """Why a verdict is as it is, given the position before the move. None is a pass."""
    assert verdict.best
    effects = Effects(position)
    you = position.current
    best = _acts(position, effects, verdict.best)
    own = _acts(position, effects, played)
    if played == verdict.best:
        return Reason(_finest(best, you)[:_MOST_ACTS])
    edge = _edge(position, effects, played, verdict)
    only_best = _without(best, own)
    only_own = _without(own, best)
    harms = [act for act in only_own if act.effect.worth < 0]
    if edge is Edge.POINTS:
        harms = [act for act in harms if act.effect.verb is not Verb.NARROWS]
    twins = ((a, b) for a in _finest(best, you) for b in own if a.gist == b.gist)
    eased = next((pair for pair in twins if _is_easier(*pair)), None)
    guards = edge is Edge.NEXT_DRAW
    return Reason(
        _finest(only_best, you)[:_MOST_ACTS],
        next(iter(_finest(only_own, you)), None),
        min(harms, key=lambda act: act.effect.worth, default=None),
        edge,
        len(_finest(only_own, you)) < len(_finest(own, you)),
        eased if edge in (Edge.PROSPECTS, Edge.OWN_DRAWS) else None,
        _threat(position, played, verdict.best, replies) if played and guards else None,
    )


def _edge(position: Position, effects: Effects, played: Move | None, verdict: Verdict) -> Edge:
    points = _lead(position, effects, verdict.best) - _lead(position, effects, played)
    if points >= min(max(verdict.loss / 2, 1), _ALWAYS_TOLD):
        return Edge.POINTS
    if verdict.foresight:
        return Edge.OWN_DRAWS if verdict.foresight is Foresight.PREPARES else Edge.NEXT_DRAW
    if _chips_gained(position, verdict.best) > _chips_gained(position, played):
        return Edge.CHIP
    return Edge.PROSPECTS


def _without(acts: list[Act], others: list[Act]) -> list[Act]:
    left = Counter(act.gist for act in others)
    kept = []
    for act in acts:
        left[act.gist] -= 1
        if left[act.gist] < 0:
            kept.append(act)
    return kept


def _is_easier(act: Act, other: Act) -> bool:
    if act.effect.gaps != other.effect.gaps:
        return act.effect.gaps < other.effect.gaps and act.hardest != 0
    return (act.hardest or 0) > (other.hardest or 0) + _PLAINLY_LIKELIER


def _threat(
    position: Position, played: Move, best: Move, replies: Callable[[Move], Replies]
) -> Act | None:
    """The act of the next player's replies that the best move does most to prevent."""
    weights: defaultdict[object, float] = defaultdict(float)
    acts: dict[object, Act] = {}
    for move, sign in ((played, 1), (best, -1)):
        likely = replies(move)
        with mirror_of(position) as mirror:
            mirror.play(move)
            after = mirror.position
            effects = Effects(mirror.position, counts_gaps=False)
            for odds, reply in likely:
                for act in _finest(_acts(after, effects, reply), after.current)[:1]:
                    acts.setdefault(act.gist, act)
                    weights[act.gist] += sign * odds * act.effect.worth
    worst = max(weights, key=weights.__getitem__, default=None)
    return acts[worst] if worst and weights[worst] >= _NOTABLE_THREAT else None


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


def _finest(acts: list[Act], you: int) -> tuple[Act, ...]:
    """The acts that do something for the mover, those that do most first."""

    def merit(act: Act) -> float:
        effect = act.effect
        invades = effect.verb is Verb.MEETS and you in effect.holders
        return effect.worth + invades + _OWN * (effect.bearing is Bearing.HELPS_YOU)

    return tuple(sorted((act for act in acts if merit(act) > 0), key=merit, reverse=True))


def _lead(position: Position, effects: Effects, move: Move | None) -> float:
    """What a move does to the mover's points, less its mean effect on the others'."""
    return lead_of(effects.change(move), position.current) if move else 0.0


def _chips_gained(position: Position, move: Move | None) -> int:
    if move is None:
        return 0
    step = position.preview(move)[1]
    returned = (chip for award in step.awards for chip in award.chips)
    return sum(chip.player == position.current for chip in returned) - bool(step.chip)
