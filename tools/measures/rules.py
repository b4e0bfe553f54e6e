"""The speed of the rules."""

import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import chess

from hyperburg import Game, load, save
from measures import random_game, random_move, row, seconds, typical

_PLIES, _GAMES, _WARM_UP_ROUNDS = 72, 150, 3


def _our_rate(rng: random.Random) -> float:
    def play() -> None:
        for _ in range(_GAMES):
            game = Game(2, _PLIES, rng.randrange(2**32))
            while not game.over:
                random_move(game, rng)

    return _GAMES * _PLIES / seconds(play)


def _chess_rate(rng: random.Random) -> float:
    plies = 0

    def play() -> None:
        nonlocal plies
        for _ in range(_GAMES):
            board = chess.Board()
            while board.ply() < _PLIES and (moves := list(board.legal_moves)):
                board.push(rng.choice(moves))
            plies += board.ply()

    taken = seconds(play)
    return plies / taken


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
    rates = [(_our_rate(rng), _chess_rate(rng)) for _ in range(_WARM_UP_ROUNDS + 5)][-5:]
    ours, theirs = (median(column) for column in zip(*rates, strict=True))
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
