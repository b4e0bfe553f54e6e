"""Tune the bots' evaluation by self-play, and print weights for `hyperburg/core/bots/tuning.py`.

    python tools/tune.py --deals 1000 --rules cube-3 hyperbolic

The method is SPSA: each step nudges every weight up or down at random, lets that `medium` play its
opposite on one deal from both seats, and moves the weights toward the one that scored more.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import cycle
from math import exp, log
from random import Random
from statistics import fmean
from typing import Any

from tqdm import tqdm

from hyperburg.core.bots.bot import Strategy, choose_with
from hyperburg.core.bots.greedy import medium_move
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Weights
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS

NUDGE = 0.4  # Weights are positive and of many sizes, so all steps are in their logarithms.
STEP_FOR_A_POINT = 0.002
LONG_GAME_WEIGHTS = "spare_chips", "long_game_factor"
"""These have no effect in the short games that tuning plays."""


def tunable_weights(weights: Weights) -> dict[tuple[str, str], float]:
    """Return the weights to tune, by name and terrain. A weight of 0 is switched off for good."""
    found = {}
    for name, value in weights._asdict().items():
        for terrain, weight in value.items() if isinstance(value, Mapping) else [("", value)]:
            if weight and name not in LONG_GAME_WEIGHTS:
                found[name, terrain] = weight
    return found


def weights_from_logs(start: Weights, logs: Iterable[float]) -> Weights:
    """Return `start` with its tunable weights replaced, given their logarithms in order."""
    fields: dict[str, Any] = start._replace(growth={}, closing={})._asdict()
    for (name, terrain), value in zip(tunable_weights(start), map(exp, logs), strict=True):
        fields[name] = fields[name] | {terrain: value} if terrain else value
    return Weights(**fields)


def mean_lead(first: Strategy, second: Strategy, seed: int, moves: int, rules: str) -> float:
    """Return the mean lead of `first` on one deal, played from both seats to cancel some luck."""
    lead = 0
    for seat, players in enumerate([(first, second), (second, first)]):
        game = TileGame(2, moves, seed, rules)
        while not game.over:
            game.play(choose_with(players[game.current], game, seed=0))
        lead += game.scores[seat] - game.scores[1 - seat]
    return lead / 2


def tuning_steps(
    start: Weights, seeds: range, moves: int, worlds: list[str]
) -> Iterator[list[float]]:
    """Yield the logarithms of the weights after each deal. The worlds take turns."""
    logs = [log(weight) for weight in tunable_weights(start).values()]
    for seed, rules in zip(seeds, cycle(worlds)):
        signs = Random(seed).choices((-1, 1), k=len(logs))
        upward, downward = (
            partial(medium_move, weights=weights_from_logs(start, _moved(logs, signs, nudge)))
            for nudge in (NUDGE, -NUDGE)
        )
        lead = mean_lead(upward, downward, seed, moves, rules)
        logs = _moved(logs, signs, STEP_FOR_A_POINT * lead)
        yield logs


def final_weights(start: Weights, path: list[list[float]]) -> Weights:
    """Return the mean weights of the later half of the steps, which is steadier than the last."""
    return weights_from_logs(start, map(fmean, zip(*path[len(path) // 2 :], strict=True)))


def _moved(logs: list[float], signs: list[int], distance: float) -> list[float]:
    """Return the logarithms, each moved by `distance` in the direction of its sign."""
    return [value + sign * distance for value, sign in zip(logs, signs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the bots' evaluation by self-play.")
    parser.add_argument("--deals", type=int, default=1000, help="steps, of two games each")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--moves", type=int, default=60, help="moves in a game")
    parser.add_argument(
        "--rules",
        nargs="+",
        choices=RULE_SETS,
        default=["classic"],
        metavar="NAME",
        help="the worlds to play in; it starts from the first one's weights",
    )
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be 1 or more")
    seeds = range(args.seed, args.seed + args.deals)
    start = tuning_for(RULE_SETS[args.rules[0]]).weights
    steps = tuning_steps(start, seeds, args.moves, args.rules)
    path = list(tqdm(steps, total=args.deals, unit="deal"))
    for (name, terrain), weight in tunable_weights(final_weights(start, path)).items():
        print(f"{name} {terrain}".strip(), f"= {weight:.3g}")


if __name__ == "__main__":
    main()
