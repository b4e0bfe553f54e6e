"""The column beside a finished board: the final scoring, and where the points came from."""

from collections.abc import Sequence

from hyperburg.graphics.color import mixed
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.log_panel import draw_log_line
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.score_breakdown import breakdown_of
from hyperburg.play.interaction import Target
from hyperburg.text.log import final_lines
from hyperburg.text.players import player_names
from hyperburg.text.terrains import terrain_name
from hyperburg.text.translation import format_number, tr


class PointsPanel:
    """Shows the final scoring as it is counted, and afterwards each player's points."""

    def __init__(self, parts: GameParts, show_result: widgets.Callback) -> None:
        self._parts = parts
        self._table = parts.interaction.table
        self._game = parts.interaction.game
        self._show_result = show_result
        self._breakdown = breakdown_of(self._game)
        self.lines = final_lines(self._game, player_names(self._game.seats))

    def draw_counting(
        self, rect: Rect, counted: int, skip: widgets.Callback, pointed: list[Target]
    ) -> None:
        """Draw the first `counted` lines of the final scoring, and a button that calls `skip`."""
        button, rest = rect.inset(12, 8).cut_bottom(34, 6)
        self._draw_final_scoring(rest, counted, pointed)
        widgets.button("skip counting", tr("Skip to the result"), button, skip)

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the ranked players, their chart, the final scoring, and a button to the result."""
        button, rest = rect.inset(12, 8).cut_bottom(42, 6)
        scores = self._game.scores
        for player in sorted(range(len(scores)), key=lambda player: -scores[player]):
            card, rest = rest.cut_top(46, 3)
            self._draw_player(card, player)
        chart, rest = rest.cut_top(min(rest.height * 0.42, 160), 2)
        _draw_chart(chart, self._breakdown.over_time, self._game.position.colors)
        self._draw_final_scoring(rest, len(self.lines), pointed)
        widgets.button(
            "result", tr("Back to the result"), button, self._show_result, lit=True, size=18
        )

    def _draw_final_scoring(self, rect: Rect, counted: int, pointed: list[Target]) -> None:
        """Draw the first `counted` lines of the final scoring, with the latest on top."""
        title, rect = rect.cut_top(26)
        draw.text_in(title, tr("Final scoring"), size=15, bold=True)
        with lists.scrolling("final scoring", rect._replace(width=rect.width + 10)):
            if not self.lines:
                lists.paragraph(tr("No chip was left on the board."), theme.MUTED, theme.SMALL)
            for number, line in reversed(list(enumerate(self.lines[:counted]))):
                draw_log_line(f"final {number}", line, self._parts, pointed)

    def _draw_player(self, card: Rect, player: int) -> None:
        """Draw a player's total, and under it their points from each terrain."""
        color = self._game.position.colors[player]
        won = player in self._table.kind.winners(self._game)
        draw.box(card, mixed(theme.CARD, badges.player_color(color), 0.25 * won))
        if won:
            draw.border(card, badges.player_color(color), 1.5)
        top, bottom = card.inset(6, 3).cut_top(24)
        total, top = top.cut_right(76)
        badge, words = top.cut_left(20, 4)
        badges.star(badge.middle, 10, color)
        name = player_names(self._game.seats)[player]
        draw.text_in(words, draw.shortened(name, theme.BODY, words.width, bold=won), bold=won)
        score = format_number(self._game.scores[player])
        draw.text_in(total, score, size=24, align=draw.RIGHT, bold=True)
        terrains = self._game.position.rules.kind_by_terrain
        for terrain, place in zip(terrains, bottom.columns(len(terrains), 0), strict=True):
            points = self._breakdown.by_kind[player][terrain]
            widgets.tip_over(place, terrain_name(terrain))
            sign, number = place.cut_left(16, 3)
            badges.terrain(sign.middle, 6, terrain)
            draw.text_in(number, format_number(points), theme.TEXT if points else theme.FAINT, 14)


def _draw_chart(
    rect: Rect, history: Sequence[tuple[int, Sequence[int]]], colors: Sequence[int]
) -> None:
    """Chart each player's score. `history` has each turn at which the scores changed, with them."""
    draw.box(rect, theme.CARD)
    plot = Rect(rect.x + 40, rect.y + 12, rect.width - 60, rect.height - 32)
    turns, final_scores = history[-1]
    top = max(-(-max(final_scores) // 10) * 10, 10)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.height * share
        draw.path([(plot.x, y), (plot.right, y)], theme.BORDER)
        axis = Rect(rect.x, y - 8, 36, 16)
        draw.text_in(axis, format_number(top * share), theme.MUTED, 12, draw.RIGHT)
        under = Rect(plot.x, plot.bottom + 3, plot.width, 14)
        draw.text_in(under, tr("Move {move}", move=round(turns * share)), theme.MUTED, 12, share)
    # A long game has more scorings than the chart has points of width.
    shown = [*history[: -2 : len(history) // 200 + 1], *history[-2:]]
    for player, color in enumerate(colors):
        line = [(plot.x, plot.bottom)]
        for turn, scores in shown:
            x = plot.x + plot.width * turn / turns
            y = plot.bottom - plot.height * scores[player] / top
            if y != line[-1][1]:
                line += [(x, line[-1][1]), (x, y)]
        line.append((plot.right + 4, line[-1][1]))
        # A point that is given twice would smear.
        draw.path(list(dict.fromkeys(line)), badges.player_color(color), 2)
        badges.star((plot.right + 10, line[-1][1]), 7, color)
