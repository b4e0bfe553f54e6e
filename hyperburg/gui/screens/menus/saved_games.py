"""The saved games in the main menu: the one to continue, and the list of all."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.printable import printable
from hyperburg.graphics.color import Color
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import one_line
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.widgets import draw, focus, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.latest import LatestGame
from hyperburg.storage.library import Damaged, Library, LibraryEntry
from hyperburg.storage.provenance import counts_as_result
from hyperburg.storage.summary import Summary
from hyperburg.text.phrases import listed, shown_names
from hyperburg.text.saved_games import standing_text, when_text

ROW = 54
ROW_GAP = 4
_UNRECORDED = "Its result cannot be saved in your record, so the game was not deleted."
# Whoever presses Continue at once never waits for the backlog.
_BACKLOG_DELAY_SECONDS = 2.0
_BACKLOG_SLICE_SECONDS = 0.015


BadgeIn = Callable[[str], Callable[[Point, float, int], None]]
"""For the name of some rules, what draws a player's sign, given its middle and its radius."""


class SavedGames:
    """The main menu's list of saved games. It reads only those in sight."""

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
        """Returns whether more is known than was drawn."""
        self._backlog_delay -= seconds
        if self._backlog_delay < 0 and not self._search.searching:
            self.backlog.advance(_BACKLOG_SLICE_SECONDS)
        return self._search.advance() or any(map(self.library.summary, self._awaited))

    def draw(self, rect: Rect) -> None:
        games = self.library.games
        title, rect = rect.cut_top(22, 4)
        widgets.heading(title, "Saved games", f"{len(games):,}")
        self._awaited = []
        with lists.scrolling("saved games", rect._replace(width=rect.width + 10)):
            for index, row in lists.even_rows(len(games), ROW, ROW_GAP):
                self._draw_row(row, index + 1, games[index])

    def draw_player(self, rect: Rect, summary: Summary, player: int, spread: bool = False) -> float:
        """A badge, a name and a score, which `spread` puts at the far end. Returns their end."""
        badge, rest = rect.cut_left(16, 5)
        self._badge_in(summary.rules)(badge.middle, 7.5, player)
        score = f"{summary.scores[player]:,}" if summary.scores else ""
        place, rest = rest.cut_right(draw.measure(score, 15)[0] + 1, 7)
        name = shown_names(summary.names)[player]
        level = summary.seats[player].bot
        width = one_line(rest, f"{name} ({level})" if level else name, theme.MUTED, 15)
        place = place if spread else place._replace(x=rest.x + width + 7)
        one_line(place, score, theme.TEXT, 15)
        return place.right

    def _draw_row(self, rect: Rect, number: int, game: LibraryEntry) -> None:
        corner, rect = rect.cut_right(36, 3)
        if widgets.button(f"game {number}", "", rect, partial(self._host.open_file, game.path)):
            frame.show_tip(self._described(game), rect)
        focus.lead(f"game {number}", left="continue" if self.latest else "new game")
        ask = partial(self._ask_to_delete, game)
        pointed = widgets.row(f"delete {number}", corner, ask)
        if pointed:
            frame.show_tip("Delete this game", corner)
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
            one_line(top, "Reading…", theme.MUTED)
        elif isinstance(summary, Damaged):
            one_line(top, printable(f"Damaged: {game.name}"), theme.BAD)
            one_line(bottom, printable(summary.reason), theme.MUTED, 15)
        else:
            one_line(top, standing_text(summary))
            for player, left in enumerate(range(len(summary.seats), 0, -1)):
                share = bottom.columns(left, 14)[0]
                end = self.draw_player(share, summary, player)
                bottom = bottom.cut_left(end - bottom.x, 14)[1]

    def _described(self, game: LibraryEntry) -> str:
        """All that a row may have had to shorten."""
        summary = self.library.summary(game)
        if isinstance(summary, Summary):
            return f"{listed(shown_names(summary.names))}\n{standing_text(summary)}"
        return printable(f"{game.name}: {summary.reason}" if summary else game.name)

    def _ask_to_delete(self, game: LibraryEntry) -> None:
        text = f"{self._described(game)}\n{when_text(game.date)}\n\nThis cannot be undone."
        if isinstance(summary := self.library.summary(game), Summary) and counts_as_result(summary):
            text += " Your record stays as it is."
        agree = "Delete", partial(self._delete, game)
        self._host.open(MessageBox(self._host, "Delete this game?", text, agree))

    def _delete(self, game: LibraryEntry) -> None:
        if problem := self.library.delete(game) if self.backlog.secure(game) else _UNRECORDED:
            self._host.open(MessageBox(self._host, "The game is still there", problem))
        self._search = LatestGame(self.library)


def _draw_bin(body: Rect, color: Color) -> None:
    draw.box(body._replace(y=body.y + 2), color, 2)
    draw.box(Rect(body.x - 2, body.y - 1, body.width + 4, 2), color, 0)
    draw.box(Rect(body.x + 3, body.y - 3, body.width - 6, 2), color, 0)
