"""Check that the coach's losses and luck are real points, by playing games on.

    python tools/calibrate.py losses --save losses.jsonl
    python tools/calibrate.py luck --save luck.jsonl
    python tools/calibrate.py losses --load losses.jsonl

Each row printed is the points of lead that came true for each point that the coach claimed, so 1 is
right. The numbers to adjust are in `hyperburg/core/bots/tuning.py`. All games have two players.

losses: a weak bot's costly move and the coach's better move are both played on by `medium`, with
the same tiles and the same tie-breaks, and the two leads are compared `--horizon` moves later.

luck: `medium` plays itself, and each draw's luck is compared with what happened to the lead over
the next `--horizon` moves, apart from the later draws' luck.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from heapq import nsmallest
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple
from zlib import crc32

from check_coach import do_tasks, play_to_end
from tqdm import tqdm

from hyperburg.core.bots.bot import expected_moves_left
from hyperburg.core.bots.greedy import medium_move
from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.dealer import SeededDealer
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.analysis import Analysis

WORLDS = ["classic", "canyons", "discovery", "squares", "hyperbolic", "hexagons"]
_WEAK_LEVELS = [["casual", "easy"], ["steady", "casual"]]
_COSTLY = 1.5
"""Smaller losses are not played out: they would drown in the noise."""
_SIZE_LIMITS = 3, 6, 12
_PLAY_OUTS = 2
_MOVES_TESTED = {60: 5, 200: 12, 1000: 25}
"""For each length of game, the moves that are played out in one game."""
_GAMES = {"losses": {60: 5, 200: 2, 1000: 1}, "luck": {60: 15, 200: 3, 1000: 1}}
"""For each check and length of game, the games in each world."""


class Trial(NamedTuple):
    """One number of the coach's, and what came of it. Both are points of lead."""

    world: str
    moves: int
    seed: int
    turn: int
    claimed: float
    at_once: float
    """What came true with the move itself."""
    came_true: float


class SteadyRandom(Random):
    """Shuffles and samples by a hash of each item, so that similar lists give similar results.

    Two play-outs from nearly the same position then break their ties alike, and differ less.
    """

    def __init__(self, salt: int) -> None:
        super().__init__(salt)
        self._salt = salt

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = sorted(items, key=self._rank)

    def sample(self, items: Sequence[Any], k: int, *, counts: Any = None) -> list[Any]:
        return nsmallest(k, items, key=self._rank)

    def _rank(self, item: Any) -> int:
        """Return a cell's or a tile's place in the order. It is the same in every process."""
        key = item if isinstance(item, tuple) else crc32(str(item).encode())
        return hash((self._salt, key, self._salt))


def leads_after(game: TileGame, move: Move, seed: int, horizon: int) -> tuple[float, float]:
    """Return the mover's lead right after a move, and after `medium` has played `horizon` more.

    The later tiles are drawn from `seed`. The game is then put back as it was.
    """
    mover = game.current
    start = game.turn
    position = game.position
    dealer = game.dealer
    game.dealer = SeededDealer(seed)
    game.play(move)
    at_once = lead_of(game.projected, mover)
    while not game.over and game.turn <= start + horizon:
        tile = position.rules.tiles.upright(game.tile_to_play())
        rng = SteadyRandom(hash((seed, game.turn)))
        game.play(medium_move(position, tile, expected_moves_left(game), rng))
    later = lead_of(game.projected, mover)
    while game.turn > start:
        game.undo()
    game.dealer = dealer
    return at_once, later


def loss_trials(game: TileGame, horizon: int) -> Iterator[Trial]:
    """Play a new game between weak bots, and yield trials of some of its costly moves."""
    play_to_end(game, _WEAK_LEVELS[game.seed % 2])
    history = game.history
    rng = Random(game.seed)
    # Going back through the game, each of these turns allows one more trial.
    allowances = rng.sample(range(game.turn), _MOVES_TESTED[game.moves])
    due = 0
    for turn in reversed(range(game.turn)):
        game.undo()
        played = history[turn]
        due += turn in allowances
        if not (due and played) or Judge.of(game).verdict(played, searching=False).loss < _COSTLY:
            continue
        verdict = Judge.of(game).verdict(played, searching=True)
        if not (verdict.best and verdict.loss):
            continue
        due -= 1
        seeds = [rng.getrandbits(32) for _ in range(_PLAY_OUTS)]
        better = [leads_after(game, verdict.best, seed, horizon) for seed in seeds]
        own = [leads_after(game, played, seed, horizon) for seed in seeds]
        at_once = better[0][0] - own[0][0]
        came_true = fmean(later for _, later in better) - fmean(later for _, later in own)
        yield Trial(game.rules, game.moves, game.seed, turn, verdict.loss, at_once, came_true)


