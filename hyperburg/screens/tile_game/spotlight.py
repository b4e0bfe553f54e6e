"""Which feature is lit through everything in front of it, and the card that describes it."""

from collections.abc import Sequence

from hyperburg.advice.holdings import Facts, facts_of
from hyperburg.render.overlay import Lit
from hyperburg.rules.features import Feature
from hyperburg.rules.space import Cell
from hyperburg.rules.terrain import CHIP_NAMES, Terrain
from hyperburg.scene.cubes.stage import Stage
from hyperburg.scene.stars import Star
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect
from hyperburg.wording.phrases import counted, described, faces_text, named, odds_text

_CARD_WIDTH = 300
_MOST_GAPS_LISTED = 4


class Spotlight:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.pointed: Feature | None = None
        """Set afresh in every pass, by whatever is pointed at."""
        self.holdings: Sequence[Facts] = ()
        """All of a player's features, while that player is pointed at. Set afresh too."""
        self.holder = 0
        """That player."""
        self._pin: tuple[Cell, int] | None = None  # Not the feature itself: it may merge.
        self._lit: tuple[object, Lit] | None = None
        self._facts: tuple[object, Facts] | None = None

    @property
    def pinned(self) -> Feature | None:
        position = self._stage.position
        if self._pin and self._pin[0] in position.field.tiles:
            return position.features.at(*self._pin)
        return None

    @property
    def facts(self) -> Facts | None:
        """Of the feature that is pointed at, or else pinned."""
        feature = self.pointed or self.pinned
        if not feature:
            return None
        key = feature, self._stage.revision
        if not self._facts or self._facts[0] != key:
            self._facts = key, facts_of(self._stage.position, feature)
        return self._facts[1]

    def pin(self, feature: Feature | None) -> None:
        """Keep a feature lit. Pinning it again lets it go."""
        if feature is None or feature is self.pinned:
            self._pin = None
        else:
            cell, piece = feature.pieces[0]
            self._pin = cell, piece.zones[0]

    def lit(self, features: Sequence[Feature]) -> Lit | None:
        if not features:
            return None
        stage, key = self._stage, (tuple(features), self._stage.revision)
        if not self._lit or self._lit[0] != key:
            stars = [Star(chip, stage.point_of(chip)) for each in features for chip in each.chips]
            pieces = (placed for each in features for placed in each.pieces)
            self._lit = key, Lit(stage, stage.mesh_of(pieces, sliced=False), stars)
        return self._lit[1]

    def draw_card(self, corner: tuple[float, float], names: Sequence[str]) -> None:
        if not (facts := self.facts):
            return
        lines = _lines_about(facts, names)
        room = _CARD_WIDTH - 46
        heights = [draw.measure(text, theme.SMALL, room)[1] + 3 for text, _, _ in lines]
        card = Rect(*corner, _CARD_WIDTH, 46 + sum(heights))
        draw.card(card, theme.ACCENT if facts.feature is self.pinned else theme.BORDER)
        top, rest = card.inset(10, 8).cut_top(26, 4)
        icon, title = top.cut_left(20, 6)
        icons.terrain(icon.middle, 9, facts.terrain)
        corner_button, title = title.cut_right(24)
        draw.text_in(title, _title_of(facts), size=18, bold=True)
        if facts.feature is self.pinned:
            frame.covers.append(corner_button)
            widgets.button("", corner_button, lambda: self.pin(None), "Unpin (Esc)", name="Unpin")
            icons.cross(corner_button.middle, 4, theme.TEXT, 1.6)
        for (text, color, player), height in zip(lines, heights, strict=True):
            line, rest = rest.cut_top(height)
            if player is not None:
                icons.star((line.x + 10, line.y + 7), 7, player)
            draw.text((line.x + 26, line.y), text, color, theme.SMALL, room)


def _title_of(facts: Facts) -> str:
    if facts.feature.pieces[0][1].takes_chip:
        return described(facts.terrain, facts.units).capitalize()
    return "Town" if facts.terrain is Terrain.CITY else "Spring"


def _lines_about(facts: Facts, names: Sequence[str]) -> list[tuple[str, theme.Color, int | None]]:
    owners = [chip.player for chip in facts.feature.chips]
    lines: list[tuple[str, theme.Color, int | None]] = []
    for player in sorted(set(owners)):
        chips = counted(owners.count(player), CHIP_NAMES[facts.terrain])
        outnumbered = "" if player in facts.holders else ", outnumbered"
        lines.append((f"{names[player]}: {chips}{outnumbered}", theme.TEXT, player))
    if not facts.feature.pieces[0][1].takes_chip:
        ended = "Roads" if facts.terrain is Terrain.CITY else "Rivers"
        return [(f"{ended} end here. It takes no chip and scores nothing.", theme.MUTED, None)]
    if facts.complete:
        scorers = (
            f"{facts.now} to {named(facts.holders, names)}" if facts.holders else "no chip on it"
        )
        return [(f"Completed, with {scorers}.", theme.TEXT, None)]
    if not owners:
        lines.append(("Nobody holds it.", theme.TEXT, None))
    if facts.doomed:
        needs = faces_text(facts.gaps[0].faces)
        cause = f"It can never be finished: no tile fits the gap that needs {needs}."
        return [*lines, (f"Worth {facts.now} now", theme.TEXT, None), (cause, theme.BAD, None)]
    worth = f"Worth {facts.now} now, {worth_completed(facts)} if completed"
    closing = "" if facts.terrain is Terrain.MONASTERY else " and end it there"
    lines.append((worth, theme.TEXT, None))
    lines.append(
        (f"To finish it, fill {counted(len(facts.gaps), 'gap')}{closing}:", theme.TEXT, None)
    )
    for gap in facts.gaps[:_MOST_GAPS_LISTED]:
        fitting = f"{odds_text(gap.odds)} of tiles fit"
        lines.append((f"• it needs {faces_text(gap.faces)}; {fitting}", theme.MUTED, None))
    if len(facts.gaps) > _MOST_GAPS_LISTED:
        lines.append((f"• and {len(facts.gaps) - _MOST_GAPS_LISTED} easier", theme.MUTED, None))
    return lines


def worth_completed(facts: Facts) -> str:
    """A monastery's worth is exact; anything else may still grow."""
    return f"{facts.if_completed}{'' if facts.terrain is Terrain.MONASTERY else '+'}"
