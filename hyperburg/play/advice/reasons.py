"""Choosing the few remarks that explain a verdict, with the largest cause first.

The remarks themselves are facts of the rules. The judge's estimates only decide which are told:

- A reason's weight is in points of lead. For a mistake, it is what the best move gains over the
  move played in that respect. Take it from a `FeatureChange.gain` or from `Judge.chip_value`,
  but not from both: a gain already counts the chips that are spent or come back. Weigh a
  remark that is a consequence, and no cause, as a share of the largest gain.
- A move gets its two heaviest reasons, leaving out any under a third of the heaviest weight.
- A mistake's cause must also account for more than a fifth of the loss.
- A weight of `inf` comes first, as the game's result does, and is no measure for the others.
"""

from collections import defaultdict
from dataclasses import replace
from math import inf
from typing import NamedTuple

from hyperburg.core.bots.judge import Judge
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.feature_changes import FeatureChange, MoveTrials
from hyperburg.play.advice.remarks import Remark, RemarkKind, remarks_on, threat_of

_MOST_REASONS_A_MOVE = 2
_LEAST_SHARE_OF_LOSS = 0.2
"""A cause that explains less of the loss is a trifle, and is not told."""
_LEAST_SHARE_OF_LARGEST = 1 / 3
"""A cause that weighs less than this share of the largest is told only if it is a threat."""
_CELLS_TRIED_FOR_A_THREAT = 3


class Reason(NamedTuple):
    """A remark on the move played or on the best move."""

    move: Move | None
    """The move that the remark is about. None is a pass."""
    remark: Remark
    weight: float
    """About how many points the remark accounts for. Negative if it lessens a loss."""


