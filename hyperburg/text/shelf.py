"""What the shelf and the close-up say about a feature: its worth, its gaps and its rivals."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from hyperburg.core.engine.feature import Extent
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell
from hyperburg.play.advice.effect_types import HARD_ODDS
from hyperburg.play.advice.holdings import FeatureFacts, Gap, Merge, pays_as_it_stands
from hyperburg.play.advice.shelf import ShelfRow
from hyperburg.play.advice.useful_cells import FreeFeatures
from hyperburg.text.players import names_text
from hyperburg.text.score_table import pay_text
from hyperburg.text.terrains import Whose, feature_phrase, held_feature_phrase, sides_text
from hyperburg.text.translation import ngettext, tr

_FAIR_ODDS = 0.15
_EASY_ODDS = 0.4
"""A gap with odds between these two is called neither hard nor easy."""


class Tone(Enum):
    """How a line stands out. Its words say the same, so nothing is told by color alone."""

    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()


class Line(NamedTuple):
    """One line of a row or a card, with the terrain whose sign stands before it, if any."""

    text: str
    tone: Tone = Tone.PLAIN
    terrain: str | None = None


def row_lines(
    row: ShelfRow, rules: RuleSet, names: Sequence[str], owner: int | None, you: int | None
) -> list[Line]:
    """Return the lines on a feature: its worth, its gaps or the tile's use, and its rivals.

    `owner` is the player whose shelf shows the feature, or None for a card of its own.
    """
    facts = row.facts
    lines = [Line(worth_text(facts, rules))]
    if owner is not None and owner not in facts.holders:
        lines = [
            Line(tr("Pays you nothing for now") if owner == you else tr("Pays nothing for now"))
        ]
    if row.can_block:
        lines.append(Line(tr("Your tile can block it"), Tone.GOOD))
    elif row.finishes and not row.is_a_rivals:
        lines.append(Line(tr("Your tile can finish it"), Tone.GOOD))
    elif row.fits and not (facts.doomed or row.is_a_rivals):
        fits = ngettext("{n} gap. Your tile fits", "{n} gaps. Your tile fits", len(facts.gaps))
        lines.append(Line(fits, Tone.GOOD))
    elif not facts.extent.kind.complete and owner in (None, *facts.holders):
        lines.append(Line(tr("Paid when the game ends")))
    elif facts.doomed and pays_as_it_stands(rules):
        lines.append(Line(tr("Can never be finished")))
    elif facts.gaps and not facts.doomed:
        lines.append(Line(gaps_text(facts.gaps)))
    return lines + _owner_lines(facts, rules, names, owner, you)


def worth_text(facts: FeatureFacts, rules: RuleSet) -> str:
    """Return what a feature is worth, as in "Worth 8 when finished".

    For a finished feature with no chip, the text is just "Finished".
    """
    if facts.complete and not facts.feature.chips:
        return tr("Finished")
    return prospect_text(facts.extent, facts.gaps, rules)


def prospect_text(extent: Extent, gaps: Sequence[Gap], rules: RuleSet) -> str:
    """Return what a chip would get on a feature with these gaps, as in "Worth 8 when finished"."""
    kind, size, extras = extent
    now = kind.points(size, extras, complete=False)
    finished = kind.points(size + len(gaps), extras, complete=True)
    if not kind.complete or (gaps and pays_as_it_stands(rules)):
        return tr("Worth {points} so far", points=now)
    if not gaps:
        return tr("Finished. Worth {points}", points=finished)
    if not gaps[0].odds:
        return tr("Can never be finished. Worth {points}", points=now)
    if rules.recalls:
        return tr("Worth {now} now, {later} when finished", now=now, later=finished)
    if not (kind.pays_for_cells or finished):
        return tr("Worth 0 until it has a port")
    if not kind.pays_for_cells:  # The tiles that finish a sea may bring it more ports.
        return ngettext(
            "At least {n} point when finished", "At least {n} points when finished", finished
        )
    return tr("Worth {points} when finished", points=finished)


def pay_lines(kind: FeatureKind) -> list[Line]:
    """Return the lines that say what a kind of feature pays, and for a sea what a port is."""
    lines = [Line(pay_text(kind))]
    if kind.extra == "port":
        lines.append(
            Line(
                tr(
                    "A sea has a port, with a lighthouse, where a river ends in it,"
                    " or where it touches a city or a town."
                )
            )
        )
    return lines


def gaps_text(gaps: Sequence[Gap]) -> str:
    """Count one or more gaps, and say how hard the hardest is, as in "1 gap, hard to fill"."""
    count = len(gaps)
    odds = min(gap.odds for gap in gaps)
    if odds < HARD_ODDS:
        return ngettext("{n} gap, very hard to fill", "{n} gaps, very hard to fill", count)
    if odds < _FAIR_ODDS:
        return ngettext("{n} gap, hard to fill", "{n} gaps, hard to fill", count)
    if odds < _EASY_ODDS:
        return ngettext("{n} gap to fill", "{n} gaps to fill", count)
    return ngettext("{n} gap, easy to fill", "{n} gaps, easy to fill", count)


def tiles_in_100(odds: float) -> int:
    """Return odds as a whole number of tiles in 100, which is 0 or 100 only if that is exact."""
    return round(odds * 100) if odds in (0, 1) else min(max(round(odds * 100), 1), 99)


def odds_text(odds: float) -> str:
    """Return the odds that a tile fits a gap as text, such as "12 tiles in 100 fit"."""
    if not odds:
        return tr("No tile fits")
    if odds < 0.005:
        return tr("Under 1 tile in 100 fits")
    return ngettext("{n} tile in 100 fits", "{n} tiles in 100 fit", tiles_in_100(odds))


def needs_lines(terrains: Sequence[str]) -> list[Line]:
    """Return a line for each terrain that a gap needs, such as "2 road sides", bare sides last.

    For a gap that needs nothing, the one line is "Any tile".
    """
    if not terrains:
        return [Line(tr("Any tile"))]
    kinds = sorted(set(terrains), key=lambda terrain: (terrain == "plain", terrain))
    return [Line(sides_text(kind, terrains.count(kind)), terrain=kind) for kind in kinds]


def merge_lines(
    facts: FeatureFacts, gap: Cell, names: Sequence[str], you: int | None
) -> list[Line]:
    """Return a line for each rival's feature that a tile on a gap could join, and who is paid."""
    lines = []
    for merge in dict.fromkeys(facts.merges.get(gap, ())):
        text = tr(
            "A tile here can join it to {feature}. The points then go to {names}.",
            feature=held_feature_phrase(facts.terrain, merge.holders, names, you),
            names=names_text(merge.winners, names),
        )
        lines.append(Line(text, Tone.GOOD if merge.winners == (you,) else Tone.WARNING))
    return lines


