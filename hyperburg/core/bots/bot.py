"""A computer player: a level and a seed."""

from collections.abc import Callable
from functools import partial
from operator import index
from random import Random, SystemRandom

from hyperburg.core.bots.endgame import Endgame
from hyperburg.core.bots.greedy import medium_move
from hyperburg.core.bots.naive import easy_move, random_move
from hyperburg.core.bots.overlooking import CASUAL, STEADY, overlooking_move
from hyperburg.core.bots.search import hard_move
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.tile import Tile

Strategy = Callable[[Position, Tile, int, Random], Move]
"""From the table, the tile in hand, the moves left (this one included) and luck, to a move."""

_STRATEGIES: dict[str, Strategy] = {
    "random": random_move,
    "easy": easy_move,
    "casual": partial(overlooking_move, attention=CASUAL),
    "steady": partial(overlooking_move, attention=STEADY),
    "medium": medium_move,
    "hard": hard_move,
}
LEVELS = tuple(_STRATEGIES)
_CELLS_FILLED = 0.93  # The others come to fit no tile.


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
        """The move it would play. The game is left as it was."""
        return ask(_STRATEGIES[self._level], game, self._seed)

    def choose_or_pass(self, game: TileGame) -> Move | None:
        """Return the move from `choose`, or None where `hard` can only keep a win by passing."""
        moves_left = game.moves - game.turn
        if self._level == "hard":
            position = game.position
            endgame = Endgame(position, game.tile_to_play(), moves_left_in(position, moves_left))
            if endgame.favors_passing(is_last_turn=moves_left == 1):
                return None
        return self.choose(game)


def ask(strategy: Strategy, game: TileGame, seed: int) -> Move:
    """Show a strategy what a player can see, and no more."""
    position = game.position
    tile = position.rules.tiles.upright(game.tile_to_play())
    # Fresh luck for each choice, so that asking again, or after an undo, changes nothing.
    rng = Random(f"{seed} {game.turn} {tile}")
    return strategy(position, tile, moves_left_in(position, game.moves - game.turn), rng)


def moves_left_in(position: Position, by_the_length: int) -> int:
    """In a space with an end, the game may be over sooner: when the last cell is filled or dead."""
    size = position.rules.space.size
    field = position.field
    if size is None:
        return by_the_length
    dead = sum(not position.rules.matching.odds_of(need) for need in field.needs.values())
    return min(by_the_length, max(1, round((size - len(field.tiles) - dead) * _CELLS_FILLED)))
