"""What the person at a school game is doing, and the tally of the game and its rematches."""

from enum import Enum, auto
from typing import Any, NamedTuple

from hyperburg.core.formats import SavedGame
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import BLUE, RED, PaperGame
from hyperburg.core.school.standing import forced_finish, territory
from hyperburg.play.session import Play
from hyperburg.play.starting import rematch
from hyperburg.play.table import Table

_MOST_GAMES = 1_000_000


class Series(NamedTuple):
    """Games won by whoever now plays Red, by whoever now plays Blue, and drawn."""

    red: int = 0
    blue: int = 0
    draws: int = 0

    @classmethod
    def from_json(cls, stored: Any) -> "Series":
        """Read a saved tally of wins and draws. A damaged one starts again from zero."""
        is_triple = isinstance(stored, list) and len(stored) == len(cls._fields)
        if is_triple and all(type(count) is int and 0 <= count <= _MOST_GAMES for count in stored):
            return cls(*stored)
        return cls()

    def including(self, game: PaperGame) -> "Series":
        """Return this tally of wins and draws with one more game's result, if that game is over."""
        return Series(
            self.red + (game.winner == RED),
            self.blue + (game.winner == BLUE),
            self.draws + (game.over and game.winner is None),
        )

    def swapped(self) -> "Series":
        """Return the tally with Red's and Blue's wins exchanged, for when the players swap pens."""
        return Series(self.blue, self.red, self.draws)


class SquareRefusal(Enum):
    """Why the player to move may not fill a square."""

    CENTER = auto()
    FILLED = auto()
    NOT_TOUCHING = auto()


class SchoolInteraction:
    """The state of the school game's screen. Call `follow` after the table has changed."""

    def __init__(self, table: Table[PaperGame], saved: dict[str, Any]) -> None:
        self.table = table
        self._earlier = Series.from_json(saved.get("series"))
        self.shaded = saved.get("territory") is True
        """Whether each player's territory is shaded."""
        self.cursor: Square | None = None
        """The square that the keys have chosen, until the pointer moves."""
        self.pointed: Square | None = None
        self.pointing = False
        """Whether the pointer has moved since the keys last chose a square."""
        self.refused: Square | None = None
        """The square that was last chosen, if it may not be filled."""
        self.territory = territory(self.game)

    @property
    def game(self) -> PaperGame:
        """The game that is shown: the live one, or an earlier position in Review."""
        return self.table.shown

    @property
    def series(self) -> Series:
        """The wins and draws of these players' earlier games, and of this one once it is over."""
        return self._earlier.including(self.table.game)

    @property
    def playing(self) -> bool:
        """Whether a person may fill a square now: it is their turn, and no review is open."""
        return self.table.person_to_move and not self.table.review

    @property
    def can_finish(self) -> bool:
        """Whether the result is settled, so that the rest of the game can be played out.

        That is never so in a review, in a game with friends, or once the game is over.
        """
        is_settled = not (self.territory.contested or self.game.over)
        return is_settled and not (self.table.review or self.table.friends)

    @property
    def aimed(self) -> Square | None:
        """The square under the keys' cursor, or else under the pointer, or None."""
        return self.cursor or self.pointed

    @property
    def refusal(self) -> SquareRefusal | None:
        """The `SquareRefusal` for why the `refused` square may not be filled, or else None."""
        middle = self.game.size // 2
        if self.refused is None:
            return None
        if self.refused == (middle, middle):
            return SquareRefusal.CENTER
        if self.refused in self.game.history:
            return SquareRefusal.FILLED
        return SquareRefusal.NOT_TOUCHING

    def state(self) -> dict[str, Any]:
        """Return what the screen saves with the game: whether it shades, and the earlier wins."""
        return {"territory": self.shaded, "series": list(self._earlier)}

    def follow(self) -> None:
        """Work out the territory again and forget any refused square, after a change."""
        self.territory = territory(self.game)
        self.refused = None

    def fill(self, square: Square) -> None:
        """Play a square for the person to move. An illegal one is kept in `refused` instead."""
        if self.playing and square in self.game.legal_moves():
            self.table.session.submit_now(Play(square))
        elif self.playing:
            self.refused = square

    def finish(self) -> int:
        """Play all remaining moves of a game whose result is certain, as one step for Undo.

        Return how many moves that took: 0 unless `can_finish`.
        """
        moves = forced_finish(self.game) if self.can_finish else []
        if moves:
            self.table.history.play_out(moves)
        return len(moves)

    def rematch(self) -> SavedGame:
        """Return a new school game as a `SavedGame`, with the colors swapped and the tally kept."""
        saved = rematch(self.table.game, self.table.options)
        saved.window.update(self.state(), series=list(self.series.swapped()))
        return saved

    def move_cursor(self, right: int, down: int) -> None:
        """Move the keys' cursor by some squares, staying on the board.

        With no cursor yet, it starts from the square under the pointer, or else from the center.
        """
        last = self.game.size - 1
        column, row = self.aimed or (last // 2, last // 2)
        column = min(max(column + right, 0), last)
        row = min(max(row + down, 0), last)
        self._aim((column, row))

    def step_cursor(self, step: int) -> None:
        """Move the cursor to the next (step=1) or previous (step=-1) legal square."""
        moves = list(self.game.legal_moves())[::step]
        after = moves.index(self.cursor) + 1 if self.cursor in moves else 0
        self._aim(moves[after % len(moves)])

    def _aim(self, square: Square) -> None:
        """Put the keys' cursor on a square, and ignore the pointer until it moves."""
        self.cursor = square
        self.refused = None
        self.pointing = False
