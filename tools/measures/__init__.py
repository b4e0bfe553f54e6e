"""The benchmark's measures. Each module's `rows` yields lines of its table."""

import os
import random
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS

WORLDS = tuple(RULE_SETS)
OPEN_WORLDS = tuple(name for name, rules in RULE_SETS.items() if not rules.space.size)
LONGEST = 10_000

Clock = Callable[[], float]


def row(measure: str, measured: str) -> str:
    return f"| {measure} | {measured} |"


def by_world(values: Mapping[str, str]) -> str:
    return ", ".join(f"`{world}` {value}" for world, value in values.items())


def medians(rounds: Iterable[Iterable[float]]) -> list[float]:
    """The median of each column."""
    return [median(column) for column in zip(*rounds, strict=True)]


def scratch_file(name: str) -> Path:
    return Path(os.environ["HYPERBURG_HOME"]) / f"{name}.hyperburg"


def random_move(game: TileGame, rng: random.Random) -> None:
    move = rng.choice(game.placements())
    game.play(rng.choice([move, *game.claims(move)]))


def random_game(turns: int, world: str = "classic") -> TileGame:
    """Three players' random moves, in a game of the greatest length.

    On a planet that fills up sooner, it stops where there is still a move to make.
    """
    game = TileGame(3, LONGEST, 1, world)
    rng = random.Random(1)
    while game.turn < turns and not game.over:
        random_move(game, rng)
    if game.turn < LONGEST and game.over:
        game.undo()
    return game


def seconds(work: Callable[[], object], clock: Clock = perf_counter) -> float:
    started = clock()
    result = work()  # Kept until the clock is read, as a caller would keep it.
    taken = clock() - started
    del result
    return taken


def processor_seconds(work: Callable[[], object]) -> float:
    return seconds(work, process_time)


def typical(work: Callable[[], object], times: int) -> float:
    return median(seconds(work) for _ in range(times))
