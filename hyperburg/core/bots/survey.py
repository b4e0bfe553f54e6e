"""One position as a bot sees it: which features end on which empty cells, and at what odds.

In the bots, *meadow* stands for any kind that counts borders, *city* for what a meadow counts, and
*monastery* for any kind that grows by neighbors.
"""

from collections.abc import Collection, Hashable, Sequence
from itertools import combinations

from hyperburg.core.bots.estimate import FeatureEstimate, GapOdds, Partners
from hyperburg.core.bots.evaluation import Evaluation
from hyperburg.core.bots.outlines import MOST_PIECES, outlines_of
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell, Link


class Survey:
    """A position's features as estimates, worked out on demand. Valid until it changes."""

    def __init__(self, position: Position, evaluation: Evaluation) -> None:
        self.position = position
        self.evaluation = evaluation
        self.outlines = outlines_of(position)
        self.sides = position.rules.space.sides
        self.odds_of = position.rules.matching.odds_of
        self._needs = position.field.needs
        self._estimates: dict[Feature, FeatureEstimate] = {}
        self._ending_on: dict[Cell, list[FeatureEstimate]] = {}
        self._gap_odds: dict[FeatureEstimate, GapOdds] = {}
        self._cell_keys: dict[Cell, Hashable] = {}
        self._values_alone: dict[FeatureEstimate, float] = {}
        self._completion_odds: dict[Feature, float] = {}
        self._meadows: dict[Feature, dict[Feature, None]] = {}

    def estimate(self, feature: Feature) -> FeatureEstimate:
        """Return a `FeatureEstimate` of a feature: what it pays, to whom, and its gaps."""
        if feature not in self._estimates:
            cities = 0.0
            if feature.kind.counts_borders:
                for city in self.outlines.open_cities_beside(feature):
                    cities += self.city_completion_odds(city)
            gaps = self.outlines.gaps(feature)
            self._estimates[feature] = self.evaluation.estimate(feature, cities).with_gaps(gaps)
        return self._estimates[feature]

    def held_meadows_beside(self, city: Feature) -> dict[Feature, None]:
        """Return the meadows with chips that border a city's newest pieces, as an ordered set."""
        if city not in self._meadows:
            feature_at = self.position.features.at
            pieces = city.pieces[-MOST_PIECES:]
            beside = (feature_at(cell, zone) for cell, piece in pieces for zone in piece.borders)
            self._meadows[city] = {meadow: None for meadow in beside if meadow and meadow.chips}
        return self._meadows[city]

    def city_completion_odds(self, city: Feature) -> float:
        """Return the odds that an open city is completed, and so pays the meadows beside it."""
        if city not in self._completion_odds:
            gap_odds = [self.odds_of(self._needs[gap]) for gap in self.outlines.gaps(city)]
            self._completion_odds[city] = self.evaluation.city_completion_odds(gap_odds)
        return self._completion_odds[city]

    def features_ending_on(self, cell: Cell) -> list[FeatureEstimate]:
        """Return estimates of the features that a tile on an empty cell would add to, face by face.

        A monastery counts only if it is held. A large feature counts only at its newest gaps.
        """
        ending = self._ending_on.get(cell)
        if ending is None:
            met = self.outlines.met_on(cell)
            features: Collection[Feature] = met.values()
            if monasteries := self.position.features.surrounded_by(cell):
                features = self._sorted_by_face(cell, met, monasteries)
            ending = []
            for estimate in map(self.estimate, features):
                if cell in estimate.gaps and estimate not in ending:
                    ending.append(estimate)
            self._ending_on[cell] = ending
        return ending

    def _sorted_by_face(
        self, cell: Cell, met: dict[Link, Feature], monasteries: Sequence[Feature]
    ) -> list[Feature]:
        """Return the features that lead to a cell, and the held monasteries around, in face order.

        A monastery that shares only a corner with the cell comes last.
        """
        faces = {neighbor: face for face, (neighbor, _) in enumerate(self.sides(cell))}
        found = [(link.face, feature) for link, feature in met.items()]
        for monastery in monasteries:
            if monastery.chips:
                its_cell = monastery.pieces[0][0]
                found.append((faces.get(its_cell, len(faces)), monastery))
        return [feature for _, feature in sorted(found, key=lambda pair: pair[0])]

    def cell_key(self, cell: Cell) -> Hashable:
        """Return a key that is equal in two positions if an empty cell is alike in both.

        Alike means that its neighbors require the same terrains, and the same features lead to it.
        The key is None for a cell that is not open.
        """
        if cell not in self._needs:
            return None
        if cell not in self._cell_keys:
            features = [
                (each.kind, each.points, each.bonus, each.chips, *self.gap_odds(each).items())
                for each in self.features_ending_on(cell)
            ]
            self._cell_keys[cell] = (self._needs[cell], *features)
        return self._cell_keys[cell]

    def gap_odds(self, estimate: FeatureEstimate) -> GapOdds:
        """Return a dict from each gap of a feature to the odds that a drawn tile fits there."""
        if estimate not in self._gap_odds:
            odds_of = self.odds_of
            needs = self._needs
            self._gap_odds[estimate] = {gap: odds_of(needs.get(gap, 0)) for gap in estimate.gaps}
        return self._gap_odds[estimate]

    def partners(self, gaps: GapOdds, ignored: Collection[FeatureEstimate]) -> Partners:
        """Return a dict of the estimates, but the `ignored`, of features that lead to these gaps.

        Each has the sum, over those of the gaps that it leads to, of the odds that a tile fits.
        """
        found: dict[FeatureEstimate, float] = {}
        known = self._ending_on
        for cell, odds in gaps.items():
            for other in known[cell] if cell in known else self.features_ending_on(cell):
                if other not in ignored:
                    found[other] = found.get(other, 0.0) + odds
        return found

    def gain_in_meetings(self, features: list[FeatureEstimate], cell: Cell, odds: float) -> float:
        """Return how the mover's lead changes if the odds of filling one cell become `odds`.

        Only the chances that a tile merges or extends two of `features` at once are counted.
        """
        gain = 0.0
        meeting_value = self.evaluation.meeting_value
        for one, other in combinations(features, 2):
            if one.chips or other.chips:
                before = 0.0
                after = 0.0
                for gap, old_odds in self.gap_odds(one).items():
                    if gap in other.gaps:
                        before += old_odds
                        after += odds if gap == cell else old_odds
                gain += meeting_value(one, other, after) - meeting_value(one, other, before)
        return gain

    def blocking_gain(self, cell: Cell, odds: float, ignored: Collection[FeatureEstimate]) -> float:
        """Return how the mover's lead changes if only a share `odds` of tiles still fit a cell.

        The change comes from the features that lead to the cell, apart from the `ignored` ones.
        """
        features = [each for each in self.features_ending_on(cell) if each not in ignored]
        if not features:
            return 0.0
        gain = self.gain_in_meetings(features, cell, odds)
        for estimate in features:
            new_odds = self.gap_odds(estimate) | {cell: odds}
            gain += self.evaluation.value_alone(estimate, new_odds.values())
            gain -= self._value_alone(estimate)
        return gain

    def _value_alone(self, estimate: FeatureEstimate) -> float:
        """Return what a feature now adds to the mover's expected lead, without any merges."""
        if estimate not in self._values_alone:
            gap_odds = self.gap_odds(estimate).values()
            self._values_alone[estimate] = self.evaluation.value_alone(estimate, gap_odds)
        return self._values_alone[estimate]
