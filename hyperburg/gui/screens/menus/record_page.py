"""One world's page of the records: the opponents, the friends, the best scores and the games."""

from collections import Counter
from collections.abc import Collection
from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line
from hyperburg.gui.widgets import draw, figures, focus, lists, slabs, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import (
    Achievements,
    BestScore,
    Outcome,
    opponent_of,
    tallies_against_friends,
)
from hyperburg.play.daily_game import deal_with_id
from hyperburg.storage.folders import games_folder
from hyperburg.storage.results import Result
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import player_names
from hyperburg.text.results import full_outcome_text, marks_text, outcome_text, tally_text
from hyperburg.text.translation import format_date, format_number, ngettext, tr

_OPPONENTS_HEIGHT = 112
_ROW_HEIGHT = 46
_BEST_WIDTH = 240


class RecordPage:
    """One world's page.

    `saved` holds the names in the games folder: a game that is still there can be opened.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        world: Achievements,
        saved: Collection[str],
        open_ladder: widgets.Callback,
    ) -> None:
        self._host = host
        self._title = title
        self._world = world
        self._saved_names = saved
        self._open_ladder = open_ladder
        self._bests = world.best_scores()
        self._friends = tallies_against_friends(world.results)
        self._world_control = f"world: {world.rules}"

    def draw(self, rect: Rect) -> None:
        """Draw the world's totals, its opponents, its finished games and the side column."""
        form = Form(rect)
        self._draw_header(form.take(50, 6))
        self._draw_opponents(form.take(_OPPONENTS_HEIGHT, 12))
        games = form.rest
        if self._friends or self._bests:
            column, games = games.cut_right(_BEST_WIDTH, 18)
            column = column._replace(width=column.width + 10)
            with lists.scrolling(f"bests: {self._world.rules}", column):
                self._draw_friends()
                self._draw_bests()
        self._draw_games(games)

    def _draw_header(self, rect: Rect) -> None:
        """Draw the world's title, and the number of games won, lost and tied in it."""
        world = self._world
        title, line = rect.cut_top(30)
        draw.text_in(title, self._title, size=24, bold=True)
        facts = [tally_text(world.total)] if world.total else []
        if others := len(world.results) - world.total.total():
            facts.append(ngettext("{n} game among people", "{n} games among people", others))
        one_line(line, " · ".join(facts) or tr("No game finished yet"), theme.MUTED, 15)

    def _draw_opponents(self, rect: Rect) -> None:
        """Draw the wins and losses against each opponent, on a button that opens the ladder."""
        world = self._world
        face = widgets.raised(
            "opponents", rect, self._open_ladder, slabs.QUIET, tr("Choose an opponent")
        )
        focus.set_arrow_targets(
            "opponents", left=self._world_control, down="game 1" if world.results else ""
        )
        arrow, face = face.inset(6).cut_right(20)
        slabs.glyph("next", arrow.middle)
        places = face.columns(len(world.against), 2)
        for (level, tally), place in zip(world.against.items(), places, strict=True):
            form = Form(place)
            x, y = form.take(60, 0).middle
            is_beaten = level in world.beaten
            figures.bust((x, y + 4), 21, level, beaten=is_beaten)
            if is_beaten:
                slabs.tick((x + 19, y + 18), 7, theme.GOOD)
            draw.text_in(form.take(19, 0), opponent_name(level), align=draw.MIDDLE, bold=True)
            color = theme.TEXT if tally else theme.MUTED
            draw.text_in(form.rest, won_and_lost(tally), color, theme.SMALL, draw.MIDDLE)

    def _draw_games(self, rect: Rect) -> None:
        """Draw the list of finished games, newest first."""
        results = self._world.results
        title, rect = rect.cut_top(20, 4)
        widgets.heading(title, tr("Games"), format_number(len(results)) if results else "")
        if not results:
            words = tr("Each game that you finish here will be listed.")
            draw.text_in(rect.inset(20), words, theme.MUTED, align=draw.MIDDLE)
            return
        with lists.scrolling(f"games: {self._world.rules}", rect._replace(width=rect.width + 10)):
            for index, row in lists.even_rows(len(results), _ROW_HEIGHT, 3):
                self._draw_game(row, index + 1, results[index])
                right = "best 1" if self._bests else ""
                self._link_arrow_keys("game", index + 1, len(results), self._world_control, right)

    def _draw_game(self, row: Rect, number: int, result: Result) -> None:
        """Draw one finished game's row: its outcome, date and length, and any help that it had."""
        top, bottom = self._draw_row(f"game {number}", row, result).cut_top(20)
        day = format_date(result.finished.date())
        place, top = top.cut_right(draw.measure(day, 13)[0] + 1, 10)
        one_line(place, day, theme.MUTED, 13)
        one_line(top, outcome_text(result), size=15)
        facts = [_moves_text(result) if result.scores else f"{result.size}×{result.size}"]
        if deal_with_id(result.id):
            facts.append(tr("Daily game"))
        width = one_line(bottom, " · ".join(facts), theme.MUTED, 13)
        bottom = bottom.cut_left(width, 8)[1]
        one_line(bottom, marks_text(result.marks), theme.ACCENT, 13)

    def _draw_friends(self) -> None:
        """Draw the wins and losses against each friend, as the scrolling panel's next rows."""
        if self._friends:
            widgets.heading(lists.next_row(20, 4), tr("Friends"))
        for name, outcomes in self._friends:
            top, bottom = lists.next_row(_ROW_HEIGHT, 8).cut_top(24)
            words = tr("Against {name}", name=name) if name else tr("Against a friend")
            one_line(top, words, bold=True)
            one_line(bottom, tally_text(outcomes), size=15)

    def _draw_bests(self) -> None:
        """Draw the best scores as the scrolling panel's next rows, grouped by the game's length."""
        for number, best in enumerate(self._bests, 1):
            if best.place == 1:
                heading = lists.next_row(20, 4)
                widgets.heading(heading, tr("Best scores"), _moves_text(best.result))
            self._draw_best(lists.next_row(_ROW_HEIGHT, 3), number, best)
            self._link_arrow_keys("best", number, len(self._bests), "game 1", "")

    def _draw_best(self, row: Rect, number: int, best: BestScore) -> None:
        """Draw one best score's row: the points, the opponent, and any help or else the date."""
        result = best.result
        points, words = self._draw_row(f"best {number}", row, result).cut_left(48, 8)
        color = theme.TEXT if best.place == 1 else theme.MUTED
        draw.text_in(points, str(best.points), color, 24, draw.MIDDLE, bold=True)
        top, bottom = words.cut_top(20)
        level = opponent_of(result)
        name = player_names(result.seats)[best.player]
        one_line(top, tr("Against {bot}", bot=opponent_name(level)) if level else name, size=15)
        color = theme.ACCENT if result.marks else theme.MUTED
        one_line(bottom, marks_text(result.marks) or format_date(result.finished.date()), color, 13)

    def _draw_row(self, name: str, row: Rect, result: Result) -> Rect:
        """Draw the background of a finished game's row, and return the room for its text.

        A click opens the game if its file is still there, and a tooltip gives the full outcome.
        """
        kept = result.file in self._saved_names
        review = partial(self._host.open_file, games_folder() / result.file) if kept else None
        pointed = widgets.item(name, row, review).pointed
        draw.box(row, theme.HOVER if pointed and kept else theme.CONTROL)
        if pointed:
            advice = tr("Open it to review it.") if kept else tr("Its saved game is gone.")
            frame.show_tip(f"{full_outcome_text(result)}\n{advice}", row)
        return row.inset(10, 4)

    def _link_arrow_keys(self, kind: str, number: int, last: int, left: str, right: str) -> None:
        """Set to which controls the arrow keys move the focus from one row of a list."""
        up = f"{kind} {number - 1}" if number > 1 else "opponents"
        down = f"{kind} {min(number + 1, last)}"
        focus.set_arrow_targets(f"{kind} {number}", left=left, right=right, up=up, down=down)


def won_and_lost(tally: Counter[Outcome]) -> str:
    """Return the numbers of games won and lost, as in "3 – 1"."""
    return f"{format_number(tally[Outcome.WON])} – {format_number(tally[Outcome.LOST])}"


def _moves_text(result: Result) -> str:
    """Return a finished game's length, as in "60 moves"."""
    return ngettext("{n} move", "{n} moves", result.size)
