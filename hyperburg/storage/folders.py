"""Where things are kept: the platform's user folders, or all under HYPERBURG_HOME.

Asking for a folder does not create it; whoever writes calls `make_folder`.
"""

import errno
import os
from pathlib import Path

from platformdirs import PlatformDirs

GAME_SUFFIX = ".hyperburg"

_PLATFORM = PlatformDirs("hyperburg", appauthor=False)


class BlockedFolderError(NotADirectoryError):
    """Something else has the name of a folder that is needed. The message names it."""

    def __str__(self) -> str:
        return str(self.strerror)


def games_folder() -> Path:
    return (_home() or _PLATFORM.user_data_path) / "games"


def results_folder() -> Path:
    return (_home() or _PLATFORM.user_data_path) / "ledger"


def locks_folder() -> Path:
    return (_home() or _PLATFORM.user_data_path) / "locks"


def summaries_folder() -> Path:
    return (_home() or _PLATFORM.user_cache_path) / "summaries"


def summary_file(game: Path) -> Path:
    return summaries_folder() / f"{game.name}.json"


def lock_file(guarded: Path) -> Path:
    return locks_folder() / f"{guarded.name}.lock"


def screenshots_folder() -> Path:
    home = _home()
    return home / "screenshots" if home else _PLATFORM.user_pictures_path / "Hyperburg"


def settings_file() -> Path:
    return (_home() or _PLATFORM.user_config_path) / "settings.json"


def log_file() -> Path:
    return (_home() or _PLATFORM.user_log_path) / "hyperburg.log"


def make_folder(folder: Path) -> None:
    """Create a folder and those above it. The OSError says in words what is in the way."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        for path in (folder, *folder.parents):
            if os.path.lexists(path) and not os.path.isdir(path):  # noqa: PTH112 - never raises
                kind = "a file" if os.path.exists(path) else "a broken link"  # noqa: PTH110
                words = f"{kind} is in the place of the folder {path}, and must be moved or renamed"
                raise BlockedFolderError(errno.ENOTDIR, words) from error
        raise


def _home() -> Path | None:
    home = os.environ.get("HYPERBURG_HOME")
    # Unlike Path.expanduser, this leaves an unknown "~name" alone instead of raising.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
