"""Searching self-play games for puzzles. All of a tile's moves are tried only if one looks good."""

from collections.abc import Iterable, Iterator
from random import Random

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.goals import Aim, PuzzleGoal, temporarily_playing
from mining.rating import Candidate, candidates_in, goals_in
from mining.self_play import SelfPlay

_ROUNDS = 7
_FEWEST_TILES = 5
_TILES_TRIED = 5
"""How many tiles are tried on each busy cell."""
_TILES_SEARCHED = 2
"""How many of the most promising tries in a position then have all their moves searched."""
_RARITY = dict.fromkeys(Aim, 0) | {
    Aim.STEAL: 8,
    Aim.BLOCK: 6,
    Aim.FARM: 2,
    Aim.SHARE: 2,
    Aim.WIN: 2,
}
_WORTH_OF_A_COUNT = {Aim.COMPLETE: 1.5, Aim.SCORE: 0.1, Aim.RECALL: 0.1, Aim.FARM: 0.1}


def search_games(world: str, seeds: Iterable[int], rings: bool = False) -> Iterator[Candidate]:
    """Play one game for each seed, and yield the candidate puzzles in its positions."""
    for seed in seeds:
        game = f"{world}/{seed}/rings" if rings else f"{world}/{seed}"
        self_play = SelfPlay(RULE_SETS[world], Random(f"{world} {seed}"), rings)
        for position in self_play.rounds(_ROUNDS):
            if len(position.field.tiles) >= _FEWEST_TILES:
                goals = goals_in(position)
                cells = _busy_cells(position)
                tries = [
                    (tile, cell) for cell in cells for tile in self_play.draw(_TILES_TRIED, cell)
                ]
                promise = {each: _goals_met(position, *each, goals) for each in tries}
                ranked = sorted(tries, key=lambda each: -sum(promise[each].values()))
                for tile, cell in ranked[:_TILES_SEARCHED]:
                    if met := list(promise[tile, cell]):
                        yield from candidates_in(position, tile, met, game)


def _busy_cells(position: Position) -> list[Cell]:
    """Return the gaps where most held features end, and the cells beside nearly enclosed gaps."""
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


def _goals_met(
    position: Position, tile: Tile, cell: Cell, goals: list[PuzzleGoal]
) -> dict[PuzzleGoal, float]:
    """Return the goals that a tile meets on one cell, each with how promising that is.

    Rare goals and high counts are more promising.
    """
    met: dict[PuzzleGoal, float] = {}
    for way in position.rules.matching.fitting(tile, position.field.needs[cell])[:8]:
        for move in (Move(way, cell), *position.claims(way, cell)):
            with temporarily_playing(position, move):
                for goal in goals:
                    if (count := goal.reached(position)) >= goal.least:
                        worth = _RARITY[goal.aim] + _WORTH_OF_A_COUNT.get(goal.aim, 0) * count
                        met[goal] = max(met.get(goal, 0), worth)
    return met
