"""A folder's subfolders and games, read on a thread: it may be huge, or on a slow drive."""

import os
import threading
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.errors import cause_of
from hyperburg.storage.folders import GAME_SUFFIX

_MOMENT = 0.05


class FolderEntry(NamedTuple):
    name: str
    is_folder: bool


class Folder:
    """A folder's `entries`: None until read; if that fails, empty, and `problem` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""
        self.entries: list[FolderEntry] | None = None
        reader = threading.Thread(target=self._read, name="folder", daemon=True)
        reader.start()
        reader.join(_MOMENT)  # Most are read by then, and so never show as empty first.

    def _read(self) -> None:
        entries = []
        try:
            with os.scandir(self.path) as found:
                entries = [entry for each in found if (entry := _listed(each))]
        except (OSError, ValueError) as error:
            self.problem = f"This folder cannot be read: {cause_of(error)}."
        self.entries = sorted(entries, key=lambda each: (not each.is_folder, each.name.casefold()))


def _listed(found: os.DirEntry[str]) -> FolderEntry | None:
    try:
        entry = FolderEntry(found.name, found.is_dir())
    except OSError:
        return None
    wanted = entry.is_folder or entry.name.lower().endswith(GAME_SUFFIX)
    return entry if wanted and not entry.name.startswith(".") else None
