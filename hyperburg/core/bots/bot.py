"""A computer player: a level and a seed."""

from collections.abc import Callable
from functools import partial
from operator import index
from random import Random, SystemRandom

from hyperburg.core.bots.endgame import Endgame
from hyperburg.core.bots.greedy import medium_move
from hyperburg.core.bots.inattentive import CASUAL, STEADY, inattentive_move
from hyperburg.core.bots.naive import easy_move, random_move
from hyperburg.core.bots.search import hard_move
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.tile import Tile

Strategy = Callable[[Position, Tile, int, Random], Move]
"""Picks a move, given a position, the tile in hand, the moves left (with this one) and an RNG."""

_STRATEGIES: dict[str, Strategy] = {
    "random": random_move,
    "easy": easy_move,
    "casual": partial(inattentive_move, attention=CASUAL),
    "steady": partial(inattentive_move, attention=STEADY),
    "medium": medium_move,
    "hard": hard_move,
}
LEVELS = tuple(_STRATEGIES)
_SHARE_OF_CELLS_FILLED = 0.93
"""The other cells of a planet come to fit no tile."""


class TileBot:
    """A computer player. With no seed it picks one.

    The levels, weakest first: `random`, `easy`, `casual`, `steady`, `medium` and `hard`.
    """

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
        if isinstance(seed, bool) or not (seed is None or hasattr(seed, "__index__")):
            raise ValueError(f"a bot's seed is a whole number, not {seed!r}")
        self._level = level
        self._seed = SystemRandom().getrandbits(53) if seed is None else index(seed)

    def __repr__(self) -> str:
        return f"Bot({self._level!r}, seed={self._seed})"

    def choose(self, game: TileGame) -> Move:
        """Return the placement, with its claim or recall, that this bot would play.

        The game is left as it was. Raises IllegalMoveError if no tile is in hand.
        """
        return choose_with(_STRATEGIES[self._level], game, self._seed)

    def choose_or_pass(self, game: TileGame) -> Move | None:
        """Return the move from `choose`, or None for a pass.

        Only `hard` passes, and only where every placement ends the game with less of the win than a
        pass would get.
        """
        if self._level == "hard":
            endgame = Endgame(game.position, game.tile_to_play(), expected_moves_left(game))
            if endgame.favors_passing(is_last_turn=game.moves - game.turn == 1):
                return None
        return self.choose(game)


def choose_with(strategy: Strategy, game: TileGame, seed: int) -> Move:
    """Return a strategy's move in a game. The strategy is shown only what a player can see."""
    position = game.position
    tile = position.rules.tiles.upright(game.tile_to_play())
    # A fresh generator for each choice, so that asking again, or after an undo, changes nothing.
    rng = Random(f"{seed} {game.turn} {tile}")
    return strategy(position, tile, expected_moves_left(game), rng)


def expected_moves_left(game: TileGame) -> int:
    """Return how many moves a game has left, this one included.

    On a surface of limited size, such as a cube planet, this is an estimate if the surface will
    fill up before the game's length is reached.
    """
    position = game.position
    by_length = game.moves - game.turn
    size = position.rules.space.size
    if size is None:
        return by_length
    odds_of = position.rules.matching.odds_of
    blocked = sum(not odds_of(need) for need in position.field.needs.values())
    usable = size - len(position.field.tiles) - blocked
    return min(by_length, max(1, round(usable * _SHARE_OF_CELLS_FILLED)))
