"""A game in progress, and the only way to change it: `Session.submit`."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from hyperburg.core.engine.dealer import TurnByTurnDealer
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.formats import AnyGame, AnyMove, kind_of
from hyperburg.core.seats import Seat

GameT = TypeVar("GameT", bound=AnyGame)


class Controller(Enum):
    """Who makes a seat's moves."""

    PERSON = auto()
    BOT = auto()
    REMOTE = auto()
    """Another computer, whether a person or a bot plays there."""


class Deal(NamedTuple):
    """Reveal the tile of the player to move, in a game that is dealt turn by turn."""

    seed: int


class Play(NamedTuple):
    """Make a move. In a tile game, None discards the tile."""

    move: AnyMove


class Replay(NamedTuple):
    """Make several moves that are already settled, for whichever players they belong to."""

    moves: Sequence[AnyMove]


class TakeBack(NamedTuple):
    """Undo the last moves."""

    moves: int


class Reseat(NamedTuple):
    """Rename a seat, hand it to a bot, or take it back from one."""

    player: int
    seat: Seat


class SetLength(NamedTuple):
    """Change the number of moves after which the game ends."""

    moves: int


Command = Deal | Play | Replay | TakeBack | Reseat | SetLength
Observer = Callable[[Command], None]


class Session(Generic[GameT]):
    """A game, who controls each of its seats, and the observers that are told of each change.

    The seats in `remote` are played on other computers. `dealer` is the game's own, if the game
    is dealt turn by turn.
    """

    def __init__(
        self, game: GameT, remote: Collection[int] = (), dealer: TurnByTurnDealer | None = None
    ) -> None:
        self.game = game
        self.kind = kind_of(game)
        self._remote = remote
        self._dealer = dealer
        self._observers: list[Observer] = []

    def observe(self, observer: Observer) -> None:
        """Have `observer` called after each accepted command, after any that were added earlier."""
        self._observers.append(observer)

    def controller(self, player: int) -> Controller:
        """Return who makes a player's moves: a person here, a bot here, or another computer."""
        if player in self._remote:
            return Controller.REMOTE
        return Controller.BOT if self.game.seats[player].bot else Controller.PERSON

    @property
    def people(self) -> list[int]:
        """The players who are people at this computer."""
        players = range(len(self.game.seats))
        return [player for player in players if self.controller(player) is Controller.PERSON]

    @property
    def is_shared(self) -> bool:
        """Whether this is a game with friends, even if bots have taken over all their seats."""
        return bool(self._remote) or self._dealer is not None

    @property
    def is_dealt(self) -> bool:
        """Whether this turn's tile is known. Only a game with friends ever waits for that."""
        return self._dealer is None or self._dealer.seed_for(self.game.turn) is not None

    @property
    def waiting_for(self) -> Controller | None:
        """Whether a person, a bot or another computer is to move, as a `Controller`.

        None if the game is over, or this turn's tile is not dealt yet.
        """
        if self.game.over or not self.is_dealt:
            return None
        return self.controller(self.game.current)

    def submit(self, player: int, turn: int, command: Command) -> None:
        """Carry out a command that `player` gave after `turn` moves, and tell the observers.

        Raises IllegalMoveError, with nothing changed, if the command is late, repeated, out of turn
        or against the rules. A shared game accepts only `Deal` and `Play`.
        """
        if turn != self.game.turn:
            raise IllegalMoveError(f"{self.game.turn} moves have been made, not {turn}")
        if player != self.game.current:
            raise IllegalMoveError(f"it is player {self.game.current}'s turn, not {player}'s")
        if self.is_shared and not isinstance(command, Deal | Play):
            raise IllegalMoveError("a shared game can only be played on")
        self._apply(command)
        for observer in self._observers:
            observer(command)

    def submit_now(self, command: Command) -> None:
        """Submit a command, such as a move or a take-back, for the present turn and player.

        As with `submit`, the observers are told, and an illegal command raises IllegalMoveError.
        """
        self.submit(self.game.current, self.game.turn, command)

    def _apply(self, command: Command) -> None:
        """Change the game as a command says, without checking the turn or telling the observers."""
        game = self.game
        match command:
            case Deal(seed):
                if not self._dealer or self.is_dealt:
                    raise IllegalMoveError("this turn's tile has been dealt already")
                self._dealer.reveal(game.turn, seed)
            case Play(move):
                if not (self.is_dealt or game.over):
                    raise IllegalMoveError("this turn has not been dealt yet")
                self.kind.play(game, move)
            case Replay(moves):
                self._replay(moves)
            case TakeBack(count):
                self._go_back_to(game.turn - count)
            case Reseat(player, seat):
                game.change_seat(player, seat)
            case SetLength(length):
                self.kind.set_length(game, length)

    def _replay(self, moves: Sequence[AnyMove]) -> None:
        """Make several recorded moves, or none: an illegal one undoes the others and raises."""
        start = self.game.turn
        drawn = self.kind.drawn(self.game)
        try:
            for move in moves:
                self.kind.replay(self.game, move)
        except IllegalMoveError:
            self._go_back_to(start)
            self.kind.deal(self.game, drawn)
            raise

    def _go_back_to(self, turn: int) -> None:
        """Undo moves until only `turn` are made. Raises IllegalMoveError if `turn` is negative."""
        if turn < 0:
            raise IllegalMoveError("there is no move to undo")
        while self.game.turn > turn:
            self.game.undo()
