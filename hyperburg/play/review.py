"""Looking back over either game, on a copy, so that the game itself is left alone."""

from typing import Generic, cast

from hyperburg.core.engine.dealer import SeededDealer
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import AnyGame, AnyMove, kind_of
from hyperburg.play.session import GameT

_SECONDS_A_MOVE = 0.7


class Review(Generic[GameT]):
    """A copy of a game to step through: `game` stands after some of the `length` moves made."""

    def __init__(self, played: GameT) -> None:
        self.game = cast(GameT, played.copy())
        self.playing = False
        self.scoring_moments: list[tuple[int, int]] = []
        """The number of moves made when something scored, and the player who got most."""
        self._kind = kind_of(played)
        self._moves: tuple[AnyMove, ...] = tuple(played.history)
        self._waited = 0.0
        self.follow(played)

    @property
    def length(self) -> int:
        """The number of moves in the reviewed game."""
        return len(self._moves)

    def follow(self, played: GameT) -> None:
        """Update the review after the real game has changed, keeping its place if possible."""
        moves = tuple(played.history)
        turn = self.game.turn
        has_other_setup = self._setup_of(played) != self._setup_of(self.game)
        if has_other_setup or moves[:turn] != self._moves[:turn]:
            self.game = cast(GameT, played.copy())
        self._moves = moves
        self.seek(turn)
        self.scoring_moments = self._kind.scoring_moments(played)

    def _setup_of(self, game: GameT) -> object:
        """Return a game's length and seats, which the copy must share with the real game."""
        return self._kind.setup_of(game), game.seats

    def seek(self, turn: int) -> None:
        """Undo or replay moves on the review's copy, until it stands after `turn` moves.

        A turn outside the game leads to its start or its end.
        """
        turn = min(max(turn, 0), self.length)
        while self.game.turn > turn:
            self.game.undo()
        while self.game.turn < turn:
            self._kind.replay(self.game, self._moves[self.game.turn])

    def seek_scoring(self, step: int) -> None:
        """Show the next (step=1) or previous (step=-1) move that scored, or the end or start."""
        turns = [0, *(turn for turn, _ in self.scoring_moments), self.length]
        ahead = [turn for turn in turns[::step] if (turn - self.game.turn) * step > 0]
        if ahead:
            self.seek(ahead[0])

    def toggle_playing(self) -> None:
        """Start or stop the automatic replay of the moves. From the end, it starts over."""
        self.playing = not self.playing
        if self.playing and self.game.turn == self.length:
            self.seek(0)
            self._waited = 0.0

    def advance(self, seconds: float) -> None:
        """During the automatic replay, count the seconds and show the next move when it is due."""
        self._waited += seconds
        if self.playing and self._waited >= _SECONDS_A_MOVE:
            self._waited = 0.0
            self.seek(self.game.turn + 1)
            self.playing = self.game.turn < self.length

    def branch(self) -> AnyGame:
        """Return a playable copy of the game at the move shown, with the tile drawn next."""
        game = self.game.copy()
        if isinstance(game, TileGame):  # A shared game's dealer would deal no further.
            game.dealer = SeededDealer(game.seed)
        if game.turn < self.length:
            self._kind.deal_for(game, self._moves[game.turn])
        return game
