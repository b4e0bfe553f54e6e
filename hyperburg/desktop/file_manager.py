"""Opening a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from hyperburg.desktop.alert import system_environment


def open_folder(folder: Path) -> None:
    """Show a folder, given by its absolute path, without waiting. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        program = "open" if sys.platform == "darwin" else "xdg-open"
        process = subprocess.Popen(
            [program, folder],
            stdin=subprocess.DEVNULL,
            env=system_environment(),
            start_new_session=True,  # The file manager outlives the game.
        )
        Thread(target=process.wait, daemon=True).start()
