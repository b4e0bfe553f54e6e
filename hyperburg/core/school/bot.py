"""The school game's computer players."""

import random

from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.school.board import Square, each_bit, whole_number
from hyperburg.core.school.game import PaperGame, SchoolPosition
from hyperburg.core.school.search import greedy_move, searched_move

LEVELS = ("random", "easy", "medium", "hard", "mirror")

# Two careful players mostly draw, so a bot that a beginner can beat has to move at random.
_EASY_RANDOM_SHARE = 0.75


class PaperBot:
    """A computer player for either color. With no seed it picks one."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
        if seed is None:
            seed = random.SystemRandom().getrandbits(53)
        self._level = level
        self._seed = whole_number(seed, "the seed")

    def __repr__(self) -> str:
        return f"SchoolBot({self._level!r}, seed={self._seed})"

    def choose(self, game: PaperGame) -> Square:
        """Return the (column, row) to fill, or raise IllegalMoveError if the game is over.

        The choice depends only on the level, the seed and the moves made.
        """
        if game.over:
            raise IllegalMoveError("the game is over")
        position = game.position
        chance = random.Random(f"{self._seed} {game.history}")
        return position.board.square(self._choose_bit(position, chance))

    def choose_or_pass(self, game: PaperGame) -> Square:
        """Return the square from `choose`, since nobody can pass in the school game."""
        return self.choose(game)

    def _choose_bit(self, position: SchoolPosition, chance: random.Random) -> int:
        """Return the square that this bot's level would fill, as a mask of one bit."""
        paired = pairing_moves(position) if self._level == "mirror" else 0
        moves = list(each_bit(paired or position.moves))
        if len(moves) == 1:
            return moves[0]
        chance.shuffle(moves)  # The searches take the earliest of equal moves.
        if self._level == "random" or (
            self._level == "easy" and chance.random() < _EASY_RANDOM_SHARE
        ):
            return moves[0]
        if self._level in ("easy", "medium"):
            return greedy_move(position, moves)
        return searched_move(position, moves)


def pairing_moves(position: SchoolPosition) -> int:
    """Return a bit mask of the moves of the mirror strategy, which never loses.

    The strategy answers each of the other player's squares with the one opposite, across the
    center. With nothing to answer, every legal move is in the mask. The mask may be 0 in a position
    that the strategy did not play from the start.
    """
    unanswered = position.board.half_turn(position.theirs) & ~position.mine
    if not unanswered:
        return position.moves
    return unanswered & position.moves if unanswered.bit_count() == 1 else 0
