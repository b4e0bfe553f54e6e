"""What a try at a puzzle does, as data, and the verdict on it. `text.puzzles` has the words."""

from collections import Counter
from enum import Enum, auto
from functools import cache
from itertools import combinations
from typing import NamedTuple

from hyperburg.core.engine.feature import Extent, Feature
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.tile import face_letters
from hyperburg.play.advice.holdings import Gap, facts_of
from hyperburg.play.puzzles.goals import (
    RIVAL,
    YOU,
    Aim,
    PuzzleGoal,
    chips_on_feature_of,
    temporarily_playing,
)


class Verdict(Enum):
    """Whether a try meets the goal, and if not, why."""

    SOLVED = auto()
    DISCARDED = auto()
    NOTHING = auto()
    """It gives none of the points or features that are asked for."""
    TOO_LITTLE = auto()
    NO_RECALL = auto()
    NOT_JOINED = auto()
    NO_CHIP_JOINED = auto()
    ONLY_SHARED = auto()
    OUTNUMBERED = auto()
    FINISHED_FOR_RIVAL = auto()
    GAPS_UNCHANGED = auto()
    GAP_STILL_FITS = auto()
    TIED = auto()
    BEHIND = auto()


class TargetOutcome(NamedTuple):
    """The feature that the goal is about, after the try."""

    extent: Extent
    your_chips: int
    rivals_chips: int
    joined: bool
    """Whether the tile is part of the feature."""
    gaps: tuple[Gap, ...]
    """The hardest to fill first."""
    changed_gaps: tuple[Gap, ...]
    """The gaps that the tile has opened, or lies beside."""


class TryOutcome(NamedTuple):
    """What one move does toward a goal."""

    move: Move
    reached: int
    """The count that the goal is about, such as the points scored."""
    awards: tuple[Award, ...]
    """What the move scores at once, for anyone."""
    unclaimed: tuple[Extent, ...]
    """The features that the move completes with no chip, though one could have scored."""
    still_open: tuple[Extent, ...]
    """Your features that the move adds to, and leaves unfinished."""
    awaiting_recall: tuple[Extent, ...]
    """Your features that the move completes, and that pay only when their chip is recalled."""
    totals: tuple[int, ...]
    """Each player's points if the game ended after the move."""
    gains: tuple[tuple[Extent, tuple[int, ...]], ...]
    """Each feature by which the move changes `totals`, with the change for each player."""
    target: TargetOutcome | None


def try_move(position: Position, goal: PuzzleGoal, move: Move) -> TryOutcome:
    """Return a move's `TryOutcome`: what it would score, finish and change for a puzzle's goal.

    The position is left as it was.
    """
    joins, step = position.preview(move)
    gains = []
    for join in joins:
        awards = [award for award in step.awards if award.chips[0] in join.chips]
        if any(change := position.projected_change([join], awards)):
            gains.append((join.extent, tuple(change)))
    unclaimed = tuple(
        join.extent
        for join in joins
        if join.takes_chip and join.complete and join.kind.scores_itself
        if join.points(True) and position.chips[YOU]
    )
    yours = [
        join
        for join in joins
        if join.kind.complete and any(chip.player == YOU for chip in join.chips)
    ]
    still_open = tuple(join.extent for join in yours if join.open)
    awaiting_recall = tuple(
        join.extent for join in yours if join.complete and not join.kind.scores_itself
    )
    with temporarily_playing(position, move):
        return TryOutcome(
            move,
            goal.reached(position),
            step.awards,
            unclaimed,
            still_open,
            awaiting_recall,
            position.projected(),
            tuple(gains),
            _target_outcome(position, goal, move),
        )


def verdict_on(goal: PuzzleGoal, outcome: TryOutcome | None) -> Verdict:
    """Return the `Verdict` on a try: SOLVED, or why not. No outcome means a discarded tile."""
    if outcome is None:
        return Verdict.DISCARDED
    if outcome.reached >= goal.least:
        return Verdict.SOLVED
    if outcome.target:
        return _verdict_on_target(goal.aim, outcome.target)
    if goal.aim is Aim.WIN:
        return Verdict.BEHIND if outcome.reached else Verdict.TIED
    if goal.aim is Aim.RECALL:
        return Verdict.TOO_LITTLE if outcome.awards else Verdict.NO_RECALL
    return Verdict.TOO_LITTLE if outcome.reached else Verdict.NOTHING


def features_used(position: Position, move: Move) -> list[Feature]:
    """Return the features on the board that a move changes, if they hold a chip afterwards."""
    joins, _ = position.preview(move)
    return [part for join in joins if join.chips for part in join.parts]


@cache
def impossible_sides(rules: RuleSet, sides: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return the smallest subset of a gap's side terrains that no tile has together.

    Returns None if some tile has them all. Then only their order can keep a tile out.
    """
    terrains = rules.design.face_terrains
    distinct = {
        tuple(sorted(terrains[face] for face in face_letters(tile))) for tile in rules.tiles.odds
    }
    tiles = list(map(Counter, distinct))
    for count in range(1, len(sides) + 1):
        for some in combinations(sorted(sides), count):
            if not any(Counter(some) <= tile for tile in tiles):
                return some
    return None


def _target_outcome(after: Position, goal: PuzzleGoal, move: Move) -> TargetOutcome | None:
    """Return the chips and gaps of the goal's feature after a move, or None without a target."""
    if not goal.target:
        return None
    feature = after.features.under(goal.target)
    owners = [chip.player for chip in chips_on_feature_of(after, goal.target)]
    gaps = facts_of(after, feature).gaps
    beside = {cell for cell, _ in after.rules.space.sides(move.at)}
    return TargetOutcome(
        feature.extent,
        owners.count(YOU),
        owners.count(RIVAL),
        any(cell == move.at for cell, _ in feature.pieces),
        gaps,
        tuple(gap for gap in gaps if gap.cell in beside),
    )


def _verdict_on_target(aim: Aim, target: TargetOutcome) -> Verdict:
    """Return the `Verdict` that says why a try failed to block, share or steal the target."""
    if aim is Aim.BLOCK:
        if not target.gaps:
            return Verdict.FINISHED_FOR_RIVAL
        return Verdict.GAP_STILL_FITS if target.changed_gaps else Verdict.GAPS_UNCHANGED
    if not target.joined:
        return Verdict.NOT_JOINED
    if not target.your_chips:
        finished = target.extent.kind.complete and not target.gaps
        return Verdict.FINISHED_FOR_RIVAL if finished else Verdict.NO_CHIP_JOINED
    tied = target.your_chips == target.rivals_chips
    return Verdict.ONLY_SHARED if tied else Verdict.OUTNUMBERED
