"""Where files are kept: in the platform's user folders, or all under HYPERBURG_HOME.

Asking for a folder does not create it. Code that writes a file calls `make_folder` first.
"""

import os
import sys
from pathlib import Path

from platformdirs import PlatformDirs

from hyperburg.core.errors import cause_message
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable

APP_NAME = "hyperburg"
GAME_SUFFIX = ".hyperburg"
SHARED_PREFIX = "shared-"
"""How the name of a shared game's file begins."""

_PLATFORM = PlatformDirs(APP_NAME, appauthor=False)


def games_folder() -> Path:
    """Return the folder in which games are saved as they are played."""
    return _data_folder() / "games"


def results_folder() -> Path:
    """Return the folder of the player's record, which is named `ledger` on the disk."""
    return _data_folder() / "ledger"


def friends_folder() -> Path:
    """Return the folder that holds this computer's secret keys for games with friends."""
    return _data_folder() / "friends"


def locks_folder() -> Path:
    """Return the folder of the lock files, which keep two windows from writing one file."""
    return _data_folder() / "locks"


def summaries_folder() -> Path:
    """Return the cache folder that lets the menus list games and results without replaying them."""
    return _user_folder(_PLATFORM.user_cache_path, "Caches") / "summaries"


def analyses_folder() -> Path:
    """Return the folder that caches what the coach has found."""
    return summaries_folder().with_name("analyses")


def summary_file(game: Path) -> Path:
    """Return the file that caches a saved game's summary."""
    return summaries_folder() / f"{game.name}.json"


def settings_file() -> Path:
    """Return the path of settings.json."""
    return _user_folder(_PLATFORM.user_config_path, "Application Support") / "settings.json"


def log_file() -> Path:
    """Return the path of hyperburg.log."""
    return _user_folder(_PLATFORM.user_log_path, "Logs") / "hyperburg.log"


def screenshots_folder() -> Path:
    """Return the folder for saved pictures: among the user's pictures, or in HYPERBURG_HOME."""
    home = home_override()
    return home / "screenshots" if home else _PLATFORM.user_pictures_path / "Hyperburg"


def spare_for(path: Path) -> Path:
    """Return the fallback path for the games folder, the results folder or the settings file.

    What cannot be written in its own place waits there, so that it survives a restart.
    """
    return _user_folder(_PLATFORM.user_state_path, "Application Support") / "unsaved" / path.name


def home_override() -> Path | None:
    """Return the folder that HYPERBURG_HOME names, if it is set."""
    home = os.environ.get("HYPERBURG_HOME")
    # Unlike Path.expanduser, this leaves an unknown "~name" alone instead of raising.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111


def names_in(folder: Path) -> list[str]:
    """Return the file names in a folder; an empty list if it is missing or cannot be read."""
    try:
        return os.listdir(folder)  # noqa: PTH208 - making thousands of Paths is slow
    except OSError:
        return []


def make_folder(folder: Path) -> None:
    """Create a folder and its parents. If something is in the way, the OSError says what."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        for path in (folder, *folder.parents):
            # Unlike Path's methods, these functions never raise.
            if os.path.lexists(path) and not os.path.isdir(path):  # noqa: PTH112
                raise NotADirectoryError(_obstacle_message(path)) from error
        raise


def write_failure_cause(place: Path, error: Exception) -> Message:
    """Return a `Message` on why a write failed, with the path that the player must look at."""
    cause = cause_message(error)
    if "path" in cause.values:
        return cause
    return Message("{cause} ({path})", cause=cause, path=printable(str(place)))


def _obstacle_message(path: Path) -> Message:
    """Return the message that a file or a broken link stands where a folder must be created."""
    if os.path.exists(path):  # noqa: PTH110
        return Message(
            "a file is in the place of the folder {path}, and must be moved or renamed",
            path=printable(str(path)),
        )
    return Message(
        "a broken link is in the place of the folder {path}, and must be moved or renamed",
        path=printable(str(path)),
    )


def _data_folder() -> Path:
    """Return the user's folder that holds the games, the record, the secrets and the locks."""
    return _user_folder(_PLATFORM.user_data_path, "Application Support")


def _user_folder(usual: Path, on_macos: str) -> Path:
    """Return where one kind of the user's files belongs, such as the cache or the logs.

    That is HYPERBURG_HOME if it is set, our folder in ~/Library/`on_macos` on a Mac, and otherwise
    the platform's `usual` folder.
    """
    if home := home_override():
        return home
    # platformdirs obeys the shell's XDG variables on macOS too, but a launcher never sees them.
    if sys.platform == "darwin":
        return Path.home() / "Library" / on_macos / APP_NAME
    return usual
