"""What any tile would gain on one empty cell.

A placement's gain is the sum of what each of the tile's patterns does there. Most placements share
their patterns with others, so each pattern is evaluated once and the rest is addition.
"""

from itertools import combinations
from typing import NamedTuple

from hyperburg.core.bots.estimate import FeatureEstimate, GapOdds
from hyperburg.core.bots.evaluation import IMPOSSIBLE, Gains
from hyperburg.core.bots.patterns import Pattern, pattern_table
from hyperburg.core.bots.survey import Survey
from hyperburg.core.engine.feature import Chip, Feature, Join
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell, Side
from hyperburg.core.engine.tile import Tile


class _Merge(NamedTuple):
    """A piece joined with the features that it meets, before its own open faces are counted."""

    join: Join
    estimate: FeatureEstimate
    parts: tuple[FeatureEstimate, ...]
    """The features that the piece meets."""
    gaps: GapOdds
    """The parts' gaps on other cells."""
    value_of_parts: float


_PlacedPiece = tuple[_Merge, GapOdds, float]
"""A piece's merge, all the gaps of the resulting feature, and the piece's side effects: the gain
from the cells that it blocks, less the value of the parts that it replaces."""


class CellEvaluator:
    """Evaluates placements on one cell. Valid until the surveyed position changes."""

    def __init__(self, survey: Survey, cell: Cell) -> None:
        position = survey.position
        self._survey = survey
        self._cell = cell
        self._rules = position.rules
        self._needs = position.field.needs
        self._asking = position.rules.matching.asking
        tiles = position.field.tiles
        self._open_sides: dict[int, Side] = {
            face: side for face, side in enumerate(survey.sides(cell)) if side[0] not in tiles
        }
        met = survey.outlines.met_on(cell)
        self._met = met
        loops = [(one, other) for one, other in combinations(met, 2) if met[one] is met[other]]
        self._patterns_of = pattern_table(self._rules, tuple(loops))
        self._gains: dict[Pattern, Gains] = {}
        self._placed_pieces: dict[Pattern, _PlacedPiece] = {}
        self._merges: dict[tuple[object, ...], _Merge] = {}
        self._face_effects: dict[tuple[object, ...], tuple[float, float]] = {}
        self._recall_gains: dict[tuple[Chip, Pattern | None], float] = {}
        self._base_gain = self._gain_of_any_tile()

    @property
    def work(self) -> int:
        """How many different pieces of tiles have been evaluated here, which a search budgets."""
        return len(self._gains)

    def placement_gain(self, tile: Tile) -> float:
        """Return what laying a tile here with no chip adds to the mover's lead."""
        known = self._gains
        gain = self._base_gain
        for pattern in self._patterns_of(tile):
            gain += (known.get(pattern) or self._evaluate(pattern))[0]
        if contenders := self._survey.evaluation.contenders:
            gain -= contenders.cost_of_reordering(Move(tile, self._cell))
        return gain

    def best_gains(self, ways: list[Tile]) -> tuple[float, float]:
        """Return the most lead that the mover, and that the next player, could gain on this cell.

        `ways` are the orientations of a tile that fit. Each player makes the best claim, if any.
        Neither number is below 0.
        """
        # A search spends a fifth of its time here, hence comparisons in place of `max`.
        known = self._gains
        patterns_of = self._patterns_of
        my_best = 0.0
        their_best = 0.0
        for way in ways:
            gain = self._base_gain
            my_best_claim = 0.0
            their_best_claim = 0.0
            for pattern in patterns_of(way):
                part, my_claim, their_claim = known.get(pattern) or self._evaluate(pattern)
                gain += part
                if my_claim > my_best_claim:
                    my_best_claim = my_claim
                if their_claim > their_best_claim:
                    their_best_claim = their_claim
            if gain + my_best_claim > my_best:
                my_best = gain + my_best_claim
            if their_best_claim - gain > their_best:
                their_best = their_best_claim - gain
        return my_best, their_best

    def claim_gains(self, tile: Tile) -> list[tuple[int, float]]:
        """Return (zone number, added lead) for each piece of a tile that the mover could claim.

        The lead is on top of `placement_gain`, which must be called for the tile first.
        """
        found = [(pattern.zone, self._gains[pattern][1]) for pattern in self._patterns_of(tile)]
        return [(zone, added) for zone, added in found if added > IMPOSSIBLE]

    def recall_gains(self, tile: Tile) -> list[tuple[Chip, float]]:
        """Return each chip that the mover could take back with this tile, and the lead that adds.

        Call `placement_gain` for the tile first.
        """
        extended_by = {}
        for pattern in self._patterns_of(tile):
            if pattern in self._placed_pieces:
                for chip in self._placed_pieces[pattern][0].join.chips:
                    extended_by[chip] = pattern
        mover = self._survey.evaluation.mover
        own_chips = [chip for chip in self._survey.position.placed() if chip.player == mover]
        return [(chip, self._recall_gain(chip, extended_by.get(chip))) for chip in own_chips]

    def gain_of(self, move: Move) -> float:
        """Return what a move on this cell adds to the mover's expected lead, its chip included."""
        gain = self.placement_gain(move.tile)
        if move.chip is not None:
            zones = self._zones_of_claimed_feature(move.tile, move.chip)
            gain += next(added for zone, added in self.claim_gains(move.tile) if zone in zones)
        if move.recall is not None:
            recalls = self.recall_gains(move.tile)
            gain += next(added for chip, added in recalls if chip.cell == move.recall)
        return gain

    def best_reply(self, tile: Tile) -> Move:
        """Return the next player's best move with a tile on this cell, with any claim that pays.

        The next player must be able to gain with the tile here. Recalls are not considered.
        """
        ways = self._rules.matching.fitting(tile, self._needs[self._cell])
        way = max(ways, key=lambda way: self.best_gains([way])[1])
        claimed = max(self._patterns_of(way), key=lambda pattern: self._gains[pattern][2])
        chip = self._rules.space.zones[claimed.zone] if self._gains[claimed][2] > 0 else None
        return Move(way, self._cell, chip)

    def _zones_of_claimed_feature(self, tile: Tile, chip_zone: str) -> list[int]:
        """Return the numbers of a tile's zones that would share a feature with a chip's zone."""
        claimed = self._rules.space.zone_numbers[chip_zone]
        joins = self._survey.position.joins(tile, self._cell)
        features = ([zone for piece in join.pieces for zone in piece.zones] for join in joins)
        return next(zones for zones in features if claimed in zones)

    def _gain_of_any_tile(self) -> float:
        """Return the change in the mover's lead that comes from filling this cell with any tile.

        Monasteries around the cell grow, and features lose their chance of being merged here later.
        """
        survey = self._survey
        features = survey.features_ending_on(self._cell)
        gain = survey.gain_in_meetings(features, self._cell, 0.0)
        for old in features:
            if old.kind.grows_by_neighbors:
                gaps = self._other_gaps((old,))
                grown = Join(old.kind, [], old.size + 1, old.extras, len(gaps))
                grown.chips = old.chips
                new = survey.evaluation.estimate(grown)
                gain += survey.evaluation.value(new, gaps.values(), survey.partners(gaps, (old,)))
                gain -= self._value_of_parts((old,))
        return gain

    def _evaluate(self, pattern: Pattern) -> Gains:
        """Return, and cache, the gains of one piece of a tile, or of its bare faces, on this cell.

        The three numbers are what it adds to the mover's lead, what the mover's claim adds to that,
        and what the next player's claim takes away.
        """
        if pattern.kind is None:
            gains = self._gains_of_bare_faces(pattern)
        elif pattern.kind.grows_by_neighbors:
            gains = self._gains_of_monastery(pattern.kind)
        else:
            gains = self._gains_of_piece(pattern)
        self._gains[pattern] = gains
        return gains

    def _gains_of_bare_faces(self, pattern: Pattern) -> Gains:
        """Return the `Gains` of a tile's bare faces, which make the cells beyond harder to fill.

        The first number is what that adds to the mover's lead. The two others are `IMPOSSIBLE`,
        since nobody can claim bare ground.
        """
        gain = 0.0
        known = self._face_effects
        for link, letter in pattern.links:
            face = link.face
            if face in self._open_sides:
                gain += (known.get((face, letter, ())) or self._face_effect(face, letter))[1]
        return gain, IMPOSSIBLE, IMPOSSIBLE

    def _gains_of_monastery(self, kind: FeatureKind) -> Gains:
        """Return what a new monastery here would gain, assuming that the tile's faces are plain.

        The three numbers are what it adds to the mover's lead, what the mover's claim adds to that,
        and what the next player's claim takes away.
        """
        survey = self._survey
        plain = next(iter(self._rules.design.face_terrains))
        tiles = survey.position.field.tiles
        around = self._rules.space.around(self._cell)
        empty = [cell for cell in around if cell not in tiles]
        gaps = {cell: survey.odds_of(self._needs.get(cell, 0)) for cell in empty}
        for face, (cell, _) in self._open_sides.items():
            gaps[cell] = self._face_effect(face, plain)[0]
        new = survey.evaluation.estimate(Join(kind, [], 1 + len(around) - len(gaps), 0, len(gaps)))
        return survey.evaluation.value_and_claims(new, gaps.values(), survey.partners(gaps, ()))

    def _gains_of_piece(self, pattern: Pattern) -> Gains:
        """Return what one piece of a tile, such as a road, would gain on this cell.

        The three numbers are what it adds to the mover's lead, what the mover's claim adds to that,
        and what the next player's claim takes away.
        """
        survey = self._survey
        merge, gaps, gain = self._placed_piece(pattern)
        join, estimate, parts, _, _ = merge
        if join.kind.counts_borders:
            estimate = self._meadow_estimate(pattern, join)
        elif join.parts and join.parts[0].pieces[0][1].borders:  # It extends a city.
            gain += self._gain_of_distant_meadows(join.parts, gaps)
        partners = survey.partners(gaps, parts)
        value, mine, theirs = survey.evaluation.value_and_claims(estimate, gaps.values(), partners)
        return gain + value, mine, theirs

    def _meadow_estimate(self, pattern: Pattern, meadow: Join) -> FeatureEstimate:
        """Return a `FeatureEstimate` of a meadow as the new tile would leave it.

        The open cities beside the meadow count by their odds of being completed.
        """
        survey = self._survey
        untouched: dict[Feature, None] = {}
        for part in meadow.parts:
            untouched |= survey.outlines.open_cities_beside(part)
        cities = 0.0
        for city_pattern, is_bordering in pattern.cities:
            merge, gaps, _ = self._placed_piece(city_pattern)
            for part in merge.join.parts:
                if part in untouched:
                    del untouched[part]
                    is_bordering = True
            if is_bordering:
                cities += survey.evaluation.city_completion_odds(gaps.values())
        for city in untouched:
            cities += survey.city_completion_odds(city)
        return survey.evaluation.estimate(meadow, cities)

    def _gain_of_distant_meadows(self, cities: list[Feature], gaps: GapOdds) -> float:
        """Return how the mover's lead changes through held meadows that the tile does not touch.

        The tile joins `cities` into one with these `gaps`, which changes the odds that they pay
        those meadows.
        """
        survey = self._survey
        joined_odds = survey.evaluation.city_completion_odds(gaps.values())
        changes: dict[Feature, float] = {}
        for city in cities:
            for meadow in survey.held_meadows_beside(city):
                if meadow not in self._met.values():
                    old_odds = survey.city_completion_odds(city)
                    changes[meadow] = changes.get(meadow, joined_odds) - old_odds
        gain = 0.0
        for meadow, change in changes.items():
            estimate = survey.evaluation.estimate(meadow, change)
            gain += estimate.stake.point_value * estimate.from_cities
        return gain

    def _recall_gain(self, chip: Chip, extended_by: Pattern | None) -> float:
        """Return what taking a chip back adds to the mover's lead.

        `extended_by` is the piece of the new tile that extends the chip's feature, if one does.
        """
        if (chip, extended_by) not in self._recall_gains:
            survey = self._survey
            if extended_by:
                merge, gaps, _ = self._placed_pieces[extended_by]
                estimate = merge.estimate
                parts = merge.parts
            else:
                estimate = survey.estimate(survey.position.features.under(chip))
                parts = (estimate,)
                gaps = survey.gap_odds(estimate)
            partners = survey.partners(gaps, parts)
            gain = survey.evaluation.recall_gain(chip, estimate, gaps.values(), partners)
            self._recall_gains[chip, extended_by] = gain
        return self._recall_gains[chip, extended_by]

    def _placed_piece(self, pattern: Pattern) -> _PlacedPiece:
        """Return the `_Merge`, the gaps and the side effects of one piece of a tile on this cell.

        The gaps are those of the resulting feature, each with the odds of a fit. The side effects
        are the lead that the mover gains by blocking other cells, less the value of the features
        that the piece replaces.
        """
        if pattern in self._placed_pieces:
            return self._placed_pieces[pattern]
        merge = self._merge(pattern)
        sides = self._open_sides
        known = self._face_effects
        parts = merge.parts
        gain = -merge.value_of_parts
        gaps = merge.gaps.copy()
        for link, letter in pattern.links:
            face = link.face
            if face in sides:
                # Nearly all are known, and a search takes this step some 200,000 times.
                effect = known.get((face, letter, parts)) or self._face_effect(face, letter, parts)
                gaps[sides[face][0]] = effect[0]
                if not link.stretch:  # The piece in a face's middle counts what the face blocks.
                    gain += effect[1]
        placed = merge, gaps, gain
        self._placed_pieces[pattern] = placed
        return placed

    def _face_effect(
        self, face: int, letter: str, ignored: tuple[FeatureEstimate, ...] = ()
    ) -> tuple[float, float]:
        """Return what a terrain on one open face does to the empty cell beyond that face.

        That is the new odds that a tile fits there, and the gain from blocking the features that
        end there, apart from the `ignored` ones.
        """
        key = face, letter, ignored
        effect = self._face_effects.get(key)
        if effect is None:
            survey = self._survey
            cell, back = self._open_sides[face]
            odds = survey.odds_of(self._needs.get(cell, 0) | self._asking[letter][back])
            effect = odds, survey.blocking_gain(cell, odds, ignored)
            self._face_effects[key] = effect
        return effect

    def _merge(self, pattern: Pattern) -> _Merge:
        """Return a `_Merge` for the feature that a tile's piece would make with those it meets.

        Nothing on the board is changed.
        """
        met: tuple[Feature, ...] = ()
        for link, _ in pattern.links:
            if link in self._met:
                met += (self._met[link],)
        key = pattern.kind, pattern.extras, met
        if key not in self._merges:
            assert pattern.kind
            survey = self._survey
            features = list(dict.fromkeys(met))
            join = survey.position.features.joined(pattern.kind, pattern.extras, features)
            parts = tuple(map(survey.estimate, features))
            estimate = survey.evaluation.estimate(join)
            self._merges[key] = _Merge(
                join, estimate, parts, self._other_gaps(parts), self._value_of_parts(parts)
            )
        return self._merges[key]

    def _other_gaps(self, features: tuple[FeatureEstimate, ...]) -> GapOdds:
        """Return the other empty cells that some features lead to, each with the odds of a fit."""
        gaps: GapOdds = {}
        for feature in features:
            gaps |= self._survey.gap_odds(feature)
        gaps.pop(self._cell, None)
        return gaps

    def _value_of_parts(self, parts: tuple[FeatureEstimate, ...]) -> float:
        """Return what the features that a new piece joins add to the mover's lead at present.

        Their chances of being merged on this very cell are left out.
        """
        survey = self._survey
        value = 0.0
        for count, part in enumerate(parts, 1):
            # Ignoring the earlier parts counts each meeting between two of them only once.
            partners = survey.partners(self._other_gaps((part,)), parts[:count])
            value += survey.evaluation.value(part, survey.gap_odds(part).values(), partners)
        return value
