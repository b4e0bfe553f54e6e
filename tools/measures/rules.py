"""The speed of the rules in every world, through the public API, in processor time.

The two sides of each ratio take turns, so that a slow spell of the machine slows both.
"""

import gc
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import chess

from hyperburg import Game, load, save
from hyperburg.core.rules import RULE_SETS
from measures import (
    LONGEST,
    OPEN_WORLDS,
    WORLDS,
    lowest_to_highest,
    medians,
    play_randomly,
    processor_seconds,
    random_move,
    row,
    scratch_file,
)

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


def _late_move_ratio(late_game: Game) -> float:
    """Return the time of a move in a long game, as a multiple of that at about turn 200."""
    games = (_random_game(175, late_game.rules), late_game)
    rng = random.Random(1)
    rounds = [[_move_seconds(game, rng) for game in games] for _ in range(50)]
    return median(late / early for early, late in rounds)


def _load_seconds(path: Path, world: str) -> float:
    """Return the processor time of loading a saved game, with its world's caches emptied."""
    _forget_cells(world)
    gc.collect()
    return processor_seconds(partial(load, path))


def _loading_ratio_and_seconds(world: str) -> list[float]:
    """Return the time of loading the file `_LONG` as a multiple of `_SHORT`'s, and in seconds."""
    paths = scratch_file(_SHORT), scratch_file(_LONG)
    rounds = [[_load_seconds(path, world) for path in paths] for _ in range(7)]
    return medians((long / short, long) for short, long in rounds)


def rows() -> Iterator[str]:
    """Yield the rows on random moves, late moves and loading."""
    ours, theirs = _median_rates("classic", 150)
    measured = f"{ours / theirs:.2f}× ({ours:,.0f} and {theirs:,.0f} a second)"
    yield row("Random moves against python-chess, `classic`", measured)
    rates = [_median_rates(world, 30) for world in WORLDS if world != "classic"]
    ratios = (ours / theirs for ours, theirs in rates)
    yield row("The same in the other worlds", lowest_to_highest(ratios, "{:.2f}×"))

    late = []
    loading = []
    for world in OPEN_WORLDS:
        game = _random_game(LONGEST - 50, world)
        rng = random.Random(1)
        late.append(_late_move_ratio(game))
        while not game.over:
            random_move(game, rng)
        save(_random_game(1_000, world), scratch_file(_SHORT))
        save(game, scratch_file(_LONG))
        loading.append(_loading_ratio_and_seconds(world))
    yield row("A move at turn 10,000, against turn 200", lowest_to_highest(late, "{:.1f}×"))
    times = lowest_to_highest((taken for _, taken in loading), "{:.2f} s")
    growth = lowest_to_highest((ratio for ratio, _ in loading), "{:.0f}×")
    yield row("Loading 10,000 moves, and that against 1,000", f"{times}; {growth}")
