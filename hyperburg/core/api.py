"""The public faces of the games and the bots, which offer what `docs/api.md` promises and no more.

The rest of the package works on the classes behind them, and never sees these.
"""

import os
from collections.abc import Mapping, Sequence
from typing import Generic, Self, TypeVar

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import DEFAULT_LENGTH, TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.engine.scoring import Score
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.school.board import DEFAULT_SIZE, Square
from hyperburg.core.school.bot import PaperBot
from hyperburg.core.school.game import PaperGame

_InnerT = TypeVar("_InnerT", TileGame, PaperGame)


class _PublicGame(Generic[_InnerT]):
    """What both public kinds of game offer. Each wraps an internal game."""

    _game: _InnerT

    @classmethod
    def _wrap(cls, game: _InnerT) -> Self:
        """Return a public game around an existing internal one."""
        face = cls.__new__(cls)
        face._game = game
        return face

    def __repr__(self) -> str:
        return repr(self._game)

    def __copy__(self) -> Self:
        return self._wrap(self._game.copy())

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in the order of play."""
        return self._game.names

    @property
    def turn(self) -> int:
        """The number of moves made so far."""
        return self._game.turn

    @property
    def current(self) -> int:
        """The index of the player to move."""
        return self._game.current

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._game.over

    def undo(self) -> None:
        """Take back the last move. In a tile game, the same tile is in hand again.

        Raises IllegalMoveError if no move has been made.
        """
        self._game.undo()


class Game(_PublicGame[TileGame]):
    """A game for 2 to 5 players, of 20 to 10,000 moves in all. With no seed it picks one."""

    def __init__(
        self,
        players: int = 2,
        moves: int = DEFAULT_LENGTH,
        seed: int | None = None,
        rules: str = DEFAULT_RULES,
    ) -> None:
        self._game = TileGame(players, moves, seed, rules)

    @property
    def tile(self) -> Tile | None:
        """The tile in hand, or None once the game is over."""
        return self._game.tile

    @property
    def moves(self) -> int:
        """The game's length, counted over all players."""
        return self._game.moves

    @property
    def seed(self) -> int:
        """The number that decides every tile."""
        return self._game.seed

    @property
    def rules(self) -> str:
        """The name of the game's world."""
        return self._game.rules

    @property
    def field(self) -> Mapping[Cell, Tile]:
        """A live, read-only mapping from cell to tile."""
        return self._game.field

    @property
    def history(self) -> Sequence[Move | None]:
        """The moves made, with None for a pass."""
        return self._game.history

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points, with the final scoring once the game is over."""
        return self._game.scores

    @property
    def projected(self) -> tuple[int, ...]:
        """The points that each player would have if the game ended now."""
        return self._game.projected

    @property
    def chips(self) -> tuple[int, ...]:
        """The number of chips that each player has in hand."""
        return self._game.chips

    def placements(self) -> Sequence[Move]:
        """Return every legal move for the tile in hand, with no chip."""
        return self._game.placements()

    def claims(self, move: Move) -> Sequence[Move]:
        """Return the moves that add a chip to this placement, then those that take a chip back.

        Raises IllegalMoveError unless `move` is a placement of the tile in hand that fits.
        """
        return self._game.claims(move)

    def play(self, move: Move) -> tuple[Score, ...]:
        """Make a move with the tile in hand, and return a `Score` for each feature that scored.

        The last move's result includes the final scoring. An illegal move raises IllegalMoveError
        and changes nothing.
        """
        return self._game.play(move)

    def pass_turn(self) -> tuple[Score, ...]:
        """Give up the tile in hand, and return a `Score` for each feature that scored.

        The result is empty, except on the game's last move, where it is the final scoring. Raises
        IllegalMoveError if the game is over.
        """
        return self._game.pass_turn()

    def copy(self, seed: int | None = None) -> "Game":
        """Return an independent copy. With a seed, the tiles after the one in hand differ."""
        return Game._wrap(self._game.copy(seed))


class SchoolGame(_PublicGame[PaperGame]):
    """Red and Blue take turns to fill a square next to one of their own. Whoever cannot, loses."""

    def __init__(self, size: int = DEFAULT_SIZE) -> None:
        self._game = PaperGame(size)

    @property
    def size(self) -> int:
        """The number of squares along a side."""
        return self._game.size

    @property
    def history(self) -> Sequence[Square]:
        """The squares filled so far, in order."""
        return self._game.history

    @property
    def winner(self) -> int | None:
        """0 for Red, 1 for Blue; None for a draw or an unfinished game."""
        return self._game.winner

    def legal_moves(self) -> Sequence[Square]:
        """Return every (column, row) that the player to move may fill."""
        return self._game.legal_moves()

    def play(self, square: Square) -> None:
        """Fill a square, or raise IllegalMoveError with the reason."""
        self._game.play(square)

    def copy(self) -> Self:
        """Return an independent copy."""
        return self.__copy__()


class Bot:
    """A computer player for the tile games. With no seed it picks one.

    The levels, weakest first: `random`, `easy`, `casual`, `steady`, `medium` and `hard`.
    """

    def __init__(self, level: str, seed: int | None = None) -> None:
        self._bot = TileBot(level, seed)

    def __repr__(self) -> str:
        return repr(self._bot)

    def choose(self, game: Game) -> Move:
        """Return the move that this bot would play. The game is left as it was."""
        if not isinstance(game, Game):
            raise TypeError(f"a Bot plays a Game, not a {type(game).__name__}")
        return self._bot.choose(game._game)


class SchoolBot:
    """A computer player for the school game. With no seed it picks one."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self._bot = PaperBot(level, seed)

    def __repr__(self) -> str:
        return repr(self._bot)

    def choose(self, game: SchoolGame) -> Square:
        """Return the square that this bot would fill. The game is left as it was."""
        if not isinstance(game, SchoolGame):
            raise TypeError(f"a SchoolBot plays a SchoolGame, not a {type(game).__name__}")
        return self._bot.choose(game._game)


def load(path: str | os.PathLike[str]) -> Game | SchoolGame:
    """Read a saved game of either kind. A bad or missing file raises RecordError.

    A game with friends comes back as an ordinary one, and its signatures are not checked.
    """
    # Imported late: the file formats would add a tenth to the time of `import hyperburg`.
    from hyperburg.core.formats import load_game

    game = load_game(path)
    return Game._wrap(game) if isinstance(game, TileGame) else SchoolGame._wrap(game)


def save(game: Game | SchoolGame, path: str | os.PathLike[str]) -> None:
    """Write a game of either kind. A failure raises RecordError, and leaves any earlier file.

    An existing file is replaced, unless it holds a game with friends, which is a failure.
    """
    from hyperburg.core.formats import save_game

    if not isinstance(game, Game | SchoolGame):
        raise TypeError(f"expected a Game or a SchoolGame, not {type(game).__name__}")
    save_game(game._game, path)
