"""Bringing files into their proper folders when the window opens.

They come from two places. A game that could not be saved waits in a spare folder. And on macOS,
releases 1.0 and 1.1 kept everything in the XDG folders when a shell that names those started them.
"""

import os
import shutil
import sys
from pathlib import Path

from hyperburg.core.errors import cause_message
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.storage import folders
from hyperburg.storage.settings import load_settings, merge_settings, save_settings


def gather_stray_files() -> list[Message]:
    """Move games, results and settings from fallback or outdated folders to their proper ones.

    Return a warning for each folder, or settings file, that could not be moved whole.
    """
    games = folders.games_folder()
    warnings = [_move_files(folders.spare_for(games), games, folders.GAME_SUFFIX)]
    if os.path.lexists(folders.spare_for(folders.settings_file())):
        warnings.append(save_settings(load_settings()[0]))
    if sys.platform == "darwin" and not folders.home_override():
        from platformdirs.macos import MacOS

        xdg = MacOS(folders.APP_NAME)
        results = folders.results_folder()
        warnings += [
            _move_files(xdg.user_data_path / games.name, games, folders.GAME_SUFFIX),
            _move_files(xdg.user_data_path / results.name, results, ".json"),
            merge_settings(xdg.user_config_path / folders.settings_file().name),
        ]
    return [warning for warning in warnings if warning]


def _move_files(source: Path, target: Path, suffix: str) -> Message | None:
    """Move the files with a suffix, but no hidden ones, to another folder.

    A name that is taken there gets a random ending. Return the last failure's warning, or None.
    """
    if os.path.realpath(source) == os.path.realpath(target):
        return None
    warning = None
    for name in folders.names_in(source):
        if not name.lower().endswith(suffix) or name.startswith("."):
            continue
        try:
            folders.make_folder(target)
            shutil.move(source / name, _free_path(target / name))
        except OSError as error:
            warning = Message(
                "Some of your files are waiting in {source}, and cannot be moved to {target}:"
                " {cause}. Hyperburg will try again at its next start.",
                source=printable(str(source)),
                target=printable(str(target)),
                cause=cause_message(error),
            )
    return warning


def _free_path(wanted: Path) -> Path:
    """Return a path that no file has: the wanted one, or that with a random ending to its name."""
    if os.path.lexists(wanted):
        return wanted.with_stem(f"{wanted.stem}-{os.urandom(4).hex()}")
    return wanted
