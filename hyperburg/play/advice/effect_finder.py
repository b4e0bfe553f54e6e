"""Working out what a move would do. The rules are asked, as playing the move would ask them."""

from collections.abc import Iterator
from functools import cache

from hyperburg.core.engine.feature import Feature, Join
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position, Step
from hyperburg.core.engine.scoring import Award, lead_of
from hyperburg.core.engine.space import Cell
from hyperburg.play.advice.effect_types import FREE_VERBS, HARD_ODDS, Bearing, Effect, Verb
from hyperburg.play.advice.holdings import could_merge_after, gaps_opened, needs_after
from hyperburg.play.advice.recalls import stake_in
from hyperburg.play.advice.useful_cells import is_a_block, new_chip

# These order effects, and are no part of any score.
_CHIP_BACK = 1.5
_CLAIM_A_POINT = 0.2
_MEETING = 0.5
_GIFT_A_POINT = 0.15
_HINDRANCES = {Verb.BLOCKS: 1.5, Verb.NEARLY_BLOCKS: 0.5, Verb.NARROWS: 0.2}

_NARROWED = 0.85
"""One's own gap is narrowed when it keeps less than this part of the tiles that fitted it."""
_NOTABLE_POINTS = 4
"""Less is no gift to speak of, and not plainly worth a chip that stays on the field."""

FeatureEffect = tuple[Effect, Join | Feature]
"""An effect, with what it happens to."""


