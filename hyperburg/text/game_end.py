"""The end of a game in words: a cheer for the winner, and something kind for the loser."""

from collections.abc import Sequence

from hyperburg.core.messages import Message
from hyperburg.core.seats import Seat
from hyperburg.play.game_end import GameEnd, Mood
from hyperburg.text.players import player_names, winners_text
from hyperburg.text.translation import ngettext, tr, translate

_CLOSE_POINTS = 5
_BEATEN = {
    "random": Message("You beat the Jester"),
    "easy": Message("You beat the Page"),
    "casual": Message("You beat the Squire"),
    "steady": Message("You beat the Knight"),
    "medium": Message("You beat the Baron"),
    "hard": Message("You beat the Queen"),
}


def result_title(end: GameEnd, names: Sequence[str]) -> str:
    """Return the title of the result page, such as "Ann wins!" or "A tie!".

    If the people at this computer lost, it is "Good game!".
    """
    if end.mood is Mood.LOST:
        return tr("Good game!")
    if len(end.winners) != 1:
        return tr("A tie!")
    return tr("{name} wins!", name=names[end.winners[0]])


def result_subtitle(end: GameEnd, seats: Sequence[Seat]) -> str:
    """Return the line under the result's title, such as "You beat the Page"."""
    names = player_names(seats)
    levels = [seat.bot for seat in seats if seat.bot]
    if not end.winners:
        return tr("The board is full, so it is a draw")
    if end.mood is Mood.LOST and end.scores and end.person is not None:
        behind = max(end.scores) - end.scores[end.person]
        if behind <= _CLOSE_POINTS:
            return ngettext(
                "So close! Only {n} point behind", "So close! Only {n} points behind", behind
            )
    if end.mood is Mood.LOST or len(end.winners) > 1:
        return winners_text(end.winners, names)
    if end.mood is Mood.WON and len(seats) == 2 and levels and levels[0] in _BEATEN:
        return translate(_BEATEN[levels[0]])
    if end.scores:
        return ngettext("{n} point ahead", "{n} points ahead", end.lead)
    return tr("{name} has no move left", name=names[1 - end.winners[0]])


def best_points_text(points: int) -> str:
    """Return the sentence that reminds a loser of what their best feature paid."""
    return ngettext(
        "Your best feature paid {n} point.", "Your best feature paid {n} points.", points
    )
