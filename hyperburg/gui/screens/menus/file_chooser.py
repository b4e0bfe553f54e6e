"""Choosing a file to open, or a place for a copy, by clicking or by typing a path."""

import os
import sys
from abc import abstractmethod
from collections.abc import Callable
from datetime import date
from functools import partial
from math import pi
from pathlib import Path
from string import ascii_uppercase
from typing import ClassVar

import platformdirs

from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats import read_saved_game
from hyperburg.core.printable import printable
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.folder import Folder, FolderEntry
from hyperburg.gui.screens.menus.form import FOOT, LINE, Form, one_line
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, icons, inputs, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.folders import GAME_SUFFIX, games_folder

_ROW = 28
_PROBLEM_HEIGHT = 36


def _places() -> dict[str, Path]:
    places = {
        "Home": _expanded("~"),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Saved games": games_folder(),
    }
    if sys.platform == "win32":  # No folder lies above all the drives.
        places |= {f"Drive {letter}:": Path(f"{letter}:/") for letter in ascii_uppercase[2:]}
    return {label: path for label, path in places.items() if _is_folder(path)}


def _expanded(text: str) -> Path:
    # Unlike Path's methods, those of os.path never raise on a name that cannot be.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


class FileChooser(Dialog):
    """A dialog with some usual places, a folder's entries and a field for a path."""

    size = (760, 480)
    first_control = "path"
    verb: str
    _last_used: ClassVar[Path | None] = None

    def __init__(self, host: Host, typed: str = "") -> None:
        self._host = host
        self.typed = typed
        self.problem = ""
        self._proposed = typed
        self._places = _places()
        starts = FileChooser._last_used, self._places.get("Documents"), self._places.get("Home")
        self.folder = Folder(next((s for s in starts if s and _is_folder(s)), Path(os.sep)))
        self._waiting = False

    @abstractmethod
    def _choose(self, path: Path) -> None:
        """A path that is no folder was confirmed."""

    @abstractmethod
    def _pick(self, name: str) -> None:
        """A file of the list was clicked."""

    def advance(self, seconds: float) -> bool:
        return self._waiting and self.folder.entries is not None

    def draw(self, area: Rect) -> None:
        # The list comes last, so that Tab need not step through it to reach anything.
        lower, upper = area.cut_bottom(LINE + _PROBLEM_HEIGHT + FOOT + 6, 10)
        form = Form(lower, 150)
        hint = "A name, or a whole path"
        field = form.line("File", gap=2)
        close = self._host.close_dialog
        inputs.text_field("path", field, self.typed, self._type, hint, None, self._confirm, close)
        draw.text_in(form.line(height=_PROBLEM_HEIGHT), self.problem, theme.BAD, 15)
        confirm = self._confirm if self.typed.strip() else None
        form.foot(("cancel", "Cancel", close), ("confirm", self.verb, confirm))
        places, upper = upper.cut_left(150)
        with lists.scrolling("places", places):
            for number, (label, path) in enumerate(self._places.items(), 1):
                place = lists.next_row(LINE)
                enter = partial(self._enter, path)
                widgets.row(f"place {number}", place, enter, path == self.folder.path)
                draw.text_in(place.inset(9, 0), label)
        top, listing = upper.cut_top(LINE, 6)
        place, where = top.cut_left(40, 10)
        path = self.folder.path
        go_up = partial(self._enter, path.parent) if path.parent != path else None
        widgets.button("up", "", place, go_up, "The folder above")
        icons.arrow(place.middle, 7, -pi / 2, theme.TEXT if go_up else theme.FAINT)
        one_line(where, printable(str(path)), keep_end=True)
        self._draw_entries(listing)

    def _draw_entries(self, rect: Rect) -> None:
        entries = self.folder.entries
        self._waiting = entries is None
        draw.box(rect, theme.CARD)
        if not entries:
            empty = "Reading…" if self._waiting else "No folders or games here."
            color = theme.BAD if self.folder.problem else theme.MUTED
            draw.text_in(rect.inset(20), self.folder.problem or empty, color, align=draw.MIDDLE)
            return
        with lists.scrolling(f"folder {hash(self.folder.path)}", rect.inset(4)):
            for number, row in lists.even_rows(len(entries), _ROW, 1):
                entry = entries[number]
                chosen = entry.name == self.typed
                widgets.row(f"entry {number + 1}", row, partial(self._click, entry), chosen)
                if lists.in_sight(row):
                    icon, words = row.inset(6, 0).cut_left(20, 8)
                    _draw_icon(icon, entry)
                    one_line(words, printable(entry.name))

    def _type(self, text: str) -> None:
        self.typed = text
        self.problem = ""

    def _click(self, entry: FolderEntry) -> None:
        if frame.double_click:  # Its first click may have put another row under the pointer.
            return
        if entry.is_folder:
            self._enter(self.folder.path / entry.name)
            frame.focus_control("entry 1" if self.folder.entries else "up")
        else:
            self._pick(entry.name)

    def _enter(self, path: Path) -> None:
        self.folder = Folder(path)
        self.problem = ""

    def _confirm(self) -> None:
        # File managers put quotes around a path that they copy.
        typed = self.typed.strip().strip('"')
        path = Path(os.path.normpath(self.folder.path / _expanded(typed)))
        frame.focus_control("path")
        if _is_folder(path):
            self._enter(path)
            self.typed = self._proposed
        elif typed.endswith(("/", os.sep)) or not _is_folder(path.parent):
            missing = path.parent if not _is_folder(path.parent) else path
            self._fail(f"there is no folder {missing}")
        else:
            self._choose(path)

    def _attempt(self, deed: Callable[[Path], object], path: Path) -> bool:
        try:
            deed(path)
        except RecordError as error:
            self._fail(str(error).replace(printable(str(path)), printable(path.name)))
        except (OSError, ValueError) as error:
            self._fail(cause_of(error))
        else:
            FileChooser._last_used = path.parent
            return True
        return False

    def _fail(self, cause: str) -> None:
        cause = printable(cause if len(cause) < 200 else f"{cause[:80]}…{cause[-110:]}")
        self.problem = f"Not {'saved' if self.verb == 'Save' else 'opened'}: {cause}."


