"""The desktop and menu launcher, on whichever system this is."""

import sys
from pathlib import Path
from typing import Protocol

import platformdirs

from hyperburg.desktop.linux import LinuxLauncher
from hyperburg.desktop.macos import MacLauncher
from hyperburg.desktop.program import Program
from hyperburg.desktop.windows import WindowsLauncher, menu_folder


class Launcher(Protocol):
    """The icons that start the game from one system's desktop and menu."""

    def add(self, program: Program) -> list[Path]:
        """Create the game's desktop and menu icons, replacing earlier ones. Return their paths."""

    def remove(self) -> list[Path]:
        """Delete the game's desktop and menu icons, and return the paths deleted."""


def system_launcher() -> Launcher:
    """Return the object that adds or removes the game's desktop and menu icons on this system."""
    desktop = desktop_folder()
    if sys.platform == "win32":
        return WindowsLauncher(menu_folder(), desktop)
    if sys.platform == "darwin":
        return MacLauncher(Path.home() / "Applications", desktop)
    return LinuxLauncher(platformdirs.user_data_path(), desktop)


def desktop_folder() -> Path | None:
    """Return the user's desktop folder, or None if there is none."""
    desktop = platformdirs.user_desktop_path()
    # With no desktop folder, Linux names the home folder instead.
    return desktop if desktop.is_dir() and desktop != Path.home() else None
