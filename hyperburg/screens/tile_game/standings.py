"""The left column: the players, the features that they hold, and the log."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from hyperburg.advice.holdings import FeatureFacts
from hyperburg.color import Color, mixed
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.tile_game.feature_card import worth_completed
from hyperburg.screens.tile_game.log_rows import draw_line
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.seats import seats_of
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui import draw, icons, lists, theme, widgets
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.features import amount, gaps_text
from hyperburg.wording.log import Line, log_lines

WIDTH = 270

_LOG_PAGE = 60
_MOST_ODDS_LISTED = 20
_SCORE_WIDTH = 74


class _HeldRow(NamedTuple):
    """A held feature in words. They are found once a move, since it may have thousands of gaps."""

    facts: FeatureFacts
    title: str
    points: str
    note: str
    note_color: Color


class StandingsPanel:
    """The left column. Call `refresh` whenever the game shown has changed."""

    def __init__(self, interaction: Interaction, visits: Visits) -> None:
        self._interaction, self._visits = interaction, visits
        self.scores_at: dict[int, Point] = {}
        """Where each player's score was drawn, for points to fly to."""
        self._scores: tuple[int, ...] = ()
        self._projected: tuple[int, ...] = ()
        self._held: list[list[_HeldRow]] = []
        self._log: list[Line] = []
        self._log_length = self._first = 0

    def refresh(self) -> None:
        game, holdings = self._interaction.game, self._interaction.holdings
        self._scores, self._projected = game.scores, game.projected
        self._held = [[_row_of(facts, p) for facts in held] for p, held in enumerate(holdings)]
        self._read_log(_LOG_PAGE)
        seats = seats_of(game)
        # The list starts with the person who moves next, so that it holds still while bots play.
        order = [(game.current + step) % len(seats) for step in range(len(seats))]
        self._first = next((player for player in order if not seats[player].bot), 0)

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the column, and add to `pointed` what its rows are pointed at for."""
        rest = rect.inset(10, 6)
        title, rest = rest.cut_top(20)
        widgets.heading(title, "Players", "points · if it ended now")
        for player in range(len(self._scores)):
            rest = self._draw_player(rest, player, pointed)
        rest = rest._replace(width=rest.width + 8)
        log, held = rest.cut_bottom(min(rest.height * 0.36, 220), 2)
        self._draw_holdings(held, pointed)
        self._draw_log(log, pointed)

    def _draw_player(self, area: Rect, player: int, pointed: list[Target]) -> Rect:
        game, table = self._interaction.game, self._interaction.table
        name, room = table.names[player], area.width - 38 - _SCORE_WIDTH
        size, color = (
            theme.BODY if draw.measure(name)[0] <= room else 12,
            PLAYER_LOOKS[player].color,
        )
        card, area = area.cut_top(min(draw.measure(name, size, room)[1], 32) + 24, 3)
        show = partial(self._visits.frame_holdings, player)
        if widgets.item(f"player {player}", card, show).pointed:
            pointed.append(Target(player=player))
        to_move = player == game.current and not game.over
        if table.review:  # There it is whoever made the move shown.
            to_move = game.turn > 0 and player == (game.turn - 1) % len(self._scores)
        draw.box(card, mixed(theme.CARD, color, 0.2 * to_move))
        if to_move:
            draw.border(card, color, 1.5)
        badge, rest = card.cut_left(38)
        badges.star(badge.middle, 12, player)
        numbers, rest = rest.cut_right(_SCORE_WIDTH)
        chips, words = rest.inset(0, 3).cut_bottom(14, 2)
        draw.text_in(words, name, size=size)
        for chip in range(self._interaction.position.rules.chips):
            center = chips.x + 5 + 11.5 * chip, chips.middle[1]
            if chip < game.chips[player]:
                badges.star(center, 5.5, player)
            else:
                draw.disc(center, 1.5, theme.FAINT)
        bot = seats_of(game)[player].bot
        draw.text_in(chips.cut_left(96)[1], bot or "", theme.MUTED, 12)
        projected, score = numbers.inset(0, 4).cut_right(34, 5)
        draw.text_in(score, str(self._scores[player]), size=24, align=draw.RIGHT, bold=True)
        draw.text_in(
            projected.cut_right(3)[1], str(self._projected[player]), theme.MUTED, 15, draw.MIDDLE
        )
        self.scores_at[player] = score.middle
        return area

    def _draw_holdings(self, rect: Rect, pointed: list[Target]) -> None:
        title, rect = rect.cut_top(24)
        widgets.heading(title.cut_right(8)[1], "Held features", "now → completed")
        players = len(self._held)
        with lists.scrolling(f"holdings of {self._first}", rect):
            if not any(self._held):
                lists.paragraph("No chip is on the field.", theme.MUTED, theme.SMALL)
            for player in ((self._first + step) % players for step in range(players)):
                if self._held[player] or (player == self._first and any(self._held)):
                    self._draw_holder(player, pointed)
                for number in range(len(self._held[player])):
                    self._draw_held(player, number, pointed)

    def _draw_holder(self, player: int, pointed: list[Target]) -> None:
        row = lists.next_row(22, 0)
        if widgets.row(f"held by {player}", row, partial(self._visits.frame_holdings, player)):
            pointed.append(Target(player=player))
        badge, words = row.cut_left(20, 4)
        badges.star(badge.middle, 7, player)
        if not self._held[player]:
            aside, words = words.cut_right(40)
            draw.text_in(aside, "none", theme.MUTED, 14)
        draw.text_in(words, self._interaction.table.names[player], PLAYER_LOOKS[player].color, 14)

    def _draw_held(self, player: int, number: int, pointed: list[Target]) -> None:
        held, room = self._held[player][number], lists.row_width() - 34
        feature, row = (
            held.facts.feature,
            lists.next_row(19 + draw.measure(held.note, 13, room)[1], 1),
        )
        if not lists.within_reach(row):
            return
        visit, pinned = partial(self._visits.visit, feature), feature is self._interaction.pinned
        if widgets.row(f"held {player}.{number}", row, visit, pinned):
            pointed.append(Target(feature=feature))
        if not lists.in_sight(row):
            return
        icon, rest = row.cut_left(28, 2)
        if self._interaction.pointed.player == player:
            icons.numbered((icon.middle[0], row.y + 16), 10, number + 1)
        else:
            badges.terrain((icon.middle[0], row.y + 16), 8, held.facts.terrain)
        top, bottom = rest.cut_right(4)[1].cut_top(17)
        draw.text_in(top.cut_right(draw.measure(held.points, 15)[0], 4)[1], held.title, size=15)
        draw.text_in(top, held.points, size=15, align=draw.RIGHT)
        draw.text(bottom.start, held.note, held.note_color, 13, room)

    def _read_log(self, lines: int) -> None:
        interaction, self._log_length = self._interaction, lines
        log = log_lines(interaction.game, interaction.table.names, interaction.notes)
        self._log = list(islice(log, lines))

    def _draw_log(self, rect: Rect, pointed: list[Target]) -> None:
        title, rect = rect.cut_top(24)
        widgets.heading(title.cut_right(8)[1], "Log", "newest first")
        with lists.scrolling("log", rect):
            for number, line in enumerate(self._log):
                draw_line(f"log {number}", line, self._visits, pointed)
            if len(self._log) == self._log_length:
                more, row = partial(self._read_log, self._log_length * 3), lists.next_row(26)
                widgets.button("earlier moves", "Earlier moves", row, more, size=theme.SMALL)


def _row_of(facts: FeatureFacts, player: int) -> _HeldRow:
    scores = player in facts.holders
    hopeful = scores and not facts.doomed
    title = f"{facts.terrain.capitalize()}, {amount(facts.extent)}"
    points = f"{facts.now} → {worth_completed(facts)}" if hopeful else str(facts.now * scores)
    standing = "shared; " * (len(facts.holders) > 1) if scores else "outnumbered; "
    note = standing + gaps_text([gap.odds for gap in facts.gaps], _MOST_ODDS_LISTED)
    return _HeldRow(facts, title, points, note, theme.MUTED if hopeful else theme.BAD)