class OpenChooser(FileChooser):
    """The chooser for a game to open."""

    title = "Open a file"
    verb = "Open"

    def _pick(self, name: str) -> None:
        self._choose(self.folder.path / name)

    def _choose(self, path: Path) -> None:
        suffixed = Path(f"{path}{GAME_SUFFIX}")
        if not os.path.lexists(path) and os.path.lexists(suffixed):
            path = suffixed
        records = []
        if self._attempt(lambda path: records.append(read_saved_game(path)), path):
            self._host.play(records[0])


class SaveChooser(FileChooser):
    """The chooser for a copy's place. `write` raises RecordError if it cannot."""

    title = "Save a copy"
    verb = "Save"

    def __init__(self, host: Host, turn: int, write: Callable[[Path], object]) -> None:
        super().__init__(host, f"{date.today()} move {turn}{GAME_SUFFIX}")
        self._write = write

    def _pick(self, name: str) -> None:
        self._type(printable(name))

    def _choose(self, path: Path) -> None:
        if path.suffix.lower() != GAME_SUFFIX:
            path = Path(f"{path}{GAME_SUFFIX}")
        if os.path.lexists(path) and not _is_folder(path):
            text = printable(f"{path} exists already. Replacing it cannot be undone.")
            replace = "Replace", partial(self._save, path)
            self._host.open(MessageBox(self._host, "Replace this file?", text, replace))
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        if self._attempt(self._write, path):
            self._host.close_dialog()


def _draw_icon(rect: Rect, entry: FolderEntry) -> None:
    if entry.is_folder:
        body = rect.centered(18, 12)
        draw.box(Rect(body.x, body.y - 2, 8, 6), theme.MUTED, 2)
        draw.box(body._replace(y=body.y + 1), theme.MUTED, 2)
    else:
        badges.star(rect.middle, 8, 0, theme.ACCENT)
