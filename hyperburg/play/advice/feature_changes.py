"""What a move does to each held feature, found by playing the move on a copy of the position."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from hyperburg.core.bots.judge import Judge
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position, Step
from hyperburg.core.engine.scoring import Award, lead_of
from hyperburg.core.engine.space import Cell

_MOST_PIECES_WALKED = 200
"""A larger feature's gaps and cities are not looked at, so that long games stay quick."""


class FeatureSnapshot(NamedTuple):
    """One feature at one moment. A field that is None does not apply, or was not looked at."""

    kind: FeatureKind
    size: int
    """The number of tiles. For a monastery, that is its own tile and each tile laid around it."""
    chips: tuple[Chip, ...]
    holders: tuple[int, ...]
    """The players whom the feature would pay."""
    points: int
    """What the feature would pay if the game ended now."""
    finished_points: int | None
    """What the feature pays as a finished one, if it is finished."""
    gap_odds: tuple[float, ...] | None
    """For each gap, the share of tiles that fit it, the smallest first."""
    cities: int | None
    """How many cities a meadow touches, finished or not."""
    invaders: frozenset[int] | None
    """The other players who would be paid for the feature after one tile that merges it."""
    value: float
    """The judge's estimate of what the feature adds to the lead of the player being coached."""

    @property
    def is_blocked(self) -> bool:
        """Whether the feature is known to have a gap that no tile fits."""
        return 0 in (self.gap_odds or ())


class FeatureChange(NamedTuple):
    """One held feature before and after a move. It may be the same in both."""

    chip: Chip
    """A chip that stands on the feature, or stood there until the move scored it."""
    before: tuple[FeatureSnapshot, ...]
    """The held features that it is made of, the most valuable first. Empty for a new claim."""
    after: FeatureSnapshot
    award: Award | None
    """What the move scored for the feature."""
    gain: float
    """The judge's estimate of what the change adds to the lead of the player being coached."""

    @property
    def is_claim(self) -> bool:
        """Whether the feature was free until the move put a chip on it."""
        return not self.before

    @property
    def holders_before(self) -> tuple[int, ...]:
        """The players who held the feature, or its most valuable part, before the move."""
        return self.before[0].holders if self.before else ()

    @property
    def chips_before(self) -> set[Chip]:
        """The set of the `Chip`s that stood on the feature's parts before the move."""
        return {chip for part in self.before for chip in part.chips}