def free_text(free: FreeFeatures) -> str:
    """Return a label that counts the free features to join, as in "3 free things to take"."""
    if not free.features:
        return tr("Nothing free to join")
    if not free.complete:
        return tr("Many free things to take")
    return ngettext("{n} free thing to take", "{n} free things to take", len(free.features))


def _owner_lines(
    facts: FeatureFacts, rules: RuleSet, names: Sequence[str], owner: int | None, you: int | None
) -> list[Line]:
    """Return the lines on who else has chips on a feature, and whose it could merge with."""
    players = sorted({chip.player for chip in facts.feature.chips})
    others = [player for player in facts.holders if player != owner]
    lines = []
    if owner is None:
        who = names_text(facts.holders, names)
        if players:
            lines.append(Line(tr("Held by {names}", names=who)))
        elif not facts.complete and facts.feature.pieces[0][1].takes_chip:
            lines.append(Line(tr("Free: it has no chip")))
    elif owner not in facts.holders:
        who = names_text(others, names)
        lines.append(Line(tr("More chips on it: {names}", names=who), Tone.WARNING))
    elif others:
        lines.append(Line(tr("Shared with {names}", names=names_text(others, names)), Tone.WARNING))
    elif len(players) > 1 and rules.majorities:
        outnumbered = names_text((player for player in players if player != owner), names)
        lines.append(Line(tr("More chips than {names}", names=outnumbered), Tone.GOOD))
    merges = chain.from_iterable(facts.merges.values())
    warnings = (line for merge in merges for line in _merge_warnings(facts, merge, names, you))
    return [*lines, *dict.fromkeys(warnings)]


def _merge_warnings(
    facts: FeatureFacts, merge: Merge, names: Sequence[str], you: int | None
) -> list[Line]:
    """Return the lines for a feature's row on one other feature that a tile could join to it."""
    if set(merge.holders) < set(facts.holders):  # Some who share it could take it over.
        if merge.winners == (you,):
            return [Line(tr("One tile could make it all yours"), Tone.GOOD)]
        winners = names_text(merge.winners, names)
        return [Line(tr("One tile could hand it over to {names}", names=winners), Tone.WARNING)]
    if you in merge.holders:
        features = [held_feature_phrase(facts.terrain, merge.holders, names, you)]
    else:
        rivals = (names[player] for player in merge.holders if player not in facts.holders)
        features = [feature_phrase(facts.terrain, Whose.NAMED, name) for name in rivals]
    texts = [tr("One tile away from {feature}", feature=feature) for feature in features]
    if you in facts.holders and you not in merge.winners:
        texts.append(tr("If they join, you get nothing"))
    return [Line(text, Tone.WARNING) for text in texts]
