"""Where things are kept: the platform's user folders, or all under HYPERBURG_HOME.

Nothing here creates a folder; whoever writes does.
"""

import os
from pathlib import Path

from platformdirs import PlatformDirs

GAME_SUFFIX = ".hyperburg"

_PLATFORM = PlatformDirs("hyperburg", appauthor=False)


def games_folder() -> Path:
    return (_home() or _PLATFORM.user_data_path) / "games"


def locks_folder() -> Path:
    return (_home() or _PLATFORM.user_data_path) / "locks"


def summaries_folder() -> Path:
    return (_home() or _PLATFORM.user_cache_path) / "summaries"


def summary_file(game: Path) -> Path:
    return summaries_folder() / f"{game.name}.json"


def lock_file(game: Path) -> Path:
    return locks_folder() / f"{game.name}.lock"


def screenshots_folder() -> Path:
    home = _home()
    return home / "screenshots" if home else _PLATFORM.user_pictures_path / "Hyperburg"


def settings_file() -> Path:
    return (_home() or _PLATFORM.user_config_path) / "settings.json"


def log_file() -> Path:
    return (_home() or _PLATFORM.user_log_path) / "hyperburg.log"


def _home() -> Path | None:
    home = os.environ.get("HYPERBURG_HOME")
    # Unlike Path.expanduser, this leaves an unknown "~name" alone instead of raising.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
