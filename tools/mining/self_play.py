"""Self-play that makes small, crowded positions. It uses no bot, so no tuning changes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice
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
from hyperburg.play.puzzles.goals import RIVAL, YOU, temporarily_playing
from hyperburg.play.puzzles.rings import unusual_rings

_DRAWS = 5
_PLACEMENTS = 6
_AIMED = 14
"""A move is the best of some placements of each of some draws, and of some that are aimed."""
_MOST_CHIPS_OUT = 4
"""The most chips that a player has on the board. More would clutter a small one."""


class PlayStyle(NamedTuple):
    """The terrain that both players of a game prefer, and how much they like each tactic."""

    terrain: str
    crowding: float
    scoring: float
    invading: float
    blocking: float
    circling: float


class SelfPlay:
    """Two players who claim gladly, build toward each other, and keep the game close."""

    def __init__(self, rules: RuleSet, rng: Random, rings: bool = False) -> None:
        """With `rings`, the players bend the first one's roads and cities around corners."""
        self._rng = rng
        self.position = Position(2, rules)
        self._tiles = list(rules.tiles.odds)
        self._sums = list(accumulate(rules.tiles.odds.values()))
        terrains = [kind.terrain for kind in rules.kinds]
        more_cities = ["city"] * 3 if "city" in terrains else []
        liked = rng.choice(terrains + more_cities)
        invading, blocking = rng.choice(((0, 0), (2.5, 0), (2.5, 0), (0, 1.2)))
        crowding = rng.choice((0.3, 0.6, 1.2))
        scoring = rng.choice((0, 0, 1.5))
        self._style = PlayStyle(liked, crowding, scoring, invading * rules.majorities, blocking, 0)
        if rings:
            self._style = PlayStyle(rng.choice(("road", "road", "city")), crowding, 0, 0, 0, 3)

    def draw(self, count: int, cell: Cell | None = None) -> list[Tile]:
        """Draw up to `count` different tiles. Given a cell, keep only tiles that fit there."""
        drawn = self._rng.choices(
            self._tiles, cum_weights=self._sums, k=count * (30 if cell else 1)
        )
        fitting = self.position.rules.matching.fitting
        needs = self.position.field.needs
        tiles = (tile for tile in dict.fromkeys(drawn) if not cell or fitting(tile, needs[cell]))
        return list(islice(tiles, count))

    def rounds(self, count: int) -> Iterator[Position]:
        """Play some rounds, yielding the live position whenever the first player is to move."""
        for turn in range(2 * count):
            if not (options := [*self._random_moves(), *self._aimed_moves()]):
                return
            self.position.play(max(options, key=self._rate_move))
            if turn % 2:
                yield self.position

    def _random_moves(self) -> Iterator[Move]:
        """Yield a few random placements of a few drawn tiles."""
        for tile in self.draw(_DRAWS):
            placements = Placements(self.position.field, tile)
            for move in self._rng.sample(placements, min(_PLACEMENTS, len(placements))):
                yield self._with_a_chip(move)

    def _aimed_moves(self) -> Iterator[Move]:
        """Yield moves that invade or block the second player's features, or bend the first's."""
        position = self.position
        rng = self._rng
        style = self._style
        owner = YOU if style.circling else RIVAL
        gaps = [
            gap
            for feature in position.held()
            if owner in position.holders(feature.chips) and feature.terrain == style.terrain
            for gap in position.gaps.of(feature)
        ]
        beside = (cell for gap in gaps for cell, _ in position.rules.space.sides(gap))
        cells = [
            cell for cell in (gaps if style.circling else beside) if cell in position.field.needs
        ]
        if not cells or not (style.invading or style.blocking or style.circling):
            return
        for cell in rng.choices(cells, k=_AIMED):
            for tile in self.draw(1, cell):
                ways = position.rules.matching.fitting(tile, position.field.needs[cell])
                yield from (self._with_a_chip(Move(way, cell)) for way in rng.choices(ways, k=3))

    def _with_a_chip(self, move: Move) -> Move:
        """Usually add a claim or a recall to a placement, on the preferred terrain if possible."""
        position = self.position
        rules = position.rules
        out = rules.chips - position.chips[position.current]
        claims = position.claims(move.tile, move.at) if out < _MOST_CHIPS_OUT else ()
        if not claims or self._rng.random() < 0.25:
            return move
        claimed = ((each, piece_claimed(each, rules)) for each in claims)
        liked = [each for each, piece in claimed if piece and piece.terrain == self._style.terrain]
        return self._rng.choice(liked or claims)

    def _rate_move(self, move: Move) -> float:
        """Rate a move by how good a puzzle its position might make, with some randomness."""
        position = self.position
        style = self._style
        sides = position.rules.space.sides(move.at)
        touching = sum(cell in position.field.tiles for cell, _ in sides)
        appeal = style.crowding * touching + 1.5 * self._rng.random()
        with temporarily_playing(position, move):
            totals = position.projected()
            ends = dict[Cell, Counter[tuple[str, int]]]()
            appeal += style.scoring * len(position.steps[-1].awards)
            appeal -= 0.3 * abs(totals[RIVAL] - totals[YOU] - 3)
            for feature in position.held():
                gaps = position.gaps.of(feature)
                appeal += self._rate_feature(feature, len(gaps))
                if feature.kind.complete or feature.terrain == style.terrain:
                    owners = [(feature.terrain, chip.player) for chip in feature.chips]
                    for gap in gaps:
                        ends.setdefault(gap, Counter()).update(owners)
            ratings = sorted(self._rate_gap(gap, met) for gap, met in ends.items())
            if style.circling:
                appeal += style.circling * max(self._ring_progress(), default=0)
            return appeal + sum(ratings[-2:])

    def _ring_progress(self) -> Iterator[float]:
        """Yield how near each feature of the first player is to closing around each corner."""
        position = self.position
        for feature in position.held():
            if feature.terrain != self._style.terrain or position.holders(feature.chips) != (YOU,):
                continue
            cells = {cell for cell, _ in feature.pieces}
            gaps = set(position.gaps.ends(feature))
            for gap in gaps:
                for ring in unusual_rings(position.rules.space, gap):
                    empty = set(ring) - cells
                    if empty.isdisjoint(position.field.tiles):
                        ends = position.gaps.met_on(gap).items()
                        faces = {link.face for link, met in ends if met is feature}
                        is_closing = len(empty) == 1 and len(faces) > 1
                        yield len(ring) - len(empty) + 2 * is_closing - len(gaps - empty)

    def _rate_feature(self, feature: Feature, gaps: int) -> float:
        """Rate a held feature. One with few gaps and a single holder is best."""
        kind = feature.kind
        owners = {chip.player for chip in feature.chips}
        worth = 0.9 + 0.9 * (kind.terrain == self._style.terrain) - 2 * (len(owners) - 1)
        worth += 0.25 * min(feature.size, 5) * bool(kind.complete)
        return worth - 0.45 * min(gaps, 4 if kind.scores_itself else 2)

    def _rate_gap(self, gap: Cell, met: Counter[tuple[str, int]]) -> float:
        """Rate how much depends on one gap, given the chips whose features end there."""
        style = self._style
        need = self.position.field.needs.get(gap, 0)
        if not (odds := self.position.rules.matching.odds_of(need)):
            return -2
        yours = met[style.terrain, YOU]
        rivals = met[style.terrain, RIVAL]
        fight = style.invading * min(yours, 2) - style.blocking * log(odds)
        return 0.6 * min(met.total() - 1, 2) + fight * (rivals == 1)