def luck_trials(game: TileGame, horizon: int) -> Iterator[Trial]:
    """Play a new game between two `medium` bots, and yield a trial of each draw's luck."""
    analysis = Analysis(play_to_end(game, ["medium", "medium"]))
    do_tasks(analysis.draws_to_weigh(), analysis, game)
    chart = analysis.parts_of_lead(0)
    for turn in range(game.turn):
        before = chart[turn]
        after = chart[turn + 1]
        later = chart[min(turn + 1 + horizon, game.turn)]
        luck = after.luck - before.luck
        came_true = later.lead - before.lead - (later.luck - after.luck)
        at_once = after.lead - before.lead
        yield Trial(game.rules, game.moves, game.seed, turn, luck, at_once, came_true)


def ratio(trials: list[Trial], weight: Callable[[Trial], float]) -> tuple[float, float]:
    """Return the weighted ratio of points that came true to points claimed, and its error."""
    claimed = sum(weight(trial) * trial.claimed for trial in trials)
    found = sum(weight(trial) * trial.came_true for trial in trials) / claimed
    residuals = (weight(trial) * (trial.came_true - found * trial.claimed) for trial in trials)
    return found, hypot(*residuals) / claimed


def report(check: str, trials: list[Trial]) -> None:
    """Print the ratio for each length of game, each world, each size of claim, and all trials."""

    def size_of(trial: Trial) -> str:
        larger = [limit for limit in _SIZE_LIMITS if abs(trial.claimed) < limit]
        return f"under {larger[0]:>2} points" if larger else "very large"

    def weight(trial: Trial) -> float:
        # Luck has both signs and a mean of zero, so its ratio is a regression's slope.
        return trial.claimed if check == "luck" else 1.0

    print(f"{'':<20} trials  mean claim  came true  standard error")
    for label in (lambda t: f"{t.moves:>4} moves", lambda t: t.world, size_of, lambda t: "all"):
        groups = defaultdict(list)
        for trial in trials:
            groups[label(trial)].append(trial)
        for name, group in sorted(groups.items()):
            found, error = ratio(group, weight)
            mean = fmean(abs(trial.claimed) for trial in group)
            print(f"{name:<20} {len(group):>6} {mean:>11.1f} {found:>10.2f} {error:>15.2f}")


def run_trials(args: argparse.Namespace) -> Iterator[Trial]:
    """Yield the trials of all the games that the arguments ask for. Each game has its own seed."""
    games = _GAMES[args.check]
    setups = [
        (world, moves) for moves in args.moves for world in args.worlds for _ in range(games[moves])
    ]
    trials_of = luck_trials if args.check == "luck" else loss_trials
    for seed, (world, moves) in enumerate(tqdm(setups, unit="game", mininterval=10), args.seed):
        yield from trials_of(TileGame(2, moves, seed, world), args.horizon)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("check", choices=list(_GAMES))
    add("--worlds", nargs="+", choices=list(RULE_SETS), default=WORLDS, metavar="WORLD")
    add("--moves", nargs="+", type=int, choices=list(_MOVES_TESTED), default=list(_MOVES_TESTED))
    add("--seed", type=int, default=7000, help="the first game's seed")
    add("--horizon", type=int, default=30, help="the moves played on")
    add("--save", type=Path, help="write each trial to this new file, as a line of JSON")
    add("--load", type=Path, nargs="+", help="report on saved trials, and play nothing")
    args = parser.parse_args()
    if args.save and args.save.exists():
        parser.error(f"{args.save} exists already")
    trials = []
    if args.load:
        for path in args.load:
            lines = path.read_text(encoding="utf-8").splitlines()
            trials += [Trial(**json.loads(line)) for line in lines]
    else:
        for trial in run_trials(args):
            trials.append(trial)
            if args.save:  # One at a time, so that an interrupted run keeps its results.
                with args.save.open("a", encoding="utf-8") as file:
                    print(json.dumps(trial._asdict()), file=file)
    report(args.check, trials)
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
