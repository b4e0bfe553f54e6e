"""The main menu. It imports the dialogs and the picture late, so that it appears at once."""

from functools import partial
from typing import TYPE_CHECKING

from hyperburg.scene.palette import PLAYER_LOOKS, WHITE, mixed
from hyperburg.screens.menus.form import Form, one_line, remark
from hyperburg.screens.menus.saved_games import (
    ROW,
    ROW_GAP,
    SavedGames,
    draw_player,
    progress_text,
    when_text,
)
from hyperburg.screens.screen import Screen
from hyperburg.storage.library import SavedGame
from hyperburg.storage.summary import Summary
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.actions import Action, Drag
from hyperburg.ui.frame import frame
from hyperburg.ui.keyboard import keyboard
from hyperburg.ui.rect import Point, Rect

if TYPE_CHECKING:
    from hyperburg.app.application import App
    from hyperburg.screens.tile_game.field_view import FieldView

_LARGEST = 1500, 1000
_COLUMN, _MARGIN = 310, 28
_TITLE, _BUTTON, _PLAYER_LINE = 126, 40, 21


class MainMenu(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.saved = SavedGames(app)
        self.field: FieldView | None = None
        self.first_control = "Continue" if self.saved.latest else "New Game"
        self._painted = False

    def advance(self, seconds: float) -> bool:
        news = self.saved.advance()
        if self.saved.latest and keyboard.control == self.first_control == "New Game":
            frame.focus = self.first_control = "Continue"
            news = True
        if self._painted and not self.field:
            from hyperburg.screens.menus.showpiece import showpiece

            self.field = showpiece(self.app)
            return True
        return bool(self.field and self.field.advance(seconds)) or news

    def draw(self, area: Rect) -> None:
        stage = area.centered(min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1]))
        column, rest = stage.cut_left(_COLUMN + 2 * _MARGIN)
        draw.box(area._replace(width=column.right), theme.PANEL, 0)
        self._draw_column(column.inset(_MARGIN, 16))
        rest = rest.inset(_MARGIN, 16)
        rows = min(len(self.saved.library.games), rest.height * 0.36 // (ROW + ROW_GAP) + 0.5)
        listing, rest = rest.cut_bottom(28 + rows * (ROW + ROW_GAP) if rows else 0)
        if not self.app.settings.tutorial_offered:
            offer, rest = rest.cut_bottom(76)
            self._draw_offer(offer.centered(min(offer.width, 680), 64))
        if rows:
            self.saved.draw(listing)
        if self.field:
            self.field.place(rest)

    def paint(self) -> None:
        self._painted = True
        if self.field:
            self.field.paint()

    def has_surface_at(self, point: Point) -> bool:
        return bool(self.field and self.field.rect.holds(point))

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        if self.field:
            self.field.drag(by, Drag.TURN)

    def drop(self) -> None:
        if self.field:
            self.field.drop()

    def close(self) -> None:
        if self.field:
            self.field.release()

    def _draw_column(self, rect: Rect) -> None:
        app, latest = self.app, self.saved.latest
        card = 72 + _PLAYER_LINE * len(latest[1].seats) if latest else 0
        form = Form(rect.centered(rect.width, _TITLE + card + 5 * (_BUTTON + theme.GAP) + 18))
        _draw_title(form.take(_TITLE, 0))
        if latest:
            self._draw_continue(form.take(card, 14), *latest)
        widgets.button("New Game", form.take(_BUTTON + 6), self._new_game, lit=not latest, size=20)
        hint = ""
        for label, deed, words in (
            ("School game", self._school_game, "A short duel with two pens on squared paper"),
            ("Tutorial", self._tutorial, "Learn Hyperburg by playing, in about five minutes"),
            ("Open a file", self._open_file, "Or drop a saved game on this window"),
        ):
            if widgets.button(label, form.take(_BUTTON), deed, size=18):
                hint = words
        form.take(8, 0)
        others: dict[str, widgets.Deed] = {
            "Settings": self._settings,
            "Help": partial(app.act, Action.HELP),
            "Quit": app.quit,
        }
        for label, place in zip(others, form.take(_BUTTON - 4).columns(3), strict=True):
            widgets.button(label, place, others[label])
        # Not a tip, which would cover the button above.
        draw.text_in(form.take(20), hint, theme.MUTED, theme.SMALL, draw.MIDDLE)

    def _draw_continue(self, rect: Rect, game: SavedGame, summary: Summary) -> None:
        draw.box(rect, theme.CARD)
        pointed = widgets.item("Continue", rect, partial(self.app.open_file, game.path)).pointed
        top, rest = rect.cut_top(44, 4)
        draw.box(top, mixed(theme.ACCENT, WHITE, 0.15 * pointed))
        draw.text_in(top, "Continue", theme.INK, 20, draw.MIDDLE)
        form = Form(rest.inset(12, 0))
        for player in range(len(summary.seats)):
            draw_player(form.take(_PLAYER_LINE, 0), summary, player, spread=True)
        line, when = form.take(20), when_text(game.date)
        place, line = line.cut_right(draw.measure(when, 13)[0] + 1, 8)
        one_line(place, when, theme.MUTED, 13)
        one_line(line, progress_text(summary), theme.MUTED, 13)

    def _draw_offer(self, rect: Rect) -> None:
        draw.card(rect, theme.ACCENT)
        buttons, words = rect.inset(14, 8).cut_right(250, 10)
        title, more = words.cut_top(26)
        draw.text_in(title, "New to Hyperburg?", size=18, bold=True)
        remark(more, "Learn it by playing, in about five minutes.")
        start, decline = buttons.inset(0, 6).cut_left(150, 6)
        widgets.button("Start the tutorial", start, self._tutorial, lit=True)
        widgets.button("No, thanks", decline, self._decline, size=15)

    def _end_offer(self) -> None:
        if not self.app.settings.tutorial_offered:
            self.app.settings.tutorial_offered = True
            self.app.save_settings()

    def _decline(self) -> None:
        self._end_offer()
        frame.focus = "New Game"

    def _tutorial(self) -> None:
        from hyperburg.screens.learn.tutorial import start_tutorial

        self._end_offer()
        start_tutorial(self.app)

    def _new_game(self) -> None:
        from hyperburg.screens.menus.new_game import NewGame

        self.app.open(NewGame(self.app))

    def _school_game(self) -> None:
        from hyperburg.screens.menus.new_school_game import NewSchoolGame

        self.app.open(NewSchoolGame(self.app))

    def _open_file(self) -> None:
        from hyperburg.screens.menus.file_chooser import OpenChooser

        self.app.open(OpenChooser(self.app))

    def _settings(self) -> None:
        from hyperburg.screens.menus.settings_dialog import SettingsDialog

        self.app.open(SettingsDialog(self.app))


def _draw_title(rect: Rect) -> None:
    form = Form(rect)
    stars = form.take(20, 0).centered(150, 20).columns(len(PLAYER_LOOKS))
    for player, place in enumerate(stars):
        icons.star(place.middle, 10, player)
    draw.text_in(form.take(66, 0), "Hyperburg", size=60, align=draw.MIDDLE, bold=True)
    words = "Cities, roads and seas in three dimensions"
    draw.text_in(form.take(20), words, theme.MUTED, align=draw.MIDDLE)
