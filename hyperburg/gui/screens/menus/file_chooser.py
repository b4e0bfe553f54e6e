"""Choosing a file to open, or a place for a copy, by clicking or by typing a path."""

import os
import sys
import threading
from abc import abstractmethod
from collections.abc import Callable
from datetime import date
from functools import partial
from math import pi
from pathlib import Path
from string import ascii_uppercase
from typing import ClassVar, NamedTuple

import platformdirs

from hyperburg.core.errors import cause_message
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import FOOT, LINE, Form, one_line
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, icons, inputs, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.folders import GAME_SUFFIX, games_folder
from hyperburg.text.translation import pgettext, tr, translate

_ROW = 28
_PROBLEM_HEIGHT = 40
_FIRST_WAIT_SECONDS = 0.05


class FolderEntry(NamedTuple):
    """A subfolder or a saved game, as the list shows it."""

    name: str
    is_folder: bool


class Folder:
    """A folder's subfolders and games, read on a thread since it may be huge or on a slow drive.

    `entries` is None until the folder is read. If that fails it is empty, and `problem` says why.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""
        self.entries: list[FolderEntry] | None = None
        reader = threading.Thread(target=self._read, name="folder", daemon=True)
        reader.start()
        reader.join(_FIRST_WAIT_SECONDS)  # Most folders take less, and so never flash as empty.

    def _read(self) -> None:
        """List the folder into `entries`, subfolders first. This runs on the reader thread."""
        entries = []
        try:
            with os.scandir(self.path) as found:
                entries = [entry for each in found if (entry := _entry_for(each))]
        except (OSError, ValueError) as error:
            self.problem = tr("This folder cannot be read: {reason}.", reason=cause_message(error))
        self.entries = sorted(entries, key=lambda each: (not each.is_folder, each.name.casefold()))


def _entry_for(found: os.DirEntry[str]) -> FolderEntry | None:
    """Return the list's entry for a subfolder or a game, or None for hidden and other files."""
    try:
        entry = FolderEntry(found.name, found.is_dir())
    except OSError:
        return None
    wanted = entry.is_folder or entry.name.lower().endswith(GAME_SUFFIX)
    return entry if wanted and not entry.name.startswith(".") else None


def _places() -> dict[str, Path]:
    """Return the paths of the usual folders that exist here, such as Home, by their labels."""
    places = {
        pgettext("folder", "Home"): _expanded("~"),
        tr("Desktop"): platformdirs.user_desktop_path(),
        tr("Documents"): platformdirs.user_documents_path(),
        tr("Downloads"): platformdirs.user_downloads_path(),
        tr("Saved games"): games_folder(),
    }
    if sys.platform == "win32":  # No folder lies above all the drives.
        places |= {
            tr("Drive {letter}:", letter=letter): Path(f"{letter}:/")
            for letter in ascii_uppercase[2:]
        }
    return {label: path for label, path in places.items() if _is_folder(path)}


def _expanded(text: str) -> Path:
    """Return a typed path, with any leading ~ replaced by the home folder."""
    # Unlike Path's methods, those of os.path never raise on a name that cannot be.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def _abridged(text: str) -> str:
    """Return a path or an error's text made printable, with its middle cut out if very long."""
    return printable(text if len(text) < 130 else f"{text[:50]}…{text[-70:]}")


def _is_folder(path: Path) -> bool:
    """Return whether a path is a folder. Unlike `Path.is_dir`, this never raises."""
    return os.path.isdir(path)  # noqa: PTH112


