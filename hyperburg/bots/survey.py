"""One position as a bot sees it: which features end on which empty cells, and at what odds."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import combinations

from hyperburg.bots.appraisal import Appraisal, Sketch
from hyperburg.rules.features import Feature
from hyperburg.rules.matching import fit_odds
from hyperburg.rules.position import Position
from hyperburg.rules.space import CENTER, Cell, across, around
from hyperburg.rules.terrain import Terrain

_ENDS_WATCHED = 12  # Of a feature with more, the newest. It is far from complete either way.
_MONASTERY = Terrain.MONASTERY

odds_of = cache(fit_odds)

Changes = Mapping[Cell, float]
"""The odds of some cells as they would be after a move."""


class Survey:
    """It looks only where it is asked to, and remembers. It never changes the position."""

    def __init__(
        self, position: Position, appraisal: Appraisal, known: dict[Feature, Sketch] | None = None
    ) -> None:
        self.position = position
        self.appraisal = appraisal
        self.sketches = known or {}
        self._needs = position.field.needs
        self._ending_on: dict[Cell, list[Sketch]] = {}
        self._worths: dict[Sketch, float] = {}

    def sketch(self, feature: Feature) -> Sketch:
        if feature not in self.sketches:
            ends = list(self.position.features.ends(feature))[-_ENDS_WATCHED:]
            cells = tuple({across(*end)[0]: None for end in ends})
            stake = self.appraisal.stake(feature.chips)
            self.sketches[feature] = Sketch(feature, stake, cells)
        return self.sketches[feature]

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

    def odds(self, cells: Collection[Cell], changes: Changes) -> list[float]:
        needs = self._needs
        return [changes[cell] if cell in changes else odds_of(needs[cell]) for cell in cells]

    def worth(self, sketch: Sketch) -> float:
        if sketch not in self._worths:
            self._worths[sketch] = self.appraisal.worth(sketch, self.odds(sketch.cells, {}))
        return self._worths[sketch]

    def partners(
        self, sketch: Sketch, changes: Changes, ignored: Collection[Sketch]
    ) -> dict[Sketch, float]:
        """The other features that end where this one does, with the summed odds of those cells."""
        found: dict[Sketch, float] = {}
        for cell in sketch.cells:
            for other in self.ending_on(cell):
                if other not in ignored:
                    odds = changes[cell] if cell in changes else odds_of(self._needs[cell])
                    found[other] = found.get(other, 0.0) + odds
        return found

    def meetings_changed(self, sketches: list[Sketch], changes: Changes) -> float:
        """What new odds do to the meetings among some features."""
        gain = 0.0
        meeting = self.appraisal.meeting
        for one, other in combinations(sketches, 2):
            if one.chips or other.chips:
                before = after = 0.0
                for cell in one.cells:
                    if cell in other.cells:
                        odds = odds_of(self._needs[cell])
                        before += odds
                        after += changes.get(cell, odds)
                gain += meeting(one, other, after) - meeting(one, other, before)
        return gain

    def narrowing(self, cell: Cell, odds: float, ignored: Collection[Sketch]) -> float:
        """What it does to the features that end on a cell, if fewer tiles come to fit there."""
        sketches = [sketch for sketch in self.ending_on(cell) if sketch not in ignored]
        if not sketches:
            return 0.0
        changes = {cell: odds}
        gain = self.meetings_changed(sketches, changes)
        for sketch in sketches:
            gain += self.appraisal.worth(sketch, self.odds(sketch.cells, changes))
            gain -= self.worth(sketch)
        return gain
