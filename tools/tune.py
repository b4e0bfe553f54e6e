"""Tune the bots' evaluation by self-play, and print weights for `hyperburg/bots/weights.py`.

    python tools/tune.py --deals 1000

The method is SPSA: each step nudges every weight up or down at random, lets that `medium` play its
opposite on one deal from both seats, and moves the weights toward the one that scored more.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from math import exp, log
from random import Random
from statistics import fmean

from tqdm import tqdm

from hyperburg import Game
from hyperburg.bots.bot import Strategy, ask
from hyperburg.bots.greedy import medium_move
from hyperburg.bots.weights import TUNED, Weights

NUDGE = 0.4  # Weights are positive and of many sizes, so all steps are in their logarithms.
STEP_FOR_A_POINT = 0.002


def margin(first: Strategy, second: Strategy, seed: int, moves: int) -> float:
    """The mean lead of `first` on one deal. Playing it from both seats cancels some luck."""
    lead = 0
    for seat, players in enumerate([(first, second), (second, first)]):
        game = Game(2, moves, seed)
        while not game.over:
            game.play(ask(players[game.current], game, seed=0))
        lead += game.scores[seat] - game.scores[1 - seat]
    return lead / 2


def steps(start: Weights, seeds: range, moves: int) -> Iterator[list[float]]:
    """The logarithms of the weights after each deal."""
    logs = [log(weight) for weight in start]
    for seed in seeds:
        signs = Random(seed).choices((-1, 1), k=len(logs))
        upward, downward = (
            partial(medium_move, weights=Weights(*map(exp, _moved(logs, signs, nudge))))
            for nudge in (NUDGE, -NUDGE)
        )
        logs = _moved(logs, signs, STEP_FOR_A_POINT * margin(upward, downward, seed, moves))
        yield logs


def settled(path: list[list[float]]) -> Weights:
    """The mean of the later half of the steps, which is steadier than the last one."""
    return Weights(*(exp(fmean(logs)) for logs in zip(*path[len(path) // 2 :], strict=True)))


def _moved(logs: list[float], signs: list[int], distance: float) -> list[float]:
    return [value + sign * distance for value, sign in zip(logs, signs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the bots' evaluation by self-play.")
    parser.add_argument("--deals", type=int, default=1000, help="steps, of two games each")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--moves", type=int, default=60, help="moves in a game")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be 1 or more")
    seeds = range(args.seed, args.seed + args.deals)
    path = list(tqdm(steps(TUNED, seeds, args.moves), total=args.deals, unit="deal"))
    for name, weight in settled(path)._asdict().items():
        print(f"{name}: float = {weight:.3g}")


if __name__ == "__main__":
    main()
