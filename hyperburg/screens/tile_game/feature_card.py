"""The card that describes the feature that is pointed at or pinned."""

from collections.abc import Sequence
from functools import partial

from hyperburg.advice.holdings import FeatureFacts
from hyperburg.color import Color
from hyperburg.screens import badges
from hyperburg.table.interaction import Interaction
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.features import described, faces_text, odds_text
from hyperburg.wording.phrases import counted, named, whose
from hyperburg.wording.standing import bordering_texts

_CARD_WIDTH = 310
_MOST_GAPS_LISTED = 4


def draw_feature_card(corner: Point, interaction: Interaction) -> None:
    if not (facts := interaction.facts):
        return
    cities = map(interaction.facts_about, facts.bordering)
    hopeful = [city for city in cities if city.gaps and not city.doomed]
    lines = _lines_about(facts, hopeful, interaction.table.names)
    room = _CARD_WIDTH - 46
    heights = [draw.measure(text, theme.SMALL, room)[1] + 3 for text, _, _ in lines]
    card = Rect(*corner, _CARD_WIDTH, 46 + sum(heights))
    draw.card(card, theme.ACCENT if facts.feature is interaction.pinned else theme.BORDER)
    top, rest = card.inset(10, 8).cut_top(26, 4)
    icon, title = top.cut_left(20, 6)
    badges.terrain(icon.middle, 9, facts.terrain)
    corner_button, title = title.cut_right(24)
    draw.text_in(title, _title_of(facts), size=18, bold=True)
    if facts.feature is interaction.pinned:
        frame.covers.append(corner_button)
        widgets.button("unpin", "", corner_button, partial(interaction.pin, None), "Unpin (Esc)")
        icons.cross(corner_button.middle, 4, theme.TEXT, 1.6)
    for (text, color, player), height in zip(lines, heights, strict=True):
        line, rest = rest.cut_top(height)
        if player is not None:
            badges.star((line.x + 10, line.y + 7), 7, player)
        draw.text((line.x + 26, line.y), text, color, theme.SMALL, room)


def _title_of(facts: FeatureFacts) -> str:
    if facts.feature.pieces[0][1].takes_chip:
        return described(facts.extent).capitalize()
    return str(facts.extent.kind.landmark).capitalize()


def _lines_about(
    facts: FeatureFacts, cities: Sequence[FeatureFacts], names: Sequence[str]
) -> list[tuple[str, Color, int | None]]:
    owners = [chip.player for chip in facts.feature.chips]
    lines: list[tuple[str, Color, int | None]] = []
    for player in sorted(set(owners)):
        chips = counted(owners.count(player), facts.extent.kind.chip)
        outnumbered = "" if player in facts.holders else ", outnumbered"
        lines.append((f"{names[player]}: {chips}{outnumbered}", theme.TEXT, player))
    if not facts.feature.pieces[0][1].takes_chip:
        return [
            ("What enters it ends here. It takes no chip and scores nothing.", theme.MUTED, None)
        ]
    kind, size, extras = facts.extent
    if facts.complete and not kind.scores_itself:
        left = kind.points(size, extras, False)
        less = f"; left on the field to the end, only {left}" * (left < facts.now)
        return [
            *lines,
            (f"It can grow no more. A recall pays {facts.now}{less}.", theme.TEXT, None),
        ]
    if facts.complete:
        scorers = (
            f"{facts.now} to {named(facts.holders, names)}" if facts.holders else "no chip on it"
        )
        return [(f"Completed, with {scorers}.", theme.TEXT, None)]
    if not owners:
        lines.append(("Nobody holds it.", theme.TEXT, None))
    if facts.extent.kind.counts_borders:
        return [*lines, *((text, theme.TEXT, None) for text in bordering_texts(facts, cities))]
    if not facts.gaps:
        return [*lines, (f"Worth {facts.now} now", theme.TEXT, None)]
    if facts.doomed:
        needs = faces_text(facts.gaps[0].faces)
        cause = f"It can never be finished: no tile fits the gap that needs {needs}."
        return [*lines, (f"Worth {facts.now} now", theme.TEXT, None), (cause, theme.ACCENT, None)]
    worth = f"Worth {facts.now} now, {_worth_completed(facts)} if completed"
    if kind.small and kind.unfinished == kind.complete:
        worth = f"Worth {facts.now} as it stands, complete or not"
    closing = "" if facts.extent.kind.grows_by_neighbors else " and end it there"
    lines.append((worth, theme.TEXT, None))
    for rival in facts.rivals:
        theirs = whose([rival], names, you=-1, alone=True)
        lines.append((f"It shares a gap with one of {theirs}.", theme.ACCENT, rival))
    lines.append(
        (f"To finish it, fill {counted(len(facts.gaps), 'gap')}{closing}:", theme.TEXT, None)
    )
    for gap in facts.gaps[:_MOST_GAPS_LISTED]:
        fitting = f"{odds_text(gap.odds)} of tiles fit"
        needs = f"needs {faces_text(gap.faces)}; {fitting}" if gap.faces else "touches no tile yet"
        lines.append((f"• {needs}", theme.MUTED, None))
    if len(facts.gaps) > _MOST_GAPS_LISTED:
        lines.append((f"• and {len(facts.gaps) - _MOST_GAPS_LISTED} easier", theme.MUTED, None))
    return lines


def _worth_completed(facts: FeatureFacts) -> str:
    """A monastery's worth is exact; anything else may still grow."""
    return f"{facts.if_completed}{'' if facts.extent.kind.grows_by_neighbors else '+'}"
