"""How a launcher starts this copy of the game: from a bundle, a wheel or a checkout."""

import sys
from dataclasses import dataclass
from pathlib import Path

from hyperburg.desktop.resources import PACKAGE

SUMMARY = "Carcassonne in three dimensions"


@dataclass(frozen=True)
class Program:
    """The command that opens the menu, and the folder to run it in."""

    command: tuple[str, ...]
    folder: Path


def this_program() -> Program:
    """Return the command and the working folder that start the running copy of the game."""
    # Not resolved: a virtual environment's Python is a link to one without the game.
    executable = Path(sys.executable).absolute()
    if getattr(sys, "frozen", False):
        return Program((str(executable),), Path.home())
    consoleless = executable.with_name("pythonw.exe")
    python = str(consoleless if consoleless.exists() else executable)
    if (PACKAGE.parent / "run.py").is_file():
        # A checkout may not be installed, but `-m` finds it in the working folder.
        return Program((python, "-m", "hyperburg"), PACKAGE.parent)
    # -P keeps the user's own files from standing in for modules.
    return Program((python, "-P", "-m", "hyperburg"), Path.home())
