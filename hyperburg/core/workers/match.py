"""A match: the same bots in game after game, each deal played once from every seat."""

import os
import sys
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from multiprocessing.connection import wait
from random import Random
from typing import NamedTuple

from hyperburg.core.engine.supply import MAX_SEED
from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kinds import kind_for
from hyperburg.core.seats import Seat
from hyperburg.core.workers.worker import Pipe, Worker, WorkerError

_SEED_BITS = MAX_SEED.bit_length()
_MOST_JOBS_ON_WINDOWS = 60  # It cannot wait for more pipes than this at once.


class GameOutcome(NamedTuple):
    """One game, by entrant and not by seat. In a draw, everyone is a winner."""

    number: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    game: AnyGame | None


@dataclass(frozen=True)
class Match:
    """So many games of one setup between some levels."""

    setup: Setup
    levels: tuple[str, ...]
    games: int
    seed: int
    keep_games: bool = False

    def play(self, number: int) -> GameOutcome:
        """Play one game, counted from 0. Nothing but the match and the number decides it."""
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
            game.play(bots[game.current].choose(game))
        scores = kind.points(game)
        return GameOutcome(
            number,
            tuple(scores[entrants.index(entrant)] for entrant in range(count)),
            tuple(sorted(entrants[seat] for seat in kind.winners(game) or range(count))),
            game if self.keep_games else None,
        )

    def outcomes(self, jobs: int) -> Generator[GameOutcome, None, None]:
        """Play every game, and yield each as it ends. Closing this ends the processes."""
        jobs = min(jobs, self.games)
        if sys.platform == "win32":
            jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
        if jobs == 1:
            yield from map(self.play, range(self.games))
            return
        workers = [Worker(_serve) for _ in range(jobs)]
        try:
            _start(workers)
            yield from self._share_out([worker.pipe for worker in workers])
        except (EOFError, ConnectionError):
            raise WorkerError("one of the match's processes died") from None
        finally:
            for worker in workers:
                worker.kill()
                worker.pipe.close()

    def _share_out(self, idle: list[Pipe]) -> Iterator[GameOutcome]:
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
        return Random(f"{self.seed} {purpose}").getrandbits(_SEED_BITS)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start(workers: list[Worker]) -> None:
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.wait_until_ready()
    except WorkerError as error:
        raise WorkerError(f"one of the match's processes {error}") from error


def _serve(pipe: Pipe) -> None:
    while True:
        match, number = pipe.recv()
        pipe.send(match.play(number))
