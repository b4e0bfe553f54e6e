"""Judging a position without looking ahead, by who is nearer to each empty square."""

from typing import NamedTuple

from hyperburg.core.school.game import SchoolPosition

LOSS = -1
DRAW = 0
WIN = 1

# What an empty square is worth. A lead of one step is soon lost; a lead of two tends to hold.
_NEARER = 2
_TWO_STEPS_NEARER = 4
_PRIVATE = 1
_DECISIVE = 10_000  # more than all the squares of the largest board


class Estimate(NamedTuple):
    """A position's worth to the player to move."""

    score: int
    result: int | None  # LOSS, DRAW or WIN, once no way of playing can change it
    contested: int  # the squares that both players can reach
    steps: int  # the work that it took


def estimate(position: SchoolPosition) -> Estimate:
    """Return an `Estimate` of a position for the mover, by who reaches each empty square first.

    It also has the result, if no way of playing can change that any more.
    """
    board, my_front, their_front = position
    empty = position.empty
    my_unreached = empty
    their_unreached = empty
    # The squares that each player reached first, in the previous step.
    my_lead = 0
    their_lead = 0
    score = 0
    steps = 0
    while my_front or their_front:
        my_front = board.around(my_front) & my_unreached
        their_front = board.around(their_front) & their_unreached
        my_unreached ^= my_front
        their_unreached ^= their_front
        score += _TWO_STEPS_NEARER * (
            (my_lead & their_unreached).bit_count() - (their_lead & my_unreached).bit_count()
        )
        my_lead = my_front & their_unreached
        their_lead = their_front & my_unreached
        score += _NEARER * (my_lead.bit_count() - their_lead.bit_count())
        steps += 1

    my_private = their_unreached.bit_count()
    their_private = my_unreached.bit_count()
    score += _PRIVATE * (my_private - their_private)
    contested = empty ^ (my_unreached | their_unreached)
    # Filling the board takes half of the empty squares from each; an odd one is the mover's.
    their_share = empty.bit_count() // 2
    my_share = empty.bit_count() - their_share
    if my_private > my_share:
        return Estimate(score + _DECISIVE, WIN, contested, steps)
    if their_private > their_share:
        return Estimate(score - _DECISIVE, LOSS, contested, steps)
    if not contested:
        return Estimate(0, DRAW, contested, steps)
    return Estimate(score, None, contested, steps)
