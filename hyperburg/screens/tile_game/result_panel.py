"""The end of a game: who won, where the points came from, and the final scoring."""

from hyperburg.advice.history import tally_of
from hyperburg.color import mixed
from hyperburg.engine.feature import Feature
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.tile_game.log_rows import draw_line
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui import draw, lists, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect
from hyperburg.wording.log import final_lines

WIDTH = 500

_SECONDS_A_FEATURE = 0.6
_COLUMN = 42


class ResultPanel:
    """The right column at the end. With `counting`, features appear in turn, lit on the field."""

    def __init__(
        self,
        interaction: Interaction,
        visits: Visits,
        counting: bool,
        on_menu: widgets.Deed,
        on_rematch: widgets.Deed,
    ) -> None:
        self._table, self._game, self._visits = interaction.table, interaction.game, visits
        self._terrains = list(interaction.position.rules.kind_of)
        self._on_menu, self._on_rematch = on_menu, on_rematch
        self._tally, self._lines = tally_of(self._game), final_lines(self._game, self._table.names)
        self._began = frame.now if counting else -1e9

    @property
    def _counted(self) -> int:
        return int((frame.now - self._began) / _SECONDS_A_FEATURE) + 1

    @property
    def celebrated(self) -> list[Feature]:
        """The feature that is being counted, if any."""
        lines = self._lines[self._counted - 1 : self._counted]
        return [line.feature for line in lines if line.feature]

    def skip_counting(self) -> None:
        self._began = -1e9

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        buttons, rest = rect.inset(14, 8).cut_bottom(36, 6)
        rest = self._draw_table(rest)
        title, rest = rest.cut_top(26)
        widgets.heading(title, "Scores over the game", f"seed {self._game.seed}")
        chart, rest = rest.cut_top(min(rest.height * 0.42, 190), 2)
        self._draw_chart(chart)
        title, rest = rest.cut_top(26)
        widgets.heading(title, "Final scoring", "features left unfinished")
        with lists.scrolling("final scoring", rest):
            if not self._lines:
                lists.paragraph("No chip was left on the field.", theme.MUTED, theme.SMALL)
            for number, line in reversed(list(enumerate(self._lines[: self._counted]))):
                draw_line(f"final {number}", line, self._visits, pointed)
        frame.again |= self._counted <= len(self._lines)
        review, menu, again = buttons.columns(3)
        widgets.button(
            "review", "Review", review, self._table.start_review, "Step through the game"
        )
        widgets.button("main menu", "Main menu", menu, self._on_menu)
        tip = "The same players with new tiles; the next one starts"
        widgets.button("rematch", "Rematch", again, self._on_rematch, tip, lit=True)

    def _draw_table(self, area: Rect) -> Rect:
        scores, won = self._game.scores, self._table.kind.winners(self._game)
        head, area = area.cut_top(26)
        total, head = head.cut_right(64)
        kinds, head = head.cut_right(_COLUMN * len(self._terrains))
        widgets.heading(head, "Result")
        draw.text_in(total.inset(8, 0), "total", theme.MUTED, 13, draw.RIGHT)
        for terrain, place in zip(
            self._terrains, kinds.columns(len(self._terrains), 0), strict=True
        ):
            widgets.item(f"points for {terrain}", place, None, f"Points from each {terrain}")
            badges.terrain(place.middle, 8, terrain)
        for player in sorted(range(len(scores)), key=lambda player: -scores[player]):
            row, area = area.cut_top(34, 3)
            draw.box(row, mixed(theme.CARD, PLAYER_LOOKS[player].color, 0.25 * (player in won)))
            total, row = row.cut_right(64)
            kinds, row = row.cut_right(_COLUMN * len(self._terrains))
            badge, name = row.cut_left(36)
            badges.star(badge.middle, 11, player)
            draw.text_in(name.inset(0, 2), self._table.names[player], bold=player in won)
            for terrain, place in zip(
                self._terrains, kinds.columns(len(self._terrains), 0), strict=True
            ):
                points = self._tally.by_kind[player][terrain]
                draw.text_in(
                    place, str(points), theme.TEXT if points else theme.FAINT, 15, draw.MIDDLE
                )
            draw.text_in(
                total.inset(8, 0), str(scores[player]), size=22, align=draw.RIGHT, bold=True
            )
        return area

    def _draw_chart(self, rect: Rect) -> None:
        draw.box(rect, theme.CARD)
        plot = Rect(rect.x + 42, rect.y + 12, rect.width - 64, rect.height - 32)
        history, turns = self._tally.over_time, self._game.turn
        top = max(-(-max(history[-1][1]) // 10) * 10, 10)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.height * share
            draw.path([(plot.x, y), (plot.right, y)], theme.BORDER)
            draw.text_in(
                Rect(rect.x, y - 8, 37, 16), f"{top * share:g}", theme.MUTED, 12, draw.RIGHT
            )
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
