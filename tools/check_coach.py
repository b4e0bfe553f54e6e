"""Check the coach: on planted mistakes, on the order of the levels, on luck, and for its speed.

    python tools/check_coach.py planted
    python tools/check_coach.py levels --games 2 --worlds classic hyperbolic
    python tools/check_coach.py luck --games 24 --worlds squares
    python tools/check_coach.py time

A mistake is defined by the rules alone: it leaves its player's lead, were the game to end with it,
at least `--points` below what the bot's own move would. The bots then play on to the end.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle, islice
from random import Random
from statistics import correlation, fmean, linear_regression, stdev
from time import process_time
from typing import NamedTuple

from tqdm import tqdm

from hyperburg import Move
from hyperburg.core.bots.bot import LEVELS, TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.workers.bot_server import bring_to
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.advice.findings import Task

_PLACEMENTS_TRIED = 150
_OPPONENT = "steady"
_LARGE = 6
_SIZES = f"under {_LARGE} points", f"{_LARGE} points or more"

Mistake = Callable[[TileGame, Move, Random], list[Move]]
"""From a game and the bot's move, to the moves that might be planted in its place."""


class Plant(NamedTuple):
    """A game whose last move is a mistake: of what kind, and the points that it gives up."""

    game: TileGame
    kind: str
    points: int


def gain(game: TileGame, move: Move) -> int:
    """What a move does to its player's lead, in a game of two."""
    me = game.current
    before = game.projected
    game.play(move)
    after = game.projected
    game.undo()
    return after[me] - before[me] - (after[1 - me] - before[1 - me])


def _some_placements(game: TileGame, rng: Random) -> list[Move]:
    placements = game.placements()
    return rng.sample(placements, min(len(placements), _PLACEMENTS_TRIED))


