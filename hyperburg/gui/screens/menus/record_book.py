"""The records: the worlds and the puzzles in a column, beside the page of the chosen world."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import partial

from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, small_print
from hyperburg.gui.screens.menus.record_page import RecordPage, won_and_lost
from hyperburg.gui.widgets import draw, focus, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import Achievements
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.library import Library
from hyperburg.text.translation import format_list, format_sentences, ngettext, tr, translate

_COLUMN_WIDTH = 270
_ROW_HEIGHT = 33
_PUZZLES_HEIGHT = 58
_FIRST_SLICE_SECONDS = 0.1
_SLICE_SECONDS = 0.06
_REFRESH_SECONDS = 0.5


class RecordBook:
    """The tab of records.

    `titles` has the title of each world and of the school game. `puzzles` has every puzzle's id.
    `open_ladder` is given a world's name.
    """

    def __init__(
        self,
        host: Host,
        library: Library,
        titles: Mapping[str, str],
        puzzles: Collection[str],
        open_puzzles: widgets.Callback,
        open_ladder: Callable[[str], object],
    ) -> None:
        self._host = host
        self._titles = titles
        self._puzzles = puzzles
        self._open_puzzles = open_puzzles
        self._open_ladder = open_ladder
        library = library.refreshed()
        self._saved_names = {game.name for game in library.games}
        self._backlog = Backlog(host.results, library)
        self._backlog.advance(_FIRST_SLICE_SECONDS)
        played = [result for result in host.results.by_id.values() if result.rules in titles]
        latest = max(played, key=lambda result: result.finished, default=None)
        self._rules = latest.rules if latest else next(iter(titles))
        self._add_up_results()

    def advance(self, seconds: float) -> bool:
        """Enter more old saved games in the record, and update the totals twice a second.

        Return whether there is something new to draw.
        """
        if not self._backlog.left:
            return False
        self._backlog.advance(_SLICE_SECONDS)
        self._seconds_since_refresh += seconds
        due = self._seconds_since_refresh > _REFRESH_SECONDS or not self._backlog.left
        if due:
            self._add_up_results()
        return due

    def draw(self, area: Rect) -> None:
        """Draw the list of worlds, the puzzles' progress, and the chosen world's page."""
        if words := self._footer_text():
            height = min(draw.measure(words, theme.SMALL, area.width)[1], 44)
            strip, area = area.cut_bottom(height, 8)
            small_print(strip, words, theme.BAD if self.problems else theme.ACCENT)
        column, page = area.cut_left(_COLUMN_WIDTH, 20)
        puzzles, column = column.cut_bottom(_PUZZLES_HEIGHT, 8)
        title, column = column.cut_top(20, 2)
        widgets.heading(title.inset(10, 0), tr("World"), tr("won – lost"))
        order = ["tab: records", *(f"world: {rules}" for rules in self.worlds), "puzzles"]
        with lists.scrolling("worlds", column._replace(width=column.width + 10)):
            for place, world in enumerate(self.worlds.values(), 1):
                self._draw_world(lists.next_row(_ROW_HEIGHT), world)
                up, name, down = order[place - 1 : place + 2]
                focus.set_arrow_targets(name, right="opponents", up=up, down=down)
        self._draw_puzzles(puzzles)
        focus.set_arrow_targets("puzzles", right="opponents", up=order[-2])
        self.page.draw(page)

    def _footer_text(self) -> str:
        """Return the tab's bottom line: the record's problems, the saves yet to read, or ""."""
        if self._backlog.left and not self.problems:
            return ngettext(
                "Looking through your saved games: {n} to go…",
                "Looking through your saved games: {n} to go…",
                self._backlog.left,
            )
        return format_sentences(map(translate, self.problems))

    def _draw_world(self, row: Rect, world: Achievements) -> None:
        """Draw one world's row, with its games won and lost."""
        chosen = world.rules == self._rules
        widgets.row(f"world: {world.rules}", row, partial(self._show_world, world.rules), chosen)
        if chosen:
            draw.box(row.cut_left(3)[0].inset(0, 6), theme.ACCENT, 1)
        tally = won_and_lost(world.total) if world.total else ""
        place, name = row.inset(10, 0).cut_right(draw.measure(tally, 15)[0] + 1, 8)
        color = theme.TEXT if world.results or chosen else theme.MUTED
        draw.text_in(name, self._titles[world.rules], color, 15)
        one_line(place, tally, size=15)

    def _draw_puzzles(self, card: Rect) -> None:
        """Draw the button that shows how many puzzles are solved, and opens their list."""
        widgets.button("puzzles", "", card, self._open_puzzles)
        form = Form(card.inset(12, 9))
        total = len(self._puzzles)
        line = form.take(24, 6)
        bar = form.take(6)
        draw.text_in(line, tr("Puzzles"))
        solved = tr("{solved} of {total} solved", solved=self.solved, total=total)
        draw.text_in(line, solved, size=15, align=draw.RIGHT)
        draw.box(bar, theme.INK, 3)
        if self.solved:
            draw.box(bar._replace(width=bar.width * self.solved / total), theme.ACCENT, 3)

    def _add_up_results(self) -> None:
        """Set `worlds`, `solved` and `problems` from the record, and rebuild the page shown."""
        self._seconds_since_refresh = 0.0
        results = self._host.results.by_id.values()
        by_world = defaultdict(list)
        for result in results:
            by_world[result.rules].append(result)
        self.worlds = {rules: Achievements(rules, by_world[rules]) for rules in self._titles}
        self.solved = len(self._host.results.solved.intersection(self._puzzles))
        self.problems = self._host.results.problems
        if unknown := sorted(by_world.keys() - self.worlds.keys()):
            worlds = format_list(printable(rules[:40]) for rules in unknown[:3])
            self.problems.append(
                Message(
                    "Results from worlds that this release lacks are kept, but hidden: {worlds}.",
                    worlds=worlds,
                )
            )
        self._show_world(self._rules)

    def _show_world(self, rules: str) -> None:
        """Show one world's page of the records."""
        self._rules = rules
        open_ladder = partial(self._open_ladder, rules)
        self.page = RecordPage(
            self._host, self._titles[rules], self.worlds[rules], self._saved_names, open_ladder
        )
