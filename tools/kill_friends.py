"""Kill the computers of a shared game at random moments, and check that no move is lost or doubled.

    python tools/kill_friends.py [--kills 100] [--seed 1]

Three computers play on a test network, which only root on Linux can make.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

import isolation
from lab.network import Computer, Network, finish_game, start_game, until

_MOVES_A_KILL = 12
_PACE = 0.02


class Witness:
    """Remembers every turn that any disk has held."""

    def __init__(self) -> None:
        self.turns: list[dict[str, Any]] = []
        self._counts: dict[Computer, int] = {}

    def look_at(self, computer: Computer) -> int:
        """Check a computer's file against all that was seen before, and return its length."""
        turns = computer.turns
        assert len(turns) >= self._counts.get(computer, 0), "a move was lost"
        common = min(len(turns), len(self.turns))
        assert turns[:common] == self.turns[:common], "a turn was signed twice"
        self._counts[computer] = len(turns)
        self.turns = max(self.turns, turns, key=len)
        return len(turns)


def run(kills: int, seed: int, folder: Path) -> int:
    """Play games until there have been this many kills. Return the number of moves made."""
    rng = Random(seed)
    moves = 0
    while kills:
        length = max(min(kills, 25) * _MOVES_A_KILL, 40)
        with Network(folder / str(moves)) as network:
            kills -= _play_one_game(network, length, kills, rng)
        moves += length
    return moves


def _play_one_game(network: Network, length: int, most_kills: int, rng: Random) -> int:
    """Play a game with kills, and return how many there were."""
    computers = [network.add_computer(bot_pace=_PACE) for _ in range(3)]
    processes = start_game(computers, "--players=4", "--bots=random", f"--moves={length}")
    witness = Witness()
    until(lambda: all(computer.turns for computer in computers))
    kills = 0
    while kills < most_kills and len(witness.turns) < length - _MOVES_A_KILL:
        if rng.random() < 0.8:  # The other kills hit a computer that is starting or catching up.
            seen = len(witness.turns)
            until(lambda: max(map(witness.look_at, computers)) > seen)  # noqa: B023
        time.sleep(rng.uniform(0, 0.1))
        victim = rng.randrange(len(computers))
        processes[victim].kill()
        processes[victim].wait()
        for computer in computers:
            witness.look_at(computer)
        file = computers[victim].game_file
        processes[victim] = computers[victim].hyperburg("open", file, "--autoplay=random")
        kills += 1
    finish_game(computers, processes)
    assert [witness.look_at(computer) for computer in computers] == [length] * len(computers)
    return kills


def main() -> int:
    """Run the kills that the command line asks for, and print the result."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not isolation.isolate():
        print(isolation.NOTICE, file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as folder:
        moves = run(args.kills, args.seed, Path(folder))
    print(f"{args.kills} kills in {moves:,} moves: none was lost, and no turn was signed twice")
    return 0


if __name__ == "__main__":
    sys.exit(main())
