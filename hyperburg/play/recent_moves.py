"""The moves that a player may have missed, which can be stepped through."""

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell


class RecentMoves:
    """The moves made since `player` last moved, of which one is pointed out; at first the newest.

    With no player, or no move since theirs, that is just the last move.
    """

    def __init__(self, position: Position, player: int | None) -> None:
        self._position = position
        self._made = len(position.steps)
        since = 1 if player is None else (self._made - player - 1) % position.players
        self.count = min(max(since, 1), self._made)
        self._back = 0
        self.visited = False
        """Whether the camera has gone to the move that is pointed out."""

    @property
    def number(self) -> int:
        """The number of the recent move that the screen points out, from 1; 0 before any move."""
        return self._made - self._back

    @property
    def player(self) -> int:
        """The player who made the move that the screen points out."""
        return (self.number - 1) % self._position.players

    @property
    def cell(self) -> Cell | None:
        """The cell where the pointed-out move put its tile; None if it was a pass."""
        move = self._position.steps[self.number - 1].move if self.number else None
        return move.at if move else None

    def step_back(self) -> None:
        """Point out the previous recent move, wrapping from the oldest to the newest."""
        self._back = (self._back + 1) % max(self.count, 1)
        self.visited = False
