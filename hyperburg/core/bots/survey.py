"""One position as a bot sees it: which features end on which empty cells, and at what odds."""

from collections.abc import Collection, Hashable, Sequence
from itertools import combinations, islice

from hyperburg.core.bots.appraisal import Appraisal
from hyperburg.core.bots.estimate import Ends, FeatureEstimate, Partners
from hyperburg.core.bots.farms import Farms
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell, Link

# Of a feature with more ends, the newest. It is far from complete either way. One that is never
# complete is invaded anywhere along its edge, and a monastery's ends are few and all count.
_ENDS_WATCHED = 12
_ENDS_WATCHED_WIDELY = 32


class Survey:
    """A position's features, as estimates. It looks only where it is asked to, and remembers."""

    def __init__(self, position: Position, appraisal: Appraisal) -> None:
        self.position = position
        self.appraisal = appraisal
        self.sides = position.rules.space.sides
        self.odds_of = position.rules.matching.odds_of
        self.farms = Farms(position)
        self._estimates: dict[Feature, FeatureEstimate] = {}
        self._needs = position.field.needs
        self._ending_on: dict[Cell, list[FeatureEstimate]] = {}
        self._ends: dict[FeatureEstimate, Ends] = {}
        self._states: dict[Cell, Hashable] = {}
        self._worths: dict[FeatureEstimate, float] = {}
        self._harvests: dict[Feature, float] = {}

    def estimate(self, feature: Feature) -> FeatureEstimate:
        if feature not in self._estimates:
            kind = feature.kind
            cities = 0.0
            widely = kind.grows_by_neighbors or not kind.complete
            newest = self.position.gaps.ends(feature, newest_first=True)
            ends = list(islice(newest, _ENDS_WATCHED_WIDELY if widely else _ENDS_WATCHED))
            for city in self.farms.open_cities(feature) if kind.counts_borders else ():
                cities += self.harvest(city)
            cells = tuple(dict.fromkeys(reversed(ends)))
            self._estimates[feature] = self.appraisal.estimate(feature, cities).ending_on(cells)
        return self._estimates[feature]

    def harvest(self, city: Feature) -> float:
        """The odds that an open city comes to pay the meadows beside it."""
        if city not in self._harvests:
            self._harvests[city] = self.appraisal.harvest(self.ends(self.estimate(city)).values())
        return self._harvests[city]

    def ending_on(self, cell: Cell) -> list[FeatureEstimate]:
        """The features that a tile on this empty cell would add to, face by face."""
        ending = self._ending_on.get(cell)
        if ending is None:
            met = self.position.gaps.met_on(cell) if cell in self._needs else {}
            features: Collection[Feature] = met.values()
            if monasteries := self.position.features.surrounded_by(cell):
                features = self._in_order_of_faces(cell, met, monasteries)
            ending = self._ending_on[cell] = []
            for estimate in map(self.estimate, features):
                if cell in estimate.cells and estimate not in ending:
                    ending.append(estimate)
        return ending

    def _in_order_of_faces(
        self, cell: Cell, met: dict[Link, Feature], monasteries: Sequence[Feature]
    ) -> list[Feature]:
        """What is met, and the held monasteries. One that shares only a corner comes last."""
        faces = {neighbor: face for face, (neighbor, _) in enumerate(self.sides(cell))}
        found = [(link.face, feature) for link, feature in met.items()]
        found += [(faces.get(m.pieces[0][0], len(faces)), m) for m in monasteries if m.chips]
        return [feature for _, feature in sorted(found, key=lambda pair: pair[0])]

    def state(self, cell: Cell) -> Hashable:
        """What a cell needs and what ends on it, in a form to compare between positions."""
        if cell not in self._needs:
            return None
        if cell not in self._states:
            features = [
                (each.kind, each.points, each.bonus, each.chips, *self.ends(each).items())
                for each in self.ending_on(cell)
            ]
            self._states[cell] = (self._needs[cell], *features)
        return self._states[cell]

    def ends(self, estimate: FeatureEstimate) -> Ends:
        if estimate not in self._ends:
            odds_of = self.odds_of
            needs = self._needs
            self._ends[estimate] = {cell: odds_of(needs.get(cell, 0)) for cell in estimate.cells}
        return self._ends[estimate]

    def worth(self, estimate: FeatureEstimate) -> float:
        if estimate not in self._worths:
            self._worths[estimate] = self.appraisal.worth(estimate, self.ends(estimate).values())
        return self._worths[estimate]

    def partners(self, ends: Ends, ignored: Collection[FeatureEstimate]) -> Partners:
        found: dict[FeatureEstimate, float] = {}
        known = self._ending_on
        for cell, odds in ends.items():
            for other in known[cell] if cell in known else self.ending_on(cell):
                if other not in ignored:
                    found[other] = found.get(other, 0.0) + odds
        return found

    def meetings_changed(self, estimates: list[FeatureEstimate], cell: Cell, odds: float) -> float:
        """What new odds on a cell do to the meetings among some features that end there."""
        gain = 0.0
        meeting = self.appraisal.meeting
        for one, other in combinations(estimates, 2):
            if one.chips or other.chips:
                before = after = 0.0
                for end, fit in self.ends(one).items():
                    if end in other.cells:
                        before += fit
                        after += odds if end == cell else fit
                gain += meeting(one, other, after) - meeting(one, other, before)
        return gain

    def narrowing(self, cell: Cell, odds: float, ignored: Collection[FeatureEstimate]) -> float:
        """What it does to the features that end on a cell, if fewer tiles come to fit there."""
        ending = self.ending_on(cell)
        estimates = ending and [estimate for estimate in ending if estimate not in ignored]
        if not estimates:
            return 0.0
        gain = self.meetings_changed(estimates, cell, odds)
        for estimate in estimates:
            gain += self.appraisal.worth(estimate, (self.ends(estimate) | {cell: odds}).values())
            gain -= self.worth(estimate)
        return gain