class Explainer:
    """Finds the reasons for verdicts on a game's next move. Valid until the game changes."""

    def __init__(self, game: TileGame, judge: Judge) -> None:
        self._game = game
        self._mover = game.current
        self._judge = judge
        self._trials = MoveTrials(game.position, judge)

    def describe(self, move: Move | None) -> list[Reason]:
        """Return one or two `Reason`s with the main things that a move does, the largest first.

        A move of None is a pass.
        """
        reasons = []
        outcome = self._outcome(move)
        if outcome and outcome.kind is not RemarkKind.LOSES:
            reasons.append(Reason(move, outcome, inf))
        if move is None:
            return [*reasons, Reason(move, Remark(RemarkKind.DISCARDS), inf)]
        told: list[Reason] = []
        for change in self._trials.changes(move):
            told += _share_weight(move, self._remarks_in_order(change), change.gain)
        gains = [
            reason for reason in told if reason.weight > 0 and reason.remark.helps(self._mover)
        ]
        if not gains and self._changes_no_points(move):
            told = [Reason(move, Remark(RemarkKind.CHANGES_NO_POINTS), 0.0)]
        elif not gains:
            told = [reason._replace(weight=abs(reason.weight)) for reason in told]
        return _heaviest_reasons(reasons + (gains or told))

    def compare(
        self, played: Move | None, best: Move | None, loss: float, with_replies: bool
    ) -> list[Reason]:
        """Return the `Reason`s why `best` beats `played` by `loss` points, the largest first.

        The list is empty if no single cause stands out. `with_replies` also looks for a threat by
        the next player, which is slow.
        """
        outcomes = {best: self._outcome(best), played: self._outcome(played)}
        reasons = []
        if _share_of_win(outcomes[best]) != _share_of_win(outcomes[played]):
            reasons = [Reason(move, remark, inf) for move, remark in outcomes.items() if remark]

        changes = {move: self._trials.changes(move) for move in (best, played)}
        causes = self._differences(best, changes[best], changes[played], sign=1)
        causes += self._differences(played, changes[played], changes[best], sign=-1)
        causes += self._chip_kept(best, changes[played])
        if with_replies and not outcomes[played]:
            causes += self._threat(played, best)
        if reasons:  # The win may turn on any change, whatever it does to the lead.
            causes = [cause._replace(weight=abs(cause.weight)) for cause in causes]
        reasons += [cause for cause in causes if cause.weight > _LEAST_SHARE_OF_LOSS * loss]
        reasons = _heaviest_reasons(reasons)
        return reasons + _merit_of_other_move(reasons, causes, best)

    def _outcome(self, move: Move | None) -> Remark | None:
        """Return the remark that the mover wins, ties or loses; None if the game would go on."""
        with mirror_of(self._game.position) as mirror:
            mirror.play(move)
            position = mirror.position
            is_full = position.rules.space.size and not position.field.has_room()
            if len(position.steps) < self._game.moves and not is_full:
                return None
            scores = list(position.projected())
        own = scores.pop(self._mover)
        if own == max(scores):
            return Remark(RemarkKind.SHARES_WIN, count=1 + scores.count(own))
        kind = RemarkKind.WINS if own > max(scores) else RemarkKind.LOSES
        return Remark(kind, points=own, count=max(scores))

    def _changes_no_points(self, move: Move) -> bool:
        """Return whether a move scores nothing, and leaves the final scoring as it was."""
        position = self._game.position
        joins, step = position.preview(move)
        return not (step.awards or step.chip or any(position.projected_change(joins)))

    def _differences(
        self,
        move: Move | None,
        changes: list[FeatureChange],
        other_changes: list[FeatureChange],
        sign: int,
    ) -> list[Reason]:
        """Return `Reason`s on each feature that this move treats differently from the other move.

        `sign` is 1 for the best move and -1 for the move played, so that a weight is positive where
        the best move does better.
        """
        reasons = []
        common = {remark for other in other_changes for remark in remarks_on(other)}
        for change in changes:
            counterparts = [other for other in other_changes if _are_counterparts(change, other)]
            remarks = [remark for remark in self._remarks_in_order(change) if remark not in common]
            weight = sign * (change.gain - sum(other.gain for other in counterparts))
            if sign < 0:
                reasons += [Reason(move, remark, weight) for remark in remarks[:1]]
            elif remarks and (remarks[0].helps(self._mover) or change.award):
                # Harm that the best move does, even if less, is no reason to prefer it.
                reasons += _share_weight(move, remarks, weight)
        return reasons

    def _remarks_in_order(self, change: FeatureChange) -> list[Remark]:
        """Return the remarks on a changed feature, with good news first only if the mover gains."""
        remarks = remarks_on(change)
        if change.is_claim or change.award:
            return remarks
        return sorted(remarks, key=lambda remark: remark.helps(self._mover) != (change.gain > 0))

    def _chip_kept(self, best: Move | None, played_changes: list[FeatureChange]) -> list[Reason]:
        """Return a list with the `Reason` that the best move saves a chip for later.

        The list is empty unless the move played claims a feature, and the best move lays its tile
        with no claim.
        """
        if best is None or best.chip:
            return []
        with mirror_of(self._game.position) as mirror:
            mirror.play(best)
            remark = Remark(RemarkKind.KEEPS_CHIP, count=mirror.position.chips[self._mover])
        return [Reason(best, remark, -change.gain) for change in played_changes if change.is_claim]

    def _threat(self, played: Move | None, best: Move | None) -> list[Reason]:
        """Return a warning of what the next player could do after `played`, but not after `best`.

        The list has one reason or none. It is about the likeliest reply on the cell where the
        replies gain most by the mistake.
        """
        replies = self._judge.replies_by_tile(played)
        other_replies = self._judge.replies_by_tile(best)

        def extra_gain(tile: Tile) -> float:
            other_gain = other_replies[tile].gain if tile in other_replies else 0.0
            return replies[tile].odds * (replies[tile].gain - other_gain)

        tiles_by_cell: defaultdict[Cell, list[Tile]] = defaultdict(list)
        for tile in replies:
            if extra_gain(tile) > 0:
                tiles_by_cell[replies[tile].move.at].append(tile)
        weight = sum(map(extra_gain, replies))
        groups = sorted(tiles_by_cell.values(), key=lambda tiles: -sum(map(extra_gain, tiles)))
        for tiles in groups[:_CELLS_TRIED_FOR_A_THREAT]:
            tile = max(tiles, key=extra_gain)
            threat = self._worst_threat(played, replies[tile].move)
            other_reply = other_replies.get(tile)
            other_threat = self._worst_threat(best, other_reply.move) if other_reply else None
            if threat and not (other_threat and _is_as_bad(other_threat, threat)):
                return [Reason(played, threat, weight)]
        return []

    def _worst_threat(self, move: Move | None, reply: Move) -> Remark | None:
        """Return a warning of the worst that a reply would do to the mover, or None if nothing."""
        rival = (self._mover + 1) % self._game.position.players
        changes = self._trials.changes_by_reply(move, reply)
        worst = min(changes, key=lambda change: change.gain, default=None)
        return threat_of(worst, rival, reply) if worst and worst.gain < 0 else None


