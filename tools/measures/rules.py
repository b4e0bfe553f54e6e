"""The speed of the rules."""

import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import chess

from hyperburg import Game, load, save
from measures import random_game, random_move, row, seconds, typical

_PLIES, _GAMES, _WARM_UP_ROUNDS = 72, 150, 3


def _our_game(rng: random.Random) -> int:
    game = Game(2, _PLIES, rng.randrange(2**32))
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


def _rates(rng: random.Random) -> tuple[float, float]:
    """Ours and python-chess's. They take turns, so that a slow spell of the machine slows both."""
    moves, taken = [0, 0], [0.0, 0.0]
    for _ in range(_GAMES // 10):
        for side, play in enumerate((_our_game, _chess_game)):
            started = perf_counter()
            moves[side] += sum(play(rng) for _ in range(10))
            taken[side] += perf_counter() - started
    return moves[0] / taken[0], moves[1] / taken[1]


def _move_seconds(game: Game, rng: random.Random) -> float:
    """Fifty moves on from here, which are then taken back."""

    def play() -> None:
        for _ in range(50):
            random_move(game, rng)

    taken = seconds(play)
    for _ in range(50):
        game.undo()
    return taken / 50


def rows() -> Iterator[str]:
    rng = random.Random(1)
    rates = [_rates(rng) for _ in range(_WARM_UP_ROUNDS + 5)][-5:]
    ours, theirs = sorted(rates, key=lambda pair: pair[0] / pair[1])[2]
    measured = f"{ours / theirs:.2f}× ({ours:,.0f} and {theirs:,.0f} a second)"
    yield row("Random moves, against python-chess", "at least 0.8×", measured, ours >= 0.8 * theirs)

    games = random_game(175), random_game(9_950)
    times = [[_move_seconds(game, rng) for game in games] for _ in range(60)]
    early, late = (median(column) for column in zip(*times, strict=True))
    measured = f"{late / early:.2f}× ({late * 1e6:.0f} and {early * 1e6:.0f} µs)"
    yield row("A move at turn 10,000, against turn 200", "at most 2×", measured, late <= 2 * early)
    del games

    loads = []
    for turns in (1_000, 10_000):
        path = Path(os.environ["HYPERBURG_HOME"]) / f"{turns}.hyperburg"
        save(random_game(turns), path)
        loads.append(typical(partial(load, path), 5))
    short, long = loads
    measured = f"{long / short:.1f}× ({long * 1e3:.0f} and {short * 1e3:.0f} ms)"
    yield row("Loading 10,000 moves, against 1,000", "at most 15×", measured, long <= 15 * short)
