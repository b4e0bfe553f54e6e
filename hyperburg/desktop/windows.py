"""The launcher on Windows: a shortcut in the Start menu and one on the desktop."""

import ctypes
import os
import subprocess
import sys
import uuid
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from hyperburg.desktop.files import delete
from hyperburg.desktop.program import SUMMARY, Program
from hyperburg.desktop.resources import asset_path
from hyperburg.storage.folders import make_folder

SHELL_LINK = "00021401-0000-0000-c000-000000000046"
I_SHELL_LINK_W = "000214f9-0000-0000-c000-000000000046"
I_PERSIST_FILE = "0000010b-0000-0000-c000-000000000046"
# Where each method is in its interface's table.
QUERY_INTERFACE = 0
RELEASE = 2
SAVE = 6
SET_DESCRIPTION = 7
SET_WORKING_DIRECTORY = 9
SET_ARGUMENTS = 11
SET_ICON = 17
SET_PATH = 20


@dataclass(frozen=True)
class Shortcut:
    """What a `.lnk` file holds."""

    target: str
    arguments: str
    folder: str
    icon: str


def save_link(link: Shortcut, path: Path) -> None:
    """Write a `.lnk` file through the Windows shell's COM interface. Raises OSError."""
    # WScript.Shell would be shorter, but it loses non-Latin letters.
    if sys.platform != "win32":
        raise OSError("only Windows can write a Windows shortcut")

    def guid(text: str) -> bytes:
        return uuid.UUID(text).bytes_le

    def call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        """Call a method of a COM interface, given the method's index."""
        # A void pointer takes a number, or str as wide text. A failed HRESULT raises OSError.
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
        signature(table[method])(interface, *arguments)

    shell = ctypes.c_void_p()
    file = ctypes.c_void_p()
    in_process = 1
    with ExitStack() as cleanup:
        ctypes.oledll.ole32.CoInitialize(None)
        cleanup.callback(ctypes.windll.ole32.CoUninitialize)
        ctypes.oledll.ole32.CoCreateInstance(
            guid(SHELL_LINK), None, in_process, guid(I_SHELL_LINK_W), ctypes.byref(shell)
        )
        cleanup.callback(call, shell, RELEASE)
        call(shell, SET_PATH, link.target)
        call(shell, SET_ARGUMENTS, link.arguments)
        call(shell, SET_WORKING_DIRECTORY, link.folder)
        call(shell, SET_DESCRIPTION, SUMMARY)
        call(shell, SET_ICON, link.icon, 0)
        call(shell, QUERY_INTERFACE, guid(I_PERSIST_FILE), ctypes.byref(file))
        cleanup.callback(call, file, RELEASE)
        call(file, SAVE, str(path), True)


def menu_folder() -> Path:
    """Return the user's folder of Start menu entries."""
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs"


class WindowsLauncher:
    """The two shortcuts. `save` writes one, and can be replaced on other systems."""

    def __init__(
        self, menu: Path, desktop: Path | None, save: Callable[[Shortcut, Path], None] = save_link
    ) -> None:
        self._paths = [folder / "Hyperburg.lnk" for folder in (menu, desktop) if folder]
        self._save = save

    def add(self, program: Program) -> list[Path]:
        """Write the shortcuts in the Start menu and on the desktop, and return their paths."""
        target, *arguments = program.command
        icon = str(asset_path("icon.ico"))
        link = Shortcut(target, subprocess.list2cmdline(arguments), str(program.folder), icon)
        for path in self._paths:
            make_folder(path.parent)
            self._save(link, path)
        return list(self._paths)

    def remove(self) -> list[Path]:
        """Delete the shortcuts that exist, and return their paths."""
        return delete(self._paths)
