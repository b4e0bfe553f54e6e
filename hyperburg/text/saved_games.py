"""What the main menu says of a saved game."""

from datetime import date, datetime

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.daily import deal_with_id
from hyperburg.storage.results import Mark
from hyperburg.storage.summary import Summary
from hyperburg.text.phrases import result_text, shown_names
from hyperburg.text.results import deal_text


def when_text(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{moment.day} {moment:%b %Y}")
    return f"{day}, {moment:%H:%M}"


def game_text(summary: Summary) -> str:
    """Its world, and what tells it from a plain game there."""
    text = (
        RULE_SETS[summary.rules].title
        if summary.size is None
        else f"School game {summary.size}×{summary.size}"
    )
    if deal := deal_with_id(summary.id):
        text = f"{deal_text(deal)}: {text}"
    return f"{text}, with take-backs" if Mark.TAKE_BACK in summary.marks else text


def progress_text(summary: Summary) -> str:
    if summary.size is not None:
        return "Finished" if summary.over else f"Move {summary.turn + 1}"
    if summary.over:
        return f"Finished after {summary.turn:,} moves"
    return f"Move {summary.turn + 1:,} of {summary.length:,}"


def standing_text(summary: Summary) -> str:
    names = shown_names(summary.names)
    standing = f"{names[summary.current]} to play"
    if summary.over:
        standing = result_text(summary.winners, names) if summary.winners else "a draw"
    return f"{game_text(summary)} · {progress_text(summary)}: {standing}"
