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
    def add(self, program: Program) -> list[Path]:
        """Write the launcher, over an earlier one, and return what was written."""

    def remove(self) -> list[Path]:
        """Take it away, and return what was there."""


def system_launcher() -> Launcher:
    desktop = desktop_folder()
    if sys.platform == "win32":
        return WindowsLauncher(menu_folder(), desktop)
    if sys.platform == "darwin":
        return MacLauncher(Path.home() / "Applications", desktop)
    return LinuxLauncher(platformdirs.user_data_path(), desktop)


def desktop_folder() -> Path | None:
    """The user's desktop, if any. Linux names the home folder where there is none."""
    desktop = platformdirs.user_desktop_path()
    return desktop if desktop.is_dir() and desktop != Path.home() else None
