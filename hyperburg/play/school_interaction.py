"""What the person at a school game is doing: the square aimed at, and what is shown of the game."""

from typing import Any

from hyperburg.core.formats import SavedGame
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import PaperGame
from hyperburg.core.school.standing import forced_finish, territory
from hyperburg.play.series import Series
from hyperburg.play.session import Play
from hyperburg.play.starting import rematch
from hyperburg.play.table import Table


class SchoolInteraction:
    """The state of the school game's screen. Call `follow` after the table has changed."""

    def __init__(self, table: Table[PaperGame], saved: dict[str, Any]) -> None:
        self.table = table
        self._earlier = Series.from_json(saved.get("series"))
        self.shaded = saved.get("territory") is True
        self.cursor: Square | None = None
        """The square that the keys have chosen, until the pointer moves."""
        self.pointed: Square | None = None
        self.pointing = False
        """Whether the pointer has moved since the keys last chose a square."""
        self.refused: Square | None = None
        self.territory = territory(self.game)

    @property
    def game(self) -> PaperGame:
        return self.table.shown

    @property
    def series(self) -> Series:
        """The tally, with this game once it is over."""
        return self._earlier.including(self.table.game)

    @property
    def playing(self) -> bool:
        """Whether a person may fill a square now."""
        return self.table.person_to_move and not self.table.review

    @property
    def can_finish(self) -> bool:
        return not (self.territory.contested or self.game.over or self.table.review)

    @property
    def aimed(self) -> Square | None:
        return self.cursor or self.pointed

    def state(self) -> dict[str, Any]:
        return {"territory": self.shaded, "series": list(self._earlier)}

    def follow(self) -> None:
        self.territory = territory(self.game)
        self.refused = None

    def fill(self, square: Square) -> None:
        if self.playing and square in self.game.legal_moves():
            self.table.session.submit_now(Play(square))
        elif self.playing:
            self.refused = square

    def finish(self) -> int:
        """Play out a game whose result is settled. Returns how many moves that took."""
        moves = forced_finish(self.game) if self.can_finish else []
        if moves:
            self.table.history.play_out(moves)
        return len(moves)

    def rematch(self) -> SavedGame:
        record = rematch(self.table.game, self.table.options)
        record.window.update(self.state(), series=list(self.series.swapped()))
        return record

    def move_cursor(self, right: int, down: int) -> None:
        last = self.game.size - 1
        column, row = self.aimed or (last // 2, last // 2)
        self._aim((min(max(column + right, 0), last), min(max(row + down, 0), last)))

    def step_cursor(self, step: int) -> None:
        """Aim at the next or the previous square that may be filled."""
        moves = list(self.game.legal_moves())[::step]
        after = moves.index(self.cursor) + 1 if self.cursor in moves else 0
        self._aim(moves[after % len(moves)])

    def _aim(self, square: Square) -> None:
        self.cursor = square
        self.refused = None
        self.pointing = False
