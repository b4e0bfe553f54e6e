"""Clearing away what a killed process left behind."""

import os
import time
from contextlib import suppress
from itertools import chain
from pathlib import Path

from hyperburg.core.formats.atomic import TEMPORARY_SUFFIX
from hyperburg.storage.folders import (
    GAME_SUFFIX,
    games_folder,
    locks_folder,
    results_folder,
    settings_file,
    summaries_folder,
)
from hyperburg.storage.locks import FileLock

# No write takes this long, so nobody is still using such a file.
ABANDONED_SECONDS = 600


def remove_temporaries_of(game: Path) -> None:
    """Remove one game's temporary files. The caller holds its lock."""
    for path in _temporaries(game.parent):
        if path.name.startswith(f".{game.name}."):
            with suppress(OSError):
                path.unlink()


def remove_leftovers() -> None:
    """Remove abandoned temporary files and locks, and the summaries of games that are gone."""
    folders = games_folder(), results_folder(), settings_file().parent
    for path in chain.from_iterable(map(_temporaries, folders)):
        with suppress(OSError):
            if _abandoned(path):
                path.unlink()
    for name in _names(locks_folder()):
        with suppress(OSError):
            # Trying a new lock might take it from the window that is about to hold it.
            if name.lower().endswith(f"{GAME_SUFFIX}.lock") and _abandoned(locks_folder() / name):
                lock = FileLock(games_folder() / Path(name).stem)
                lock.acquire()
                lock.release()
    summaries = _names(summaries_folder())
    games = _names(games_folder())
    for name in summaries - {f"{game}.json" for game in games}:
        if name.lower().endswith(f"{GAME_SUFFIX}.json"):
            with suppress(OSError):
                (summaries_folder() / name).unlink()


def _abandoned(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > ABANDONED_SECONDS


def _temporaries(folder: Path) -> list[Path]:
    return [folder / name for name in _names(folder) if name.endswith(TEMPORARY_SUFFIX)]


def _names(folder: Path) -> set[str]:
    try:
        return set(os.listdir(folder))  # noqa: PTH208 - a Path for each of thousands is slow
    except OSError:
        return set()
