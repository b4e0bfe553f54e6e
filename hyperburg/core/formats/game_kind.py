"""What the program needs from a kind of game, so that most code never asks which kind it has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from hyperburg.core.engine.tile import Tile

GameT = TypeVar("GameT")
MoveT = TypeVar("MoveT")
GameT_contra = TypeVar("GameT_contra", contravariant=True)
MoveT_co = TypeVar("MoveT_co", covariant=True)


class Setup(NamedTuple):
    """All that every player knows before the first move. That leaves out the seed."""

    rules: str
    players: int
    size: int
    """A tile game's number of moves, or the side of the school game's board."""


class Chooser(Protocol[GameT_contra, MoveT_co]):
    """A bot for some kind of game."""

    def choose_or_pass(self, game: GameT_contra) -> MoveT_co:
        """Return the move that the bot would make. In a tile game, None is a pass."""


class Notation(ABC, Generic[MoveT]):
    """Converts one file's turns to moves and back, in order.

    The order matters, since a turn on a surface names its cell by an earlier turn's tile.
    """

    @abstractmethod
    def read(self, turn: dict[str, Any]) -> MoveT:
        """Return the move in a file's next turn, which may still be illegal.

        Raises RecordError if the turn is malformed.
        """

    @abstractmethod
    def write(self, move: MoveT) -> dict[str, Any]:
        """Return the next move as a turn of a saved game, which is a dict for JSON."""

    def skip(self, moves: Iterable[MoveT]) -> None:
        """Record moves as if they were written, so that later turns can refer to their tiles."""

    def forget(self, moves: Iterable[MoveT]) -> None:
        """Forget the newest moves that were written, so that others can take their place."""


class GameKind(ABC, Generic[GameT, MoveT]):
    """The operations that differ between the tile games and the school game."""

    levels: Collection[str]
    """Every level of bot."""
    ladder: Sequence[str]
    """The levels that can be beaten, from the weakest."""
    first_opponent: str
    """The level of the ladder at which a new player starts."""
    colors: Sequence[str]
    """Each seat's color, which is saved as its name unless it is given another."""
    has_length: bool
    """Whether the players choose the number of moves. If not, a settled game can be played out."""
    size_key: str
    """The key under which a file has `Setup.size`."""

    @abstractmethod
    def new(self, setup: Setup, seed: int | None = None) -> GameT:
        """Create a game with no moves made."""

    @abstractmethod
    def setup_of(self, game: GameT) -> Setup:
        """Return the setup from which `new` creates a game like this one."""

    @abstractmethod
    def bot(self, level: str, seed: int | None) -> Chooser[GameT, MoveT]:
        """Create a bot. Raises ValueError if there is no such level."""

    @abstractmethod
    def read_setup(self, rules: str, fields: dict[str, Any]) -> GameT:
        """Create a game with no moves made, from a file's top-level keys.

        Raises RecordError if one of the keys that it needs is missing or wrong.
        """

    @abstractmethod
    def write_setup(self, game: GameT) -> dict[str, Any]:
        """Return the top-level keys from which `read_setup` creates this game again."""

    @abstractmethod
    def notation(self, rules: str) -> Notation[MoveT]:
        """Create a reader and writer of turns, which stands before the first turn."""

    @abstractmethod
    def play(self, game: GameT, move: MoveT) -> None:
        """Make a move, in the form in which the game's `history` holds it.

        Raises IllegalMoveError if the move is illegal.
        """

    def replay(self, game: GameT, move: MoveT) -> None:
        """Make a recorded move with its own tile, whichever tile is in hand."""
        self.play(game, move)

    def drawn(self, game: GameT) -> Tile | None:
        """Return the tile in hand, or None in a game that has no tiles."""
        return None

    def deal(self, game: GameT, drawn: Tile | None) -> None:
        """Put a tile in the hand of the player to move. None changes nothing."""

    def deal_for(self, game: GameT, move: MoveT) -> None:
        """Put the tile that a recorded move used, if any, in the hand of the player to move."""

    @abstractmethod
    def winners(self, game: GameT) -> tuple[int, ...]:
        """Return the players who won or share the win; nobody in an unfinished or drawn game."""

    def scoring_moments(self, game: GameT) -> list[tuple[int, int]]:
        """Return (move number from 1, player) for each move that scored; empty with no scoring.

        The player is the one who got the move's largest award.
        """
        return []

    @abstractmethod
    def longest(self, size: int) -> int:
        """Return the most moves that a game with this `Setup.size` can have."""

    def most_moves(self, game: GameT) -> int:
        """Return the most moves that this game can have, counting those already made."""
        return self.longest(self.setup_of(game).size)

    def set_length(self, game: GameT, moves: int) -> None:
        """Change the number of moves after which a tile game ends. Any other raises ValueError."""
        raise ValueError("this game ends by itself")
