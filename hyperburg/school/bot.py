"""The school game's computer players."""

import random

from hyperburg.errors import IllegalMoveError
from hyperburg.school.board import each_bit
from hyperburg.school.game import SchoolGame, position_of
from hyperburg.school.search import lead

LEVELS = ("random", "easy", "medium", "hard", "mirror")


class SchoolBot:
    """A computer player for either color."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
        self._level = level
        self._seed = random.SystemRandom().getrandbits(53) if seed is None else seed

    def choose(self, game: SchoolGame) -> tuple[int, int]:
        """The square it would fill. The game is left as it was."""
        if game.over:
            raise IllegalMoveError("the game is over")
        position = position_of(game)
        moves = list(each_bit(position.moves))
        random.Random(f"{self._seed} {game.history}").shuffle(moves)
        if self._level != "random":
            moves.sort(key=lambda move: lead(position.after(move)))
        return position.board.square(moves[0])
