"""Deleting the temporary files and locks that a killed process left behind."""

import time
from contextlib import suppress
from itertools import chain
from pathlib import Path

from hyperburg.core.formats.atomic import TEMPORARY_SUFFIX
from hyperburg.storage.folders import (
    GAME_SUFFIX,
    games_folder,
    locks_folder,
    names_in,
    results_folder,
    settings_file,
    summaries_folder,
)
from hyperburg.storage.locks import WriteLock

# No write takes this long, so nobody is still using such a file.
ABANDONED_SECONDS = 600


def remove_temporaries_of(game: Path) -> None:
    """Delete the temporary files left by interrupted saves of one game. The caller has its lock."""
    for path in _temporary_files(game.parent):
        if path.name.startswith(f".{game.name}."):
            with suppress(OSError):
                path.unlink()


def remove_leftovers() -> None:
    """Delete old temporary files and lock files, and the cached summaries of deleted games."""
    folders = games_folder(), results_folder(), settings_file().parent
    for path in chain.from_iterable(map(_temporary_files, folders)):
        with suppress(OSError):
            if _is_abandoned(path):
                path.unlink()
    for name in names_in(locks_folder()):
        with suppress(OSError):
            # A recent lock file may belong to a window that is just about to lock it.
            is_for_a_game = name.lower().endswith(f"{GAME_SUFFIX}.lock")
            if is_for_a_game and _is_abandoned(locks_folder() / name):
                lock = WriteLock(games_folder() / Path(name).stem)
                lock.acquire()  # Releasing a lock deletes its file.
                lock.release()
    summaries = set(names_in(summaries_folder()))
    games = names_in(games_folder())
    for name in summaries - {f"{game}.json" for game in games}:
        if name.lower().endswith(f"{GAME_SUFFIX}.json"):
            with suppress(OSError):
                (summaries_folder() / name).unlink()


def _is_abandoned(path: Path) -> bool:
    """Return whether a file has been unchanged for so long that nobody is still writing it."""
    return time.time() - path.stat().st_mtime > ABANDONED_SECONDS


def _temporary_files(folder: Path) -> list[Path]:
    """List the temporary files of atomic writes in a folder, finished or not."""
    return [folder / name for name in names_in(folder) if name.endswith(TEMPORARY_SUFFIX)]