def _share_weight(move: Move | None, remarks: list[Remark], weight: float) -> list[Reason]:
    """Turn the remarks on one feature into one or two reasons, which share `weight` points.

    The second is a remark on the feature's prospects. A city that grows by one point may be
    worth far more for being nearly finished.
    """
    if not remarks:
        return []
    first, *others = remarks
    prospect = next(filter(_is_good_prospect, others), None)
    if prospect and first.kind is RemarkKind.GROWS:
        growth = min(first.points - first.count, weight)
        return [Reason(move, first, growth), Reason(move, prospect, weight - growth)]
    if prospect and first.kind is RemarkKind.CLAIMS:
        return [Reason(move, first, weight), Reason(move, prospect, weight / 2)]
    return [Reason(move, first, weight)]


def _is_good_prospect(remark: Remark) -> bool:
    """Return whether a remark shows that a feature is likely to pay more than it is worth now."""
    if remark.kind is RemarkKind.LEAVES_GAPS:
        return remark.count == 1
    return remark.kind in (RemarkKind.MAKES_EASIER, RemarkKind.REACHES_CITIES)


def _heaviest_reasons(reasons: list[Reason]) -> list[Reason]:
    """Return the few reasons for each move that account for the most points, the largest first."""
    reasons = sorted(reasons, key=lambda reason: -reason.weight)
    heaviest = next((reason.weight for reason in reasons if reason.weight < inf), 0.0)
    kept: list[Reason] = []
    for reason in reasons:
        remarks = [other.remark for other in kept if other.move == reason.move]
        # A sentence after "Next, Bo could..." would seem to be about Bo.
        is_full = len(remarks) == _MOST_REASONS_A_MOVE or any(remark.reply for remark in remarks)
        matters = reason.remark.reply or reason.weight >= _LEAST_SHARE_OF_LARGEST * heaviest
        if matters and not is_full and reason.remark not in remarks:
            kept.append(reason)
    return kept


def _merit_of_other_move(
    reasons: list[Reason], causes: list[Reason], best: Move | None
) -> list[Reason]:
    """Return the main merit of one of two compared moves, if `reasons` tell only of the other.

    The list has one of `causes`, or none.
    """
    moves_told = {reason.move for reason in reasons}
    if len(moves_told) != 1:
        return []
    if best in moves_told:
        # What the move played does well explains why it lost less than the best move gains.
        least = _LEAST_SHARE_OF_LARGEST * reasons[0].weight
        merits = [cause for cause in causes if cause.move != best and -cause.weight > least]
    else:
        merits = [cause for cause in causes if cause.move == best and cause.weight > 0]
    return sorted(merits, key=lambda merit: -abs(merit.weight))[:1]


def _share_of_win(outcome: Remark | None) -> float | None:
    """Return the mover's share of the win, or None if the game goes on."""
    if outcome is None:
        return None
    if outcome.kind is RemarkKind.SHARES_WIN:
        return 1 / outcome.count
    return float(outcome.kind is RemarkKind.WINS)


def _are_counterparts(change: FeatureChange, other: FeatureChange) -> bool:
    """Return whether two moves' changes concern one held feature, or are both claims."""
    return (change.is_claim and other.is_claim) or bool(change.chips_before & other.chips_before)


def _is_as_bad(threat: Remark, other: Remark) -> bool:
    """Return whether a threat says the same as another, with numbers that are no smaller."""
    is_alike = replace(threat, points=other.points, count=other.count) == other
    return is_alike and threat.points >= other.points and threat.count >= other.count
