"""Finished games in words, for the record and for a friend."""

from collections import Counter
from collections.abc import Collection

from hyperburg.core.messages import ContextMessage
from hyperburg.play.achievements import Achievements, Outcome, opponent_of, outcome_of
from hyperburg.play.daily_game import DailyDeal
from hyperburg.storage.results import Mark, Result
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import names_text, player_names, winners_text
from hyperburg.text.translation import (
    format_date,
    format_list,
    format_sentences,
    ngettext,
    pgettext,
    tr,
    translate,
)
from hyperburg.text.worlds import world_title

_MARKS = {
    Mark.HINT: ContextMessage("mark", "hints"),
    Mark.ADVISOR: ContextMessage("mark", "Advisor"),
    Mark.TAKE_BACK: ContextMessage("mark", "take-backs"),
    Mark.SEATS: ContextMessage("mark", "changed seats"),
    Mark.LENGTH: ContextMessage("mark", "changed length"),
}


def deal_text(deal: DailyDeal) -> str:
    """Return the name of a deal of the day, such as "Daily game of Dec 25"."""
    return tr("Daily game of {date}", date=format_date(deal.day, "MMMd"))


def marks_text(marks: Collection[str]) -> str:
    """Return a phrase for the help that a game was played with, as in "hints and take-backs".

    With no marks, the text is empty.
    """
    labels = [translate(label) for mark, label in _MARKS.items() if mark in marks]
    if marks and not labels:  # They are a later release's.
        return pgettext("mark", "help")
    return format_list(labels)


def with_marks(label: str, marks: Collection[str]) -> str:
    """Return a label, followed in brackets by any help that its game was played with."""
    return tr("{label} ({marks})", label=label, marks=marks_text(marks)) if marks else label


def tally_text(tally: Counter[Outcome]) -> str:
    """Return a tally as text, such as "3 won, 1 lost", with the ties if there are any."""
    won = ngettext("{n} won", "{n} won", tally[Outcome.WON])
    lost = ngettext("{n} lost", "{n} lost", tally[Outcome.LOST])
    if not tally[Outcome.TIED]:
        return tr("{won}, {lost}", won=won, lost=lost)
    tied = ngettext("{n} tied", "{n} tied", tally[Outcome.TIED])
    return tr("{won}, {lost}, {tied}", won=won, lost=lost, tied=tied)


def beaten_text(record: Achievements) -> str:
    """Return how many of a ladder's opponents are beaten, as in "3 of 6 beaten"."""
    beaten = len(record.beaten.intersection(record.ladder))
    return ngettext("{n} of {all} beaten", "{n} of {all} beaten", beaten, all=len(record.ladder))


def outcome_label(outcome: Outcome | None) -> str:
    """Return one word for how a game went. None stands for a game among several people."""
    match outcome:
        case Outcome.WON:
            return tr("Won")
        case Outcome.LOST:
            return tr("Lost")
        case Outcome.TIED:
            return tr("Tied")
    return tr("Played")


def outcome_text(result: Result) -> str:
    """Say how a game ended, as in "Won 84 to 71 against Knight" or "Ann wins, 84 to 71"."""
    outcome = outcome_of(result)
    return _outcome_against_bots(result, outcome) if outcome else _outcome_among_people(result)


def full_outcome_text(result: Result) -> str:
    """Return how a game ended, followed in brackets by any help that was used."""
    return with_marks(outcome_text(result), result.marks)


def record_change_text(result: Result, before: Achievements, after: Achievements) -> str:
    """Return a sentence on what a finished game did to the player's record.

    It gives the tally against the opponent, a new best score, the top of the ladder, or the help
    that the game had. A game among people is only said to be in the record.
    """
    level = opponent_of(result)
    if not level or level not in after.against:
        return tr("This game is in your record.")
    bot = opponent_name(level)
    tally = tally_text(after.against[level])
    if result.marks:
        marks = marks_text(result.marks)
        if outcome_of(result) is Outcome.WON and level not in after.beaten:
            return tr(
                "For your record, win once with no help. This win had: {marks}.",
                marks=marks,
            )
        return tr("This game is in your record, with a note: {marks}.", marks=marks)
    if level == after.ladder[-1] and level in after.beaten - before.beaten:
        return tr("You have reached the top of the ladder!")
    bests = [best for best in after.best_scores() if best.result.size == result.size]
    if len(bests) > 1 and bests[0].result == result:
        return tr(
            "Against {bot} in this world: {tally}. Your best score yet.", bot=bot, tally=tally
        )
    return tr("Against {bot} in this world: {tally}.", bot=bot, tally=tally)


