"""The launcher on macOS: a small application, and a link to it on the desktop."""

import plistlib
import shlex
import shutil
from pathlib import Path

from hyperburg.desktop.files import delete, write
from hyperburg.desktop.program import Program
from hyperburg.desktop.resources import asset_path

IDENTIFIER = "hyperburg.launcher"
PROPERTIES = {
    "CFBundleName": "Hyperburg",
    "CFBundleIdentifier": IDENTIFIER,
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": "hyperburg",
    "CFBundleIconFile": "icon.icns",
    "LSApplicationCategoryType": "public.app-category.board-games",
    # An application that is a script would otherwise start under Rosetta.
    "LSArchitecturePriority": ["arm64", "x86_64"],
    "NSHighResolutionCapable": True,
}


class MacLauncher:
    """A small `Hyperburg.app`. The bundle has that name too, and is never touched."""

    def __init__(self, applications: Path, desktop: Path | None) -> None:
        self._application = applications / "Hyperburg.app"
        self._links = [desktop / self._application.name] if desktop else []

    def add(self, program: Program) -> list[Path]:
        """Write Hyperburg.app and a link to it on the desktop, and return the paths written.

        Raises FileExistsError if another application has that name. If the game already runs from
        that very application, only the link is made.
        """
        written = []
        if not Path(program.command[0]).is_relative_to(self._application):
            if self._application.exists() and not self._is_ours():
                raise FileExistsError(f"{self._application} is in the way; move it and try again")
            contents = self._application / "Contents"
            write(contents / "Info.plist", plistlib.dumps(PROPERTIES))
            write(contents / "Resources" / "icon.icns", asset_path("icon.icns").read_bytes())
            write(contents / "MacOS" / "hyperburg", start_script(program), executable=True)
            written.append(self._application)
        delete(self._our_links())
        for link in self._links:
            # The bundle itself may lie on the desktop.
            if not link.exists() and not link.is_symlink():
                link.symlink_to(self._application, target_is_directory=True)
                written.append(link)
        return written

    def remove(self) -> list[Path]:
        """Delete the application and its link, if we made them, and return the paths deleted."""
        removed = delete(self._our_links())
        if self._is_ours():
            shutil.rmtree(self._application)
            removed.insert(0, self._application)
        return removed

    def _our_links(self) -> list[Path]:
        """Return the links on the desktop that lead to our application."""
        target = self._application.resolve()
        return [link for link in self._links if link.is_symlink() and link.resolve() == target]

    def _is_ours(self) -> bool:
        """Return whether Hyperburg.app exists and is a launcher that we wrote, not a bundle."""
        properties = self._application / "Contents" / "Info.plist"
        return properties.is_file() and IDENTIFIER.encode() in properties.read_bytes()


def start_script(program: Program) -> bytes:
    """Return the bytes of the shell script inside the application that starts the game."""
    folder = shlex.quote(str(program.folder))
    command = shlex.join(program.command)
    return f'#!/bin/sh\ncd {folder} && exec {command} "$@"\n'.encode()
