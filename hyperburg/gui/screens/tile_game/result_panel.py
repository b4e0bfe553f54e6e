"""The end of a game: who won, the coach's findings, and where the points came from."""

from functools import partial

from hyperburg.graphics.color import mixed
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.record_line import RecordLine
from hyperburg.gui.screens.tile_game.coach_list import CoachList
from hyperburg.gui.screens.tile_game.log_rows import draw_line
from hyperburg.gui.screens.tile_game.score_chart import draw_score_chart
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.history import breakdown_of
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.log import final_lines
from hyperburg.text.phrases import shown_names

WIDTH = 276

_TABS = {"coach": "Coach", "points": "Points"}


class ResultPanel:
    """The column at the end: the final scoring as it is counted, and only then the result."""

    def __init__(
        self,
        interaction: Interaction,
        visits: Visits,
        on_menu: widgets.Callback,
        on_rematch: widgets.Callback,
        record_line: RecordLine,
    ) -> None:
        self.record_line = record_line
        self._table = interaction.table
        self._game = interaction.game
        self._visits = visits
        self._terrains = list(interaction.position.rules.kind_by_terrain)
        self._on_menu = on_menu
        self._on_rematch = on_rematch
        self._breakdown = breakdown_of(self._game)
        self.lines = final_lines(self._game, shown_names(self._table.game.names))
        self._tab = "coach"

    def draw_counting(
        self, rect: Rect, counted: int, skip: widgets.Callback, pointed: list[Target]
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
            findings.draw(rest, shown_names(self._table.game.names), in_full=True)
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
        color = PLAYER_LOOKS[player].color
        won = player in self._table.kind.winners(self._game)
        draw.box(card, mixed(theme.CARD, color, 0.25 * won))
        if won:
            draw.border(card, color, 1.5)
        top, kinds = card.inset(6, 3).cut_top(24)
        total, top = top.cut_right(56)
        badge, words = top.cut_left(20, 4)
        badges.star(badge.middle, 10, player)
        name = draw.shortened(shown_names(self._table.game.names)[player], theme.BODY, words.width)
        draw.text_in(words, name, bold=won)
        draw.text_in(total, str(self._game.scores[player]), size=24, align=draw.RIGHT, bold=True)
        places = kinds.columns(len(self._terrains), 0)
        for terrain, place in zip(self._terrains, places, strict=True):
            points = self._breakdown.by_kind[player][terrain]
            if frame.pointer and place.holds(frame.pointer):
                frame.show_tip(f"Points from each {terrain}", place)
            sign, number = place.cut_left(16, 3)
            badges.terrain(sign.middle, 6, terrain)
            draw.text_in(number, str(points), theme.TEXT if points else theme.FAINT, theme.SMALL)
