"""What a try comes to, as data: all that is needed to say why it meets a goal or misses it."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from hyperburg.core.engine.feature import Extent, Feature
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.tile import face_letters
from hyperburg.play.advice.holdings import Gap, facts_of
from hyperburg.play.puzzles.goals import RIVAL, YOU, PuzzleGoal, chips_with, farmed, trying


class Struggle(NamedTuple):
    """The goal's target, after the try."""

    extent: Extent
    yours: int
    rivals: int
    """The chips of each."""
    joined: bool
    """Whether the tile is part of it."""
    gaps: tuple[Gap, ...]
    """The hardest to fill first."""
    changed: tuple[Gap, ...]
    """Those of them that the tile has opened, or lies beside."""


class TryOutcome(NamedTuple):
    """What one move does toward a goal."""

    move: Move
    reached: int
    met: bool
    awards: tuple[Award, ...]
    """What it scores at once, for anyone."""
    unclaimed: tuple[Extent, ...]
    """What it completes that a chip could have scored."""
    still_open: tuple[Extent, ...]
    """Your features that it adds to, and leaves unfinished."""
    ripe: tuple[Extent, ...]
    """Your features that it completes, and that wait for a recall."""
    meadows: tuple[Award, ...]
    totals: tuple[int, ...]
    """After the final scoring."""
    gains: tuple[tuple[Extent, tuple[int, ...]], ...]
    """Each feature by which it has changed those, with the change for each player."""
    struggle: Struggle | None


def try_move(position: Position, goal: PuzzleGoal, move: Move) -> TryOutcome:
    """Try a move, and leave the position as it was."""
    joins, step = position.preview(move)
    paying = ((j, [each for each in step.awards if each.chips[0] in j.chips]) for j in joins)
    changes = [(j.extent, tuple(position.projected_change([j], paid))) for j, paid in paying]
    yours = [j for j in joins if j.kind.complete and any(c.player == YOU for c in j.chips)]
    free = [j for j in joins if j.takes_chip and j.complete and j.kind.scores_itself]
    unclaimed = tuple(j.extent for j in free if j.points(True) and position.chips[YOU])
    still_open = tuple(j.extent for j in yours if j.open)
    ripe = tuple(j.extent for j in yours if j.complete and not j.kind.scores_itself)
    with trying(position, move):
        reached = goal.reached(position)
        return TryOutcome(
            move,
            reached,
            reached >= goal.least,
            step.awards,
            unclaimed,
            still_open,
            ripe,
            tuple(farmed(position)),
            position.projected(),
            tuple((extent, change) for extent, change in changes if any(change)),
            _struggle(position, goal, move),
        )


def _struggle(after: Position, goal: PuzzleGoal, move: Move) -> Struggle | None:
    if not goal.target:
        return None
    feature = after.features.under(goal.target)
    owners = [chip.player for chip in chips_with(after, goal.target)]
    gaps = facts_of(after, feature).gaps
    beside = {cell for cell, _ in after.rules.space.sides(move.at)}
    changed = tuple(gap for gap in gaps if gap.cell in beside)
    joined = any(cell == move.at for cell, _ in feature.pieces)
    return Struggle(feature.extent, owners.count(YOU), owners.count(RIVAL), joined, gaps, changed)


def features_used(position: Position, move: Move) -> list[Feature]:
    """The features on the field that a move changes, if they hold a chip afterwards."""
    joins = position.preview(move)[0]
    return [part for join in joins if join.chips for part in join.parts]


def lacking(rules: RuleSet, faces: tuple[str, ...]) -> tuple[str, ...] | None:
    """The fewest of a gap's terrains that no tile has together, in whatever order.

    It is None if tiles have them all. Then only their order can keep a tile out.
    """
    terrains = rules.design.face_terrains
    kinds = {
        tuple(sorted(terrains[face] for face in face_letters(tile))) for tile in rules.tiles.odds
    }
    tiles = list(map(Counter, kinds))
    some = (each for n in range(1, len(faces) + 1) for each in combinations(sorted(faces), n))
    return next((each for each in some if not any(Counter(each) <= tile for tile in tiles)), None)
