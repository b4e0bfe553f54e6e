"""Check the coach: on planted mistakes, on the order of the levels, and for its speed.

    python tools/check_coach.py planted
    python tools/check_coach.py levels --games 2 --worlds classic hyperbolic
    python tools/check_coach.py time
    python tools/check_coach.py long --worlds hexagons --moves 10000

A mistake is defined by the rules alone: it leaves its player's lead, were the game to end with it,
at least `--points` below what the bot's own move would. The bots then play on to the end.
`calibrate.py` checks that the coach's numbers are real points.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle, islice
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from tqdm import tqdm

from hyperburg import Move
from hyperburg.core.bots.bot import LEVELS, TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.workers.bot_server import seek_to_task
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.advice.coach_tasks import Judgement, Task

_PLACEMENTS_TRIED = 150
_OPPONENT = "steady"
_LARGE = 6
_SIZES = f"under {_LARGE} points", f"{_LARGE} points or more"

Mistake = Callable[[TileGame, Move, Random], list[Move]]
"""Returns the moves that might be planted in place of the bot's move in a game."""


class Plant(NamedTuple):
    """A game whose last move is a mistake: of what kind, and the points that it gives up."""

    game: TileGame
    kind: str
    points: float


def lead_gained(game: TileGame, move: Move) -> float:
    """Return what a move adds to the mover's lead, if the game ended with that move."""
    mover = game.current
    before = lead_of(game.projected, mover)
    game.play(move)
    after = lead_of(game.projected, mover)
    game.undo()
    return after - before


def _random_placements(game: TileGame, rng: Random) -> list[Move]:
    """Return a random sample of the placements of the tile in hand."""
    placements = game.placements()
    return rng.sample(placements, min(len(placements), _PLACEMENTS_TRIED))


