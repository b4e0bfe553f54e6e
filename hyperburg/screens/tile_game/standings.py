"""The left column: the players, the features that they hold, and the log."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from hyperburg.advice.holdings import Facts, holdings
from hyperburg.rules.game import Game, position_of
from hyperburg.rules.position import CHIPS_EACH
from hyperburg.scene.palette import PLAYER_LOOKS, mixed
from hyperburg.screens.tile_game.spotlight import worth_completed
from hyperburg.seats import seats_of
from hyperburg.ui import draw, icons, lists, theme, widgets
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.phrases import amount, gaps_text
from hyperburg.wording.story import Line, log_lines

if TYPE_CHECKING:
    from hyperburg.screens.tile_game.game_screen import GameScreen

WIDTH = 270

_LOG_PAGE = 60
_MOST_ODDS_LISTED = 20
_SCORE_WIDTH = 74


class Standings:
    def __init__(self, screen: "GameScreen") -> None:
        self._screen = screen
        self.scores_at: dict[int, Point] = {}
        self._first = 0

    def refresh(self, game: Game) -> None:
        self._game, self._scores, self._projected = game, game.scores, game.projected
        self._holdings = holdings(position_of(game))
        self._read_log(_LOG_PAGE)
        seats = seats_of(game)
        # The list starts with the person who moves next, so that it holds still while bots play.
        order = [(game.current + step) % len(seats) for step in range(len(seats))]
        self._first = next((player for player in order if not seats[player].bot), 0)

    def draw(self, rect: Rect) -> None:
        rest = rect.inset(10, 6)
        title, rest = rest.cut_top(20)
        widgets.heading(title, "Players", "points · if it ended now")
        for player in range(len(self._scores)):
            rest = self._draw_player(rest, player)
        rest = rest._replace(width=rest.width + 8)
        log, held = rest.cut_bottom(min(rest.height * 0.36, 220), 2)
        self._draw_holdings(held)
        self._draw_log(log)

    def _draw_player(self, area: Rect, player: int) -> Rect:
        game, color = self._game, PLAYER_LOOKS[player].color
        name, room = self._screen.names[player], area.width - 38 - _SCORE_WIDTH
        size = theme.BODY if draw.measure(name)[0] <= room else 12
        card, area = area.cut_top(min(draw.measure(name, size, room)[1], 32) + 24, 3)
        if widgets.item(f"Player {player}", card, partial(self._frame, player)).pointed:
            self._light(player)
        to_move = player == game.current and not game.over
        if self._screen.review:  # There it is whoever made the move shown.
            to_move = game.turn > 0 and player == (game.turn - 1) % len(self._scores)
        draw.box(card, mixed(theme.CARD, color, 0.2 * to_move))
        if to_move:
            draw.border(card, color, 1.5)
        badge, rest = card.cut_left(38)
        icons.star(badge.middle, 12, player)
        numbers, rest = rest.cut_right(_SCORE_WIDTH)
        chips, words = rest.inset(0, 3).cut_bottom(14, 2)
        draw.text_in(words, name, size=size)
        for chip in range(CHIPS_EACH):
            center = chips.x + 5 + 11.5 * chip, chips.middle[1]
            if chip < game.chips[player]:
                icons.star(center, 5.5, player)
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

    def _draw_holdings(self, rect: Rect) -> None:
        title, rect = rect.cut_top(24)
        widgets.heading(title.cut_right(8)[1], "Held features", "now → completed")
        players = len(self._holdings)
        with lists.scrolling(f"holdings of {self._first}", rect):
            if not any(self._holdings):
                lists.paragraph("No chip is on the field.", theme.MUTED, theme.SMALL)
            for player in ((self._first + step) % players for step in range(players)):
                if self._holdings[player] or (player == self._first and any(self._holdings)):
                    row = lists.next_row(22, 0)
                    if widgets.row(f"Held by {player}", row, partial(self._frame, player)):
                        self._light(player)
                    badge, words = row.cut_left(20, 4)
                    icons.star(badge.middle, 7, player)
                    if not self._holdings[player]:
                        aside, words = words.cut_right(40)
                        draw.text_in(aside, "none", theme.MUTED, 14)
                    draw.text_in(words, self._screen.names[player], PLAYER_LOOKS[player].color, 14)
                for number, facts in enumerate(self._holdings[player]):
                    self._draw_held(number, facts, player)

    def _light(self, player: int) -> None:
        spotlight = self._screen.spotlight
        spotlight.holdings, spotlight.holder = self._holdings[player], player

    def _frame(self, player: int) -> None:
        held = self._holdings[player]
        cells = [cell for facts in held for cell, _ in facts.feature.pieces]
        if cells:
            gaps = [gap.cell for facts in held for gap in facts.gaps]
            self._screen.field.close_in_on(np.array(cells + gaps))

    def _draw_held(self, number: int, facts: Facts, player: int) -> None:
        screen, scores = self._screen, player in facts.holders
        note, room = _note_on(facts, player), lists.row_width() - 34
        row = lists.next_row(19 + draw.measure(note, 13, room)[1], 1)
        if not lists.within_reach(row):
            return
        pinned = facts.feature is screen.spotlight.pinned
        if widgets.row(
            f"Held {player}.{number}", row, partial(screen.visit, facts.feature), pinned
        ):
            screen.spotlight.pointed = facts.feature
        if not lists.in_sight(row):
            return
        icon, rest = row.cut_left(28, 2)
        if screen.spotlight.holdings is self._holdings[player]:
            icons.numbered((icon.middle[0], row.y + 16), 10, number + 1)
        else:
            icons.terrain((icon.middle[0], row.y + 16), 8, facts.terrain)
        top, bottom = rest.cut_right(4)[1].cut_top(17)
        points = str(facts.now * scores)
        if scores and not facts.doomed:
            points += f" → {worth_completed(facts)}"
        title = top.cut_right(draw.measure(points, 15)[0], 4)[1]
        what = f"{facts.terrain.capitalize()}, {amount(facts.terrain, facts.units)}"
        draw.text_in(title, what, size=15)
        draw.text_in(top, points, size=15, align=draw.RIGHT)
        color = theme.BAD if facts.doomed or not scores else theme.MUTED
        draw.text(bottom.start, note, color, 13, room)

    def _read_log(self, lines: int) -> None:
        self._log_length = lines
        screen = self._screen
        self._log = list(islice(log_lines(self._game, screen.names, screen.doings), lines))

    def _draw_log(self, rect: Rect) -> None:
        title, rect = rect.cut_top(24)
        widgets.heading(title.cut_right(8)[1], "Log", "newest first")
        with lists.scrolling("log", rect):
            for number, line in enumerate(self._log):
                draw_line(self._screen, f"Log {number}", line)
            if len(self._log) == self._log_length:
                more = partial(self._read_log, self._log_length * 3)
                widgets.button("Earlier moves", lists.next_row(26), more, size=theme.SMALL)


def _note_on(facts: Facts, player: int) -> str:
    standing = "shared; " * (len(facts.holders) > 1) if player in facts.holders else "outnumbered; "
    return standing + gaps_text([gap.odds for gap in facts.gaps], _MOST_ODDS_LISTED)


def draw_line(screen: "GameScreen", name: str, line: Line) -> None:
    """A log line as the next row. Pointing lights up what it speaks of; a click goes there."""
    room = lists.row_width() - 54
    row = lists.next_row(draw.measure(line.text, theme.SMALL, room)[1] + 6, 0)
    if not lists.within_reach(row):
        return
    visit = partial(screen.visit, line.feature) if line.feature else None
    if widgets.row(name, row, visit or (line.cell and partial(screen.fly_to, line.cell))):
        screen.spotlight.pointed, screen.pointed_cell = line.feature, line.cell
    if lists.in_sight(row):
        number, rest = row.cut_top(20)[0].cut_left(32, 2)
        if line.award:
            icons.terrain(number.cut_right(16)[0].middle, 6, line.award.score.terrain)
        else:
            draw.text_in(number, str(line.turn), theme.MUTED, 12, draw.RIGHT)
        icons.star(rest.cut_left(18)[0].middle, 6, line.player)
        color = theme.GOOD if line.award else theme.TEXT
        draw.text((row.x + 53, row.y + 3), line.text, color, theme.SMALL, room)