class EffectFinder:
    """Finds the effects of moves in one position, for as long as that position is unchanged."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._you = position.current
        self._odds_of = position.rules.matching.odds_of
        self._held_on = cache(position.gaps.held_on)
        self._gaps_of = cache(lambda feature: frozenset(position.gaps.ends(feature)))
        self._finishable = cache(self._can_be_finished)

    def in_full(self, move: Move) -> list[Effect]:
        """Return every `Effect` of a move and of its chip, the most important first."""
        return [effect for effect, _ in self.with_features(move)]

    def in_short(self, move: Move) -> tuple[tuple[Effect, ...], tuple[int, ...], int]:
        """Summarize a placement for the Advisor, which groups placements with equal summaries.

        Return its main effects, its change to each player's projected points, and how many more
        points the best claim would give the mover. The change already includes any points that the
        effects name for a claim or a recall. Of the free features, only the best to claim is named,
        and none if taking a chip back would gain more.
        """
        joins, step = self._position.preview(move)
        told = self._previewed_effects(move, joins, step)
        best, claimed = next((each for each in told if each[0].verb in FREE_VERBS), (None, None))
        if best and not (best.points or best.others):
            best = None if any(effect.holders for effect, _ in told) else best
        ripe = (on for e, on in told if e.verb is Verb.RIPENS and self._you in e.holders)
        recall = max((stake_in(each).loss for each in ripe), default=0)
        best = None if best and recall and best.points < recall else best
        kept = [
            effect.in_brief()
            for effect, about in told
            if effect is best
            or (effect.holders and (effect.verb is not Verb.NARROWS or self._you in effect.holders))
            or (effect.verb is Verb.LEAVES and about is not claimed and effect.extent.size > 1)
        ]
        change = self._position.projected_change(joins, step.awards)
        named = best.points if best else recall
        change[self._you] += named
        claims = (e.points or on.points(False) for e, on in told if e.verb in FREE_VERBS)
        return tuple(dict.fromkeys(kept)), tuple(change), max([named, *claims]) - named

    def with_features(self, move: Move) -> list[FeatureEffect]:
        """Return a move's effects, the most important first, each with its join or feature."""
        return self._previewed_effects(move, *self._position.preview(move))

    def _previewed_effects(self, move: Move, joins: list[Join], step: Step) -> list[FeatureEffect]:
        """Return a previewed move's effects, each with its feature, the most important first."""
        position = self._position
        needs = needs_after(position, move)
        may_claim = position.chips[self._you] and move.chip is None and move.recall is None
        told: list[FeatureEffect] = []
        for join in joins:
            if join.chips:
                awards = [award for award in step.awards if award.chips[0] in join.chips]
                if not _changes_nothing(join):
                    told.append((self._effect_on_held(join, move, awards), join))
                told += (
                    (each, join) for each in self._meeting_effects(join, joins, move.at, needs)
                )
            elif join.takes_chip:
                if may_claim:
                    told.append((self._effect_on_free(join, joins, move.at, needs), join))
                told += ((each, join) for each in self._gift_effects(join, move.at, needs))
        hindered = dict(self._hindrances(move, joins, needs))
        return sorted([*told, *hindered.items()], key=lambda pair: pair[0].order)

    def affected(self, move: Move) -> list[Feature]:
        """Return the features on the board that a move extends or hinders.

        For a move that claims or recalls, return only those that make up that chip's feature.
        """
        position = self._position
        joins = position.joins(move.tile, move.at)
        if move.recall is not None:
            joins, step = position.preview(move)
            return next(join.parts for join in joins if step.awards[0].chips[0] in join.chips)
        hindered = [each for _, each in self._hindrances(move, joins, needs_after(position, move))]
        if move.chip:
            zone = position.rules.space.zone_numbers[move.chip]
            hindered = []
            joins = [join for join in joins if any(zone in piece.zones for piece in join.pieces)]
        continued = [part for join in joins for part in join.parts if join.pieces or join.chips]
        return list(dict.fromkeys(continued + hindered))

    def _effect_on_held(self, join: Join, move: Move, awards: list[Award]) -> Effect:
        """Return the `Effect` of a move on a feature that has chips once the move is made."""
        position = self._position
        you = self._you
        holders = position.holders(join.chips)
        sides = {position.holders(part.chips) for part in join.parts if part.chips}
        losers = tuple(sorted({player for side in sides for player in side} - set(holders)))
        change = [float(points) for points in position.projected_change([join], awards)]
        for chip in (chip for award in awards for chip in award.chips):
            change[chip.player] += _CHIP_BACK
        ripens = join.complete and not (awards or move.at in (chip.cell for chip in join.chips))
        for chip in join.chips if ripens else ():
            change[chip.player] += stake_in(join).loss
        if position.rules.recalls and not (awards or ripens):  # Its limit hides what it has gained.
            for part in join.parts:
                for chip in part.chips:
                    change[chip.player] += _CLAIM_A_POINT * (join.points(True) - part.points(True))
        worth = lead_of(change, you)
        bearing = Bearing.HURTS_YOU if you in losers else Bearing.HELPS_OTHER
        if you in holders and worth >= 0:
            bearing = Bearing.SCORES if awards or ripens else Bearing.HELPS_YOU
        points = 0
        if awards:
            verb = Verb.COMPLETES if join.kind.scores_itself else Verb.RECALLS
            points = awards[0].score.points
            holders = awards[0].score.players
        elif ripens:
            verb = Verb.RIPENS
            points = join.points(True)
        elif len(sides) > 1:
            verb = Verb.JOINS
        elif sides and change[holders[0]] < 0:
            verb = Verb.DEVALUES
            bearing = Bearing.HURTS_YOU if you in holders else Bearing.HURTS_OTHER
        elif not join.pieces:
            verb = Verb.ADDS_TO
        else:
            verb = Verb.EXTENDS if sides else Verb.CLAIMS
        return Effect(verb, join.extent, holders, losers, points, bearing, worth)

    def _effect_on_free(
        self, join: Join, joins: list[Join], cell: Cell, needs: dict[Cell, int]
    ) -> Effect:
        """Return the `Effect` of a placement on a free feature, which it offers to claim."""
        if not join.open and join.kind.scores_itself and (points := join.points(True)):
            verb = Verb.COMPLETES_FREE
            bearing = Bearing.SCORES
            return Effect(verb, join.extent, points=points, bearing=bearing, worth=points)
        verb = Verb.CONTINUES_FREE if join.parts else Verb.STARTS_FREE
        verb = Verb.RIPENS_FREE if join.complete and not join.kind.scores_itself else verb
        now = join.points(False)
        rivals = self._rivals(join, joins, cell, needs)
        # What is never complete counts once, so that a chip that will not return is offered later.
        later = join.points(True) if join.kind.complete else 0
        worth = _CLAIM_A_POINT * (now + later) + _MEETING * len(rivals)
        return Effect(
            verb, join.extent, others=rivals, points=now * (now >= _NOTABLE_POINTS), worth=worth
        )

    def _meeting_effects(
        self, join: Join, joins: list[Join], cell: Cell, needs: dict[Cell, int]
    ) -> Iterator[Effect]:
        """Yield an effect if a held feature's holders come within one tile of sharing a rival's."""
        holders = self._position.holders(join.chips)
        if rivals := self._rivals(join, joins, cell, needs):
            yield Effect(Verb.MEETS, join.extent, holders, rivals)

    def _rivals(
        self, join: Join, joins: list[Join], cell: Cell, needs: dict[Cell, int]
    ) -> tuple[int, ...]:
        """Return the players whose features a join's holders could share by one tile in a new gap.

        `joins` are all that the tile on `cell` makes. A free join counts as claimed by the mover.
        """
        position = self._position
        if join.kind.grows_by_neighbors or not position.rules.majorities:
            return ()
        chips = join.chips or [new_chip(position, cell)]
        holders = set(position.holders(chips))
        found: set[int] = set()
        for gap in gaps_opened(position, cell, join):
            for other in self._held_on(gap):
                if other.kind is not join.kind or other in join.parts:
                    continue
                # The same tile may have joined the other feature to more chips.
                theirs = next((each.chips for each in joins if other in each.parts), other.chips)
                rivals = position.holders(theirs)
                is_paid = holders <= set(position.holders([*chips, *theirs]))
                is_news = is_paid and holders.isdisjoint(rivals)
                if is_news and could_merge_after(position, cell, join, gap, needs[gap], other):
                    found.update(rivals)
        return tuple(sorted(found))

    def _gift_effects(self, join: Join, cell: Cell, needs: dict[Cell, int]) -> Iterator[Effect]:
        """Yield an effect if the next player could finish a free feature with one tile.

        There is none if that player has no chip, or the feature would pay only a few points.
        """
        position = self._position
        kind = join.kind
        following = (self._you + 1) % position.players
        if not (kind.scores_itself and position.chips[following]) or kind.grows_by_neighbors:
            return
        points = kind.points(join.size + 1, join.extras, True)
        if points >= _NOTABLE_POINTS and self._count_gaps(join, cell) == 1:
            gaps = gaps_opened(position, cell, join).union(*map(self._gaps_of, join.parts))
            (gap,) = gaps - {cell}
            if self._odds_of(needs.get(gap) or position.field.needs[gap]):
                bearing = Bearing.HELPS_OTHER
                worth = -_GIFT_A_POINT * points
                yield Effect(Verb.LEAVES, join.extent, (), (following,), points, bearing, worth)

    def _hindrances(
        self, move: Move, joins: list[Join], needs: dict[Cell, int]
    ) -> Iterator[tuple[Effect, Feature]]:
        """Yield (effect, feature) for each held feature's gap that a move makes harder to fill."""
        position = self._position
        any_held = any(join.chips for join in joins)
        for gap in needs.keys() & position.field.needs.keys():
            if not (self._held_on(gap) or any_held):  # The odds of a new need take long to find.
                continue
            need = position.field.needs[gap]
            after = self._odds_of(needs[gap])
            before = dict.fromkeys(self._held_on(gap), self._odds_of(need))
            for join in joins:
                if join.chips and gap in gaps_opened(position, move.at, join):
                    # It is led into a gap: with no other neighbor there, more tiles would fit.
                    before = dict.fromkeys(join.parts, self._odds_of(needs[gap] ^ need)) | before
            for feature, odds in before.items():
                if feature.chips and (effect := self._hindrance(feature, odds, after)):
                    yield effect, feature

    def _hindrance(self, feature: Feature, before: float, after: float) -> Effect | None:
        """Return the `Effect` on a feature of a fall in the odds that a tile fits one of its gaps.

        Return None if the fall is too small to mention, or the feature could not be finished
        anyway.
        """
        holders = self._position.holders(feature.chips)
        own = self._you in holders
        if not after:
            verb = Verb.BLOCKS
        elif after < HARD_ODDS and before > 2 * HARD_ODDS:
            verb = Verb.NEARLY_BLOCKS
        elif own and after < _NARROWED * before and not feature.kind.grows_by_neighbors:
            # A monastery's gaps narrow each other as they are filled, which cannot be helped.
            verb = Verb.NARROWS
        elif not own and is_a_block(before, after):
            verb = Verb.NARROWS
        else:
            return None
        if not self._finishable(feature):
            return None
        bearing = Bearing.HURTS_YOU if own else Bearing.HURTS_OTHER
        worth = _HINDRANCES[verb] * (-2 if own else 1)
        return Effect(verb, feature.extent, holders, bearing=bearing, worth=worth)

    def _can_be_finished(self, feature: Feature) -> bool:
        """Return whether a feature still has gaps, and some tile fits each of them."""
        needs = self._position.field.needs
        closes = feature.kind.complete and self._position.rules.tiles.can_close(feature.kind)
        gaps = self._gaps_of(feature) if closes else ()
        return bool(gaps) and all(self._odds_of(needs.get(gap, 0)) for gap in gaps)

    def _count_gaps(self, join: Join, cell: Cell) -> int:
        """Count a join's gaps without walking its largest part's, which may be thousands."""
        largest, *others = [self._gaps_of(part) for part in join.parts] or [frozenset()]
        more = gaps_opened(self._position, cell, join).union(*others) - {cell}
        return len(largest) - (cell in largest) + sum(gap not in largest for gap in more)


def _changes_nothing(join: Join) -> bool:
    """Return whether a join only extends a meadow or the like, and adds no extra and no chip.

    Nearly every tile does that, so it is not worth telling.
    """
    return not join.kind.complete and any(
        (part.extras, len(part.chips)) == (join.extras, len(join.chips)) for part in join.parts
    )
