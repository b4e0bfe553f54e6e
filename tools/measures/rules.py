"""The speed of the rules in every world, through the public API, in processor time.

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

from hyperburg import Game, load, save
from hyperburg.core.formats import save_game
from hyperburg.core.rules import RULE_SETS
from measures import (
    LONGEST,
    OPEN_WORLDS,
    WORLDS,
    by_world,
    medians,
    play_randomly,
    processor_seconds,
    random_move,
    row,
    scratch_file,
)
from measures.huge import straight_road

_PLIES = 72
_GAMES_TO_WARM_UP = 450
_GAMES_A_TURN = 10
_SHORT = "short"
_LONG = "long"


def _random_game(turns: int, world: str) -> Game:
    """Return the public form of `measures.random_game`."""
    game = Game(3, LONGEST, 1, world)
    play_randomly(game, turns)
    return game


def _play_our_game(world: str, rng: random.Random) -> int:
    """Play a game of random moves, and return how many were made."""
    game = Game(2, _PLIES, rng.randrange(2**32), world)
    while not game.over:
        random_move(game, rng)
    return game.turn


def _play_chess_game(rng: random.Random) -> int:
    """Play up to 72 random moves of chess, and return how many were made."""
    board = chess.Board()
    for ply in range(_PLIES):
        if not (moves := list(board.legal_moves)):
            return ply
        board.push(rng.choice(moves))
    return _PLIES


def _moves_per_second(world: str, rng: random.Random, games: int) -> tuple[float, float]:
    """Return how many random moves we make in a second, and how many python-chess makes."""
    moves = [0, 0]
    taken = [0.0, 0.0]
    plays: list[Callable[[random.Random], int]] = [partial(_play_our_game, world), _play_chess_game]
    for _ in range(games // _GAMES_A_TURN):
        for side, play in enumerate(plays):
            started = process_time()
            moves[side] += sum(play(rng) for _ in range(_GAMES_A_TURN))
            taken[side] += process_time() - started
    return moves[0] / taken[0], moves[1] / taken[1]


def _median_rates(world: str, games: int) -> tuple[float, float]:
    """Fill the world's tables, then return the median of five rounds of `_moves_per_second`."""
    rng = random.Random(1)
    for _ in range(_GAMES_TO_WARM_UP):
        _play_our_game(world, rng)
    rounds = [_moves_per_second(world, rng, games) for _ in range(5)]
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[2]


def _forget_cells(world: str) -> None:
    """Empty a space's caches of neighbors, since a real game meets each cell for the first time."""
    space: Any = RULE_SETS[world].space
    for table in (space.sides, space.around):
        if hasattr(table, "cache_clear"):
            table.cache_clear()


def _move_seconds(game: Game, rng: random.Random) -> float:
    """Return the mean time of fifty random moves, which are then taken back."""
    _forget_cells(game.rules)
    started = process_time()
    for _ in range(50):
        random_move(game, rng)
    taken = process_time() - started
    for _ in range(50):
        game.undo()
    return taken / 50


def _late_move_ratio(late_game: Game) -> str:
    """Compare the time of a move in a long game with that of a move at about turn 200."""
    games = (_random_game(175, late_game.rules), late_game)
    rng = random.Random(1)
    rounds = [[_move_seconds(game, rng) for game in games] for _ in range(50)]
    ratio, late = medians((late / early, late) for early, late in rounds)
    return f"{ratio:.2f}× ({late * 1e6:.0f} µs)"


def _load_seconds(path: Path, world: str) -> float:
    """Return the processor time of loading a saved game, with its world's caches emptied."""
    _forget_cells(world)
    gc.collect()
    return processor_seconds(partial(load, path))


def _loading_ratio(world: str) -> str:
    """Compare the times of loading the files `_LONG` and `_SHORT`, which hold games of a world."""
    paths = scratch_file(_SHORT), scratch_file(_LONG)
    rounds = [[_load_seconds(path, world) for path in paths] for _ in range(7)]
    ratio, long = medians((long / short, long) for short, long in rounds)
    return f"{ratio:.1f}× ({long * 1e3:,.0f} ms)"


def rows() -> Iterator[str]:
    """Yield the rows on random moves, late moves and loading."""
    ours, theirs = _median_rates("classic", 150)
    measured = f"{ours / theirs:.2f}× ({ours:,.0f} and {theirs:,.0f} a second)"
    yield row("Random moves against python-chess, `classic`", measured)
    rates = {world: _median_rates(world, 30) for world in WORLDS if world != "classic"}
    ratios = {world: f"{ours / theirs:.2f}×" for world, (ours, theirs) in rates.items()}
    yield row("The same in the other worlds", by_world(ratios))

    late = {}
    loading = {}
    for world in OPEN_WORLDS:
        game = _random_game(LONGEST - 50, world)
        rng = random.Random(1)
        late[world] = _late_move_ratio(game)
        while not game.over:
            random_move(game, rng)
        save(_random_game(1_000, world), scratch_file(_SHORT))
        save(game, scratch_file(_LONG))
        loading[world] = _loading_ratio(world)
    yield row("A move at turn 10,000, against turn 200", by_world(late))
    yield row("Loading 10,000 moves, against 1,000", by_world(loading))
    measure = "The same for one straight road on the Lobachevsky plane"
    save_game(straight_road(1_000), scratch_file(_SHORT))
    save_game(straight_road(LONGEST), scratch_file(_LONG))
    yield row(measure, _loading_ratio("hyperbolic"))
