"""The end of a game: who won, the coach's findings, and where the points came from."""

from functools import partial

from hyperburg.advice.history import breakdown_of
from hyperburg.color import mixed
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.record_line import RecordLine
from hyperburg.screens.tile_game.coach_list import CoachList
from hyperburg.screens.tile_game.log_rows import draw_line
from hyperburg.screens.tile_game.score_chart import draw_score_chart
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui import draw, lists, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect
from hyperburg.wording.log import final_lines

WIDTH = 276

_TABS = {"coach": "Coach", "points": "Points"}


class ResultPanel:
    """The column at the end: the final scoring as it is counted, and only then the result."""

    def __init__(
        self,
        interaction: Interaction,
        visits: Visits,
        on_menu: widgets.Deed,
        on_rematch: widgets.Deed,
        record_line: RecordLine,
    ) -> None:
        self.record_line = record_line
        self._table, self._game, self._visits = interaction.table, interaction.game, visits
        self._terrains = list(interaction.position.rules.kind_by_terrain)
        self._on_menu, self._on_rematch = on_menu, on_rematch
        self._breakdown = breakdown_of(self._game)
        self.lines = final_lines(self._game, self._table.names)
        self._tab = "coach"

    def draw_counting(
        self, rect: Rect, counted: int, skip: widgets.Deed, pointed: list[Target]
    ) -> None:
        button, rest = rect.inset(8, 4).cut_bottom(32, 6)
        self._draw_final_scoring(rest, counted, pointed)
        widgets.button("skip counting", "Skip to the result", button, skip, "Space")

    def draw(self, rect: Rect, pointed: list[Target], findings: CoachList | None = None) -> None:
        buttons, rest = rect.inset(8, 4).cut_bottom(32, 6)
        title, rest = rest.cut_top(22)
        widgets.heading(title, "Result", f"seed {self._game.seed}")
        scores = self._game.scores
        for player in sorted(range(len(scores)), key=lambda player: -scores[player]):
            card, rest = rest.cut_top(46, 3)
            self._draw_player(card, player)
        line, rest = rest.cut_top(self.record_line.height)
        self.record_line.draw(line)
        if findings:
            tabs, rest = rest.cut_top(22, 4)
            widgets.segments("result", tabs, _TABS, self._tab, partial(setattr, self, "_tab"), True)
        if findings and self._tab == "coach":
            findings.draw(rest, self._table.names, in_full=True)
        else:
            chart, rest = rest.cut_top(min(rest.height * 0.42, 160), 2)
            draw_score_chart(chart, self._breakdown.over_time, self._game.turn)
            self._draw_final_scoring(rest, len(self.lines), pointed)
        review, menu, again = buttons.columns(3, 3)
        tip = "Step through the game"
        widgets.button("review", "Review", review, self._table.start_review, tip, size=15)
        widgets.button("main menu", "Main menu", menu, self._on_menu, size=15)
        tip = "The same players with new tiles; the next one starts"
        widgets.button("rematch", "Rematch", again, self._on_rematch, tip, True, 15)

    def _draw_final_scoring(self, rect: Rect, counted: int, pointed: list[Target]) -> None:
        title, rect = rect.cut_top(22)
        widgets.heading(title, "Final scoring")
        with lists.scrolling("final scoring", rect._replace(width=rect.width + 6)):
            if not self.lines:
                lists.paragraph("No chip was left on the field.", theme.MUTED, theme.SMALL)
            for number, line in reversed(list(enumerate(self.lines[:counted]))):
                draw_line(f"final {number}", line, self._visits, pointed)

    def _draw_player(self, card: Rect, player: int) -> None:
        color, won = PLAYER_LOOKS[player].color, player in self._table.kind.winners(self._game)
        draw.box(card, mixed(theme.CARD, color, 0.25 * won))
        if won:
            draw.border(card, color, 1.5)
        top, kinds = card.inset(6, 3).cut_top(24)
        total, top = top.cut_right(56)
        badge, words = top.cut_left(20, 4)
        badges.star(badge.middle, 10, player)
        name = draw.shortened(self._table.names[player], theme.BODY, words.width)
        draw.text_in(words, name, bold=won)
        draw.text_in(total, str(self._game.scores[player]), size=24, align=draw.RIGHT, bold=True)
        places = kinds.columns(len(self._terrains), 0)
        for terrain, place in zip(self._terrains, places, strict=True):
            points = self._breakdown.by_kind[player][terrain]
            if frame.pointer and place.holds(frame.pointer):
                frame.tip = f"Points from each {terrain}", place
            sign, number = place.cut_left(16, 3)
            badges.terrain(sign.middle, 6, terrain)
            draw.text_in(number, str(points), theme.TEXT if points else theme.FAINT, theme.SMALL)
