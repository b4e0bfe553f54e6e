"""The card that describes the feature that is pointed at or pinned."""

from functools import partial

from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.interaction import Interaction
from hyperburg.text.feature_card import Tone, card_lines, card_title
from hyperburg.text.phrases import shown_names

_CARD_WIDTH = 310
_COLORS = {Tone.PLAIN: theme.TEXT, Tone.ASIDE: theme.MUTED, Tone.WARNING: theme.ACCENT}


def draw_feature_card(corner: Point, interaction: Interaction) -> None:
    if not (facts := interaction.facts):
        return
    cities = map(interaction.facts_about, facts.bordering)
    hopeful = [city for city in cities if city.gaps and not city.doomed]
    lines = card_lines(facts, hopeful, shown_names(interaction.table.game.names))
    room = _CARD_WIDTH - 46
    heights = [draw.measure(text, theme.SMALL, room)[1] + 3 for text, _, _ in lines]
    card = Rect(*corner, _CARD_WIDTH, 46 + sum(heights))
    draw.card(card, theme.ACCENT if facts.feature is interaction.pinned else theme.BORDER)
    top, rest = card.inset(10, 8).cut_top(26, 4)
    icon, title = top.cut_left(20, 6)
    badges.terrain(icon.middle, 9, facts.terrain)
    corner_button, title = title.cut_right(24)
    draw.text_in(title, card_title(facts), size=18, bold=True)
    if facts.feature is interaction.pinned:
        frame.cover(corner_button)
        widgets.button("unpin", "", corner_button, partial(interaction.pin, None), "Unpin (Esc)")
        icons.cross(corner_button.middle, 4, theme.TEXT, 1.6)
    for (text, tone, player), height in zip(lines, heights, strict=True):
        line, rest = rest.cut_top(height)
        if player is not None:
            badges.star((line.x + 10, line.y + 7), 7, player)
        draw.text((line.x + 26, line.y), text, _COLORS[tone], theme.SMALL, room)
