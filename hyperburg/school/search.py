"""Judging a position, and looking ahead."""

from hyperburg.school.game import Position


def lead(position: Position) -> int:
    """How many more empty squares the player to move is nearer to than the other player."""
    board, mine, theirs = position
    left = position.empty
    total = 0
    while left:
        mine, theirs = board.moves(mine, left), board.moves(theirs, left)
        total += mine.bit_count() - theirs.bit_count()
        left ^= mine | theirs
    return total
