"""What any tile would gain on one empty cell.

A placement's gain is the sum of what each of its pieces and each of its plain faces does there.
Most placements share these with others, so each is worked out once and the rest is addition.
"""

from functools import cache

from hyperburg.bots.appraisal import Sketch
from hyperburg.bots.survey import Changes, Survey, odds_of
from hyperburg.rules.features import Chip, Join
from hyperburg.rules.matching import needs_beside
from hyperburg.rules.move import Move
from hyperburg.rules.pieces import pieces_of
from hyperburg.rules.space import FACES, ORIGIN, ZONE_NUMBERS, Cell, around
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile, terrains

NEVER = -1e9
"""The gain of a claim that cannot be made."""

Effect = tuple[float, float, float]
"""The gain for me, what my claim adds to it, and what the next player's claim takes from it."""

_MONASTERY = Terrain.MONASTERY
_ALL_PLAIN = Tile.parse("PPPPPP/P")
_NO_EFFECT = (0.0, NEVER, NEVER)


class Site:
    """Valid while the position is as surveyed. `rival` is whose claims to weigh besides mine."""

    def __init__(self, survey: Survey, cell: Cell, rival: int | None = None) -> None:
        self.work = 0
        self._survey, self._cell, self._rival = survey, cell, rival
        tiles, at = survey.position.field.tiles, survey.position.features.at
        sides = around(cell)
        self._open_sides = {face: far for face, (far, _) in enumerate(sides) if far not in tiles}
        met = [at(*side) for side in sides if side[0] in tiles]
        # A feature met on two faces can join two pieces, which then have no separate effects.
        self._knotted = any(feature and met.count(feature) > 1 for feature in met)
        self._effects: dict[object, Effect] = {}
        self._losses: dict[tuple[Sketch, ...], float] = {}
        self._filling: float | None = None

    def gains(self, tile: Tile) -> Effect:
        """For a tile that fits as it is turned; a claim is the best on offer, or 0 for none."""
        effects = self._effects
        gain = mine = theirs = 0.0
        for key in self._keys(tile):
            if key not in effects:
                self._work_out(tile)
            part, my_claim, their_claim = effects[key]
            gain += part
            if my_claim > mine:
                mine = my_claim
            if their_claim > theirs:
                theirs = their_claim
        assert self._filling is not None
        return gain + self._filling, mine, theirs

    def claims(self, tile: Tile) -> list[tuple[int, float]]:
        """After `gains`: each zone that I could claim, with what that adds."""
        keys = self._keys(tile)
        found = zip(pieces_of(tile), map(self._effects.__getitem__, keys), strict=False)
        return [(piece.zones[0], mine) for piece, (_, mine, _) in found if mine > NEVER]

    def gain_of(self, move: Move) -> float:
        """For one of my moves here, its chip named by its piece's first zone."""
        gain = self.gains(move.tile)[0]
        if move.chip is not None:
            gain += dict(self.claims(move.tile))[ZONE_NUMBERS[move.chip]]
        return gain

    def sketch(self, join: Join) -> Sketch:
        """The feature that a join would become."""
        survey = self._survey
        cells = [cell for part in join.parts for cell in survey.sketch(part).cells]
        cells += [self._open_sides[face] for face in self._open_faces(join)]
        ends = dict.fromkeys(cells)
        ends.pop(self._cell, None)
        return Sketch(join, survey.appraisal.stake(join.chips), tuple(ends))

    def _keys(self, tile: Tile) -> tuple[object, ...]:
        keys = _keys_of(tile)
        return tuple([(tile, key) for key in keys]) if self._knotted else keys

    def _work_out(self, tile: Tile) -> None:
        """Fill in all that is missing for a tile."""
        survey, effects = self._survey, self._effects
        pieces, keys = pieces_of(tile), self._keys(tile)
        joins = survey.position.features.joins(self._cell, tile)
        if self._filling is None:
            self._filling = survey.meetings_changed(survey.ending_on(self._cell), {self._cell: 0.0})
            for join in joins:
                if join.chips and not join.pieces:
                    self._filling += self._effect_of(join, tile)[0]
        by_first_piece = {join.pieces[0]: join for join in joins if join.pieces}
        for piece, key in zip(pieces, keys, strict=False):
            if key not in effects:
                found = by_first_piece.get(piece)
                effects[key] = self._effect_of(found, tile) if found else _NO_EFFECT
        for face, key in zip(_plain_faces(tile), keys[len(pieces) :], strict=True):
            if key not in effects:
                gain = 0.0
                if face in self._open_sides:
                    gain = survey.narrowing(*self._narrowed(face, tile), ())
                effects[key] = (gain, NEVER, NEVER)

    def _open_faces(self, join: Join) -> list[int]:
        if join.terrain is _MONASTERY:
            return list(self._open_sides) if join.pieces else []
        return [face for piece in join.pieces for face in piece.faces if face in self._open_sides]

    def _narrowed(self, face: int, tile: Tile) -> tuple[Cell, float]:
        """The empty cell beyond a face, and its odds once a tile shows that face to it."""
        neighbor = self._open_sides[face]
        need = self._survey.position.field.needs.get(neighbor, 0)
        return neighbor, odds_of(need | needs_beside(tile)[face])

    def _effect_of(self, join: Join, tile: Tile) -> Effect:
        self.work += 1
        survey, appraisal = self._survey, self._survey.appraisal
        parts = tuple(map(survey.sketch, join.parts))
        gain = -self._loss_of(parts)
        changes = {}
        for face in self._open_faces(join):
            if join.terrain is _MONASTERY:  # Its faces belong to other pieces, or are plains.
                neighbor, odds = self._narrowed(face, _ALL_PLAIN)
            else:
                neighbor, odds = self._narrowed(face, tile)
                gain += survey.narrowing(neighbor, odds, parts)
            changes[neighbor] = odds
        sketch = self.sketch(join)
        end_odds = survey.odds(sketch.cells, changes)
        partners = survey.partners(sketch, changes, parts)
        # Nobody can claim a monastery later.
        abandoned = join.terrain is _MONASTERY and not join.chips
        value = 0.0 if abandoned else self._value(sketch, end_odds, partners)
        mine = theirs = NEVER
        if join.takes_chip and appraisal.chips[appraisal.me]:
            mine = self._claimed(sketch, appraisal.me, end_odds, partners) - value
        if join.takes_chip and self._rival is not None and appraisal.chips[self._rival]:
            theirs = value - self._claimed(sketch, self._rival, end_odds, partners)
        return gain + value, mine, theirs

    def _claimed(
        self, sketch: Sketch, player: int, odds: list[float], partners: dict[Sketch, float]
    ) -> float:
        """The value with a player's chip on it. This alters the sketch, to save making another."""
        appraisal = self._survey.appraisal
        sketch.chips = _lone_chip(player)
        sketch.stake = appraisal.stake(sketch.chips)
        return self._value(sketch, odds, partners) - appraisal.chip_values[player]

    def _value(self, sketch: Sketch, odds: list[float], partners: dict[Sketch, float]) -> float:
        appraisal = self._survey.appraisal
        value = appraisal.worth(sketch, odds)
        for partner, shared in partners.items():
            if sketch.chips or partner.chips:
                value += appraisal.meeting(sketch, partner, shared)
        return value

    def _loss_of(self, parts: tuple[Sketch, ...]) -> float:
        """What the features that a piece takes in were worth, apart from meeting on this cell."""
        if parts not in self._losses:
            survey = self._survey
            filled: Changes = {self._cell: 0.0}
            loss = 0.0
            for number, part in enumerate(parts, 1):
                partners = survey.partners(part, filled, parts[:number])
                loss += self._value(part, survey.odds(part.cells, {}), partners)
            self._losses[parts] = loss
        return self._losses[parts]


@cache
def _lone_chip(player: int) -> tuple[Chip, ...]:
    """Where a chip stands makes no difference to its worth."""
    return (Chip(ORIGIN, 0, player),)


@cache
def _plain_faces(tile: Tile) -> tuple[int, ...]:
    return tuple(face for face in FACES if terrains(tile)[face] is Terrain.PLAIN)


@cache
def _keys_of(tile: Tile) -> tuple[object, ...]:
    """A name for each piece, then each plain face, that is the same on any tile that has it."""
    pieces = [f"{piece.terrain} {piece.faces} {piece.ports}" for piece in pieces_of(tile)]
    return (*pieces, *_plain_faces(tile))
