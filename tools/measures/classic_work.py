"""Does a piece of work with the public interface for each name on its input, and prints the CPU
time with a digest of the moves made. It runs against any release, so it imports nothing else.
"""

import hashlib
import random
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

from hyperburg import Bot, Game, Move, load, save


def played(games: int, moves: int, choose: Callable[[Game], Move], seed: int) -> list[Game]:
    found = [Game(2, moves, seed * games + number) for number in range(games)]
    for game in found:
        while not game.over:
            game.play(choose(game))
    return found


def at_random(rng: random.Random, game: Game) -> Move:
    move = rng.choice(game.placements())
    return rng.choice([move, *game.claims(move)])


def main(path: Path) -> None:
    save(played(1, 3000, partial(at_random, random.Random(0)), 0)[0], path)
    for seed, line in enumerate(sys.stdin):
        work = line.strip()
        game = played(1, 60, Bot("medium", 0).choose, 0)[0] if work == "hard" else Game()
        while game.turn > seed % 30 * 2:
            game.undo()
        started = process_time()
        if work == "loading":
            games = [game for game in [load(path)] if isinstance(game, Game)]
        elif work == "moves":
            games = played(40, 72, partial(at_random, random.Random(seed)), seed)
        elif work == "medium":
            games = played(1, 60, Bot(work, seed).choose, seed)
        else:
            game.play(Bot(work, seed).choose(game))
            games = [game]
        taken = process_time() - started
        moves = [(f"{m.tile} {m.chip}", m.at) for game in games for m in game.history if m]
        digest = hashlib.sha256(repr([moves, [game.scores for game in games]]).encode())
        print(taken, digest.hexdigest(), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "long.hyperburg")