class FileChooser(Dialog):
    """A dialog with some usual places, a folder's entries and a field for a path."""

    size = (820, 480)
    first_control = "path"
    last_folder: ClassVar[Path | None] = None

    def __init__(self, host: Host, title: str, confirm_label: str, typed: str = "") -> None:
        self.title = title
        self._confirm_label = confirm_label
        self._host = host
        self.typed = typed
        self.problem = ""
        self._proposed = typed
        self._places = _places()
        starts = FileChooser.last_folder, platformdirs.user_documents_path(), _expanded("~")
        existing = (start for start in starts if start and _is_folder(start))
        self.folder = Folder(next(existing, Path(os.sep)))
        self._waiting = False

    @abstractmethod
    def _choose(self, path: Path) -> None:
        """Open, or save to, the file whose path the player has confirmed."""

    @abstractmethod
    def _pick(self, name: str) -> None:
        """React to a click on a file in the list: open it, or put its name into the field."""

    def advance(self, seconds: float) -> bool:
        """Return whether a frame is needed, because a thread has finished listing the folder."""
        return self._waiting and self.folder.entries is not None

    def draw(self, area: Rect) -> None:
        """Draw the path field, the buttons, the usual places and the folder's entries."""
        # The list comes last, so that Tab need not step through it to reach anything.
        lower, upper = area.cut_bottom(LINE + _PROBLEM_HEIGHT + FOOT + 6, 10)
        form = Form(lower, 180)
        hint = tr("A name, or a whole path")
        field = form.line(tr("File"), gap=2)
        close = self._host.close_dialog
        inputs.text_field(
            "path", field, self.typed, self._on_typing, hint, None, self._confirm, close
        )
        draw.text_in(form.line(height=_PROBLEM_HEIGHT), self.problem, theme.BAD, 15)
        confirm = self._confirm if self.typed.strip() else None
        form.foot(("cancel", tr("Cancel"), close), ("confirm", self._confirm_label, confirm))
        places, upper = upper.cut_left(180)
        with lists.scrolling("places", places):
            for number, (label, path) in enumerate(self._places.items(), 1):
                place = lists.next_row(LINE)
                enter = partial(self._show_folder, path)
                widgets.row(f"place {number}", place, enter, path == self.folder.path)
                draw.text_in(place.inset(9, 0), label)
        top, listing = upper.cut_top(LINE, 6)
        place, where = top.cut_left(40, 10)
        path = self.folder.path
        go_up = partial(self._show_folder, path.parent) if path.parent != path else None
        widgets.button("up", "", place, go_up, tr("The folder above"))
        icons.arrow(place.middle, 7, -pi / 2, theme.TEXT if go_up else theme.FAINT)
        one_line(where, printable(str(path)), keep_end=True)
        self._draw_entries(listing)

    def _draw_entries(self, rect: Rect) -> None:
        """Draw the folder's list of subfolders and games, or say why it is empty."""
        entries = self.folder.entries
        self._waiting = entries is None
        draw.box(rect, theme.NIGHT, 10)
        if not entries:
            empty = tr("Reading…") if self._waiting else tr("No folders or games here.")
            color = theme.BAD if self.folder.problem else theme.MUTED
            draw.text_in(rect.inset(20), self.folder.problem or empty, color, align=draw.MIDDLE)
            return
        with lists.scrolling(f"folder {hash(self.folder.path)}", rect.inset(4)):
            for number, row in lists.even_rows(len(entries), _ROW, 1):
                entry = entries[number]
                chosen = entry.name == self.typed
                widgets.row(
                    f"entry {number + 1}", row, partial(self._on_entry_clicked, entry), chosen
                )
                if lists.in_sight(row):
                    icon, words = row.inset(6, 0).cut_left(20, 8)
                    _draw_icon(icon, entry)
                    one_line(words, printable(entry.name))

    def _on_typing(self, text: str) -> None:
        """Take the path field's new text, and clear the last problem."""
        self.typed = text
        self.problem = ""

    def _on_entry_clicked(self, entry: FolderEntry) -> None:
        """Enter the subfolder or pick the file that was clicked.

        The second click of a double click is ignored.
        """
        if frame.double_click:  # Its first click may have put another row under the pointer.
            return
        if entry.is_folder:
            self._show_folder(self.folder.path / entry.name)
            frame.focus_control("entry 1" if self.folder.entries else "up")
        else:
            self._pick(entry.name)

    def _show_folder(self, path: Path) -> None:
        """List another folder in the dialog, and clear the last problem."""
        self.folder = Folder(path)
        self.problem = ""

    def _confirm(self) -> None:
        """Act on the typed path: list it if it is a folder, and otherwise open or save the file.

        A relative path starts at the listed folder. If the file's folder does not exist, `problem`
        says so.
        """
        # File managers put quotes around a path that they copy.
        typed = self.typed.strip().strip('"')
        path = Path(os.path.normpath(self.folder.path / _expanded(typed)))
        frame.focus_control("path")
        if _is_folder(path):
            self._show_folder(path)
            self.typed = self._proposed
        elif typed.endswith(("/", os.sep)) or not _is_folder(path.parent):
            missing = path.parent if not _is_folder(path.parent) else path
            self.problem = tr("There is no folder {path}.", path=_abridged(str(missing)))
        else:
            self._choose(path)


