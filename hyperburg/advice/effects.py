"""What a placement would do, in a player's words. It asks the rules, as playing it would."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache, partial
from itertools import starmap
from typing import NamedTuple

from hyperburg.advice.holdings import gap_cells, new_gap_cells
from hyperburg.rules.features import Feature, Join
from hyperburg.rules.matching import fit_odds, needs_beside
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders, points, units
from hyperburg.rules.space import ZONE_NUMBERS, Cell, around
from hyperburg.rules.terrain import Terrain
from hyperburg.wording.phrases import amount, counted, listed, named, sized, whose

_CHIP_BACK = 1.5
"""What a returned chip counts for in the order of the list. It is no part of any score."""

_HARD_ODDS = 0.02


class Kind(Enum):
    """In the order in which they are listed."""

    SCORES = 0
    HELPS_YOU = 1
    HURTS_OTHER = 2
    FREE = 3
    HELPS_OTHER = 4
    HURTS_YOU = 5


class Clause(NamedTuple):
    text: str
    kind: Kind
    worth: float
    terrain: Terrain
    holders: tuple[int, ...] = ()
    points: int = 0
    """What it scores at once."""

    @property
    def order(self) -> tuple[bool, bool, float, str]:
        """The most important first."""
        return not self.points, not self.holders, -self.worth, self.text


class Effects:
    """The effects of placements in one position."""

    def __init__(self, position: Position, names: Sequence[str]) -> None:
        self._position, self._names, self._you = position, names, position.current
        self.gaps: defaultdict[Cell, list[Feature]] = defaultdict(list)
        """The held features that look onto each empty cell."""
        self._gaps_of = cache(partial(gap_cells, position))
        self._finishable: set[Feature] = set()
        for feature in position.held():
            cells = self._gaps_of(feature)
            for cell in cells:
                self.gaps[cell].append(feature)
            if all(fit_odds(position.field.needs[cell]) for cell in cells):
                self._finishable.add(feature)

    def in_full(self, move: Move) -> list[Clause]:
        """Everything that a move would do, its chip included, the most important first."""
        joins, _ = self._position.preview(move)
        clauses = [self._held(join, move.at) for join in joins if join.chips]
        if self._position.chips[self._you] and move.chip is None:
            clauses += [self.free(join) for join in joins if join.takes_chip]
        clauses += dict.fromkeys(starmap(self._hindrance, self.hindered(move, joins)))
        return sorted(clauses, key=lambda clause: clause.order)

    def in_short(self, move: Move) -> tuple[Clause, ...]:
        """What tells this placement from others: a chip can take only one of the free features."""
        clauses = self.in_full(move)
        best_free = next((clause for clause in clauses if not clause.holders), None)
        if not any(clause.holders for clause in clauses):
            return (best_free,) if best_free else ()
        return tuple(c for c in clauses if c.holders or (c is best_free and c.points))

    def gains(self, move: Move) -> list[int]:
        """The points that each player would get at once."""
        awards = self._position.preview(move)[1].awards
        players = range(self._position.players)
        return [sum(a.score.points for a in awards if p in a.score.players) for p in players]

    def _held(self, join: Join, cell: Cell) -> Clause:
        you, names, terrain = self._you, self._names, join.terrain
        holders, complete = leaders(join.chips), not join.open
        parts = [part for part in join.parts if part.chips]
        before = sorted({player for part in parts for player in leaders(part.chips)})
        value, owner = points(join, complete), whose(holders, names, you)
        losers = [player for player in before if player not in holders]
        if complete and not parts:
            text = f"completes the {terrain} that you claim: +{value}"
        elif complete:
            text = f"completes {owner} {terrain}: +{value}"
            if holders != (you,):
                text += " each" if len(holders) > 1 else f" to {names[holders[0]]}"
            if losers:
                text += f", none to {listed(['you' if p == you else names[p] for p in losers])}"
        elif len({leaders(part.chips) for part in parts}) > 1:
            taker = "you take it" if holders == (you,) else f"it goes to {named(holders, names)}"
            text = f"joins {whose(before, names, you)} {terrain}: {taker if losers else 'shared'}"
        elif not parts:
            text = f"claims a {terrain}: {self._state(join, cell)}"
        else:
            verb = "adds to" if terrain is Terrain.MONASTERY else "extends"
            text = f"{verb} {owner} {terrain}: {self._state(join, cell)}"

        def gain(player: int) -> float:
            had = sum(points(part, False) for part in parts if player in leaders(part.chips))
            back = complete * _CHIP_BACK * sum(chip.player == player for chip in join.chips)
            return value * (player in holders) - had + back

        others = sum(gain(player) for player in range(self._position.players) if player != you)
        kind = Kind.HURTS_YOU if you in losers else Kind.HELPS_OTHER
        if you in holders:
            kind = Kind.SCORES if complete else Kind.HELPS_YOU
        worth = gain(you) - others / (self._position.players - 1)
        return Clause(text, kind, worth, terrain, holders, value * complete)

    def free(self, join: Join) -> Clause:
        """What a chip could claim there."""
        terrain, value = join.terrain, points(join, not join.open)
        if not join.open and value:
            text = f"completes a free {terrain}: claim +{value}"
            return Clause(text, Kind.SCORES, value, terrain, (), value)
        text = f"continues a free {terrain}: {amount(terrain, units(join))}"
        if not join.parts:
            text = f"starts a {terrain}"
            if terrain in (Terrain.SEA, Terrain.MONASTERY):
                text += f" with {amount(terrain, units(join))}"
        return Clause(text, Kind.FREE, 0.2 * (value + points(join, True)), terrain)

    def affected(self, move: Move) -> list[Feature]:
        """What a move continues or hinders; with a chip, only what the chip would hold."""
        joins = self._position.joins(move.tile, move.at)
        hindered = [feature for feature, _ in self.hindered(move, joins) if not move.chip]
        if move.chip:
            zone = ZONE_NUMBERS[move.chip]
            joins = [join for join in joins if any(zone in piece.zones for piece in join.pieces)]
        continued = [part for join in joins for part in join.parts if join.pieces or join.chips]
        return list(dict.fromkeys(continued + hindered))

    def hindered(self, move: Move, joins: list[Join]) -> Iterator[tuple[Feature, float]]:
        """The held features that a tile leaves with a hard gap, and the odds of filling it.

        It can narrow a gap that they have, or lead them into a new one.
        """
        needs, held = self._position.field.needs, [join for join in joins if join.chips]
        for face, (cell, _) in enumerate(around(move.at)):
            if cell not in needs or not (held or cell in self.gaps):
                continue
            before = fit_odds(needs[cell])
            after = fit_odds(needs[cell] | needs_beside(move.tile)[face])
            if after >= _HARD_ODDS:
                continue
            found = [*self.gaps.get(cell, ())] if not after or before > 2 * _HARD_ODDS else []
            for join in held:
                if any(face in piece.faces for piece in join.pieces):
                    found += join.parts
            yield from ((feature, after) for feature in found if feature in self._finishable)

    def _hindrance(self, feature: Feature, odds: float) -> Clause:
        holders, terrain = leaders(feature.chips), feature.terrain
        what = f"{whose(holders, self._names, self._you)} {sized(terrain, units(feature))}"
        text = f"nearly blocks {what}" if odds else f"blocks {what} for good"
        weight = 0.5 if odds else 1.5
        if self._you in holders:
            return Clause(text, Kind.HURTS_YOU, -2 * weight, terrain, holders)
        return Clause(text, Kind.HURTS_OTHER, weight, terrain, holders)

    def _state(self, join: Join, cell: Cell) -> str:
        if join.terrain is Terrain.MONASTERY:
            return f"{units(join) - 1} of 6 neighbors"
        gaps = new_gap_cells(self._position, cell, join).union(*map(self._gaps_of, join.parts))
        return f"{amount(join.terrain, units(join))}, {counted(len(gaps - {cell}), 'gap')}"
