"""The school game as a kind of game."""

from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import GameKind, Notation, Setup
from hyperburg.core.formats.values import whole_number, whole_numbers
from hyperburg.core.messages import Message
from hyperburg.core.school.board import SIZES, Square
from hyperburg.core.school.bot import LEVELS, PaperBot
from hyperburg.core.school.game import COLOR_NAMES, PaperGame

SCHOOL_RULES = "school"


class _SquareNotation(Notation[Square]):
    """A turn is the square that was filled."""

    def read(self, turn: dict[str, Any]) -> Square:
        """Return the square that a turn fills. Raises RecordError for a pass or a bad "at"."""
        if turn.get("pass"):
            raise RecordError(Message("there is no passing in the school game"))
        column, row = whole_numbers(turn, "at", 2)
        return column, row

    def write(self, move: Square) -> dict[str, Any]:
        """Return the turn of a saved game that fills a square."""
        return {"at": list(move)}


class SchoolGames(GameKind[PaperGame, Square]):
    """The school game. A move is a square."""

    levels = LEVELS
    colors = COLOR_NAMES
    has_length = False
    ladder = tuple(level for level in LEVELS if level != "mirror")
    first_opponent = "easy"
    size_key = "size"

    def new(self, setup: Setup, seed: int | None = None) -> PaperGame:
        """Create an empty board of the setup's size. The seed is not used."""
        return PaperGame(setup.size)

    def setup_of(self, game: PaperGame) -> Setup:
        """Return the school game's rules, its two players and the board's size."""
        return Setup(SCHOOL_RULES, len(game.names), game.size)

    def bot(self, level: str, seed: int | None) -> PaperBot:
        """Create a bot for the school game. Raises ValueError if there is no such level."""
        return PaperBot(level, seed)

    def read_setup(self, rules: str, fields: dict[str, Any]) -> PaperGame:
        """Create an empty board of the size that a file gives, or raise RecordError."""
        return PaperGame(whole_number(fields, self.size_key, SIZES))

    def write_setup(self, game: PaperGame) -> dict[str, Any]:
        """Return the one key that a file needs for the board: its size."""
        return {self.size_key: game.size}

    def notation(self, rules: str) -> Notation[Square]:
        """Create a reader and writer of the school game's turns."""
        return _SquareNotation()

    def play(self, game: PaperGame, move: Square) -> None:
        """Fill a square for the player to move, or raise IllegalMoveError."""
        game.play(move)

    def winners(self, game: PaperGame) -> tuple[int, ...]:
        """Return the winner alone, or nobody in a drawn or unfinished game."""
        return () if game.winner is None else (game.winner,)

    def longest(self, size: int) -> int:
        """Return the number of squares that can be filled: all but the center."""
        return size * size - 1
