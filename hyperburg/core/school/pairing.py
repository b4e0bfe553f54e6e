"""The pairing strategy, which never loses: answer each square with its image under a half turn."""

from hyperburg.core.school.game import SchoolPosition


def pairing_moves(position: SchoolPosition) -> int:
    """The moves after which the mover owns the image of each of the other player's squares.

    There are none in some positions that the strategy did not play from the start.
    """
    unanswered = position.board.half_turn(position.theirs) & ~position.mine
    if not unanswered:
        return position.moves
    return unanswered & position.moves if unanswered.bit_count() == 1 else 0
