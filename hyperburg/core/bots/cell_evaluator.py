"""What any tile would gain on one empty cell.

A placement's gain is the sum of what each of its patterns does there. Most placements share their
patterns with others, so each is worked out once and the rest is addition.
"""

from itertools import combinations
from typing import NamedTuple

from hyperburg.core.bots.appraisal import NEVER, Gains
from hyperburg.core.bots.estimate import Ends, FeatureEstimate
from hyperburg.core.bots.patterns import Pattern, patterns_on
from hyperburg.core.bots.survey import Survey
from hyperburg.core.engine.feature import Chip, Feature, Join
from hyperburg.core.engine.kinds import FeatureKind
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell, Side
from hyperburg.core.engine.tile import Tile


class _Trunk(NamedTuple):
    """A piece with the features that it takes in, before its open faces are counted."""

    join: Join
    estimate: FeatureEstimate
    parts: tuple[FeatureEstimate, ...]
    ends: Ends
    loss: float  # What the parts were worth.


_Outcome = tuple[_Trunk, Ends, float]
"""A piece's feature with the tile down, and the gain from its parts and from what it narrows."""


class CellEvaluator:
    """The gains on one cell. Valid while the position is as surveyed."""

    def __init__(self, survey: Survey, cell: Cell) -> None:
        self._survey = survey
        self._cell = cell
        self._rules = survey.position.rules
        tiles = survey.position.field.tiles
        self._needs = survey.position.field.needs
        self._asking = self._rules.matching.asking
        sides = enumerate(survey.sides(cell))
        self._open: dict[int, Side] = {face: side for face, side in sides if side[0] not in tiles}
        self._met = met = survey.position.gaps.met_on(cell)
        knots = tuple([(a, b) for a, b in combinations(met, 2) if met[a] is met[b]])
        self._patterns = patterns_on(self._rules, knots)
        self._effects: dict[Pattern, Gains] = {}
        self._outcomes: dict[Pattern, _Outcome] = {}
        self._trunks: dict[tuple[object, ...], _Trunk] = {}
        self._narrowings: dict[tuple[object, ...], tuple[float, float]] = {}
        self._recalls: dict[tuple[Chip, Pattern | None], float] = {}
        self._filling = self._gain_of_filling()

    @property
    def work(self) -> int:
        """The patterns weighed so far."""
        return len(self._effects)

    def placement_gain(self, tile: Tile) -> float:
        """Return the mover's gain from placing a tile that fits as it is turned, with no chip."""
        effects = self._effects
        gain = self._filling
        for pattern in self._patterns(tile):
            gain += (effects.get(pattern) or self._work_out(pattern))[0]
        if contenders := self._survey.appraisal.contenders:
            gain -= contenders.cost_of_reordering(Move(tile, self._cell))
        return gain

    def best_gains(self, ways: list[Tile]) -> tuple[float, float]:
        """The most that I, and that the next player, could gain with any of these; at least 0.

        It is `gains` spelled out, since a search spends a fifth of its time here.
        """
        effects = self._effects
        patterns = self._patterns
        my_best = their_best = 0.0
        for way in ways:
            gain = self._filling
            mine = 0.0
            theirs = 0.0
            for pattern in patterns(way):
                part, my_claim, their_claim = effects.get(pattern) or self._work_out(pattern)
                gain += part
                if my_claim > mine:
                    mine = my_claim
                if their_claim > theirs:
                    theirs = their_claim
            if gain + mine > my_best:
                my_best = gain + mine
            if theirs - gain > their_best:
                their_best = theirs - gain
        return my_best, their_best

    def claims(self, tile: Tile) -> list[tuple[int, float]]:
        """After `gains`: each zone that I could claim, with what that adds."""
        found = [(pattern.zone, self._effects[pattern][1]) for pattern in self._patterns(tile)]
        return [(zone, added) for zone, added in found if added > NEVER]

    def recalls(self, tile: Tile) -> list[tuple[Chip, float]]:
        """After `gains`: each chip that I could recall, with what that adds."""
        pieces = [pattern for pattern in self._patterns(tile) if pattern in self._outcomes]
        extending = {chip: p for p in pieces for chip in self._outcomes[p][0].join.chips}
        own = [c for c in self._survey.position.placed() if c.player == self._survey.appraisal.me]
        return [(chip, self._gain_of_recall(chip, extending.get(chip))) for chip in own]

    def gain_of(self, move: Move) -> float:
        """For any of my moves here."""
        gain = self.placement_gain(move.tile)
        if move.chip is not None:
            zone = self._rules.space.zone_numbers[move.chip]
            joins = self._survey.position.joins(move.tile, move.at)
            features = ([zone for piece in join.pieces for zone in piece.zones] for join in joins)
            zones = next(zones for zones in features if zone in zones)
            gain += next(added for first, added in self.claims(move.tile) if first in zones)
        if move.recall is not None:
            gain += next(added for c, added in self.recalls(move.tile) if c.cell == move.recall)
        return gain

    def best_reply(self, tile: Tile) -> Move:
        """The next player's best move here, with a tile that fits."""
        ways = self._rules.matching.fitting(tile, self._needs[self._cell])
        way = max(ways, key=lambda way: self.best_gains([way])[1])
        claim = max(self._patterns(way), key=lambda pattern: self._effects[pattern][2])
        chip = self._rules.space.zones[claim.zone] if self._effects[claim][2] > 0 else None
        return Move(way, self._cell, chip)

    def _gain_of_filling(self) -> float:
        """What any tile does here: it ends the meetings on this cell, and adds to monasteries."""
        survey = self._survey
        ending = survey.ending_on(self._cell)
        gain = survey.meetings_changed(ending, self._cell, 0.0)
        for old in ending:
            if old.kind.grows_by_neighbors:
                ends = self._other_ends((old,))
                grown = Join(old.kind, [], old.size + 1, old.extras, len(ends))
                grown.chips = old.chips
                new = survey.appraisal.estimate(grown)
                gain += survey.appraisal.value(new, ends.values(), survey.partners(ends, (old,)))
                gain -= self._loss_of((old,))
        return gain

    def _work_out(self, pattern: Pattern) -> Gains:
        if pattern.kind is None:
            effect = self._effect_of_bare_faces(pattern)
        elif pattern.kind.grows_by_neighbors:
            effect = self._effect_of_monastery(pattern.kind)
        else:
            effect = self._effect_of_piece(pattern)
        self._effects[pattern] = effect
        return effect

    def _effect_of_bare_faces(self, pattern: Pattern) -> Gains:
        gain = 0.0
        known = self._narrowings
        for link, letter in pattern.links:
            if (face := link.face) in self._open:
                gain += (known.get((face, letter, ())) or self._narrowing(face, letter))[1]
        return gain, NEVER, NEVER

    def _effect_of_monastery(self, kind: FeatureKind) -> Gains:
        """Its faces belong to other patterns, which count what they block. Most are plain."""
        survey = self._survey
        plain = next(iter(self._rules.design.face_terrains))
        field = survey.position.field
        around = self._rules.space.around(self._cell)
        ends = {c: survey.odds_of(field.needs.get(c, 0)) for c in around if c not in field.tiles}
        ends |= {cell: self._narrowing(face, plain)[0] for face, (cell, _) in self._open.items()}
        new = survey.appraisal.estimate(Join(kind, [], 1 + len(around) - len(ends), 0, len(ends)))
        return survey.appraisal.effect(new, ends.values(), survey.partners(ends, ()))

    def _effect_of_piece(self, pattern: Pattern) -> Gains:
        survey = self._survey
        (join, estimate, parts, _, _), ends, gain = self._outcome_of(pattern)
        if join.kind.counts_borders:
            estimate = self._meadow_estimate(pattern, join)
        elif join.parts and join.parts[0].pieces[0][1].borders:
            gain += self._gain_of_distant_meadows(join.parts, ends)
        partners = survey.partners(ends, parts)
        value, mine, theirs = survey.appraisal.effect(estimate, ends.values(), partners)
        return gain + value, mine, theirs

    def _meadow_estimate(self, pattern: Pattern, meadow: Join) -> FeatureEstimate:
        """A meadow with its cities as the tile leaves them. One just completed is a sure hope."""
        survey = self._survey
        before: dict[Feature, None] = {}
        for part in meadow.parts:
            before |= survey.farms.open_cities(part)
        cities = 0.0
        for city, borders in pattern.cities:
            trunk, ends, _ = self._outcome_of(city)
            if [before.pop(part) for part in trunk.join.parts if part in before] or borders:
                cities += survey.appraisal.harvest(ends.values())
        for untouched in before:
            cities += survey.harvest(untouched)
        return survey.appraisal.estimate(meadow, cities)

    def _gain_of_distant_meadows(self, cities: list[Feature], ends: Ends) -> float:
        """What joining cities, with these ends, does to meadows that the tile is no part of."""
        survey = self._survey
        gain = 0.0
        after = survey.appraisal.harvest(ends.values())
        changes: dict[Feature, float] = {}
        for city in cities:
            for meadow in survey.farms.held_meadows(city):
                if meadow not in self._met.values():
                    changes[meadow] = changes.get(meadow, after) - survey.harvest(city)
        for meadow, change in changes.items():
            estimate = survey.appraisal.estimate(meadow, change)
            gain += estimate.stake.lead * estimate.hope
        return gain

    def _gain_of_recall(self, chip: Chip, extended_by: Pattern | None) -> float:
        if (chip, extended_by) not in self._recalls:
            survey = self._survey
            if extended_by:
                (_, estimate, parts, _, _), ends, _ = self._outcomes[extended_by]
            else:
                estimate = survey.estimate(survey.position.features.under(chip))
                parts = (estimate,)
                ends = survey.ends(estimate)
            gain = survey.appraisal.recall(
                chip, estimate, ends.values(), survey.partners(ends, parts)
            )
            self._recalls[chip, extended_by] = gain
        return self._recalls[chip, extended_by]

    def _outcome_of(self, pattern: Pattern) -> _Outcome:
        if pattern in self._outcomes:
            return self._outcomes[pattern]
        trunk = self._trunk_of(pattern)
        sides = self._open
        known = self._narrowings
        _, _, parts, ends, loss = trunk
        gain = -loss
        ends = ends.copy()
        for link, letter in pattern.links:
            if (face := link.face) in sides:
                # Nearly all are known, and a search makes this step some 200,000 times.
                found = known.get((face, letter, parts)) or self._narrowing(face, letter, parts)
                ends[sides[face][0]], blocking = found
                if not link.stretch:  # The piece in a face's middle counts what the face blocks.
                    gain += blocking
        outcome = self._outcomes[pattern] = trunk, ends, gain
        return outcome

    def _narrowing(
        self, face: int, letter: str, ignored: tuple[FeatureEstimate, ...] = ()
    ) -> tuple[float, float]:
        """The odds of the cell beyond a face once that shows a letter, and the gain in that."""
        key = face, letter, ignored
        found = self._narrowings.get(key)
        if found is None:
            survey = self._survey
            (cell, back) = self._open[face]
            odds = survey.odds_of(self._needs.get(cell, 0) | self._asking[letter][back])
            gain = survey.narrowing(cell, odds, ignored) if survey.ending_on(cell) else 0.0
            found = self._narrowings[key] = odds, gain
        return found

    def _trunk_of(self, pattern: Pattern) -> _Trunk:
        met: tuple[Feature, ...] = ()
        for link, _ in pattern.links:
            if link in self._met:
                met += (self._met[link],)
        key = pattern.kind, pattern.extras, met
        if key not in self._trunks:
            assert pattern.kind
            survey = self._survey
            features = list(dict.fromkeys(met))
            join = survey.position.features.joined(pattern.kind, pattern.extras, features)
            parts = tuple(map(survey.estimate, features))
            estimate = survey.appraisal.estimate(join)
            self._trunks[key] = _Trunk(
                join, estimate, parts, self._other_ends(parts), self._loss_of(parts)
            )
        return self._trunks[key]

    def _other_ends(self, parts: tuple[FeatureEstimate, ...]) -> Ends:
        ends: Ends = {}
        for part in parts:
            ends |= self._survey.ends(part)
        ends.pop(self._cell, None)
        return ends

    def _loss_of(self, parts: tuple[FeatureEstimate, ...]) -> float:
        """What the features that a piece takes in were worth, apart from meeting on this cell."""
        survey = self._survey
        loss = 0.0
        for number, part in enumerate(parts, 1):
            partners = survey.partners(self._other_ends((part,)), parts[:number])
            loss += survey.appraisal.value(part, survey.ends(part).values(), partners)
        return loss
