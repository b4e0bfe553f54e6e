"""Looking ahead, within a budget of work, so that every machine finds the same move."""

import math
from collections.abc import Sequence
from contextlib import suppress

from hyperburg.core.school.board import each_bit
from hyperburg.core.school.estimate import DRAW, WIN, Estimate, estimate
from hyperburg.core.school.game import SchoolPosition

# Even depths only: an estimate flatters whoever moved last.
_DEPTHS = (2, 4)
_WIDTH = 5  # the moves followed from each position
_ENDGAME = 12  # with this many contested squares or fewer, follow every move to the end
WORK_BUDGET = 150_000  # in the steps of `estimate`, for the endgame and for the search, each


def greedy_move(position: SchoolPosition, moves: Sequence[int]) -> int:
    """Return the move after which the mover is nearest to most squares; the earliest in a tie.

    The moves are masks of one bit. A square that both players can reach is preferred to any other.
    """
    return _Search().ranked(position, moves)[0]


def searched_move(position: SchoolPosition, moves: Sequence[int]) -> int:
    """Return the best move that a look ahead finds. An endgame is solved first, if it is small.

    The moves are masks of one bit. The search stops when its budget of work is spent.
    """
    search = _Search()
    moves = search.ranked(position, moves)
    if estimate(position).contested.bit_count() <= _ENDGAME:
        with suppress(_OutOfWorkError):
            moves = _Search().perfect_moves(position, moves)
    best = moves[0]
    with suppress(_OutOfWorkError):
        for depth in _DEPTHS:
            best, _ = search.best(position, moves, depth, -math.inf, math.inf)
    return best


class _OutOfWorkError(Exception):
    """The search has used up its budget."""


class _Search:
    """One search, with its cached estimates and the work that it has done."""

    def __init__(self) -> None:
        self._work = 0
        self._estimates: dict[SchoolPosition, Estimate] = {}
        self._proofs: dict[tuple[SchoolPosition, int], bool] = {}

    def ranked(self, position: SchoolPosition, moves: Sequence[int]) -> list[int]:
        """Return the moves that are worth considering, best first by their estimates.

        The moves are masks of one bit. If any is on a square that both players can reach, the
        others are left out.
        """
        # A private square can be filled at any later time, so a contested one is never worse.
        contested = self._estimate(position).contested
        urgent = [move for move in moves if move & contested] or moves
        return sorted(urgent, key=lambda move: self._estimate(position.after(move)).score)

    def best(
        self, position: SchoolPosition, moves: list[int], depth: int, alpha: float, beta: float
    ) -> tuple[int, float]:
        """Return the best of the first few moves, and its score, by alpha-beta search.

        If no move scores above `alpha`, return the first move and `alpha`. Raises _OutOfWorkError
        if the budget is spent.
        """
        best = moves[0]
        for move in moves[:_WIDTH]:
            score = -self._score(position.after(move), depth - 1, -beta, -alpha)
            if score > alpha:
                best = move
                alpha = score
            if alpha >= beta:
                break
        return best, alpha

    def perfect_moves(self, position: SchoolPosition, moves: list[int]) -> list[int]:
        """Return the moves that get the best result against any defense.

        If every move loses, all are returned. Raises _OutOfWorkError if the budget is spent.
        """
        for goal in (WIN, DRAW):
            if perfect := [move for move in moves if self._secures(position, move, goal)]:
                return perfect
        return moves

    def _score(self, position: SchoolPosition, depth: int, alpha: float, beta: float) -> float:
        """Return a position's worth to the player to move, looking `depth` moves ahead."""
        known = self._estimate(position)
        if depth == 0 or known.result is not None:
            return known.score
        return self.best(position, self._expand(position), depth, alpha, beta)[1]

    def _secures(self, position: SchoolPosition, move: int, goal: int) -> bool:
        """Return whether a move gets at least the result `goal`, whatever the other player does."""
        after = position.after(move)
        result = self._estimate(after).result
        if result is not None:
            return -result >= goal
        if (after, goal) not in self._proofs:
            # A draw for the other player spoils a win, and a win spoils a draw.
            spoiler = DRAW if goal == WIN else WIN
            self._proofs[after, goal] = not any(
                self._secures(after, reply, spoiler) for reply in self._expand(after)
            )
        return self._proofs[after, goal]

    def _expand(self, position: SchoolPosition) -> list[int]:
        """Return a position's moves as `ranked` does, or raise _OutOfWorkError if over budget."""
        if self._work > WORK_BUDGET:
            raise _OutOfWorkError
        return self.ranked(position, list(each_bit(position.moves)))

    def _estimate(self, position: SchoolPosition) -> Estimate:
        """Return a position's estimate, computing it only once and counting its work."""
        known = self._estimates.get(position)
        if known is None:
            known = estimate(position)
            self._estimates[position] = known
            self._work += known.steps
        return known
