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
        """The number of contested squares that both players could reach in equally many moves."""
        return len(self.contested) - sum(map(len, self.nearer))


def owners(game: PaperGame) -> dict[Square, tuple[int, ...]]:
    """Return the players who own each filled square: both for the center, one for any other."""
    board = game.position.board
    filled = {square: (turn % 2,) for turn, square in enumerate(game.history)}
    return {board.square(board.center): (RED, BLUE), **filled}


def moves_of(game: PaperGame, player: int) -> tuple[Square, ...]:
    """Return the squares that a player could fill if it were their turn."""
    position = game.position
    return position.board.squares(position.board.moves(_squares_of(game, player), position.empty))


def territory(game: PaperGame) -> Territory:
    """Return the empty squares, divided by which players can still reach them and who is nearer."""
    position = game.position
    board = position.board
    red_front = _squares_of(game, RED)
    blue_front = _squares_of(game, BLUE)
    # The empty squares that each player has reached so far, and has reached before the other.
    red = 0
    blue = 0
    red_first = 0
    blue_first = 0
    while red_front or blue_front:
        red_front = board.around(red_front) & position.empty & ~red
        blue_front = board.around(blue_front) & position.empty & ~blue
        red |= red_front
        blue |= blue_front
        red_first |= red_front & ~blue
        blue_first |= blue_front & ~red
    private = board.squares(red & ~blue), board.squares(blue & ~red)
    nearer = board.squares(red_first & blue), board.squares(blue_first & red)
    return Territory(private, board.squares(red & blue), nearer)


def forced_finish(game: PaperGame) -> list[Square]:
    """Return moves that play the game to its end, once no choice can change the result.

    The list is empty while both players can still reach some empty square. The moves are not made.
    """
    if territory(game).contested:
        return []
    # Each player can fill all of their own squares in any order, so every move is a best move.
    rest = game.copy()
    while not rest.over:
        rest.play(rest.legal_moves()[0])
    return list(rest.history[game.turn :])


def _squares_of(game: PaperGame, player: int) -> int:
    """Return a bit mask of the squares that a player owns, with the center."""
    position = game.position
    return position.mine if player == game.current else position.theirs
