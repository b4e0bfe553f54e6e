"""One world's page of the Record: the ladder, the best scores and the games."""

from collections.abc import Collection
from functools import partial

from hyperburg.graphics.color import WHITE, mixed
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, remark
from hyperburg.gui.widgets import draw, focus, icons, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.achievements import Achievements, BestScore, Outcome, opponent_of
from hyperburg.play.advice.daily import deal_with_id
from hyperburg.play.duels import ladder_game
from hyperburg.storage.folders import games_folder
from hyperburg.storage.results import Result
from hyperburg.text.phrases import counted, shown_names
from hyperburg.text.results import (
    day_text,
    full_outcome_text,
    marks_text,
    outcome_text,
    tally_text,
)

_RUNG = 78
_RISE = 7
_ROW = 46
_BEST_WIDTH = 240
_HOW_TO_CLIMB = (
    "To beat a level, win with no hint, Advisor, take-back, or change of seats or length."
)
_TICK = (-1.0, 0.0), (-0.3, 0.75), (1.0, -0.8)


class RecordPage:
    """One world's page.

    `saved` holds the names in the games folder: a game that is still there can be opened.
    """

    def __init__(self, host: Host, title: str, world: Achievements, saved: Collection[str]) -> None:
        self._host = host
        self._title = title
        self._world = world
        self._saved = saved
        self._bests = world.best_scores()
        self._next = world.next_opponent
        self._offered = self._next or world.ladder[-1]
        # The controls that the arrows lead to from others.
        self._in_column = f"world: {world.rules}"
        self._rung = f"opponent: {self._offered}"

    def draw(self, rect: Rect) -> None:
        form = Form(rect)
        world = self._world
        self._draw_head(form.take(50, 4))
        stairs = form.take(_RUNG + _RISE * (len(world.against) - 1), 4)
        places = stairs.columns(len(world.against))
        for rung, (level, place) in enumerate(zip(world.against, places, strict=True)):
            self._draw_rung(place.cut_bottom(_RUNG + _RISE * rung)[0], level)
            left = "" if rung else self._in_column
            down = "game 1" if world.results else self._rung
            focus.lead(f"opponent: {level}", left=left, up="next opponent", down=down)
        remark(form.take(20, 10), _HOW_TO_CLIMB)
        games = form.rest
        if self._bests:
            bests, games = games.cut_right(_BEST_WIDTH, 18)
        self._draw_games(games)
        if self._bests:
            self._draw_bests(bests)

    def _draw_head(self, rect: Rect) -> None:
        world = self._world
        button, rect = rect.cut_right(210, 14)
        title, line = rect.cut_top(30)
        draw.text_in(title, self._title, size=24, bold=True)
        facts = [tally_text(world.total)] * bool(world.total)
        if among_people := len(world.results) - world.total.total():
            facts.append(f"{counted(among_people, 'game')} among people")
        if not self._next:
            facts.append("You have reached the top of the ladder")
        one_line(line, " · ".join(facts) or "No game finished yet", theme.MUTED, 15)
        level = self._offered
        label = f"Next to beat: {level}" if self._next else f"Play {level} again"
        play = partial(self._play, level)
        widgets.button("next opponent", label, button.cut_top(40)[0], play, "Start this game", True)
        focus.lead("next opponent", left=self._in_column, down=self._rung)

    def _draw_rung(self, card: Rect, level: str) -> None:
        tally = self._world.against[level]
        beaten = level in self._world.beaten
        play = partial(self._play, level)
        tip = f"Start a game against {level}"
        pointed = widgets.item(f"opponent: {level}", card, play, tip).pointed
        ground = mixed(theme.CARD, theme.GOOD, 0.16 * beaten)
        draw.box(card, mixed(ground, WHITE, 0.1 * pointed))
        if level == self._next:
            draw.border(card, theme.ACCENT, 1.5)
        form = Form(card.cut_bottom(_RUNG)[0].inset(4, 6))
        state = form.take(18, 0)
        if beaten:
            sign, words = state.centered(66, 18).cut_left(14, 5)
            draw.path(icons.placed(_TICK, sign.middle, 5.5), theme.GOOD, 2)
            draw.text_in(words, "Beaten", theme.GOOD, 13)
        elif level == self._next:
            draw.text_in(state, "Next", theme.ACCENT, 13, draw.MIDDLE)
        elif tally[Outcome.WON]:
            draw.text_in(state, "Won with help", theme.MUTED, 13, draw.MIDDLE)
        elif level not in self._world.ladder:
            draw.text_in(state, "Never loses", theme.MUTED, 13, draw.MIDDLE)
        draw.text_in(form.take(26, 2), level.capitalize(), size=18, align=draw.MIDDLE, bold=True)
        counts = f"{tally[Outcome.WON]:,} – {tally[Outcome.LOST]:,}"
        counts += f", {tally[Outcome.TIED]:,} tied" * bool(tally[Outcome.TIED])
        color = theme.TEXT if tally else theme.MUTED
        draw.text_in(form.take(20), counts if tally else "Not played", color, 14, draw.MIDDLE)
        if pointed and tally:
            frame.show_tip(f"{tally_text(tally)}. {tip}.", card)

    def _draw_games(self, rect: Rect) -> None:
        results = self._world.results
        title, rect = rect.cut_top(20, 4)
        widgets.heading(title, "Games", f"{len(results):,}" if results else "")
        if not results:
            draw.box(rect, theme.CARD)
            words = "Each game that you finish here will be listed."
            draw.text_in(rect.inset(20), words, theme.MUTED, align=draw.MIDDLE)
            return
        with lists.scrolling(f"games: {self._world.rules}", rect._replace(width=rect.width + 10)):
            for index, row in lists.even_rows(len(results), _ROW, 3):
                self._draw_game(row, index + 1, results[index])
                right = "best 1" if self._bests else ""
                self._lead("game", index + 1, len(results), self._in_column, right)

    def _draw_game(self, row: Rect, number: int, result: Result) -> None:
        top, bottom = self._draw_row(f"game {number}", row, result).cut_top(20)
        day = day_text(result.finished)
        place, top = top.cut_right(draw.measure(day, 13)[0] + 1, 10)
        one_line(place, day, theme.MUTED, 13)
        one_line(top, outcome_text(result), size=15)
        size = f"{result.size:,} moves" if result.scores else f"{result.size}×{result.size}"
        facts = size + " · deal of the day" * bool(deal_with_id(result.id))
        bottom = bottom.cut_left(one_line(bottom, facts, theme.MUTED, 13), 8)[1]
        one_line(bottom, marks_text(result), theme.ACCENT, 13)

    def _draw_bests(self, rect: Rect) -> None:
        with lists.scrolling(f"bests: {self._world.rules}", rect._replace(width=rect.width + 10)):
            for number, best in enumerate(self._bests, 1):
                if best.place == 1:
                    heading = lists.next_row(20, 4)
                    widgets.heading(heading, "Best scores", f"{best.result.size:,} moves")
                self._draw_best(lists.next_row(_ROW, 3), number, best)
                self._lead("best", number, len(self._bests), "game 1", "")

    def _draw_best(self, row: Rect, number: int, best: BestScore) -> None:
        result = best.result
        points, words = self._draw_row(f"best {number}", row, result).cut_left(48, 8)
        color = theme.TEXT if best.place == 1 else theme.MUTED
        draw.text_in(points, str(best.points), color, 24, draw.MIDDLE, bold=True)
        top, bottom = words.cut_top(20)
        level = opponent_of(result)
        name = shown_names([s.name for s in result.seats])[best.player]
        one_line(top, f"Against {level}" if level else name, size=15)
        color = theme.ACCENT if result.marks else theme.MUTED
        one_line(bottom, marks_text(result) or day_text(result.finished), color, 13)

    def _draw_row(self, name: str, row: Rect, result: Result) -> Rect:
        """The ground of a game's row. Returns the room on it."""
        kept = result.file in self._saved
        review = partial(self._host.open_file, games_folder() / result.file) if kept else None
        pointed = widgets.item(name, row, review).pointed
        draw.box(row, theme.CONTROL if pointed and kept else theme.CARD)
        if pointed:
            then = "Open it to review it." if kept else "Its saved game is gone."
            frame.show_tip(f"{full_outcome_text(result)}.\n{then}", row)
        return row.inset(10, 4)

    def _lead(self, kind: str, number: int, last: int, left: str, right: str) -> None:
        """Keep the up and down arrows in a row's own list."""
        up = f"{kind} {number - 1}" if number > 1 else self._rung
        down = f"{kind} {min(number + 1, last)}"
        focus.lead(f"{kind} {number}", left=left, right=right, up=up, down=down)

    def _play(self, level: str) -> None:
        self._host.play(ladder_game(self._world.rules, level, self._host.settings))
