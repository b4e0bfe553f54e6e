"""The main menu. Its picture is made after the first frame, so that it appears at once."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.graphics.color import WHITE, mixed
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, remark
from hyperburg.gui.screens.menus.saved_games import ROW, ROW_GAP, BadgeIn, SavedGames
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.library import LibraryEntry
from hyperburg.storage.summary import Summary
from hyperburg.text.saved_games import game_text, progress_text, when_text
from hyperburg.text.translation import tr, translate

if TYPE_CHECKING:
    from hyperburg.gui.screens.cubes.showpiece import Showpiece

_LARGEST = 1500, 1000
_COLUMN = 310
_MARGIN = 28
_TITLE = 126
_BUTTON = 40
_PLAYER_LINE = 21
_ENTRIES = {
    "deal of the day": (
        Message("Deal of the day"),
        Message("The same tiles for everyone today"),
    ),
    "puzzles": (Message("Puzzles"), Message("Find the one move that works")),
    "school game": (Message("School game"), Message("A short duel with two pens on squared paper")),
    "tutorial": (Message("Tutorial"), Message("Learn each world by playing")),
    "record": (
        ContextMessage("your results", "Record"),
        Message("Your wins, best scores and next opponent"),
    ),
    "open a file": (Message("Open a file"), Message("Or drop a saved game on this window")),
}
"""The label and the description of each of the menu's smaller buttons, by the control's name."""


class MainMenuLinks(NamedTuple):
    """The callbacks that open the dialogs that the menu leads to."""

    new_game: widgets.Callback
    school_game: widgets.Callback
    courses: widgets.Callback
    open_file: widgets.Callback
    settings: widgets.Callback
    daily_deal: widgets.Callback
    record: widgets.Callback
    puzzles: widgets.Callback


class _MenuLayout(NamedTuple):
    """Where the buttons, the board, the tutorial's offer and the saved games go."""

    column: Rect
    field: Rect
    offer: Rect
    listing: Rect


