"""For scripts that open the window on a Linux machine with no display."""

import os
import shutil
import sys


def restart_with_a_display(width: int, height: int) -> None:
    """Run this script again under xvfb-run, unless it has a display already."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            sys.exit("this needs a display, or xvfb-run")
        screen = f"-screen 0 {width}x{height}x24"
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", screen, sys.executable, *sys.argv])
