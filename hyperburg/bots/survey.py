"""One position as a bot sees it: which features end on which empty cells, and at what odds."""

from collections.abc import Collection, Hashable
from itertools import combinations

from hyperburg.bots.appraisal import Appraisal, Partners, Sketch
from hyperburg.rules.features import Feature
from hyperburg.rules.matching import fit_odds
from hyperburg.rules.position import Position
from hyperburg.rules.space import CENTER, Cell, across, around
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import Terrain

_ENDS_WATCHED = 12  # Of a feature with more, the newest. It is far from complete either way.
_MONASTERY = Terrain.MONASTERY

odds_of = tabulated(fit_odds)

Ends = dict[Cell, float]
"""The cells that a feature ends on, each with the odds that a tile fits it."""


class Survey:
    """It looks only where it is asked to, and remembers. It never changes the position."""

    def __init__(self, position: Position, appraisal: Appraisal) -> None:
        self.position = position
        self.appraisal = appraisal
        self._sketches: dict[Feature, Sketch] = {}
        self._needs = position.field.needs
        self._ending_on: dict[Cell, list[Sketch]] = {}
        self._ends: dict[Sketch, Ends] = {}
        self._states: dict[Cell, Hashable] = {}
        self._worths: dict[Sketch, float] = {}

    def sketch(self, feature: Feature) -> Sketch:
        if feature not in self._sketches:
            ends = list(self.position.features.ends(feature))[-_ENDS_WATCHED:]
            cells = tuple({across(*end)[0]: None for end in ends})
            self._sketches[feature] = self.appraisal.sketch(feature, cells)
        return self._sketches[feature]

    def ending_on(self, cell: Cell) -> list[Sketch]:
        """The features that a tile on this empty cell would add to."""
        if cell not in self._ending_on:
            tiles, at = self.position.field.tiles, self.position.features.at
            found = []
            for neighbor, back in around(cell):
                if neighbor in tiles:
                    if feature := at(neighbor, back):
                        found.append(feature)
                    center = at(neighbor, CENTER)
                    if center and center.terrain is _MONASTERY and center.chips:
                        found.append(center)
            sketches = map(self.sketch, dict.fromkeys(found))
            self._ending_on[cell] = [sketch for sketch in sketches if cell in sketch.cells]
        return self._ending_on[cell]

    def state(self, cell: Cell) -> Hashable:
        """What a cell needs and what ends on it, in a form to compare between positions."""
        if cell not in self._needs:
            return None
        if cell not in self._states:
            features = [
                (sketch.terrain, sketch.points, sketch.chips, *self.ends(sketch).items())
                for sketch in self.ending_on(cell)
            ]
            self._states[cell] = (self._needs[cell], *features)
        return self._states[cell]

    def ends(self, sketch: Sketch) -> Ends:
        if sketch not in self._ends:
            self._ends[sketch] = {cell: odds_of(self._needs[cell]) for cell in sketch.cells}
        return self._ends[sketch]

    def worth(self, sketch: Sketch) -> float:
        if sketch not in self._worths:
            self._worths[sketch] = self.appraisal.worth(sketch, self.ends(sketch).values())
        return self._worths[sketch]

    def partners(self, ends: Ends, ignored: Collection[Sketch]) -> Partners:
        found: dict[Sketch, float] = {}
        for cell, odds in ends.items():
            for other in self.ending_on(cell):
                if other not in ignored:
                    found[other] = found.get(other, 0.0) + odds
        return found

    def meetings_changed(self, sketches: list[Sketch], cell: Cell, odds: float) -> float:
        """What new odds on a cell do to the meetings among some features that end there."""
        gain = 0.0
        meeting = self.appraisal.meeting
        for one, other in combinations(sketches, 2):
            if one.chips or other.chips:
                before = after = 0.0
                for end, fit in self.ends(one).items():
                    if end in other.cells:
                        before += fit
                        after += odds if end == cell else fit
                gain += meeting(one, other, after) - meeting(one, other, before)
        return gain

    def narrowing(self, cell: Cell, odds: float, ignored: Collection[Sketch]) -> float:
        """What it does to the features that end on a cell, if fewer tiles come to fit there."""
        sketches = [sketch for sketch in self.ending_on(cell) if sketch not in ignored]
        if not sketches:
            return 0.0
        gain = self.meetings_changed(sketches, cell, odds)
        for sketch in sketches:
            gain += self.appraisal.worth(sketch, (self.ends(sketch) | {cell: odds}).values())
            gain -= self.worth(sketch)
        return gain