class OpenChooser(FileChooser):
    """The chooser for a game to open."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Open a file"), pgettext("a file", "Open"))

    def _pick(self, name: str) -> None:
        """Open the game that was clicked."""
        self._choose(self.folder.path / name)

    def _choose(self, path: Path) -> None:
        """Open the game at a path, adding ".hyperburg" if only that file exists.

        The next chooser starts in the same folder.
        """
        suffixed = Path(f"{path}{GAME_SUFFIX}")
        if not os.path.lexists(path) and os.path.lexists(suffixed):
            path = suffixed
        FileChooser.last_folder = path.parent
        self._host.open_file(path)


class SaveChooser(FileChooser):
    """The chooser for a copy's place. `write` raises RecordError if it cannot."""

    def __init__(self, host: Host, turn: int, write: Callable[[Path], object]) -> None:
        # Translators: the name of a file, so it must not hold any of / \ : * ? " < > |
        name = tr("{date} move {number}", date=date.today().isoformat(), number=str(turn))
        super().__init__(host, tr("Save a copy"), tr("Save"), name + GAME_SUFFIX)
        self._write = write

    def _pick(self, name: str) -> None:
        """Put the name of the clicked file into the path field."""
        self._on_typing(printable(name))

    def _choose(self, path: Path) -> None:
        """Save the copy at a path, adding ".hyperburg", and asking first if a file is there."""
        if path.suffix.lower() != GAME_SUFFIX:
            path = Path(f"{path}{GAME_SUFFIX}")
        if os.path.lexists(path) and not _is_folder(path):
            text = tr(
                "{path} exists already. Replacing it cannot be undone.", path=printable(str(path))
            )
            replace = tr("Replace"), partial(self._save, path)
            self._host.open(MessageBox(self._host, tr("Replace this file?"), text, replace))
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        """Write the copy and close the dialog. If writing fails, it stays, and `problem` says why.

        After a success, the next chooser starts in the same folder.
        """
        try:
            self._write(path)
        except (OSError, ValueError) as error:
            reason = cause_message(error)
            if "path" in reason.values and isinstance(inner := reason.values["reason"], Message):
                reason = inner  # The file's name is enough here, where its folder is in sight.
            self.problem = tr(
                "Could not save {name}: {reason}.",
                name=_abridged(path.name),
                reason=_abridged(translate(reason)),
            )
        else:
            FileChooser.last_folder = path.parent
            self._host.close_dialog()


def _draw_icon(rect: Rect, entry: FolderEntry) -> None:
    """Draw a folder's icon, or a star for a game."""
    if entry.is_folder:
        body = rect.centered(18, 12)
        draw.box(Rect(body.x, body.y - 2, 8, 6), theme.MUTED, 2)
        draw.box(body._replace(y=body.y + 1), theme.MUTED, 2)
    else:
        badges.star(rect.middle, 8, 0, theme.ACCENT)
