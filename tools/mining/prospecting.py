"""Going through games for puzzles. A tile's every move is tried only if one shows promise."""

from collections.abc import Iterable, Iterator
from random import Random

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.goals import Aim, PuzzleGoal, trying
from mining.finding import Find, finds_in, goals_in
from mining.sparring import Sparring

_ROUNDS = 7
_FEWEST_TILES = 5
_TILES_TRIED = 5
_TILES_SEARCHED = 2
"""So many are tried for each busy cell, and of them all so many are searched through."""
_RARITY = dict.fromkeys(Aim, 0) | {
    Aim.STEAL: 8,
    Aim.BLOCK: 6,
    Aim.FARM: 2,
    Aim.SHARE: 2,
    Aim.WIN: 2,
}
_A_COUNT = {Aim.COMPLETE: 1.5, Aim.SCORE: 0.1, Aim.RECALL: 0.1, Aim.FARM: 0.1}


def prospect(world: str, seeds: Iterable[int]) -> Iterator[Find]:
    """The puzzles in one game for each seed."""
    for seed in seeds:
        sparring = Sparring(RULE_SETS[world], Random(f"{world} {seed}"))
        for position in sparring.rounds(_ROUNDS):
            if len(position.field.tiles) >= _FEWEST_TILES:
                goals = goals_in(position)
                cells = _busy_cells(position)
                tries = [(t, cell) for cell in cells for t in sparring.draw(_TILES_TRIED, cell)]
                promise = {each: _promise(position, *each, goals) for each in tries}
                ranked = sorted(tries, key=lambda each: -sum(promise[each].values()))
                for tile, cell in ranked[:_TILES_SEARCHED]:
                    if met := list(promise[tile, cell]):
                        yield from finds_in(position, tile, met, f"{world}/{seed}")


def _busy_cells(position: Position) -> list[Cell]:
    """The gaps where most held features end, and the cells beside a gap that is nearly shut in."""
    needs = position.field.needs
    sides = position.rules.space.sides
    held = [feature for feature in position.held() if feature.kind.complete]
    gaps = {gap: None for feature in held for gap in position.gaps.ends(feature) if gap in needs}
    busy = sorted(gaps, key=lambda gap: -len(position.gaps.met_on(gap)))[:4]
    for gap in gaps:
        empty = [cell for cell, _ in sides(gap) if cell not in position.field.tiles]
        if len(empty) <= (len(sides(gap)) + 1) // 3:
            busy += (cell for cell in empty if cell in needs)
    return list(dict.fromkeys(busy))


def _promise(
    position: Position, tile: Tile, cell: Cell, goals: list[PuzzleGoal]
) -> dict[PuzzleGoal, float]:
    """The goals that a tile meets on one cell. Rare ones, and high counts, promise more."""
    met: dict[PuzzleGoal, float] = {}
    for way in position.rules.matching.fitting(tile, position.field.needs[cell])[:8]:
        for move in (Move(way, cell), *position.claims(way, cell)):
            with trying(position, move):
                for goal in goals:
                    if (count := goal.reached(position)) >= goal.least:
                        worth = _RARITY[goal.aim] + _A_COUNT.get(goal.aim, 0) * count
                        met[goal] = max(met.get(goal, 0), worth)
    return met
