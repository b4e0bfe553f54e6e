"""The saved games in the main menu: the one to continue, and the list of all."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.graphics.color import Color
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import one_line
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.widgets import draw, focus, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.daily import deal_with_id
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.latest import LatestGame
from hyperburg.storage.library import DamagedGame, Library, LibraryEntry
from hyperburg.storage.provenance import counts_as_result
from hyperburg.storage.summary import Summary
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import player_names
from hyperburg.text.saved_games import standing_text, when_text
from hyperburg.text.translation import format_list, format_number, tr, translate

ROW = 54
ROW_GAP = 4
_UNRECORDED = Message("Your record cannot be saved, so the game was not deleted.")
# Whoever presses Continue at once never waits for the backlog.
_BACKLOG_DELAY_SECONDS = 2.0
_BACKLOG_SLICE_SECONDS = 0.015


BadgeIn = Callable[[str], Callable[[Point, float, int], None]]
"""Given a world's name, returns what draws a badge from a center, a radius and a color's index."""


class SavedGames:
    """The main menu's list of saved games. It reads only the games that are in sight."""

    def __init__(self, host: Host, badge_in: BadgeIn) -> None:
        self._host = host
        self._badge_in = badge_in
        self.library = Library()
        self._search = LatestGame(self.library)
        self._awaited: list[LibraryEntry] = []
        self.backlog = Backlog(host.results, self.library)
        self._backlog_delay = _BACKLOG_DELAY_SECONDS

    @property
    def latest(self) -> tuple[LibraryEntry, Summary] | None:
        """The newest unfinished game that opens, once it is found."""
        return self._search.found

    def advance(self, seconds: float) -> bool:
        """Go on reading saved games. Return whether there is something new to draw."""
        self._backlog_delay -= seconds
        if self._backlog_delay < 0 and not self._search.searching:
            self.backlog.advance(_BACKLOG_SLICE_SECONDS)
        return self._search.advance() or any(map(self.library.summary, self._awaited))

    def draw(self, rect: Rect) -> None:
        games = self.library.games
        title, rect = rect.cut_top(22, 4)
        widgets.heading(title, tr("Saved games"), format_number(len(games)))
        self._awaited = []
        with lists.scrolling("saved games", rect._replace(width=rect.width + 10)):
            for index, row in lists.even_rows(len(games), ROW, ROW_GAP):
                self._draw_row(row, index + 1, games[index])

    def draw_player(self, rect: Rect, summary: Summary, player: int, spread: bool = False) -> float:
        """Draw a player's badge, name and score, and return the x at which they end.

        With `spread`, the score stands at the right edge instead of just after the name.
        """
        badge, rest = rect.cut_left(16, 5)
        self._badge_in(summary.rules)(badge.middle, 7.5, summary.colors[player])
        score = format_number(summary.scores[player]) if summary.scores else ""
        place, rest = rest.cut_right(draw.measure(score, 15)[0] + 1, 7)
        name = player_names(summary.seats)[player]
        if level := summary.seats[player].bot:
            name = tr("{name} ({bot})", name=name, bot=printable(opponent_name(level)))
        width = one_line(rest, name, theme.MUTED, 15)
        place = place if spread else place._replace(x=rest.x + width + 7)
        one_line(place, score, theme.TEXT, 15)
        return place.right

    def _draw_row(self, rect: Rect, number: int, game: LibraryEntry) -> None:
        corner, rect = rect.cut_right(36, 3)
        if widgets.button(f"game {number}", "", rect, partial(self._host.open_file, game.path)):
            frame.show_tip(self._description(game), rect)
        focus.lead(f"game {number}", left="continue" if self.latest else "new game")
        ask = partial(self._ask_to_delete, game)
        pointed = widgets.row(f"delete {number}", corner, ask)
        if pointed:
            frame.show_tip(tr("Delete this game"), corner)
        if not lists.in_sight(rect):
            return
        _draw_bin(corner.centered(10, 12), theme.BAD if pointed else theme.FAINT)
        top, bottom = rect.inset(12, 5).cut_top(22)
        when = when_text(game.date)
        place, top = top.cut_right(draw.measure(when, theme.SMALL)[0] + 1, 12)
        one_line(place, when, theme.MUTED, theme.SMALL)
        summary = self.library.summary(game)
        if summary is None:
            self._awaited.append(game)
            one_line(top, tr("Reading…"), theme.MUTED)
        elif isinstance(summary, DamagedGame):
            one_line(top, tr("Damaged: {file}", file=printable(game.name)), theme.BAD)
            one_line(bottom, printable(translate(summary.reason)), theme.MUTED, 15)
        else:
            one_line(top, standing_text(summary))
            for player in range(len(summary.seats)):
                share = bottom.columns(len(summary.seats) - player, 14)[0]
                end = self.draw_player(share, summary, player)
                bottom = bottom.cut_left(end - bottom.x, 14)[1]

    def _description(self, game: LibraryEntry) -> str:
        """Return the full text about a game, which its row may have had to shorten."""
        summary = self.library.summary(game)
        if isinstance(summary, Summary):
            return f"{format_list(player_names(summary.seats))}\n{standing_text(summary)}"
        name = printable(game.name)
        return f"{name}\n{printable(translate(summary.reason))}" if summary else name

    def _ask_to_delete(self, game: LibraryEntry) -> None:
        summary = self.library.summary(game)
        warning = tr("This cannot be undone.")
        if isinstance(summary, Summary) and counts_as_result(summary):
            warning = tr("This cannot be undone. Your record stays as it is.")
        elif isinstance(summary, Summary) and self._is_begun_deal(summary):
            warning = tr("This cannot be undone. Starting this deal again counts as a take-back.")
        text = f"{self._description(game)}\n{when_text(game.date)}\n\n{warning}"
        agree = tr("Delete"), partial(self._delete, game)
        self._host.open(MessageBox(self._host, tr("Delete this game?"), text, agree))

    def _is_begun_deal(self, summary: Summary) -> bool:
        """Return whether a game is a deal of the day that has moves, but no result yet."""
        is_decided = summary.id in self._host.results.by_id
        return bool(deal_with_id(summary.id) and summary.turn and not is_decided)

    def _delete(self, game: LibraryEntry) -> None:
        """Delete a game once the record has what it needs from it, or say why that failed."""
        recorded = self.backlog.record_before_deleting(game)
        problem = self.library.delete(game) if recorded else _UNRECORDED
        if problem:
            title = tr("The game is still there")
            self._host.open(MessageBox(self._host, title, translate(problem)))
        self._search = LatestGame(self.library)


def _draw_bin(body: Rect, color: Color) -> None:
    """Draw a trash can as an icon."""
    draw.box(body._replace(y=body.y + 2), color, 2)
    draw.box(Rect(body.x - 2, body.y - 1, body.width + 4, 2), color, 0)
    draw.box(Rect(body.x + 3, body.y - 3, body.width - 6, 2), color, 0)
