"""A match: the same bots in game after game, each deal played once from every seat."""

import os
import sys
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from multiprocessing.connection import wait
from random import Random
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.supply import MAX_SEED
from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.seats import Seat
from hyperburg.core.workers.worker import Pipe, Worker, WorkerError

_SEED_BITS = MAX_SEED.bit_length()
_MOST_JOBS_ON_WINDOWS = 60  # Windows cannot wait for more pipes than this at once.
_DEVIATIONS_FOR_95_PERCENT = 1.959964


class GameOutcome(NamedTuple):
    """The result of one game, by entrant and not by seat. In a draw, everyone is a winner."""

    number: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    game: AnyGame | None


class EntrantTotals(NamedTuple):
    """How one entrant did. With no game finished there is no share and no mean."""

    level: str
    wins: int
    ties: int
    win_share: float | None
    interval: tuple[float, float]
    mean_score: float | None


@dataclass(frozen=True)
class Match:
    """A number of games with one setup. Each level in `levels` is an entrant."""

    setup: Setup
    levels: tuple[str, ...]
    games: int
    seed: int
    keep_games: bool = False

    def play(self, number: int) -> GameOutcome:
        """Play the match's game with this number, counted from 0, and return its `GameOutcome`.

        The number decides the deal and who sits where, so the result is the same every time.
        """
        count = len(self.levels)
        kind = kind_for(self.setup.rules)
        deal, shift = divmod(number, count)
        game = kind.new(self.setup, self._seed_for(f"deal {deal}"))
        entrants = [(seat + shift) % count for seat in range(count)]
        levels = [self.levels[entrant] for entrant in entrants]
        game.reseat(map(Seat, game.names, levels))
        bots = [
            kind.bot(level, self._seed_for(f"game {number} seat {seat}"))
            for seat, level in enumerate(levels)
        ]
        while not game.over:
            kind.play(game, bots[game.current].choose_or_pass(game))
        scores = _scores(game)
        return GameOutcome(
            number,
            tuple(scores[entrants.index(entrant)] for entrant in range(count)),
            tuple(sorted(entrants[seat] for seat in kind.winners(game) or range(count))),
            game if self.keep_games else None,
        )

    def outcomes(self, jobs: int) -> Generator[GameOutcome, None, None]:
        """Play every game in `jobs` processes, and yield each outcome as its game ends.

        Closing the generator ends the processes. With one job, the games are played in this
        process. Raises WorkerError if a process dies or cannot start.
        """
        jobs = min(jobs, self.games)
        if sys.platform == "win32":
            jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
        if jobs == 1:
            yield from map(self.play, range(self.games))
            return
        workers = [Worker(_play_requested_games) for _ in range(jobs)]
        try:
            for worker in workers:
                worker.start()
            for worker in workers:
                worker.wait_until_ready()
            yield from self._play_in_workers([worker.pipe for worker in workers])
        except (EOFError, ConnectionError):
            raise WorkerError("one of the match's processes died") from None
        finally:
            for worker in workers:
                worker.kill()
                worker.pipe.close()

    def totals(self, outcomes: Sequence[GameOutcome]) -> list[EntrantTotals]:
        """Return an `EntrantTotals` for each bot in the match, with its wins, ties and mean score.

        Only the games in `outcomes` count. A tie gives each of its winners an equal share of a win.
        """
        games = len(outcomes)
        if not games:
            return [EntrantTotals(level, 0, 0, None, (0.0, 1.0), None) for level in self.levels]
        totals = []
        for entrant, level in enumerate(self.levels):
            winner_counts = [len(each.winners) for each in outcomes if entrant in each.winners]
            wins = winner_counts.count(1)
            ties = len(winner_counts) - wins
            share = float(sum(Fraction(1, count) for count in winner_counts) / games)
            mean = sum(outcome.scores[entrant] for outcome in outcomes) / games
            totals.append(
                EntrantTotals(level, wins, ties, share, wilson_interval(share, games), mean)
            )
        return totals

    def _play_in_workers(self, idle: list[Pipe]) -> Iterator[GameOutcome]:
        """Send each game to an idle worker's pipe, and yield the outcomes as they come back."""
        numbers = iter(range(self.games))
        busy: list[Pipe] = []
        while True:
            for pipe, number in zip(idle, numbers, strict=False):
                pipe.send((self, number))
                busy.append(pipe)
            if not busy:
                return
            idle = list(wait(busy))
            for pipe in idle:
                busy.remove(pipe)
                yield pipe.recv()

    def _seed_for(self, purpose: str) -> int:
        """Derive a seed for one purpose, such as one deal or one bot, from the match's seed."""
        return Random(f"{self.seed} {purpose}").getrandbits(_SEED_BITS)


def usable_cores() -> int:
    """Return the number of processor cores on which this process may run."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Return the low and high ends, from 0 to 1, of Wilson's 95% interval for a win share.

    This interval stays accurate near 0% and 100%.
    """
    prior = _DEVIATIONS_FOR_95_PERCENT**2 / games
    middle = (share + prior / 2) / (1 + prior)
    reach = sqrt(prior * share * (1 - share) + prior * prior / 4) / (1 + prior)
    # Rounding must not leave the share itself outside, or an end beyond 0 or 1.
    return min(share, max(0.0, middle - reach)), max(share, min(1.0, middle + reach))


def _scores(game: AnyGame) -> tuple[int, ...]:
    """Return each seat's points. The school game has none, so its filled squares are counted."""
    if isinstance(game, TileGame):
        return game.scores
    return len(game.history[0::2]), len(game.history[1::2])


def _play_requested_games(pipe: Pipe) -> None:
    """Play each game that is asked for on the pipe, and send back its outcome."""
    while True:
        match, number = pipe.recv()
        pipe.send(match.play(number))
