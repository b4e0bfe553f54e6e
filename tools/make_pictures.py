"""Make the manual's pictures again, in assets/pictures/.

python tools/make_pictures.py
"""

import multiprocessing
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from virtual_display import restart_with_a_display

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "pictures"


def make(group: str) -> None:
    """Write the pictures of one module of `pictures/` into the manual's folder."""
    import_module(f"pictures.{group}").make(FOLDER)


def main() -> int:
    """Make each group of pictures in a process of its own, and return the exit status."""
    restart_with_a_display(1400, 900)  # With room for the whole window.
    with tempfile.TemporaryDirectory() as home:
        os.environ["HYPERBURG_HOME"] = home
        for group in ("rules", "worlds", "play", "surfaces"):
            # Some draw with no window and some with, and a process can only do either.
            process = multiprocessing.get_context("spawn").Process(target=make, args=(group,))
            process.start()
            process.join()
            if process.exitcode:
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
