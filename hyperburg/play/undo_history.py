"""Taking moves back and making them again, a person's move together with the bots' replies."""

from collections.abc import Sequence
from typing import Any

from hyperburg.core.errors import IllegalMoveError, RecordError
from hyperburg.core.formats import AnyMove, moves_from_json, moves_to_json
from hyperburg.play.options import TakeBacks
from hyperburg.play.session import Command, Play, Replay, Session, TakeBack
from hyperburg.play.table_state import TableState


class UndoHistory:
    """Undo and redo for a session. The moves taken back are kept in the table's saved state."""

    def __init__(self, session: Session[Any], state: TableState) -> None:
        self._session = session
        self._game = session.game
        self._state = state
        session.observe(self._forget_after_a_new_move)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back, and the table's options allow it."""
        allowed = self._state.options.take_backs
        if allowed is TakeBacks.NONE or (allowed is TakeBacks.LAST and self._state.undone):
            return False
        return self.moves_to_undo() > 0

    @property
    def can_redo(self) -> bool:
        """Whether a move was taken back, and the game is not over."""
        return bool(self._state.undone) and not self._game.over

    def moves_to_undo(self) -> int:
        """Count the moves that an undo would take back, whether or not the options allow one.

        That is back to the last turn of a person here. It is 0 if there is none, or in a shared
        game.
        """
        if self._session.is_shared:
            return 0
        turn = self._game.turn
        played_out_from = self._state.played_out_from
        least = 1 if played_out_from is None else max(turn - played_out_from, 1)
        counts = range(least, min(turn + 1, least + len(self._game.seats)))
        return next((count for count in counts if self._stops_at(turn - count)), 0)

    def undo(self) -> None:
        """Take back a person's last move and the bots' replies to it, if the options allow that."""
        if self.can_undo:
            count = self.moves_to_undo()
            self._state.undone += reversed(moves_to_json(self._game, self._game.turn - count))
            self._session.submit_now(TakeBack(count))

    def redo(self) -> None:
        """Play again the last move that was taken back, with the bots' replies to it.

        If the stored moves prove damaged or illegal, none is played, and all are forgotten.
        """
        if not self.can_redo:
            return
        undone = self._state.undone
        turn = self._game.turn
        most = min(len(undone), self._session.kind.most_moves(self._game) - turn)
        count = next((count for count in range(1, most) if self._stops_at(turn + count)), most)
        turns = [undone.pop() for _ in range(count)]
        try:
            self._session.submit_now(Replay(moves_from_json(self._game, turns)))
        except (RecordError, IllegalMoveError):  # The list came from an edited file.
            undone.clear()

    def play_out(self, moves: Sequence[AnyMove]) -> None:
        """Play the remaining moves of a decided school game, as one step for undo and redo."""
        self._state.undone.clear()
        self._state.played_out_from = self._game.turn
        self._session.submit_now(Replay(moves))

    def _stops_at(self, turn: int) -> bool:
        """Return whether undo and redo may stop after this many moves: on a person's turn.

        If only bots play, any turn will do. They never stop among moves that `play_out` made.
        """
        played_out_from = self._state.played_out_from
        if played_out_from is not None and turn > played_out_from:
            return False
        people = self._session.people
        return not people or turn % len(self._game.seats) in people

    def _forget_after_a_new_move(self, command: Command) -> None:
        """Drop the moves that could be redone, if the command is a new move."""
        if isinstance(command, Play):
            self._state.undone.clear()
            self._state.played_out_from = None
