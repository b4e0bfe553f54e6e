"""What the rest of the program needs to know of a kind of game, so that it never asks which."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

GameT = TypeVar("GameT")


class Setup(NamedTuple):
    """All that every player knows before the first move. That leaves out the seed."""

    rules: str
    players: int
    size: int
    """A tile game's moves, or the side of the school game's board."""


class Chooser(Protocol):
    """A bot for some kind of game."""

    def choose(self, game: Any) -> Any: ...


class Notation(ABC):
    """The turns of one file. How a turn is written may depend on those before it."""

    @abstractmethod
    def read(self, turn: dict[str, Any]) -> Any:
        """The next move. Raises RecordError if it is malformed; it may still be illegal."""

    @abstractmethod
    def write(self, move: Any) -> dict[str, Any]:
        """The next turn."""

    def skip(self, moves: Iterable[Any]) -> None:
        """Go past some moves, as if they had been written."""
        return

    def forget(self, moves: Iterable[Any]) -> None:
        """Take back the newest moves that were written."""
        return


class GameKind(ABC, Generic[GameT]):
    """The tile games, or the school game."""

    game_type: type[GameT]
    levels: Collection[str]
    ladder: Sequence[str]
    """The levels that can be beaten, from the weakest."""
    first_opponent: str
    """Where on the ladder a new player starts."""
    colors: Sequence[str]
    """Each seat's color, which is its name unless it is given another."""
    has_length: bool
    """Whether the table chooses the number of moves. If not, a settled game can be played out."""
    size_key: str
    """The key under which a file has `Setup.size`."""

    @property
    @abstractmethod
    def rules_names(self) -> Collection[str]:
        """The values of `rules` that it plays."""

    @abstractmethod
    def new(self, setup: Setup, seed: int | None = None) -> GameT: ...

    @abstractmethod
    def setup_of(self, game: GameT) -> Setup: ...

    @abstractmethod
    def bot(self, level: str, seed: int | None) -> Chooser: ...

    @abstractmethod
    def read_setup(self, rules: str, fields: dict[str, Any]) -> GameT:
        """A game with no moves made, from a file's top-level keys."""

    @abstractmethod
    def write_setup(self, game: GameT) -> dict[str, Any]:
        """The reverse."""

    @abstractmethod
    def notation(self, rules: str) -> Notation:
        """A new one, before the first turn."""

    @abstractmethod
    def play(self, game: GameT, move: Any) -> None:
        """Make a move, in the form in which `history` holds it."""

    def replay(self, game: GameT, move: Any) -> None:
        """Make a move that was made before, believing what it says was drawn."""
        self.play(game, move)

    def drawn(self, game: GameT) -> Any:
        """What chance has given the player to move, if the game has any chance in it."""
        return None

    def deal(self, game: GameT, drawn: Any) -> None:
        """Give the player to move what `drawn` returned."""
        return

    def deal_for(self, game: GameT, move: Any) -> None:
        """Give the player to move what a move was made with."""
        return

    @abstractmethod
    def winners(self, game: GameT) -> tuple[int, ...]:
        """The players who won or share the win; nobody in an unfinished or drawn game."""

    @abstractmethod
    def points(self, game: GameT) -> tuple[int, ...]:
        """What a match averages, by seat."""

    def scoring_moments(self, game: GameT) -> list[tuple[int, int]]:
        """The number of moves made whenever something scored, and the player who got most."""
        return []

    @abstractmethod
    def longest(self, size: int) -> int:
        """The most moves that a game of some `Setup.size` can have."""

    def most_moves(self, game: GameT) -> int:
        return self.longest(self.setup_of(game).size)

    def set_length(self, game: GameT, moves: int) -> None:
        raise ValueError("this game ends by itself")

    @abstractmethod
    def standing(self, game: GameT) -> dict[str, Any]:
        """Its own keys in `score --json`, which are a promise to other programs."""
