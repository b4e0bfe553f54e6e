"""The launcher on Linux: desktop entries, an icon, and a file type for saved games."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hyperburg.desktop.alert import system_environment
from hyperburg.desktop.files import delete, write
from hyperburg.desktop.program import SUMMARY, Program
from hyperburg.desktop.resources import asset_path

MIME_TYPE = "application/x-hyperburg"
MIME_PACKAGE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>Hyperburg game</comment>
    <icon name="hyperburg"/>
    <glob pattern="*.hyperburg"/>
  </mime-type>
</mime-info>
"""
_MENU_KEYS = {"Categories": "Game;BoardGame;", "Keywords": "tiles;3D;"}
_OPENER_KEYS = {"NoDisplay": "true", "MimeType": f"{MIME_TYPE};"}


class LinuxLauncher:
    """The launcher's files, under the user's `data` folder: usually `~/.local/share`."""

    def __init__(self, data: Path, desktop: Path | None) -> None:
        self._menu = data / "applications"
        self._mime = data / "mime"
        self._entry = self._menu / "hyperburg.desktop"
        # An entry has one command, and `open` needs a file. So saved games get a hidden entry.
        self._opener = self._menu / "hyperburg-open.desktop"
        self._icon = data / "icons" / "hicolor" / "256x256" / "apps" / "hyperburg.png"
        self._file_type = self._mime / "packages" / "hyperburg.xml"
        self._on_desktop = [desktop / "hyperburg.desktop"] if desktop else []

    def add(self, program: Program) -> list[Path]:
        """Install the menu and desktop entries, the icon and the file type. Return their paths."""
        entry = desktop_entry(program, self._icon, "", _MENU_KEYS)
        opener = desktop_entry(program, self._icon, " open %f", _OPENER_KEYS)
        written = [
            write(self._icon, asset_path("icon.png").read_bytes()),
            write(self._file_type, MIME_PACKAGE.encode()),
            write(self._opener, opener),
            *(write(path, entry, executable=True) for path in [self._entry, *self._on_desktop]),
        ]
        self._refresh_databases()
        for path in self._on_desktop:
            run_desktop_tool("gio", "set", str(path), "metadata::trusted", "true")
        return written

    def remove(self) -> list[Path]:
        """Uninstall the entries, the icon and the file type, and return the paths deleted."""
        paths = [self._icon, self._file_type, self._opener, self._entry, *self._on_desktop]
        removed = delete(paths)
        if removed:
            self._refresh_databases()
        return removed

    def _refresh_databases(self) -> None:
        """Run the tools that make the desktop notice changed file types and menu entries."""
        run_desktop_tool("update-mime-database", str(self._mime))
        run_desktop_tool("update-desktop-database", str(self._menu))


def desktop_entry(program: Program, icon: Path, arguments: str, more: dict[str, str]) -> bytes:
    """Return the bytes of a .desktop file that runs the program with `arguments`.

    `more` adds keys. Raises OSError for a path that is not UTF-8.
    """
    keys = {
        "Type": "Application",
        "Name": "Hyperburg",
        "Comment": SUMMARY,
        "Exec": exec_line(program.command) + arguments,
        "Path": str(program.folder),
        "Icon": str(icon),
        "Terminal": "false",
        **more,
    }
    escapes = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})
    lines = [f"{key}={value.translate(escapes)}\n" for key, value in keys.items()]
    try:
        return "".join(["[Desktop Entry]\n", *lines]).encode()
    except UnicodeEncodeError as error:
        raise OSError("a launcher cannot name a folder whose name is not UTF-8") from error


def exec_line(command: Sequence[str]) -> str:
    """Return a command as one line, quoted as the Desktop Entry Specification asks."""
    if re.search("[%=]", command[0]):
        # The specification bars = from a program's path, and GLib looks for one with %% as is.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return " ".join(map(quote, command)).replace("%", "%%")


def quote(word: str) -> str:
    """Quote one word of a desktop entry's command, if it needs quoting."""
    if re.fullmatch(r"[\w./-]+", word, re.ASCII):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'


def run_desktop_tool(*command: str) -> None:
    """Run one of the desktop's own tools, and ignore its absence or failure."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, env=system_environment(), timeout=30)
