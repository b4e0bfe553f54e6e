"""The benchmark's measures. Each module's `rows` yields lines of its table."""

import os
import random
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from hyperburg import Game
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS

WORLDS = tuple(RULE_SETS)
OPEN_WORLDS = tuple(name for name, rules in RULE_SETS.items() if not rules.space.size)
LONGEST = 10_000

Clock = Callable[[], float]


def row(measure: str, measured: str) -> str:
    """Write one row of the benchmark's table in Markdown."""
    return f"| {measure} | {measured} |"


def by_world(values: Mapping[str, str]) -> str:
    """Write a figure for each world, for one cell of the table."""
    return ", ".join(f"`{world}` {value}" for world, value in values.items())


def lowest_to_highest(values: Iterable[float], style: str) -> str:
    """Write the range of some figures, each in a style such as "{:.1f}×"."""
    ordered = sorted(values)
    return f"{style.format(ordered[0])} to {style.format(ordered[-1])}"


def medians(rounds: Iterable[Iterable[float]]) -> list[float]:
    """Return the median of each column."""
    return [median(column) for column in zip(*rounds, strict=True)]


def scratch_file(name: str) -> Path:
    """Return a path for a saved game in the benchmark's temporary home folder."""
    return Path(os.environ["HYPERBURG_HOME"]) / f"{name}.hyperburg"


def random_move(game: Game | TileGame, rng: random.Random) -> None:
    """Play a random placement, with a random claim or none."""
    move = rng.choice(game.placements())
    game.play(rng.choice([move, *game.claims(move)]))


def random_game(turns: int, world: str = "classic") -> TileGame:
    """Return a three-player game of the greatest length, after this many random moves."""
    game = TileGame(3, LONGEST, 1, world)
    play_randomly(game, turns)
    return game


def play_randomly(game: Game | TileGame, turns: int) -> None:
    """Make seeded random moves up to a turn. On a planet that fills up, leave one move to make."""
    rng = random.Random(1)
    while game.turn < turns and not game.over:
        random_move(game, rng)
    if game.turn < LONGEST and game.over:
        game.undo()


def seconds(work: Callable[[], object], clock: Clock = perf_counter) -> float:
    """Return how long a call of `work` takes."""
    started = clock()
    result = work()  # Kept until the clock is read, as a caller would keep it.
    taken = clock() - started
    del result
    return taken


def processor_seconds(work: Callable[[], object]) -> float:
    """Return how much processor time a call of `work` takes."""
    return seconds(work, process_time)