class MoveTrials:
    """Tries out moves of the player to move in one position, which is left unchanged."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self._position = position
        self._judge = judge
        self._start = self._snapshots(position, position.held())

    def changes(self, move: Move | None) -> list[FeatureChange]:
        """Return a `FeatureChange` for each feature that is held, or that a move claims.

        The features that the move leaves as they were are included. A move of None is a pass.
        """
        with mirror_of(self._position) as mirror:
            mirror.play(move)
            return self._changes_since(self._start.values(), mirror.position)

    def changes_by_reply(self, move: Move | None, reply: Move) -> list[FeatureChange]:
        """Try a move and then a reply, and return what the reply alone does to the features.

        The list has a `FeatureChange` for each feature that is held after the move, or that the
        reply claims.
        """
        with mirror_of(self._position) as mirror:
            mirror.play(move)
            before = self._snapshots(mirror.position, mirror.position.held())
            mirror.play(reply)
            return self._changes_since(before.values(), mirror.position)

    def _changes_since(
        self, before: Iterable[FeatureSnapshot], position: Position
    ) -> list[FeatureChange]:
        """Return a `FeatureChange` for each feature that the last move found held, or claimed.

        `before` has the snapshots of the held features from before that move of the position.
        """
        step = position.steps[-1]
        under = position.features.under
        parts: defaultdict[Feature, list[FeatureSnapshot]] = defaultdict(list)
        for snapshot in sorted(before, key=lambda snapshot: -snapshot.points):
            parts[under(snapshot.chips[0])].append(snapshot)
        if step.chip:
            parts[under(step.chip)] = []
        awards = {under(award.chips[0]): award for award in step.awards}

        changes = []
        for feature, after in self._snapshots(position, list(parts)).items():
            own_parts = tuple(parts[feature])
            chip = own_parts[0].chips[0] if own_parts else step.chip
            assert chip
            award = awards.get(feature)
            gain = after.value - sum(part.value for part in own_parts)
            gain += self._value_of_scoring(award, step, claimed=not own_parts)
            changes.append(FeatureChange(chip, own_parts, after, award, gain))
        return changes

    def _value_of_scoring(self, award: Award | None, step: Step, claimed: bool) -> float:
        """Return what the points paid and the chips spent or returned add to the mover's lead."""
        value = -self._judge.chip_value(step.chip.player) if claimed and step.chip else 0.0
        if award:
            players = range(self._position.players)
            paid = [award.score.points * (player in award.score.players) for player in players]
            value += lead_of(paid, self._position.current)
            value += sum(self._judge.chip_value(chip.player) for chip in award.chips)
        return value

    def _snapshots(
        self, position: Position, features: list[Feature]
    ) -> dict[Feature, FeatureSnapshot]:
        """Return a `FeatureSnapshot` of each of some features as it is now, keyed by feature."""
        small = [feature for feature in features if len(feature.pieces) <= _MOST_PIECES_WALKED]
        gaps = {feature: position.gaps.of(feature) for feature in small}
        # One merge that was not looked at would make the list of invaders wrong.
        unseen_kinds = {feature.kind for feature in features if feature not in gaps}
        invaders = _find_invaders(position, gaps)
        values = self._judge.feature_values(position, features)
        return {
            feature: FeatureSnapshot(
                kind=feature.kind,
                size=feature.size,
                chips=feature.chips,
                holders=position.holders(feature.chips),
                points=feature.points(False),
                finished_points=feature.points(True) if feature.complete else None,
                gap_odds=_gap_odds(position, feature, gaps[feature]) if feature in gaps else None,
                cities=_count_cities(position, feature) if feature in gaps else None,
                invaders=None if feature.kind in unseen_kinds else frozenset(invaders[feature]),
                value=value,
            )
            for feature, value in zip(features, values, strict=True)
        }


def _gap_odds(position: Position, feature: Feature, gaps: list[Cell]) -> tuple[float, ...] | None:
    """Return the share of tiles that fit each of a feature's empty cells, the lowest first.

    Return None for a kind of feature that is never finished.
    """
    rules = position.rules
    if not (feature.kind.complete and rules.tiles.can_close(feature.kind)):
        return None
    needs = position.field.needs
    return tuple(sorted(rules.matching.odds_of(needs.get(gap, 0)) for gap in gaps))


def _count_cities(position: Position, feature: Feature) -> int | None:
    """Return how many cities a meadow touches, or None for any other feature."""
    return len(position.features.beside(feature.pieces)) if feature.kind.counts_borders else None


def _find_invaders(
    position: Position, gaps: Mapping[Feature, list[Cell]]
) -> defaultdict[Feature, set[int]]:
    """Return, for each feature, the other players whom one more tile could make its holders."""
    invaders: defaultdict[Feature, set[int]] = defaultdict(set)
    if not position.rules.majorities:
        return invaders
    ending_on: defaultdict[Cell, list[Feature]] = defaultdict(list)
    for feature, cells in gaps.items():
        if feature.chips and not feature.kind.grows_by_neighbors:
            for cell in cells:
                ending_on[cell].append(feature)
    for cell, features in ending_on.items():
        if any(_are_rivals(position, *pair) for pair in combinations(features, 2)):
            for parts, holders in _merges_on(position, cell):
                for part in parts:
                    invaders[part] |= set(holders) - set(position.holders(part.chips))
    return invaders


def _are_rivals(position: Position, one: Feature, other: Feature) -> bool:
    """Return whether two features are of one kind and have different holders."""
    return one.kind is other.kind and position.holders(one.chips) != position.holders(other.chips)


def _merges_on(position: Position, cell: Cell) -> set[tuple[tuple[Feature, ...], tuple[int, ...]]]:
    """Return each way that a tile on an empty cell joins features, with the holders afterwards."""
    rules = position.rules
    need = position.field.needs[cell]
    return {
        (tuple(join.parts), position.holders(join.chips))
        for drawn in rules.tiles.odds
        for tile in rules.matching.fitting(drawn, need)
        for join in position.joins(tile, cell)
        if len(join.parts) > 1
    }
