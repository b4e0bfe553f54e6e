"""Kill a process that is saving at full speed, again and again, and check that nothing is lost.

    python tools/kill_test.py [KILLS]

The kills are shared between games in three worlds and the results. Each process continues the
file that the last one left, so a stale lock would show too.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from hyperburg.core.engine.game import TileGame  # noqa: E402
from hyperburg.core.formats import load_game  # noqa: E402
from hyperburg.core.formats.atomic import TEMPORARY_SUFFIX  # noqa: E402
from hyperburg.core.seats import Seat  # noqa: E402
from hyperburg.storage.autosave import Autosave  # noqa: E402
from hyperburg.storage.results import Result, SolvedPuzzle  # noqa: E402
from hyperburg.storage.results_file import ResultsFile  # noqa: E402
from hyperburg.storage.results_store import Results  # noqa: E402


class Kill(NamedTuple):
    """What one kill left."""

    lost: int
    """How many moves or entries the file lacks, of those that the process had announced."""
    mid_write: bool
    """Whether a new file had been begun, and not yet swapped in."""


class GameWriter:
    """A game that is saved after every move. Every process plays the same moves."""

    may_lose = 1  # The window shows a move while it is being written.

    def __init__(self, rules: str) -> None:
        self._rules = rules
        self._expected: TileGame | None = None

    def write_until_killed(self, home: Path) -> None:
        """Print each move's number at the moment when the window would show it."""
        source = next((home / "games").glob("*.hyperburg"), None)
        game = load_game(source) if source else self._new_game()
        assert isinstance(game, TileGame)
        autosave = Autosave(game, source)
        autosave.update({})
        autosave.flush()
        print(game.turn, flush=True)
        while not game.over:
            self._play_next(game)
            autosave.update({"turn": game.turn})
            print(game.turn, flush=True)

    def count_saved(self, home: Path) -> int:
        """Return how many moves the file holds. Raises if one is wrong."""
        (path,) = (home / "games").glob("*.hyperburg")
        game = load_game(path)
        self._expected = self._expected or self._new_game()
        expected = self._expected
        while expected.turn < game.turn:
            self._play_next(expected)
        if game.history != expected.history:
            raise AssertionError(f"{self._rules}: the file differs after {game.turn} moves")
        return game.turn

    def _new_game(self) -> TileGame:
        """Return the long, seeded game that every process plays."""
        return TileGame(players=3, moves=10_000, seed=1, rules=self._rules)

    @staticmethod
    def _play_next(game: TileGame) -> None:
        """Make a random move, seeded by the turn, so that every process makes the same one."""
        rng = random.Random(game.turn)
        if placements := game.placements():
            move = rng.choice(placements)
            game.play(rng.choice([move, *game.claims(move)]))
        else:
            game.pass_turn()


class ResultsWriter:
    """A record that gets a result and a solved puzzle with each save."""

    may_lose = 0

    def write_until_killed(self, home: Path) -> None:
        """Print each entry's number once it has been saved."""
        results = Results(warn=lambda warning: sys.exit(str(warning)))
        for number in count(len(results.by_id)):
            results.add(self._result(number))
            results.solve(str(number))  # This saves both.
            print(number + 1, flush=True)

    def count_saved(self, home: Path) -> int:
        """Return how many results the file holds. Raises if one is wrong."""
        (path,) = (home / "ledger").glob("*.json")
        file = ResultsFile.read(path)
        numbers = range(len(file.entries) // 2)
        puzzles = [SolvedPuzzle(str(number)) for number in numbers]
        if file.fault or file.entries != [*puzzles, *map(self._result, numbers)]:
            raise AssertionError(f"the record is damaged: {file.fault or 'an entry differs'}")
        return len(numbers)

    @staticmethod
    def _result(number: int) -> Result:
        """Return a made-up result, which its number identifies."""
        seats = Seat("Ann", None), Seat("Yellow", "medium")
        return Result(str(number), datetime(2026, 1, 1), "classic", 60, seats, (number, 0), (0,))


def writers() -> dict[str, GameWriter | ResultsWriter]:
    """Return the things that can be killed while they save, by name."""
    games = {rules: GameWriter(rules) for rules in ("classic", "hyperbolic", "discovery")}
    return {**games, "results": ResultsWriter()}


def kill_once(name: str, home: Path, delay: float) -> int:
    """Start a writer, kill it after `delay` seconds, and return the last number that it printed."""
    with subprocess.Popen(
        [sys.executable, __file__, "--write", name],
        stdout=subprocess.PIPE,
        env=os.environ | {"HYPERBURG_HOME": str(home)},
    ) as process:
        assert process.stdout
        output = process.stdout.readline()
        time.sleep(delay)
        if not output or process.poll() is not None:
            raise AssertionError(f"{name}: the process ended before it was killed")
        process.kill()
        output += process.stdout.read()
    return int(output.rpartition(b"\n")[0].split()[-1])


def run_kills(name: str, home: Path, kills: int, rng: random.Random) -> list[Kill]:
    """Kill one of the `writers` `kills` times. Raises if its file ever holds something wrong."""
    writer = writers()[name]
    found = []
    seen: set[Path] = set()
    for _ in range(kills):
        announced = kill_once(name, home, rng.uniform(0, 0.05))
        temporaries = set(home.glob(f"*/*{TEMPORARY_SUFFIX}"))
        found.append(Kill(max(0, announced - writer.count_saved(home)), bool(temporaries - seen)))
        seen |= temporaries
    return found


def main() -> int:
    """Kill the writers, print what each lost, and return 1 if any lost too much."""
    by_name = writers()
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kills", type=int, nargs="?", default=100)
    parser.add_argument("--write", choices=by_name, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.write:
        by_name[args.write].write_until_killed(Path(os.environ["HYPERBURG_HOME"]))
        return 0
    failed = False
    for place, (name, writer) in enumerate(by_name.items()):
        share = len(range(place, args.kills, len(by_name)))
        with tempfile.TemporaryDirectory() as home:
            kills = run_kills(name, Path(home), share, random.Random())
        lost = [kill.lost for kill in kills]
        failed |= any(each > writer.may_lose for each in lost)
        print(
            f"{name}: {share} kills, {sum(kill.mid_write for kill in kills)} of them mid-write:"
            f" {lost.count(0)} lost nothing, {lost.count(1)} the last save,"
            f" {sum(each > 1 for each in lost)} more"
        )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
