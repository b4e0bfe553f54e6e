"""The menu during a game of either kind."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import write_saved_game
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.file_chooser import SaveChooser
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.session import SetLength
from hyperburg.play.table import Table
from hyperburg.storage.game_file import FROM_ELSEWHERE
from hyperburg.text.translation import tr, translate

_WIDTH = 460
_BUTTON = 40
_MOST_FOR_THE_PATH = 110


class TableMenuLinks(NamedTuple):
    """What opens the dialogs that the menu leads to."""

    options: widgets.Callback
    settings: widgets.Callback
    new_game: widgets.Callback


class TableMenu(Dialog):
    """The dialog that Esc or the Menu button opens over a game."""

    size = (_WIDTH, 330)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""
    first_control = "resume"

    def __init__(self, host: Host, table: Table[Any], links: TableMenuLinks) -> None:
        self.title = tr("Menu")
        self._host = host
        self._table = table
        self._links = links
        assert table.autosave  # Only a staged game is unsaved, and it has no such menu.
        self._saving = table.autosave
        # During the game, the seed would give away every tile.
        has_seed = table.game.over and not table.friends
        self._seed = table.kind.write_setup(table.game).get("seed") if has_seed else None

    @property
    def saving_text(self) -> str:
        """The sentence that says in which file the game is saved, or why it is not being saved."""
        saving = self._saving
        if saving.warning:
            return translate(saving.warning)
        if saving.path.name != saving.name:  # The first move will make the copy.
            return translate(FROM_ELSEWHERE)
        return tr(
            "Every move is saved at once. The game is in {path}", path=printable(str(saving.path))
        )

    def draw(self, area: Rect) -> None:
        """Draw the menu's buttons, a finished game's seed, and where the game is saved.

        The dialog is then made as high as they need.
        """
        form = Form(area)
        host = self._host
        saving = self._saving
        widgets.button("resume", tr("Resume"), form.take(_BUTTON), host.close_dialog, lit=True)
        entries = self._entries()
        table = self._table
        rows = [form.take(_BUTTON) for _ in range(len(entries) // 2)]
        places = [half for row in rows for half in row.columns(2)]
        for (name, label, on_click), place in zip(entries, places, strict=True):
            widgets.button(name, label, place, on_click)
        if table.kind.has_length and table.person_to_move and not table.review:
            discard = partial(self._close_and_press, Action.DISCARD)
            tip = tr("You lose this tile, and it is the next player's turn.")
            widgets.button("discard", tr("Discard tile"), form.take(_BUTTON), discard, tip)
        can_shorten = table.kind.has_length and not (table.game.over or table.friends)
        if can_shorten and table.end_of_round() < table.length:
            place = form.take(_BUTTON)
            widgets.button("finish early", tr("Finish after this round"), place, self._finish_early)
        form.take(2)
        if self._seed is not None:
            self._draw_seed(form.take(28))
        height = min(draw.measure(self.saving_text, theme.SMALL, _WIDTH)[1], _MOST_FOR_THE_PATH)
        small_print(
            form.take(height, 0), self.saving_text, theme.BAD if saving.warning else theme.MUTED
        )
        form.fit_height(self)

    def _draw_seed(self, line: Rect) -> None:
        """Draw a finished game's seed, with a button that copies it."""
        place, words = line.cut_right(70, 10)
        small_print(
            words, tr("Seed {seed} deals these tiles again in New game.", seed=str(self._seed))
        )
        widgets.button("copy the seed", tr("Copy"), place, self._copy_seed, size=15)

    def _copy_seed(self) -> None:
        """Put the game's seed on the clipboard, and show a note that says so."""
        keyboard.copied = str(self._seed)
        self._host.notes.add(tr("The seed is copied."))

    def _entries(self) -> list[tuple[str, str, widgets.Callback | None]]:
        """Return the name, label and callback of each button in the two columns, row by row.

        A callback of None means that the button is disabled.
        """
        host = self._host
        links = self._links
        full_screen = tr("Leave full screen") if host.full_screen else tr("Full screen")
        options = "options", tr("Players and options"), links.options
        if self._table.friends:
            options = "friends", tr("Friends"), partial(self._close_and_press, Action.FRIENDS)
        return [
            options,
            ("review", tr("Review"), self._review if self._table.game.turn else None),
            ("save a copy", tr("Save a copy"), self._choose_copy),
            ("share", tr("Share"), self._share),
            ("settings", tr("Settings"), links.settings),
            ("full screen", full_screen, partial(self._close_and_press, Action.FULL_SCREEN)),
            ("new game", tr("New game"), links.new_game),
            ("help", tr("Help"), partial(host.press, Action.HELP)),
            ("main menu", tr("Main menu"), host.show_menu),
            ("quit", tr("Quit"), host.quit),
        ]

    def _review(self) -> None:
        """Close the menu, and start the review of the game's moves."""
        self._host.close_dialog()
        self._table.start_review()

    def _share(self) -> None:
        """Open the dialog that saves a picture or a time-lapse of the game."""
        from hyperburg.gui.screens.share_dialog import ShareDialog  # Late: it loads Pillow.

        self._host.open(ShareDialog(self._host, self._table.shown))

    def _finish_early(self) -> None:
        """Shorten the game so that it ends after this round, close the menu, and show a note."""
        end = self._table.end_of_round()
        self._table.session.submit_now(SetLength(end))
        self._host.close_dialog()
        self._host.notes.add(
            tr("The game now ends after move {move}. Players and options can undo that.", move=end)
        )

    def _close_and_press(self, action: Action) -> None:
        """Close the menu, and then do what the key for an action does."""
        self._host.close_dialog()
        self._host.press(action)

    def _choose_copy(self) -> None:
        """Open the file chooser for saving a copy of the game."""
        self._host.open(SaveChooser(self._host, self._table.game.turn, self._save_copy))

    def _save_copy(self, path: Path) -> None:
        """Write a copy of the game to a path, and show a note.

        Raises RecordError if writing fails, or if the path is the game's own file.
        """
        if path.resolve() == self._saving.path.resolve():
            raise RecordError(Message("that is this game's own file, so choose another name"))
        if self._table.friends:
            self._table.friends.save_copy(path)
        else:
            write_saved_game(self._table.game, path, self._table.window_state())
        self._host.notes.add(tr("A copy is saved as {path}", path=printable(str(path))))
