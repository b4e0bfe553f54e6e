"""What the main menu says about a saved game."""

from datetime import date, datetime

from hyperburg.play.daily_game import deal_with_id
from hyperburg.storage.results import Mark
from hyperburg.storage.summary import Summary
from hyperburg.text.players import player_names, winners_text
from hyperburg.text.results import deal_text, with_marks
from hyperburg.text.translation import format_date, ngettext, tr
from hyperburg.text.worlds import family_title, world_title


def when_text(moment: datetime) -> str:
    """Return a day and a time, such as "Today, 18:30" or "Dec 25, 2026, 18:30"."""
    # Babel is not asked for the time, so that a menu of recent games need not load it.
    time = f"{moment:%H:%M}"
    match (date.today() - moment.date()).days:
        case 0:
            return tr("Today, {time}", time=time)
        case 1:
            return tr("Yesterday, {time}", time=time)
    return tr("{date}, {time}", date=format_date(moment.date()), time=time)


def game_text(summary: Summary, brief: bool = False) -> str:
    """Return a saved game's title: its world, and whether it is a daily game or used Undo.

    A `brief` title leaves out the world's variant.
    """
    if summary.size is None:
        title = family_title(summary.rules) if brief else world_title(summary.rules)
    else:
        title = tr("School game {size}×{size}", size=summary.size)
    if deal := deal_with_id(summary.id):
        title = tr("{deal}: {world}", deal=deal_text(deal), world=title)
    return with_marks(title, {Mark.TAKE_BACK.value} & set(summary.marks))


def progress_text(summary: Summary) -> str:
    """Say how far a game has come, as in "Move 12 of 60"."""
    if summary.over:
        return ngettext("Finished after {n} move", "Finished after {n} moves", summary.turn)
    if summary.size is not None:  # A school game has no set length.
        return tr("Move {move}", move=summary.turn + 1)
    return tr("Move {move} of {length}", move=summary.turn + 1, length=summary.length)


def turn_text(summary: Summary) -> str:
    """Say who is to play, or who has won.

    If a shared game's last move may not have reached a friend, the text says that instead.
    """
    names = player_names(summary.seats)
    if summary.is_undelivered:
        return tr("A friend may lack the last move")
    if any(summary.friends) and summary.is_our_move:
        return tr("Your move, {name}", name=names[summary.current])
    if not summary.over:
        return tr("{name} to play", name=names[summary.current])
    return winners_text(summary.winners, names) if summary.winners else tr("A draw")


def standing_text(summary: Summary) -> str:
    """Describe a game in one line: its world, its progress, and who is to play or has won."""
    return " · ".join([game_text(summary), progress_text(summary), turn_text(summary)])
