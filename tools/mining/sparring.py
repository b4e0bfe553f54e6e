"""Self-play that makes small, crowded positions. It uses no bot, so no tuning changes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from math import log
from random import Random
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.move import Move, piece_claimed
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.puzzles.goals import RIVAL, YOU, trying

_DRAWS = 5
_PLACEMENTS = 6
_AIMED = 14
"""A move is the best of some placements of each of some draws, and of some that are aimed."""
_MOST_OUT = 4
"""A player's chips on the field. More tags than that hide a small one."""


class Taste(NamedTuple):
    """What both players of one game like."""

    terrain: str
    huddling: float
    scoring: float
    invading: float
    smothering: float


class Sparring:
    """Two players who claim gladly, build toward each other, and keep the game close."""

    def __init__(self, rules: RuleSet, rng: Random) -> None:
        self._rng = rng
        self.position = Position(2, rules)
        self._tiles = list(rules.tiles.odds)
        self._sums = list(accumulate(rules.tiles.odds.values()))
        terrains = [kind.terrain for kind in rules.kinds]
        liked = rng.choice(terrains + ["city"] * 3 * ("city" in terrains))
        invading, smothering = rng.choice(((0, 0), (2.5, 0), (2.5, 0), (0, 1.2)))
        huddling = rng.choice((0.3, 0.6, 1.2))
        scoring = rng.choice((0, 0, 1.5))
        self._taste = Taste(liked, huddling, scoring, invading * rules.majorities, smothering)

    def draw(self, count: int, cell: Cell | None = None) -> list[Tile]:
        """Up to so many different draws; with a cell, only such as fit it."""
        drawn = self._rng.choices(
            self._tiles, cum_weights=self._sums, k=count * (30 if cell else 1)
        )
        fitting = self.position.rules.matching.fitting
        needs = self.position.field.needs
        tiles = (tile for tile in dict.fromkeys(drawn) if not cell or fitting(tile, needs[cell]))
        return [tile for tile, _ in zip(tiles, range(count), strict=False)]

    def rounds(self, count: int) -> Iterator[Position]:
        """Play on, and give the live position whenever the first player is to move again."""
        for turn in range(2 * count):
            if not (options := [*self._at_random(), *self._aimed()]):
                return
            self.position.play(max(options, key=self._appeal))
            if turn % 2:
                yield self.position

    def _at_random(self) -> Iterator[Move]:
        for tile in self.draw(_DRAWS):
            placements = Placements(self.position.field, tile)
            for move in self._rng.sample(placements, min(_PLACEMENTS, len(placements))):
                yield self._claiming(move)

    def _aimed(self) -> Iterator[Move]:
        """Moves beside the gaps of the second player's features, to invade or to smother them."""
        position = self.position
        rng = self._rng
        taste = self._taste
        theirs = [f for f in position.held() if RIVAL in position.holders(f.chips)]
        gaps = [gap for f in theirs if f.terrain == taste.terrain for gap in position.gaps.of(f)]
        beside = (cell for gap in gaps for cell, _ in position.rules.space.sides(gap))
        cells = [cell for cell in beside if cell in position.field.needs]
        for cell in rng.choices(cells, k=_AIMED) if cells and any(taste[-2:]) else ():
            for tile in self.draw(1, cell):
                ways = position.rules.matching.fitting(tile, position.field.needs[cell])
                yield from (self._claiming(Move(way, cell)) for way in rng.choices(ways, k=3))

    def _claiming(self, move: Move) -> Move:
        """A placement, mostly with a claim or a recall, and by choice on the terrain liked."""
        position = self.position
        rules = self.position.rules
        out = rules.chips - position.chips[position.current]
        claims = position.claims(move.tile, move.at) if out < _MOST_OUT else ()
        if not claims or self._rng.random() < 0.25:
            return move
        claimed = ((each, piece_claimed(each, rules)) for each in claims)
        liked = [each for each, piece in claimed if piece and piece.terrain == self._taste.terrain]
        return self._rng.choice(liked or claims)

    def _appeal(self, move: Move) -> float:
        position = self.position
        taste = self._taste
        touching = sum(c in position.field.tiles for c, _ in position.rules.space.sides(move.at))
        appeal = taste.huddling * touching + 1.5 * self._rng.random()
        with trying(position, move):
            totals = position.projected()
            ends = dict[Cell, Counter[tuple[str, int]]]()
            appeal += taste.scoring * len(position.steps[-1].awards)
            appeal -= 0.3 * abs(totals[RIVAL] - totals[YOU] - 3)
            for feature in position.held():
                gaps = position.gaps.of(feature)
                appeal += self._worth(feature, len(gaps))
                for gap in (
                    gaps if feature.kind.complete or feature.terrain == taste.terrain else ()
                ):
                    owners = ((feature.terrain, chip.player) for chip in feature.chips)
                    ends.setdefault(gap, Counter()).update(owners)
            return appeal + sum(sorted(self._tension(*each) for each in ends.items())[-2:])

    def _worth(self, feature: Feature, gaps: int) -> float:
        """Held features are welcome, if they have few loose ends and one holder."""
        kind = feature.kind
        owners = {chip.player for chip in feature.chips}
        worth = 0.9 + 0.9 * (kind.terrain == self._taste.terrain) - 2 * (len(owners) - 1)
        worth += 0.25 * min(feature.size, 5) * bool(kind.complete)
        return worth - 0.45 * min(gaps, 4 if kind.scores_itself else 2)

    def _tension(self, gap: Cell, met: Counter[tuple[str, int]]) -> float:
        """How much hangs on one cell, given the chips whose features end there."""
        taste = self._taste
        need = self.position.field.needs.get(gap, 0)
        if not (odds := self.position.rules.matching.odds_of(need)):
            return -2
        yours = met[taste.terrain, YOU]
        rivals = met[taste.terrain, RIVAL]
        fight = taste.invading * min(yours, 2) - taste.smothering * log(odds)
        return 0.6 * min(met.total() - 1, 2) + fight * (rivals == 1)
