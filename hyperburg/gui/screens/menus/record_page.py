"""One world's page of the Record: the ladder, the best scores and the games."""

from collections import Counter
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
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import player_names
from hyperburg.text.results import full_outcome_text, marks_text, outcome_text, tally_text
from hyperburg.text.translation import format_date, format_number, ngettext, tr

_RUNG_HEIGHT = 78
_RISE_PER_RUNG = 7
_ROW_HEIGHT = 46
_BEST_WIDTH = 240
_TICK = (-1.0, 0.0), (-0.3, 0.75), (1.0, -0.8)


class RecordPage:
    """One world's page.

    `saved` holds the names in the games folder: a game that is still there can be opened.
    """

    def __init__(self, host: Host, title: str, world: Achievements, saved: Collection[str]) -> None:
        self._host = host
        self._title = title
        self._world = world
        self._saved_names = saved
        self._bests = world.best_scores()
        self._next = world.next_opponent
        self._offered = self._next or world.ladder[-1]
        # The names of the controls that the arrow keys lead back to.
        self._world_control = f"world: {world.rules}"
        self._rung_control = f"opponent: {self._offered}"

    def draw(self, rect: Rect) -> None:
        form = Form(rect)
        world = self._world
        self._draw_header(form.take(50, 4))
        stairs = form.take(_RUNG_HEIGHT + _RISE_PER_RUNG * (len(world.against) - 1), 4)
        places = stairs.columns(len(world.against))
        for rung, (level, place) in enumerate(zip(world.against, places, strict=True)):
            self._draw_rung(place.cut_bottom(_RUNG_HEIGHT + _RISE_PER_RUNG * rung)[0], level)
            left = "" if rung else self._world_control
            down = "game 1" if world.results else self._rung_control
            focus.lead(f"opponent: {level}", left=left, up="next opponent", down=down)
        rule = tr(
            "To beat a level, win with no hint, Advisor, take-back, or change of seats or length."
        )
        remark(form.take(20, 10), rule)
        games = form.rest
        if self._bests:
            bests, games = games.cut_right(_BEST_WIDTH, 18)
        self._draw_games(games)
        if self._bests:
            self._draw_bests(bests)

    def _draw_header(self, rect: Rect) -> None:
        world = self._world
        button, rect = rect.cut_right(210, 14)
        title, line = rect.cut_top(30)
        draw.text_in(title, self._title, size=24, bold=True)
        facts = [tally_text(world.total)] if world.total else []
        if others := len(world.results) - world.total.total():
            facts.append(ngettext("{n} game among people", "{n} games among people", others))
        if not self._next:
            facts.append(tr("You have reached the top of the ladder"))
        one_line(line, " · ".join(facts) or tr("No game finished yet"), theme.MUTED, 15)
        bot = opponent_name(self._offered)
        label = (
            tr("Next to beat: {bot}", bot=bot) if self._next else tr("Play {bot} again", bot=bot)
        )
        play = partial(self._play, self._offered)
        tip = tr("Start this game")
        widgets.button("next opponent", label, button.cut_top(40)[0], play, tip, lit=True)
        focus.lead("next opponent", left=self._world_control, down=self._rung_control)

    def _draw_rung(self, card: Rect, level: str) -> None:
        """Draw one level of the ladder, as a button that starts a game against it."""
        tally = self._world.against[level]
        beaten = level in self._world.beaten
        play = partial(self._play, level)
        tip = tr("Start a game against {bot}", bot=opponent_name(level))
        pointed = widgets.item(f"opponent: {level}", card, play, tip).pointed
        ground = mixed(theme.CARD, theme.GOOD, 0.16 * beaten)
        draw.box(card, mixed(ground, WHITE, 0.1 * pointed))
        if level == self._next:
            draw.border(card, theme.ACCENT, 1.5)
        form = Form(card.cut_bottom(_RUNG_HEIGHT)[0].inset(4, 6))
        state = form.take(18, 0)
        if beaten:
            sign, words = state.centered(66, 18).cut_left(14, 5)
            draw.path(icons.placed(_TICK, sign.middle, 5.5), theme.GOOD, 2)
            draw.text_in(words, tr("Beaten"), theme.GOOD, 13)
        elif level == self._next:
            draw.text_in(state, tr("Next"), theme.ACCENT, 13, draw.MIDDLE)
        elif tally[Outcome.WON]:
            draw.text_in(state, tr("Won with help"), theme.MUTED, 13, draw.MIDDLE)
        elif level not in self._world.ladder:
            draw.text_in(state, tr("Never loses"), theme.MUTED, 13, draw.MIDDLE)
        draw.text_in(form.take(26, 2), opponent_name(level), size=18, align=draw.MIDDLE, bold=True)
        counts = won_and_lost(tally) if tally else tr("Not played")
        if ties := tally[Outcome.TIED]:
            counts = ngettext("{tally}, {n} tied", "{tally}, {n} tied", ties, tally=counts)
        color = theme.TEXT if tally else theme.MUTED
        draw.text_in(form.take(20), counts, color, 14, draw.MIDDLE)
        if pointed and tally:
            frame.show_tip(f"{tally_text(tally)}\n{tip}", card)

    def _draw_games(self, rect: Rect) -> None:
        results = self._world.results
        title, rect = rect.cut_top(20, 4)
        widgets.heading(title, tr("Games"), format_number(len(results)) if results else "")
        if not results:
            draw.box(rect, theme.CARD)
            words = tr("Each game that you finish here will be listed.")
            draw.text_in(rect.inset(20), words, theme.MUTED, align=draw.MIDDLE)
            return
        with lists.scrolling(f"games: {self._world.rules}", rect._replace(width=rect.width + 10)):
            for index, row in lists.even_rows(len(results), _ROW_HEIGHT, 3):
                self._draw_game(row, index + 1, results[index])
                right = "best 1" if self._bests else ""
                self._link_arrow_keys("game", index + 1, len(results), self._world_control, right)

    def _draw_game(self, row: Rect, number: int, result: Result) -> None:
        top, bottom = self._draw_row(f"game {number}", row, result).cut_top(20)
        day = format_date(result.finished.date())
        place, top = top.cut_right(draw.measure(day, 13)[0] + 1, 10)
        one_line(place, day, theme.MUTED, 13)
        one_line(top, outcome_text(result), size=15)
        facts = [_moves_text(result) if result.scores else f"{result.size}×{result.size}"]
        if deal_with_id(result.id):
            facts.append(tr("Deal of the day"))
        width = one_line(bottom, " · ".join(facts), theme.MUTED, 13)
        bottom = bottom.cut_left(width, 8)[1]
        one_line(bottom, marks_text(result.marks), theme.ACCENT, 13)

    def _draw_bests(self, rect: Rect) -> None:
        with lists.scrolling(f"bests: {self._world.rules}", rect._replace(width=rect.width + 10)):
            for number, best in enumerate(self._bests, 1):
                if best.place == 1:
                    heading = lists.next_row(20, 4)
                    widgets.heading(heading, tr("Best scores"), _moves_text(best.result))
                self._draw_best(lists.next_row(_ROW_HEIGHT, 3), number, best)
                self._link_arrow_keys("best", number, len(self._bests), "game 1", "")

    def _draw_best(self, row: Rect, number: int, best: BestScore) -> None:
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
        """Draw the clickable background of a game's row, and return the room for its text."""
        kept = result.file in self._saved_names
        review = partial(self._host.open_file, games_folder() / result.file) if kept else None
        pointed = widgets.item(name, row, review).pointed
        draw.box(row, theme.CONTROL if pointed and kept else theme.CARD)
        if pointed:
            advice = tr("Open it to review it.") if kept else tr("Its saved game is gone.")
            frame.show_tip(f"{full_outcome_text(result)}\n{advice}", row)
        return row.inset(10, 4)

    def _link_arrow_keys(self, kind: str, number: int, last: int, left: str, right: str) -> None:
        """Say where the arrow keys lead from a row, keeping up and down within its own list."""
        up = f"{kind} {number - 1}" if number > 1 else self._rung_control
        down = f"{kind} {min(number + 1, last)}"
        focus.lead(f"{kind} {number}", left=left, right=right, up=up, down=down)

    def _play(self, level: str) -> None:
        """Start a game against a level in this world."""
        self._host.play(ladder_game(self._world.rules, level, self._host.settings))


def won_and_lost(tally: Counter[Outcome]) -> str:
    """Return the numbers of games won and lost, as in "3 – 1"."""
    return f"{format_number(tally[Outcome.WON])} – {format_number(tally[Outcome.LOST])}"


def _moves_text(result: Result) -> str:
    return ngettext("{n} move", "{n} moves", result.size)
