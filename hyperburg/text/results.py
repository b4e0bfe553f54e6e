"""Finished games in words, for the record and for a friend."""

from collections import Counter
from datetime import date

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.achievements import Achievements, Outcome, opponent_of, outcome_of
from hyperburg.play.advice.daily import DailyDeal
from hyperburg.storage.results import Mark, Result
from hyperburg.text.phrases import listed, result_text, shown_names

_MARKS: dict[str, str] = {
    Mark.HINT: "hints",
    Mark.ADVISOR: "the Advisor",
    Mark.TAKE_BACK: "take-backs",
    Mark.SEATS: "changed seats",
    Mark.LENGTH: "a changed length",
}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def day_text(day: date) -> str:
    """The same in every locale."""
    return f"{day.day} {_MONTHS.split()[day.month - 1]} {day.year}"


def deal_text(deal: DailyDeal) -> str:
    """As in "Deal of 25 Dec"."""
    return f"Deal of {day_text(deal.day).rpartition(' ')[0]}"


def marks_text(result: Result) -> str:
    """As in "with hints and take-backs"; empty for a game with no mark."""
    words = [words for mark, words in _MARKS.items() if mark in result.marks]
    return f"with {listed(words or ['help'])}" if result.marks else ""


def tally_text(tally: Counter[Outcome]) -> str:
    """As in "3 won, 1 lost". Ties are told only if there are any."""
    told = [outcome for outcome in Outcome if tally[outcome] or outcome is not Outcome.TIED]
    return ", ".join(f"{tally[outcome]:,} {outcome}" for outcome in told)


def outcome_text(result: Result) -> str:
    """As in "Won 84 to 71 against steady", or among people "Ann wins, 84 to 71, against Bo"."""
    names = shown_names([seat.name for seat in result.seats])
    outcome = outcome_of(result)
    ours = result.people if outcome else result.winners
    others = [player for player in range(len(names)) if player not in ours]
    scores = ""
    if result.scores and ours:
        best_other = max(result.scores[player] for player in others or ours)
        scores = f" {result.scores[ours[0]]:,} to {best_other:,}"
    if outcome:
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        return f"{outcome.capitalize()}{scores} against {opponent_of(result)}{more}"
    rest = listed([names[player] for player in others])
    if not ours:
        return f"A draw between {rest}"
    return f"{result_text(ours, names)}{scores}" + (f" against {rest}" if rest else "")


def full_outcome_text(result: Result) -> str:
    return ", ".join(filter(None, [outcome_text(result), marks_text(result)]))


def entry_text(result: Result, before: Achievements, after: Achievements) -> str:
    """What a game that has just ended does to the record."""
    level = opponent_of(result)
    if not level or level not in after.against:
        return "This game is in your record."
    tally = f"Against {level}: {tally_text(after.against[level])}."
    if result.marks:
        return f"{tally} Played {marks_text(result)}."
    if level in after.beaten - before.beaten:
        top = "It is the top of the ladder." if level == after.ladder[-1] else tally
        onward = f"Next to beat: {after.next_opponent}." if after.next_opponent else top
        return f"You have beaten {level}!\n{onward}"
    bests = [best for best in after.best_scores() if best.result.size == result.size]
    if len(bests) > 1 and bests[0].result == result:
        return f"{tally} Your best score yet."
    return tally


def first_result_text(result: Result) -> str:
    """For a game that has ended a second time."""
    words = outcome_text(result)
    return (
        f"The first result stands: {words[0].lower() + words[1:] if outcome_of(result) else words}."
    )


def challenge_text(deal: DailyDeal, result: Result | None) -> str:
    """One line for a friend: how the deal went, and how to play the same on any day."""
    told = ""
    if result:
        moves = f", in {result.size:,} moves" if result.size != deal.moves else ""
        told = f" {full_outcome_text(result)}{moves}."
    return (
        f"Hyperburg, the deal of {day_text(deal.day)}.{told} Your turn: Deal of the day, or New"
        f" Game in the world {RULE_SETS[deal.rules].title}, {deal.moves} moves,"
        f" seed {deal.seed}, you first against {deal.opponent}."
    )
