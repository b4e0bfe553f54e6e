"""The words of the card that describes one feature."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.text.features import described, faces_text, odds_text
from hyperburg.text.phrases import counted, named, whose

_MOST_GAPS_LISTED = 4


class Tone(Enum):
    PLAIN = auto()
    ASIDE = auto()
    WARNING = auto()


class CardLine(NamedTuple):
    """A line of the card, and the player whose sign stands before it."""

    text: str
    tone: Tone = Tone.PLAIN
    player: int | None = None


def card_title(facts: FeatureFacts) -> str:
    if _takes_chip(facts):
        return described(facts.extent).capitalize()
    return str(facts.extent.kind.landmark).capitalize()


def card_lines(
    facts: FeatureFacts, hopeful: Sequence[FeatureFacts], names: Sequence[str]
) -> list[CardLine]:
    """`hopeful` are the cities beside a meadow that could still be completed."""
    if not _takes_chip(facts):
        text = "What enters it ends here. It takes no chip and scores nothing."
        return [CardLine(text, Tone.ASIDE)]
    kind, size, extras = facts.extent
    lines = _chip_lines(facts, names)
    if facts.complete and not kind.scores_itself:
        left = kind.points(size, extras, False)
        less = f"; left on the field to the end, only {left}" * (left < facts.now)
        return [*lines, CardLine(f"It can grow no more. A recall pays {facts.now}{less}.")]
    if facts.complete and facts.holders:
        return [CardLine(f"Completed, with {facts.now} to {named(facts.holders, names)}.")]
    if facts.complete:
        return [CardLine("Completed, with no chip on it.")]
    lines = lines or [CardLine("Nobody holds it.")]
    if kind.counts_borders:
        return lines + _bordering_lines(facts, hopeful)
    if not facts.gaps:
        return [*lines, CardLine(f"Worth {facts.now} now")]
    if facts.doomed:
        needs = faces_text(facts.gaps[0].faces)
        cause = f"It can never be finished: no tile fits the gap that needs {needs}."
        return [*lines, CardLine(f"Worth {facts.now} now"), CardLine(cause, Tone.WARNING)]
    lines.append(CardLine(_worth_text(facts)))
    for rival in facts.rivals:
        theirs = whose([rival], names, you=-1, alone=True)
        lines.append(CardLine(f"It shares a gap with one of {theirs}.", Tone.WARNING, rival))
    return lines + _gap_lines(facts)


def _takes_chip(facts: FeatureFacts) -> bool:
    return facts.feature.pieces[0][1].takes_chip


def _chip_lines(facts: FeatureFacts, names: Sequence[str]) -> list[CardLine]:
    owners = [chip.player for chip in facts.feature.chips]
    lines = []
    for player in sorted(set(owners)):
        chips = counted(owners.count(player), facts.extent.kind.chip)
        outnumbered = "" if player in facts.holders else ", outnumbered"
        lines.append(CardLine(f"{names[player]}: {chips}{outnumbered}", player=player))
    return lines


def _bordering_lines(facts: FeatureFacts, hopeful: Sequence[FeatureFacts]) -> list[CardLine]:
    lines = [CardLine(f"Worth {facts.now} at the end, as things stand")]
    if hopeful:
        more = len(hopeful) * facts.extent.kind.unfinished.extra
        cities = counted(len(hopeful), f"unfinished {hopeful[0].terrain}")
        lines.append(CardLine(f"Up to {more} more from {cities}"))
    return lines


def _worth_text(facts: FeatureFacts) -> str:
    kind = facts.extent.kind
    if kind.small and kind.unfinished == kind.complete:
        return f"Worth {facts.now} as it stands, complete or not"
    or_more = "" if kind.grows_by_neighbors else "+"  # Only a monastery's worth is exact.
    return f"Worth {facts.now} now, {facts.if_completed}{or_more} if completed"


def _gap_lines(facts: FeatureFacts) -> list[CardLine]:
    closing = "" if facts.extent.kind.grows_by_neighbors else " and end it there"
    lines = [CardLine(f"To finish it, fill {counted(len(facts.gaps), 'gap')}{closing}:")]
    for gap in facts.gaps[:_MOST_GAPS_LISTED]:
        fitting = f"{odds_text(gap.odds)} of tiles fit"
        needs = f"needs {faces_text(gap.faces)}; {fitting}" if gap.faces else "touches no tile yet"
        lines.append(CardLine(f"• {needs}", Tone.ASIDE))
    if len(facts.gaps) > _MOST_GAPS_LISTED:
        lines.append(CardLine(f"• and {len(facts.gaps) - _MOST_GAPS_LISTED} easier", Tone.ASIDE))
    return lines
