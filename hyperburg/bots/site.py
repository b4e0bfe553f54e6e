"""What any tile would gain on one empty cell.

A placement's gain is the sum of what each of its shapes does there. Most placements share their
shapes with others, so each is worked out once and the rest is addition.
"""

from itertools import combinations
from typing import NamedTuple

from hyperburg.bots.appraisal import NEVER, Effect, Sketch
from hyperburg.bots.shapes import Shape, shapes_of, tied_by
from hyperburg.bots.survey import Ends, Survey, odds_of
from hyperburg.rules.features import Feature, Join
from hyperburg.rules.matching import needs_beside
from hyperburg.rules.move import Move
from hyperburg.rules.space import ZONE_NUMBERS, ZONES, Cell, around
from hyperburg.rules.terrain import BY_LETTER, Terrain
from hyperburg.rules.tile import Tile

_MONASTERY, _PLAIN = Terrain.MONASTERY, Terrain.PLAIN
_ASKED = {
    BY_LETTER[text[0]]: needs_beside(Tile.parse(text))
    for text in ("PPPPPP/P", "RRRRRR/C", "VVVVVV/V", "CCCCCC/P", "SSSSSS/P")
}
"""What each face asks of the cell across it, by its terrain."""


class _Trunk(NamedTuple):
    """A piece with the features that it takes in, before its open faces are counted."""

    sketch: Sketch
    parts: tuple[Sketch, ...]
    ends: Ends
    loss: float  # What the parts were worth.


