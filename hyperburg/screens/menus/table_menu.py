"""The menu during a game of either kind."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hyperburg.errors import RecordError
from hyperburg.records import write_record
from hyperburg.rules.game import Game
from hyperburg.screens.menus.file_chooser import SaveChooser
from hyperburg.screens.menus.form import Form, remark
from hyperburg.screens.menus.new_game import NewGame
from hyperburg.screens.menus.new_school_game import NewSchoolGame
from hyperburg.screens.menus.settings_dialog import SettingsDialog
from hyperburg.screens.menus.table_options import TableOptions
from hyperburg.screens.screen import Dialog
from hyperburg.seats import printable
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.actions import Action
from hyperburg.ui.rect import Rect

if TYPE_CHECKING:
    from hyperburg.app.application import App
    from hyperburg.screens.table_screen import TableScreen

_WIDTH, _BUTTON, _MOST_FOR_THE_PATH = 460, 40, 110


class TableMenu(Dialog):
    title, first_control = "Menu", "Resume"

    def __init__(self, app: "App", screen: "TableScreen") -> None:
        super().__init__(app)
        self._screen, self._table = screen, screen.table
        assert screen.table.autosave  # Only the tutorial is unsaved, and it has no such menu.
        self._saving = screen.table.autosave
        self.size = _WIDTH, 330

    @property
    def whereabouts(self) -> str:
        saving = self._saving
        return saving.warning or printable(
            f"Every move is saved at once. The game is in {saving.path}"
        )

    def draw(self, area: Rect) -> None:
        form, app, saving = Form(area), self.app, self._saving
        widgets.button("Resume", form.take(_BUTTON), app.close_dialog, lit=True)
        deeds = self._deeds()
        places = [half for _ in range(len(deeds) // 2) for half in form.take(_BUTTON).columns(2)]
        for label, place in zip(deeds, places, strict=True):
            widgets.button(label, place, deeds[label])
        game = self._table.game
        if isinstance(game, Game) and not game.over and self._table.end_of_round() < game.moves:
            widgets.button("Finish after this round", form.take(_BUTTON), self._finish_early)
        form.take(2)
        height = min(draw.measure(self.whereabouts, theme.SMALL, _WIDTH)[1], _MOST_FOR_THE_PATH)
        remark(form.take(height, 0), self.whereabouts, theme.BAD if saving.warning else theme.MUTED)
        self.size = _WIDTH, form.rest.y - area.y

    def _deeds(self) -> dict[str, widgets.Deed | None]:
        app = self.app
        full_screen = "Leave full screen" if app.full_screen else "Full screen"
        return {
            "Players and options": self._open_options,
            "Review": self._review if self._table.game.turn else None,
            "Save a copy": self._choose_copy,
            "Screenshot": partial(self._on_the_game, Action.SCREENSHOT),
            "Settings": self._open_settings,
            full_screen: partial(self._on_the_game, Action.FULL_SCREEN),
            "New game": self._open_new_game,
            "Help": partial(app.act, Action.HELP),
            "Main menu": app.show_menu,
            "Quit": app.quit,
        }

    def _review(self) -> None:
        self.app.close_dialog()
        if not self._screen.review:
            self._screen.start_review()

    def _finish_early(self) -> None:
        end = self._table.end_of_round()
        self._table.set_length(end)
        self._screen.end_review()
        self.app.close_dialog()
        self.app.notes.add(
            f"The game now ends after move {end:,}. Players and options can undo that."
        )

    def _on_the_game(self, action: Action) -> None:
        self.app.close_dialog()
        self.app.act(action)

    def _open_options(self) -> None:
        self.app.open(TableOptions(self.app, self._screen))

    def _open_settings(self) -> None:
        self.app.open(SettingsDialog(self.app))

    def _open_new_game(self) -> None:
        setup = NewGame if isinstance(self._table.game, Game) else NewSchoolGame
        self.app.open(setup(self.app))

    def _choose_copy(self) -> None:
        self.app.open(SaveChooser(self.app, self._table.game.turn, self._save_copy))

    def _save_copy(self, path: Path) -> None:
        if path.resolve() == self._saving.path.resolve():
            raise RecordError("that is this game's own file, so choose another name")
        write_record(self._table.game, path, self._table.window_state())
        self.app.notes.add(printable(f"A copy is saved as {path}"))
