"""Print the table of docs/benchmarks.md from one run, with each baseline measured beside us.

    python3 run.py benchmark [GROUP ...]

The groups are rules, frames and process; by default all run. With no display it uses xvfb-run.
"""

import os
import shutil
import sys
import tempfile
from importlib import import_module

GROUPS = ("rules", "frames", "process")


def main(groups: list[str]) -> int:
    if unknown := set(groups) - set(GROUPS):
        print(f"unknown group {min(unknown)}: choose from {', '.join(GROUPS)}", file=sys.stderr)
        return 2
    groups = groups or list(GROUPS)
    if groups != ["rules"] and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            print("the window's measures need a display, or xvfb-run", file=sys.stderr)
            return 1
        screen = "-screen 0 1280x720x24"
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", screen, sys.executable, *sys.argv])
    with tempfile.TemporaryDirectory() as home:
        os.environ["HYPERBURG_HOME"] = home
        print("| Measure | Target | Measured | Met |\n|---|---|---|---|", flush=True)
        for group in groups:
            for row in import_module(f"measures.{group}").rows():
                print(row, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