def overlooked(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """Return some placements that change nobody's lead, as if the player had seen no gain."""
    return [each for each in _random_placements(game, rng) if lead_gained(game, each) == 0]


def gift(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """Return some placements that help the opponent."""
    return [each for each in _random_placements(game, rng) if lead_gained(game, each) < 0]


def no_chip(game: TileGame, move: Move, rng: Random) -> list[Move]:
    """Return the bot's own placement, without its claim or recall."""
    return [Move(move.tile, move.at)]


MISTAKES: list[Mistake] = [overlooked, gift, no_chip]


def play_to_end(game: TileGame, levels: list[str]) -> TileGame:
    """Let bots of these levels finish a game, and return the game."""
    while not game.over:
        game.play(TileBot(levels[game.current], game.seed).choose(game))
    return game


def analyze_player(game: TileGame, player: int, earlier: Analysis | None = None) -> Analysis:
    """Return an analysis in which all of one player's moves are searched, and no others."""
    analysis = Analysis(game, earlier)
    turns = [turn for turn in range(player, game.turn, 2) if turn not in analysis.judgements]
    do_tasks(map(analysis.task_for, turns), analysis, game)
    return analysis


def do_tasks(tasks: Iterable[Task], analysis: Analysis, game: TileGame) -> None:
    """Run some of the coach's tasks on a game in this process, and add them to its analysis."""
    copy = game.copy()
    for task in tasks:
        seek_to_task(copy, analysis.history, task)
        analysis.add(task.do(copy))


def plant_mistake(base: TileGame, mistake: Mistake, points: int, rng: Random) -> Plant | None:
    """Return a copy of a game that breaks off at a mistake, on a random turn that allows one.

    The mistake gives up at least `points`. The game's seed decides which player makes it.
    """
    turns = list(range(base.seed % 2, base.turn, 2))
    for turn in rng.sample(turns, len(turns)):
        game = base.copy()
        move = base.history[turn]
        while game.turn > turn:
            game.undo()
        assert move
        bots_gain = lead_gained(game, move)
        for wrong in mistake(game, move, rng):
            given_up = bots_gain - lead_gained(game, wrong)
            if given_up >= points:
                game.play(wrong)
                return Plant(game, mistake.__name__, given_up)
    return None


def planted_trials(world: str, args: argparse.Namespace) -> Iterator[tuple[Plant, bool]]:
    """Yield planted mistakes without end, each with whether the coach put it in the top three."""
    levels = [args.level] * 2
    for seed in count(args.seed + list(RULE_SETS).index(world)):
        player = seed % 2
        base = play_to_end(TileGame(2, args.moves, seed, world), levels)
        rng = Random(seed)
        mistakes = islice(cycle(MISTAKES), args.plants)
        attempts = [plant_mistake(base, mistake, args.points, rng) for mistake in mistakes]
        plants = [plant for plant in attempts if plant]
        base_analysis = analyze_player(base, player) if plants else None
        for plant in plants:
            turn = plant.game.turn - 1
            analysis = analyze_player(play_to_end(plant.game, levels), player, base_analysis)
            yield plant, turn in [each.turn for each in analysis.highlights(player).costliest]


def check_planted(args: argparse.Namespace) -> None:
    """Print how many planted mistakes the coach finds: by world, by kind and by size."""
    planted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for world in args.worlds:
        trials = islice(planted_trials(world, args), args.plants)
        for plant, hit in tqdm(trials, world, args.plants, leave=False):
            for row in (world, plant.kind, _SIZES[plant.points >= _LARGE], "all"):
                planted[row] += 1
                found[row] += hit
    for row in [*args.worlds, *(mistake.__name__ for mistake in MISTAKES), *_SIZES, "all"]:
        print(f"{row:<20} {found[row]:>4} of {planted[row]:>4}")


def check_levels(args: argparse.Namespace) -> None:
    """Print the mean loss that the coach gives to each level's moves."""
    print(f"Points lost a move against {_OPPONENT}")
    print(f"{'':<8}", *(f"{world:>11}" for world in args.worlds), f"{'all':>11}  standard error")
    for level in LEVELS:
        losses: dict[str, list[float]] = {world: [] for world in args.worlds}
        for world in args.worlds:
            for seed in range(args.seed, args.seed + args.games):
                seat = seed % 2
                levels = [_OPPONENT] * 2
                levels[seat] = level
                game = play_to_end(TileGame(2, args.moves, seed, world), levels)
                judgements = analyze_player(game, seat).judgements.values()
                losses[world] += (judgement.loss for judgement in judgements)
        every = [loss for each in losses.values() for loss in each]
        means = (f"{fmean(each):>11.2f}" for each in [*losses.values(), every])
        print(f"{level:<8}", *means, f" {stdev(every) / len(every) ** 0.5:.2f}", flush=True)


def check_time(args: argparse.Namespace) -> None:
    """Print the processor time of the first stage of an analysis, and of all of it."""
    print(f"{'Seconds of CPU':<20} first look    all")
    for world in args.worlds:
        game = play_to_end(TileGame(2, args.moves, args.seed, world), [_OPPONENT] * 2)
        start = process_time()
        times = [process_time() - start for _ in work_through(Analysis(game), game)]
        print(f"{world:<20} {times[game.turn - 1]:>10.1f} {times[-1]:>6.1f}", flush=True)


def check_long(args: argparse.Namespace) -> None:
    """Print how soon the coach lists the costliest moves that its whole first look ends with."""
    print(f"{'Seconds of CPU':<20} costliest first look")
    for world in args.worlds:
        game = play_to_end(TileGame(2, args.moves, args.seed, world), [_OPPONENT] * 2)
        analysis = Analysis(game)
        seconds_by_turn = {}
        start = process_time()
        for finding in work_through(analysis, game):
            if isinstance(finding, Judgement):
                seconds_by_turn[finding.turn] = process_time() - start
            if analysis.all_judged:
                break
        for player in analysis.coached_players:
            costliest = analysis.highlights(player).costliest
            times = (f"{seconds_by_turn[move.turn]:.1f}" for move in costliest)
            print(f"{world:<20}", *times, f"{max(seconds_by_turn.values()):>10.1f}", flush=True)


CHECKS = {"planted": check_planted, "levels": check_levels, "time": check_time, "long": check_long}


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
    add("--level", choices=LEVELS, default="medium", help="who plays, for planted")
    add("--games", type=int, default=2, help="in each world, for levels")
    args = parser.parse_args()
    CHECKS[args.check](args)
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