class MainMenu(Screen):
    """A column of buttons beside a small board and the saved games."""

    def __init__(
        self,
        host: Host,
        links: MainMenuLinks,
        make_field: Callable[[], "Showpiece"],
        badge_in: BadgeIn,
    ) -> None:
        self._host = host
        self._links = links
        self._make_field = make_field
        self.saved = SavedGames(host, badge_in)
        self.field: Showpiece | None = None
        self.first_control = "continue" if self.saved.latest else "new game"
        self._painted = False

    def advance(self, seconds: float) -> bool:
        news = self.saved.advance(seconds)
        if self.saved.latest and keyboard.control == self.first_control == "new game":
            self.first_control = "continue"
            frame.focus_control(self.first_control)
            news = True
        if self._painted and not self.field:
            self.field = self._make_field()
            return True
        return bool(self.field and self.field.advance(seconds)) or news

    def update(self, area: Rect) -> None:
        if self.field:
            self.field.place(self._layout(area).field)

    def draw(self, area: Rect) -> None:
        column, _, offer, listing = self._layout(area)
        draw.box(area._replace(width=column.right), theme.PANEL, 0)
        self._draw_column(column.inset(_MARGIN, 16))
        if not self._host.settings.tutorial_offered:
            self._draw_offer(offer.centered(min(offer.width, 680), 64))
        if self.saved.library.games:
            self.saved.draw(listing)

    def watch(self) -> bool:
        return bool(self.field and self.field.has_news)

    def refine(self) -> bool:
        return bool(self.field and self.field.refine())

    def paint(self) -> None:
        self._painted = True
        if self.field:
            self.field.paint()

    def has_surface_at(self, point: Point) -> bool:
        return bool(self.field and self.field.rect.holds(point))

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        if self.field:
            self.field.drag(by)

    def drop(self) -> None:
        if self.field:
            self.field.keep_in_frame()

    def close(self) -> None:
        if self.field:
            self.field.release()

    def _layout(self, area: Rect) -> _MenuLayout:
        """Divide the window among the menu's parts."""
        stage = area.centered(min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1]))
        column, rest = stage.cut_left(_COLUMN + 2 * _MARGIN)
        field = area._replace(x=column.right, width=area.right - column.right)
        rest = rest.inset(_MARGIN, 16)
        # Half a row shows that the list can be scrolled.
        most_rows = rest.height * 0.36 // (ROW + ROW_GAP) + 0.5
        rows = min(len(self.saved.library.games), most_rows)
        listing, rest = rest.cut_bottom(28 + rows * (ROW + ROW_GAP) if rows else 0)
        offer, rest = rest.cut_bottom(0 if self._host.settings.tutorial_offered else 76)
        if rest.bottom < stage.bottom - 16:  # The sky ends where the offer or the list begins.
            field = field._replace(height=rest.bottom - 10 - area.y)
        return _MenuLayout(column, field, offer, listing)

    def _draw_column(self, rect: Rect) -> None:
        """Draw the title and the menu's buttons."""
        host = self._host
        latest = self.saved.latest
        card = 72 + _PLAYER_LINE * (len(latest[1].seats) + 1) if latest else 0
        form = Form(rect.centered(rect.width, _TITLE + card + 5 * (_BUTTON + theme.GAP) + 18))
        _draw_title(form.take(_TITLE, 0))
        if latest:
            self._draw_continue(form.take(card, 14), *latest)
        links = self._links
        place = form.take(_BUTTON + 6)
        hint = ""
        widgets.button("new game", tr("New Game"), place, links.new_game, lit=not latest, size=20)
        callbacks = {
            "deal of the day": links.daily_deal,
            "puzzles": links.puzzles,
            "school game": links.school_game,
            "tutorial": self._show_courses,
            "record": links.record,
            "open a file": links.open_file,
        }
        places = [half for _ in range(len(_ENTRIES) // 2) for half in form.take(_BUTTON).columns(2)]
        for (name, (label, description)), place in zip(_ENTRIES.items(), places, strict=True):
            if widgets.button(name, translate(label), place, callbacks[name], size=18):
                hint = translate(description)
        form.take(8, 0)
        left, middle, right = form.take(_BUTTON - 4).columns(3)
        widgets.button("settings", tr("Settings"), left, links.settings)
        widgets.button("help", tr("Help"), middle, partial(host.press, Action.HELP))
        widgets.button("quit", tr("Quit"), right, host.quit)
        # A tooltip would cover the button above, so the description has a line of its own.
        draw.text_in(form.take(20), hint, theme.MUTED, theme.SMALL, draw.MIDDLE)

    def _draw_continue(self, rect: Rect, game: LibraryEntry, summary: Summary) -> None:
        """Draw the Continue button, with the players and the progress of its game."""
        draw.box(rect, theme.CARD)
        pointed = widgets.item("continue", rect, partial(self._host.open_file, game.path)).pointed
        top, rest = rect.cut_top(44, 4)
        draw.box(top, mixed(theme.ACCENT, WHITE, 0.15 * pointed))
        draw.text_in(top, tr("Continue"), theme.INK, 20, draw.MIDDLE)
        form = Form(rest.inset(12, 0))
        one_line(form.take(_PLAYER_LINE, 0), game_text(summary), size=15)
        for player in range(len(summary.seats)):
            self.saved.draw_player(form.take(_PLAYER_LINE, 0), summary, player, spread=True)
        line = form.take(20)
        when = when_text(game.date)
        place, line = line.cut_right(draw.measure(when, 13)[0] + 1, 8)
        one_line(place, when, theme.MUTED, 13)
        one_line(line, progress_text(summary), theme.MUTED, 13)

    def _draw_offer(self, rect: Rect) -> None:
        """Draw the card that offers the tutorial to a new player."""
        draw.card(rect, theme.ACCENT)
        buttons, words = rect.inset(14, 8).cut_right(250, 10)
        title, more = words.cut_top(26)
        draw.text_in(title, tr("New to Hyperburg?"), size=18, bold=True)
        remark(more, tr("Learn it by playing, in about five minutes."))
        start, decline = buttons.inset(0, 6).cut_left(150, 6)
        widgets.button(
            "start the tutorial", tr("Start the tutorial"), start, self._start_tutorial, lit=True
        )
        widgets.button("no, thanks", tr("No, thanks"), decline, self._decline_tutorial, size=15)

    def _end_offer(self) -> None:
        """Stop offering the tutorial, now and at every later start."""
        if not self._host.settings.tutorial_offered:
            self._host.settings.tutorial_offered = True
            self._host.save_settings()

    def _decline_tutorial(self) -> None:
        self._end_offer()
        frame.focus_control("new game")

    def _show_courses(self) -> None:
        self._end_offer()
        self._links.courses()

    def _start_tutorial(self) -> None:
        self._end_offer()
        self._host.show_tutorial()


def _draw_title(rect: Rect) -> None:
    """Draw the game's name, with the players' chips over it and a line under it."""
    form = Form(rect)
    stars = form.take(20, 0).centered(150, 20).columns(len(PLAYER_LOOKS))
    for player, place in enumerate(stars):
        badges.star(place.middle, 10, player)
    draw.text_in(form.take(66, 0), tr("Hyperburg"), size=60, align=draw.MIDDLE, bold=True)
    words = tr("Cities, roads and seas in three dimensions")
    draw.text_in(form.take(20), words, theme.MUTED, align=draw.MIDDLE)
