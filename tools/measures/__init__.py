"""The benchmark's measures. Each module's `rows` yields lines of its table."""

import random
from collections.abc import Callable
from statistics import median
from time import perf_counter

from hyperburg import Game


def row(measure: str, target: str, measured: str, met: bool) -> str:
    return f"| {measure} | {target} | {measured} | {'yes' if met else 'no'} |"


def random_move(game: Game, rng: random.Random) -> None:
    move = rng.choice(game.placements())
    game.play(rng.choice([move, *game.claims(move)]))


def random_game(turns: int) -> Game:
    """Three players' random moves, in a game of the greatest length."""
    game, rng = Game(3, 10_000, seed=1), random.Random(1)
    for _ in range(turns):
        random_move(game, rng)
    return game


def seconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def typical(work: Callable[[], object], times: int) -> float:
    return median(seconds(work) for _ in range(times))
