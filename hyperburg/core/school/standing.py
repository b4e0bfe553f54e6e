"""How a school game stands: who owns what, who can get where, and how it ends."""

from typing import NamedTuple

from hyperburg.core.school.board import Square
from hyperburg.core.school.game import BLUE, RED, PaperGame


class Territory(NamedTuple):
    """The empty squares, by who can still reach them."""

    private: tuple[tuple[Square, ...], tuple[Square, ...]]  # only Red's, only Blue's
    contested: tuple[Square, ...]
    nearer: tuple[tuple[Square, ...], tuple[Square, ...]]
    """The contested squares that Red, and that Blue, could get to in fewer moves."""

    @property
    def equally_near(self) -> int:
        return len(self.contested) - sum(map(len, self.nearer))


def owners(game: PaperGame) -> dict[Square, tuple[int, ...]]:
    """The players who own each filled square: both for the center, one for any other."""
    board = game.position.board
    filled = {square: (turn % 2,) for turn, square in enumerate(game.history)}
    return {board.square(board.center): (RED, BLUE), **filled}


def moves_of(game: PaperGame, player: int) -> tuple[Square, ...]:
    """Where a player could move, were it their turn."""
    position = game.position
    return position.board.squares(position.board.moves(_owned(game, player), position.empty))


def territory(game: PaperGame) -> Territory:
    position = game.position
    board = position.board
    red_front = _owned(game, RED)
    blue_front = _owned(game, BLUE)
    red = blue = red_first = blue_first = 0
    while red_front or blue_front:
        red_front = board.around(red_front) & position.empty & ~red
        blue_front = board.around(blue_front) & position.empty & ~blue
        red = red | red_front
        blue = blue | blue_front
        red_first = red_first | red_front & ~blue
        blue_first = blue_first | blue_front & ~red
    private = board.squares(red & ~blue), board.squares(blue & ~red)
    nearer = board.squares(red_first & blue), board.squares(blue_first & red)
    return Territory(private, board.squares(red & blue), nearer)


def forced_finish(game: PaperGame) -> list[Square]:
    """Moves that end the game with its forced result; none while a square is contested."""
    if territory(game).contested:
        return []
    # Each player can fill all of their own squares in any order, so every move is a best move.
    rest = game.copy()
    while not rest.over:
        rest.play(rest.legal_moves()[0])
    return list(rest.history[game.turn :])


def _owned(game: PaperGame, player: int) -> int:
    position = game.position
    return position.mine if player == game.current else position.theirs