class Site:
    """Valid while the position is as surveyed. `work` counts the shapes weighed."""

    def __init__(self, survey: Survey, cell: Cell) -> None:
        self._survey, self._cell = survey, cell
        tiles, at = survey.position.field.tiles, survey.position.features.at
        self._open: dict[int, Cell] = {}
        self._met: dict[int, Feature] = {}
        for face, (neighbor, back) in enumerate(around(cell)):
            if neighbor not in tiles:
                self._open[face] = neighbor
            elif feature := at(neighbor, back):
                self._met[face] = feature
        met = self._met
        knots = tuple([(a, b) for a, b in combinations(met, 2) if met[a] is met[b]])
        self._shapes = tied_by(knots) if knots else shapes_of
        self._effects: dict[Shape, Effect] = {}
        self._trunks: dict[tuple[object, ...], _Trunk] = {}
        self._narrowings: dict[tuple[object, ...], tuple[float, float]] = {}
        self._filling = self._gain_of_filling()

    @property
    def work(self) -> int:
        return len(self._effects)

    def gains(self, tile: Tile) -> Effect:
        """For a tile that fits as it is turned; a claim is the best on offer, or 0 for none."""
        effects = self._effects
        gain, mine, theirs = self._filling, 0.0, 0.0
        for shape in self._shapes(tile):
            part, my_claim, their_claim = effects.get(shape) or self._work_out(shape)
            gain += part
            if my_claim > mine:
                mine = my_claim
            if their_claim > theirs:
                theirs = their_claim
        return gain, mine, theirs

    def claims(self, tile: Tile) -> list[tuple[int, float]]:
        """After `gains`: each zone that I could claim, with what that adds."""
        found = [(shape.zone, self._effects[shape][1]) for shape in self._shapes(tile)]
        return [(zone, added) for zone, added in found if added > NEVER]

    def gain_of(self, move: Move) -> float:
        """For one of my moves here, its chip named by its piece's first zone."""
        gain = self.gains(move.tile)[0]
        if move.chip is not None:
            gain += dict(self.claims(move.tile))[ZONE_NUMBERS[move.chip]]
        return gain

    def best_reply(self, ways: list[Tile]) -> Move:
        """The next player's best move here, with a tile that fits in these orientations."""
        gains = {way: self.gains(way) for way in ways}
        way = max(ways, key=lambda way: gains[way][2] - gains[way][0])
        claim = max(self._shapes(way), key=lambda shape: self._effects[shape][2])
        return Move(way, self._cell, ZONES[claim.zone] if gains[way][2] > 0 else None)

    def _gain_of_filling(self) -> float:
        """What any tile does here: it ends the meetings on this cell, and adds to monasteries."""
        survey = self._survey
        ending = survey.ending_on(self._cell)
        gain = survey.meetings_changed(ending, self._cell, 0.0)
        for old in ending:
            if old.terrain is _MONASTERY:
                ends = self._other_ends((old,))
                new = Sketch(_MONASTERY, old.points + 1, old.bonus - 1, old.chips, old.stake, ())
                gain += survey.appraisal.value(new, ends.values(), survey.partners(ends, (old,)))
                gain -= self._loss_of((old,))
        return gain

    def _work_out(self, shape: Shape) -> Effect:
        if shape.terrain is _PLAIN:
            effect = self._effect_of_plains(shape)
        elif shape.terrain is _MONASTERY:
            effect = self._effect_of_monastery()
        else:
            effect = self._effect_of_piece(shape)
        self._effects[shape] = effect
        return effect

    def _effect_of_plains(self, shape: Shape) -> Effect:
        gain = 0.0
        for face in shape.faces:
            if face in self._open:
                gain += self._narrowing(face, _PLAIN)[1]
        return gain, NEVER, NEVER

    def _effect_of_monastery(self) -> Effect:
        """Its faces belong to other shapes, which count what they block. Most are plains."""
        survey = self._survey
        ends = {cell: self._narrowing(face, _PLAIN)[0] for face, cell in self._open.items()}
        size = 1 + len(around(self._cell)) - len(ends)
        sketch = survey.appraisal.sketch(Join(_MONASTERY, [], size, 0, len(ends)), ())
        return survey.appraisal.effect(sketch, ends.values(), survey.partners(ends, ()))

    def _effect_of_piece(self, shape: Shape) -> Effect:
        survey, terrain = self._survey, shape.terrain
        sketch, parts, ends, loss = self._trunk_of(shape)
        gain, ends = -loss, ends.copy()
        for face in shape.faces:
            if face in self._open:
                ends[self._open[face]], blocking = self._narrowing(face, terrain, parts)
                gain += blocking
        value, mine, theirs = survey.appraisal.effect(
            sketch, ends.values(), survey.partners(ends, parts)
        )
        return gain + value, mine, theirs

    def _narrowing(
        self, face: int, terrain: Terrain, ignored: tuple[Sketch, ...] = ()
    ) -> tuple[float, float]:
        """The odds of the cell beyond a face once it shows a terrain, and the gain in that."""
        key = face, terrain, ignored
        if key not in self._narrowings:
            survey, cell = self._survey, self._open[face]
            odds = odds_of(survey.position.field.needs.get(cell, 0) | _ASKED[terrain][face])
            self._narrowings[key] = odds, survey.narrowing(cell, odds, ignored)
        return self._narrowings[key]

    def _trunk_of(self, shape: Shape) -> _Trunk:
        met = [self._met[face] for face in shape.faces if face in self._met]
        key = shape.terrain, shape.ports, *met
        if key not in self._trunks:
            features = dict.fromkeys(met)
            join = Join(shape.terrain, [], 1 + _cells_in(list(features)), shape.ports, 0)
            for feature in features:
                join.take_in(feature)
            parts = tuple(map(self._survey.sketch, features))
            sketch = self._survey.appraisal.sketch(join, ())
            self._trunks[key] = _Trunk(sketch, parts, self._other_ends(parts), self._loss_of(parts))
        return self._trunks[key]

    def _other_ends(self, parts: tuple[Sketch, ...]) -> Ends:
        ends: Ends = {}
        for part in parts:
            ends |= self._survey.ends(part)
        ends.pop(self._cell, None)
        return ends

    def _loss_of(self, parts: tuple[Sketch, ...]) -> float:
        """What the features that a piece takes in were worth, apart from meeting on this cell."""
        survey, loss = self._survey, 0.0
        for number, part in enumerate(parts, 1):
            partners = survey.partners(self._other_ends((part,)), parts[:number])
            loss += survey.appraisal.value(part, survey.ends(part).values(), partners)
        return loss


def _cells_in(features: list[Feature]) -> int:
    if len(features) == 1:
        return features[0].size
    return len({cell for feature in features for cell, _ in feature.pieces})
