"""The speed of the rules in every world, in processor time.

The two sides of each ratio take turns, so that a slow spell of the machine slows both.
"""

import gc
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

import chess

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.rules import RULE_SETS
from measures import (
    LONGEST,
    OPEN_WORLDS,
    WORLDS,
    by_world,
    medians,
    processor_seconds,
    random_game,
    random_move,
    row,
    scratch_file,
)
from measures.huge import straight_road

_PLIES = 72
_GAMES_TO_WARM_UP = 450
_GAMES_A_TURN = 10


def _our_game(world: str, rng: random.Random) -> int:
    game = TileGame(2, _PLIES, rng.randrange(2**32), world)
    while not game.over:
        random_move(game, rng)
    return game.turn


def _chess_game(rng: random.Random) -> int:
    board = chess.Board()
    for ply in range(_PLIES):
        if not (moves := list(board.legal_moves)):
            return ply
        board.push(rng.choice(moves))
    return _PLIES


def _rates(world: str, rng: random.Random, games: int) -> tuple[float, float]:
    """Our moves in a second, and python-chess's."""
    moves = [0, 0]
    taken = [0.0, 0.0]
    plays: list[Callable[[random.Random], int]] = [partial(_our_game, world), _chess_game]
    for _ in range(games // _GAMES_A_TURN):
        for side, play in enumerate(plays):
            started = process_time()
            moves[side] += sum(play(rng) for _ in range(_GAMES_A_TURN))
            taken[side] += process_time() - started
    return moves[0] / taken[0], moves[1] / taken[1]


def _median_rates(world: str, games: int) -> tuple[float, float]:
    rng = random.Random(1)
    for _ in range(_GAMES_TO_WARM_UP):
        _our_game(world, rng)
    rounds = [_rates(world, rng, games) for _ in range(5)]
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[2]


def _forget_cells(world: str) -> None:
    """A game meets each cell for the first time. Only a repeated measure would know them all."""
    space: Any = RULE_SETS[world].space
    for table in (space.sides, space.around):
        if hasattr(table, "cache_clear"):
            table.cache_clear()


def _move_seconds(game: TileGame, rng: random.Random) -> float:
    """Fifty moves on from here, which are then taken back."""
    _forget_cells(game.rules)
    started = process_time()
    for _ in range(50):
        random_move(game, rng)
    taken = process_time() - started
    for _ in range(50):
        game.undo()
    return taken / 50


def _late_move(late_game: TileGame) -> str:
    games = (random_game(175, late_game.rules), late_game)
    rng = random.Random(1)
    rounds = [[_move_seconds(game, rng) for game in games] for _ in range(50)]
    ratio, late = medians((late / early, late) for early, late in rounds)
    return f"{ratio:.2f}× ({late * 1e6:.0f} µs)"


def _load_seconds(path: Path, world: str) -> float:
    _forget_cells(world)
    gc.collect()
    return processor_seconds(partial(load_game, path))


def _loading(short_game: TileGame, long_game: TileGame) -> str:
    paths = scratch_file("short"), scratch_file("long")
    save_game(short_game, paths[0])
    save_game(long_game, paths[1])
    rounds = [[_load_seconds(path, long_game.rules) for path in paths] for _ in range(7)]
    ratio, long = medians((long / short, long) for short, long in rounds)
    return f"{ratio:.1f}× ({long * 1e3:,.0f} ms)"


def rows() -> Iterator[str]:
    ours, theirs = _median_rates("classic", 150)
    measured = f"{ours / theirs:.2f}× ({ours:,.0f} and {theirs:,.0f} a second)"
    yield row("Random moves against python-chess, `classic`", measured)
    rates = {world: _median_rates(world, 30) for world in WORLDS if world != "classic"}
    ratios = {world: f"{ours / theirs:.2f}×" for world, (ours, theirs) in rates.items()}
    yield row("The same in the other worlds", by_world(ratios))

    late = {}
    loading = {}
    for world in OPEN_WORLDS:
        game = random_game(LONGEST - 50, world)
        rng = random.Random(1)
        late[world] = _late_move(game)
        while not game.over:
            random_move(game, rng)
        loading[world] = _loading(random_game(1_000, world), game)
    yield row("A move at turn 10,000, against turn 200", by_world(late))
    yield row("Loading 10,000 moves, against 1,000", by_world(loading))
    measure = "The same for one straight road on the Lobachevsky plane"
    yield row(measure, _loading(straight_road(1_000), straight_road(LONGEST)))
