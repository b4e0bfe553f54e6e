"""The dialog of the daily game, for today and for the six days before."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.menus.lesson_offer import start_game
from hyperburg.gui.screens.menus.world_cards import world_tile
from hyperburg.gui.screens.record_line import copy_challenge
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, figures, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import outcome_of
from hyperburg.play.daily_game import DailyDeal, deal_of
from hyperburg.play.duels import begun_daily_game, daily_game
from hyperburg.storage.library import Library
from hyperburg.text.opponents import opponent_name
from hyperburg.text.results import full_outcome_text, outcome_label
from hyperburg.text.translation import format_date, ngettext, tr
from hyperburg.text.worlds import world_sentence, world_title

_DAYS = 7


class DailyDialog(Dialog):
    """The dialog for choosing and starting a daily game. `today` returns the present date."""

    size = (860, 384)
    first_control = "play"

    def __init__(self, host: Host, library: Library, today: Callable[[], date]) -> None:
        self.title = tr("Daily game")
        self._host = host
        self._library = library
        self._today = today
        self._load_deals()
        self.deal = self.deals[-1]
        """The daily game that is chosen."""

    def advance(self, seconds: float) -> bool:
        """List the daily games again if midnight has passed, and return whether it has."""
        last_day = self.deals[-1].day
        is_new_day = self._today() != last_day
        if is_new_day:
            self._load_deals()
            if self.deal.day == last_day or self.deal not in self.deals:
                self.deal = self.deals[-1]
        return is_new_day

    def draw(self, area: Rect) -> None:
        """Draw the week's days, the chosen day's game, and the buttons that play it or copy it."""
        form = Form(area)
        deal = self.deal
        result = self.results[deal]
        for each, place in zip(self.deals, form.take(54, 16).columns(_DAYS), strict=True):
            self._draw_day(place, each)
        picture, details = form.take(246).cut_left(230, 22)
        world_tile(picture, deal.rules)
        figure, details = details.cut_right(150, 8)
        figures.figure(figure, deal.opponent, island=True)
        self._draw_details(Form(details, 120))
        label = tr("Play again") if result else tr("Play")
        play = "play", tr("Continue") if self.begun[deal] else label, self._play
        room = form.foot(("cancel", tr("Close"), self._host.close_dialog), play)
        place, room = room.cut_left(210, 12)
        copy = partial(copy_challenge, self._host, deal, result)
        tip = tr("Copy a line for a friend: your result, and how to play the same deal")
        widgets.button("copy the deal", tr("Copy for a friend"), place, copy, tip)
        if result:
            small_print(room, tr("Only your first result counts."))

    def _load_deals(self) -> None:
        """Set `deals` to the last seven daily games, oldest first, with `results` and `begun`.

        Those two hold each game's result and its unfinished save, or None.
        """
        today = self._today()
        library = self._library.refreshed()
        self.deals = [deal_of(today - timedelta(days)) for days in reversed(range(_DAYS))]
        self.begun = {deal: begun_daily_game(deal, library) for deal in self.deals}
        results = self._host.results.by_id
        self.results = {deal: results.get(deal.id) for deal in self.deals}

    def _draw_day(self, rect: Rect, deal: DailyDeal) -> None:
        """Draw the button that chooses one day, saying how that day's game stands."""
        result = self.results[deal]
        choose = partial(setattr, self, "deal", deal)
        style = slabs.PAPER if deal == self.deal else slabs.QUIET
        face = widgets.raised(f"day {deal.day}", rect, choose, style)
        top, bottom = face.inset(4, 5).cut_top(22)
        name = tr("Today") if deal == self.deals[-1] else format_date(deal.day, "E")
        draw.text_in(top, name, style.text, align=draw.MIDDLE)
        if result:
            draw.text_in(
                bottom, outcome_label(outcome_of(result)), style.text, 13, draw.MIDDLE, True
            )
        elif self.begun[deal]:
            draw.text_in(bottom, tr("Begun"), style.text, 13, draw.MIDDLE)
        else:
            draw.text_in(bottom, tr("Not played"), style.small_text, 13, draw.MIDDLE)

    def _draw_details(self, form: Form) -> None:
        """Draw the chosen daily game's world, opponent, length, seed, and result or progress."""
        deal = self.deal
        widgets.heading(form.take(16, 0), format_date(deal.day))
        draw.text_in(form.take(38, 0), world_title(deal.rules), size=24, bold=True)
        draw.text_in(form.take(48, 8), world_sentence(deal.rules), theme.MUTED, 15)
        for label, value in (
            (tr("Opponent"), opponent_name(deal.opponent)),
            (tr("Length"), ngettext("{n} move", "{n} moves", deal.moves)),
            (tr("Seed"), str(deal.seed)),
        ):
            draw.text_in(form.line(label, 24, 2), value)
        form.take(0)
        if result := self.results[deal]:
            draw.text_in(form.rest, full_outcome_text(result), theme.ACCENT, 18)
        elif begun := self.begun[deal]:
            text = tr(
                "You are at move {move} of {length}.", move=begun.turn + 1, length=begun.length
            )
            draw.text_in(form.rest, text, theme.ACCENT, 18)
        else:
            text = tr("Everyone gets these tiles and this opponent.")
            draw.text_in(form.rest, text, theme.MUTED, 16)

    def _play(self) -> None:
        """Open the chosen daily game's unfinished save, or start that game if there is none.

        A new game in a world that is new to the player first offers that world's lesson.
        """
        if begun := self.begun[self.deal]:
            self._host.open_file(begun.path)
        else:
            start_game(self._host, daily_game(self.deal, self._host.settings))