def overlooked(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """The tile goes where it changes no lead."""
    return [each for each in _some_placements(game, rng) if gain(game, each) == 0]


def gift(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """The tile goes where it helps the opponent."""
    return [each for each in _some_placements(game, rng) if gain(game, each) < 0]


def no_chip(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """The right placement, without its claim or recall."""
    return [Move(move.tile, move.at)]


MISTAKES: list[Mistake] = [overlooked, gift, no_chip]


def played_out(game: TileGame, levels: list[str]) -> TileGame:
    while not game.over:
        game.play(TileBot(levels[game.current], game.seed).choose(game))
    return game


def judged(game: TileGame, player: int, earlier: Analysis | None = None) -> Analysis:
    """With one player's moves searched, as the coach does in a game of this length."""
    analysis = Analysis(game, earlier)
    turns = [turn for turn in range(player, game.turn, 2) if turn not in analysis.judgements]
    return _after(map(analysis.task_for, turns), analysis, game)


def _after(tasks: Iterable[Task], analysis: Analysis, game: TileGame) -> Analysis:
    copy = game.copy()
    for task in tasks:
        bring_to(copy, analysis.history, task)
        analysis.add(task.do(copy))
    return analysis


def planted_in(base: TileGame, mistake: Mistake, points: int, rng: Random) -> Plant | None:
    """A mistake of the first or second player, by the seed, on any turn that allows one."""
    turns = list(range(base.seed % 2, base.turn, 2))
    for turn in rng.sample(turns, len(turns)):
        game = base.copy()
        move = base.history[turn]
        while game.turn > turn:
            game.undo()
        assert move
        right = gain(game, move)
        for wrong in mistake(game, move, rng):
            if (given_up := right - gain(game, wrong)) >= points:
                game.play(wrong)
                return Plant(game, mistake.__name__, given_up)
    return None


def ranks(world: str, args: argparse.Namespace) -> Iterator[tuple[Plant, bool]]:
    """For ever: a planted mistake, and whether it was among the three costliest."""
    levels = [args.level] * 2
    for seed in count(args.seed + list(RULE_SETS).index(world)):
        base = played_out(TileGame(2, args.moves, seed, world), levels)
        rng = Random(seed)
        mistakes = islice(cycle(MISTAKES), args.plants)
        plants = [plant for each in mistakes if (plant := planted_in(base, each, args.points, rng))]
        known = judged(base, seed % 2) if plants else None
        for plant in plants:
            turn = plant.game.turn - 1
            found = judged(played_out(plant.game, levels), seed % 2, known).highlights(seed % 2)
            yield plant, turn in [each.turn for each in found.costliest]


def check_planted(args: argparse.Namespace) -> None:
    planted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for world in args.worlds:
        trials = islice(ranks(world, args), args.plants)
        for plant, hit in tqdm(trials, world, args.plants, leave=False):
            for row in (world, plant.kind, _SIZES[plant.points >= _LARGE], "all"):
                planted[row] += 1
                found[row] += hit
    for row in [*args.worlds, *(mistake.__name__ for mistake in MISTAKES), *_SIZES, "all"]:
        print(f"{row:<20} {found[row]:>4} of {planted[row]:>4}")


def check_levels(args: argparse.Namespace) -> None:
    print(f"Points lost a move against {_OPPONENT}")
    print(f"{'':<8}", *(f"{world:>11}" for world in args.worlds), f"{'all':>11}  standard error")
    for level in LEVELS:
        losses: dict[str, list[float]] = {world: [] for world in args.worlds}
        for world in args.worlds:
            for seed in range(args.seed, args.seed + args.games):
                seat = seed % 2
                levels = [_OPPONENT] * 2
                levels[seat] = level
                game = played_out(TileGame(2, args.moves, seed, world), levels)
                losses[world] += (each.loss for each in judged(game, seat).judgements.values())
        every = [loss for each in losses.values() for loss in each]
        means = (f"{fmean(each):>11.2f}" for each in [*losses.values(), every])
        print(f"{level:<8}", *means, f" {stdev(every) / len(every) ** 0.5:.2f}", flush=True)


def check_luck(args: argparse.Namespace) -> None:
    """Between equal bots, the final lead should follow the luck, point for point."""
    print(f"{'':<20} correlation  slope  mean luck  spread of lead  of choices")
    for world in args.worlds:
        ends = []
        for seed in range(args.seed, args.seed + args.games):
            game = played_out(TileGame(2, args.moves, seed, world), [args.level] * 2)
            analysis = Analysis(game)
            ends.append(_after(analysis.draws_to_weigh(), analysis, game).parts_of_lead(0)[-1])
        luck = [each.luck for each in ends]
        lead = [each.lead for each in ends]
        print(
            f"{world:<20} {correlation(luck, lead):>11.2f} {linear_regression(luck, lead)[0]:>6.2f}"
            f" {fmean(luck):>10.1f} {stdev(lead):>15.1f} {stdev(e.choices for e in ends):>11.1f}",
            flush=True,
        )


def check_time(args: argparse.Namespace) -> None:
    print(f"{'Seconds of CPU':<20} first look    all")
    for world in args.worlds:
        game = played_out(TileGame(2, args.moves, args.seed, world), [_OPPONENT] * 2)
        start = process_time()
        times = [process_time() - start for _ in work_through(Analysis(game), game)]
        print(f"{world:<20} {times[game.turn - 1]:>10.1f} {times[-1]:>6.1f}", flush=True)


CHECKS = {"planted": check_planted, "levels": check_levels, "luck": check_luck, "time": check_time}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("check", choices=list(CHECKS))
    add("--worlds", nargs="+", choices=list(RULE_SETS), default=list(RULE_SETS), metavar="WORLD")
    add("--moves", type=int, default=60)
    add("--seed", type=int, default=6000)
    add("--plants", type=int, default=6, help="mistakes in each world, one to a game")
    add("--points", type=int, default=4, help="what a mistake gives up at once, at least")
    add("--level", choices=LEVELS, default="medium", help="who plays, for planted and luck")
    add("--games", type=int, default=2, help="in each world, for levels and luck")
    args = parser.parse_args()
    CHECKS[args.check](args)
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
