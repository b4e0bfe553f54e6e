"""Kill a game that is saving at full speed, again and again, and check that no move is lost.

    python tools/kill_test.py [KILLS]

Each process continues the file that the last one left, so a stale lock would show too.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from hyperburg import Game, Move, load  # noqa: E402
from hyperburg.storage.autosave import Autosave  # noqa: E402


def new_game() -> Game:
    return Game(players=3, moves=10_000, seed=1)


def next_move(game: Game) -> Move:
    """Every process plays the same game."""
    rng = random.Random(game.turn)
    move = rng.choice(game.placements())
    return rng.choice([move, *game.claims(move)])


def play_until_killed(home: Path) -> None:
    """Print each move's number at the moment when the window would show it."""
    source = next((home / "games").glob("*.hyperburg"), None)
    game = load(source) if source else new_game()
    assert isinstance(game, Game)
    autosave = Autosave(game, source)
    autosave.update({})
    autosave.flush()
    print(game.turn, flush=True)
    while not game.over:
        game.play(next_move(game))
        autosave.update({"turn": game.turn})
        print(game.turn, flush=True)


def kill_once(home: Path, delay: float) -> tuple[int, Game]:
    """The last move that was shown before the kill, and the game that the file holds."""
    with subprocess.Popen(
        [sys.executable, __file__, "--play", str(home)],
        stdout=subprocess.PIPE,
        env=os.environ | {"HYPERBURG_HOME": str(home)},
    ) as process:
        assert process.stdout
        output = process.stdout.readline()
        time.sleep(delay)
        process.kill()
        output += process.stdout.read()
    (path,) = (home / "games").glob("*.hyperburg")
    game = load(path)
    assert isinstance(game, Game)
    return int(output.rpartition(b"\n")[0].split()[-1]), game


def run_kills(home: Path, kills: int, rng: random.Random) -> list[int]:
    """For each kill, how many shown moves the file lacks. Raises if it holds a wrong move."""
    expected, lost = new_game(), []
    for _ in range(kills):
        shown, game = kill_once(home, rng.uniform(0, 0.05))
        while expected.turn < game.turn:
            expected.play(next_move(expected))
        if game.history != expected.history:
            raise AssertionError(f"the file differs from the game after {game.turn} moves")
        lost.append(max(0, shown - game.turn))
    return lost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kills", type=int, nargs="?", default=100)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play_until_killed(args.play)
        return 0
    with tempfile.TemporaryDirectory() as home:
        lost = run_kills(Path(home), args.kills, random.Random())
    failures = sum(count > 1 for count in lost)
    print(
        f"{args.kills} kills: {lost.count(0)} left the last move,"
        f" {lost.count(1)} the one before, {failures} an earlier one"
    )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