def first_result_text(result: Result) -> str:
    """Return the sentence that a game which ended again after Undo keeps its first result."""
    return tr("The first result stands: {outcome}.", outcome=outcome_text(result))


def challenge_text(deal: DailyDeal, result: Result | None) -> str:
    """Return a text to send to a friend: one's result in a daily game, and how to play it."""
    sentences = [tr("Hyperburg, the daily game of {date}.", date=format_date(deal.day))]
    if result:
        sentences.append(tr("My result: {outcome}.", outcome=full_outcome_text(result)))
    if result and result.size != deal.moves:
        sentences.append(ngettext("My game had {n} move.", "My game had {n} moves.", result.size))
    invitation = ngettext(
        "Your turn: Daily game, or New game in the world {world}, {n} move, seed {seed},"
        " you first against {bot}.",
        "Your turn: Daily game, or New game in the world {world}, {n} moves, seed {seed},"
        " you first against {bot}.",
        deal.moves,
        world=world_title(deal.rules),
        seed=str(deal.seed),
        bot=opponent_name(deal.opponent),
    )
    return format_sentences([*sentences, invitation])


def _outcome_against_bots(result: Result, outcome: Outcome) -> str:
    """Say how the one person in a game did, against the best score among the bots."""
    levels = [result.seats[player].bot for player in _best_first(result)]
    bots = format_list(opponent_name(level) for level in levels if level)
    if not result.scores:
        match outcome:
            case Outcome.WON:
                return tr("Won against {bots}", bots=bots)
            case Outcome.LOST:
                return tr("Lost against {bots}", bots=bots)
        return tr("Tied against {bots}", bots=bots)
    ours, theirs = _score_and_best_other(result, result.people)
    match outcome:
        case Outcome.WON:
            return tr("Won {ours} to {theirs} against {bots}", ours=ours, theirs=theirs, bots=bots)
        case Outcome.LOST:
            return tr("Lost {ours} to {theirs} against {bots}", ours=ours, theirs=theirs, bots=bots)
    return tr("Tied {ours} to {theirs} against {bots}", ours=ours, theirs=theirs, bots=bots)


def _outcome_among_people(result: Result) -> str:
    """Say who won a game among several people, by how much, and who else played.

    With more than two scores, list everyone's instead, the best first.
    """
    names = player_names(result.seats)
    if len(result.scores) > 2:
        return format_list(
            tr("{name} ({points})", name=names[player], points=result.scores[player])
            for player in _best_first(result)
        )
    losers = [player for player in range(len(names)) if player not in result.winners]
    if not result.winners:
        return tr("A draw between {names}", names=names_text(losers, names))
    if not losers:
        return winners_text(result.winners, names)
    who = {"winners": names_text(result.winners, names), "others": names_text(losers, names)}
    if not result.scores:
        return tr("{winners} wins against {others}", **who)
    ours, theirs = _score_and_best_other(result, result.winners)
    points = {"ours": ours, "theirs": theirs}
    return tr("{winners} wins {ours} to {theirs} against {others}", **who, **points)


def _best_first(result: Result) -> list[int]:
    """Return the players in the order of their scores, or of their seats if there are none."""
    players = list(range(len(result.seats)))
    return sorted(players, key=lambda player: -result.scores[player]) if result.scores else players


def _score_and_best_other(result: Result, players: Collection[int]) -> tuple[int, int]:
    """Return the best score among some players, and the best among all the others."""
    scores = list(enumerate(result.scores))
    ours = max(points for player, points in scores if player in players)
    theirs = max(points for player, points in scores if player not in players)
    return ours, theirs
