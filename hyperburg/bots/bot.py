"""A computer player: a level and a seed."""

from collections.abc import Callable
from operator import index
from random import Random, SystemRandom

from hyperburg.bots.casual import easy_move, random_move
from hyperburg.bots.greedy import medium_move
from hyperburg.bots.search import hard_move
from hyperburg.errors import IllegalMoveError
from hyperburg.rules.game import Game, position_of
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.tile import Tile, upright

Strategy = Callable[[Position, Tile, int, Random], Move]
"""From the table, the tile in hand, the moves left (this one included) and luck, to a move."""

_STRATEGIES: dict[str, Strategy] = {
    "random": random_move,
    "easy": easy_move,
    "medium": medium_move,
    "hard": hard_move,
}
LEVELS = tuple(_STRATEGIES)


class Bot:
    """A computer player: `random`, `easy`, `medium` or `hard`. With no seed it picks one."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
        if isinstance(seed, bool) or not (seed is None or hasattr(seed, "__index__")):
            raise ValueError(f"a bot's seed is a whole number, not {seed!r}")
        self._level = level
        self._seed = SystemRandom().getrandbits(53) if seed is None else index(seed)

    def __repr__(self) -> str:
        return f"Bot({self._level!r}, seed={self._seed})"

    def choose(self, game: Game) -> Move:
        """The move it would play. The game is left as it was."""
        return ask(_STRATEGIES[self._level], game, self._seed)


def ask(strategy: Strategy, game: Game, seed: int) -> Move:
    """Show a strategy what a player can see, and no more."""
    if not isinstance(game, Game):
        raise TypeError(f"a Bot plays a Game, not a {type(game).__name__}")
    if game.tile is None:
        raise IllegalMoveError(f"the game is over: all {game.moves} moves are made")
    tile = upright(game.tile)
    # Fresh luck for each choice, so that asking again, or after an undo, changes nothing.
    rng = Random(f"{seed} {game.turn} {tile}")
    return strategy(position_of(game), tile, game.moves - game.turn, rng)
