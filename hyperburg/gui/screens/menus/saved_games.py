"""The saved games that the main menu and its pages share, and the newest one to continue."""

from collections.abc import Callable

from hyperburg.graphics.color import Color
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import one_line
from hyperburg.gui.screens.menus.thumbnails import GameThumbnails, PaintGame
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.latest import LatestGame
from hyperburg.storage.library import Library, LibraryEntry
from hyperburg.storage.summary import Summary
from hyperburg.text.players import player_names
from hyperburg.text.saved_games import game_text
from hyperburg.text.translation import format_number

# Whoever presses Continue at once never waits for the backlog.
_BACKLOG_DELAY_SECONDS = 2.0
_BACKLOG_SLICE_SECONDS = 0.015

BadgeIn = Callable[[str], Callable[[Point, float, int], None]]
"""Given a world's name, returns what draws a badge from a center, a radius and a color's index."""


class SavedGames:
    """The saved games and their thumbnails. While idle, it enters old results in the record."""

    def __init__(self, host: Host, badge_in: BadgeIn, paint_game: PaintGame) -> None:
        self._badge_in = badge_in
        self.library = Library()
        self.thumbnails = GameThumbnails(host.settings, paint_game)
        self.backlog = Backlog(host.results, self.library)
        self._backlog_delay = _BACKLOG_DELAY_SECONDS
        self.find_latest()

    @property
    def latest(self) -> tuple[LibraryEntry, Summary] | None:
        """The file and summary of the game that Continue offers; None if none is found yet."""
        return self._search.found

    def find_latest(self) -> None:
        """Start looking anew for the newest unfinished game, which `latest` then holds."""
        self._search = LatestGame(self.library)

    def advance(self, seconds: float) -> bool:
        """Go on searching for the game to continue, and entering old results in the record.

        The thumbnails' delay is counted down too. Return whether a frame is needed, to show the
        game found or to paint a thumbnail.
        """
        self._backlog_delay -= seconds
        if self._backlog_delay < 0 and not self._search.searching:
            self.backlog.advance(_BACKLOG_SLICE_SECONDS)
        is_painting = self.thumbnails.advance(seconds)
        return self._search.advance() or is_painting

    def draw_players(self, line: Rect, summary: Summary, color: Color) -> None:
        """Draw each player's badge and score on one line, and their names if there are two."""
        names = player_names(summary.seats)
        badge_of = self._badge_in(summary.rules)
        for player, place in enumerate(line.columns(len(names), 4)):
            badge, rest = place.cut_left(20, 4)
            draw.disc(badge.middle, 10, theme.PANEL)
            badge_of(badge.middle, 8, summary.colors[player])
            score = format_number(summary.scores[player]) if summary.scores else ""
            if len(names) == 2:
                room = rest.cut_right(draw.measure(score, 15, bold=True)[0] + 6)[1]
                rest = rest.cut_left(one_line(room, names[player], color, 15), 5)[1]
            one_line(rest, score, color, 15, bold=True)


def draw_game_name(
    line: Rect, summary: Summary, color: Color, size: int, bold: bool = False
) -> None:
    """Draw a saved game's title, such as its world, in the longest wording that fits the line."""
    unmarked = summary._replace(marks=())
    names = game_text(summary), game_text(summary, brief=True), game_text(unmarked, brief=True)
    fitting = (name for name in names if draw.measure(name, size, bold=bold)[0] <= line.width)
    one_line(line, next(fitting, names[-1]), color, size, bold=bold)
