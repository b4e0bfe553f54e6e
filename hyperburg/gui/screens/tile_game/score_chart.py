"""The chart of each player's score through a game."""

from collections.abc import Sequence

from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Rect


def draw_score_chart(rect: Rect, history: Sequence[tuple[int, Sequence[int]]], turns: int) -> None:
    """`history` has the turns at which the scores changed, each with the new scores."""
    draw.box(rect, theme.CARD)
    plot = Rect(rect.x + 34, rect.y + 12, rect.width - 54, rect.height - 32)
    top = max(-(-max(history[-1][1]) // 10) * 10, 10)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.height * share
        draw.path([(plot.x, y), (plot.right, y)], theme.BORDER)
        draw.text_in(Rect(rect.x, y - 8, 30, 16), f"{top * share:g}", theme.MUTED, 12, draw.RIGHT)
        under = Rect(plot.x, plot.bottom + 3, plot.width, 14)
        draw.text_in(under, f"move {round(turns * share):,}", theme.MUTED, 12, share)
    # A long game has more scorings than the chart has points of width.
    shown = [*history[: -2 : len(history) // 200 + 1], *history[-2:]]
    for player, look in enumerate(PLAYER_LOOKS[: len(history[0][1])]):
        line = [(plot.x, plot.bottom)]
        for turn, scores in shown:
            x, y = (
                plot.x + plot.width * turn / turns,
                plot.bottom - plot.height * scores[player] / top,
            )
            if y != line[-1][1]:
                line += [(x, line[-1][1]), (x, y)]
        line.append((plot.right + 4, line[-1][1]))
        draw.path(list(dict.fromkeys(line)), look.color, 2)  # A point given twice smears.
        badges.star((plot.right + 10, line[-1][1]), 7, player)
