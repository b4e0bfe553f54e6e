"""The deal of the day, and those of the six days before it."""

from datetime import date, timedelta
from functools import partial

from hyperburg.gui.screens.album import ThumbnailCache, ThumbnailDialog
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.menus.world_picker import DELAY, Worlds, show_world
from hyperburg.gui.screens.record_line import copy_challenge
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.achievements import outcome_of
from hyperburg.play.advice.daily import DailyDeal, deal_of
from hyperburg.play.duels import begun_daily_game, daily_game
from hyperburg.storage.library import Library
from hyperburg.text.results import day_text, full_outcome_text
from hyperburg.text.worlds import world_sentence, world_title

_DAYS = 7
_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"


class DailyDialog(ThumbnailDialog):
    title = "Deal of the day"
    size = (720, 356)
    first_control = "play"

    def __init__(self, host: Host, worlds: Worlds, today: date) -> None:
        self._host = host
        self._worlds = worlds
        self.album = ThumbnailCache(DELAY)
        self._deals = [deal_of(today - timedelta(days)) for days in reversed(range(_DAYS))]
        library = Library()
        self._begun_games = {deal: begun_daily_game(deal, library) for deal in self._deals}
        self._results = {deal: host.results.by_id.get(deal.id) for deal in self._deals}
        self._choose(self._deals[-1])

    @property
    def status(self) -> str:
        if result := self._results[self.deal]:
            return f"{full_outcome_text(result)}."
        if self._begun:
            return f"You are at move {self._begun.turn + 1:,} of {self._begun.length:,}."
        return "Everyone gets these tiles and this opponent."

    def state_of(self, deal: DailyDeal) -> str:
        if result := self._results[deal]:
            return (outcome_of(result) or "played").capitalize()
        return "Begun" if self._begun_games[deal] else "Not played"

    def draw(self, area: Rect) -> None:
        form = Form(area)
        deal = self.deal
        result = self._results[self.deal]
        for each, place in zip(self._deals, form.take(50, 16).columns(_DAYS), strict=True):
            self._draw_day(place, each)
        picture, words = form.take(230).cut_left(280, 22)
        show_world(self.album, picture, self._worlds, deal.rules)
        self._draw_deal(Form(words, 92))
        label = "Continue" if self._begun else "Play again" if result else "Play"
        room = form.foot(("cancel", "Close", self._host.close_dialog), ("play", label, self._play))
        place, room = room.cut_left(170, 12)
        copy = partial(copy_challenge, self._host, deal, result)
        tip = "One line: your result, and how to play the same deal"
        widgets.button("copy the deal", "Copy for a friend", place, copy, tip)
        remark(room, "Only your first result counts." if result else "")

    def _draw_day(self, rect: Rect, deal: DailyDeal) -> None:
        chosen = deal == self.deal
        result = self._results[deal]
        widgets.button(f"day {deal.day}", "", rect, partial(self._choose, deal), lit=chosen)
        top, bottom = rect.inset(4, 5).cut_top(22)
        name = f"{_WEEKDAYS[deal.day.weekday()]} {deal.day.day}"
        name = "Today" if deal == self._deals[-1] else name
        draw.text_in(top, name, theme.INK if chosen else theme.TEXT, align=draw.MIDDLE)
        touched = result or self._begun_games[deal]
        color = theme.INK if chosen else theme.TEXT if touched else theme.MUTED
        draw.text_in(bottom, self.state_of(deal), color, 13, draw.MIDDLE, bold=bool(result))

    def _draw_deal(self, form: Form) -> None:
        deal = self.deal
        widgets.heading(form.take(16, 0), day_text(deal.day))
        draw.text_in(form.take(38, 0), world_title(deal.rules), size=theme.TITLE, bold=True)
        draw.text_in(form.take(38, 8), world_sentence(deal.rules), theme.MUTED, 15)
        for label, value in (
            ("Opponent", deal.opponent.capitalize()),
            ("Length", f"{deal.moves} moves"),
            ("Seed", str(deal.seed)),
        ):
            draw.text_in(form.line(label, 24, 2), value)
        form.take(0)
        news = self._results[deal] or self._begun
        draw.text_in(
            form.rest, self.status, theme.ACCENT if news else theme.MUTED, 18 if news else 16
        )

    def _choose(self, deal: DailyDeal) -> None:
        self.deal = deal
        self._begun = self._begun_games[deal]

    def _play(self) -> None:
        if self._begun:
            self._host.open_file(self._begun.path)
        else:
            self._host.play(daily_game(self.deal, self._host.settings))
