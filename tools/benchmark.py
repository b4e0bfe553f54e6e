"""Print the table of docs/benchmarks.md from one run, with each baseline measured beside us.

    python tools/benchmark.py [GROUP ...]

Each group is a module of `measures`; by default all run. With no display it uses xvfb-run.
"""

import os
import sys
import tempfile
from importlib import import_module

import isolation
from virtual_display import restart_with_a_display

GROUPS = ("rules", "frames", "start", "memory", "friends")


def main(groups: list[str]) -> int:
    """Run the named groups of measures, or all of them, and return the exit status."""
    if unknown := set(groups) - set(GROUPS):
        print(f"unknown group {min(unknown)}: choose from {', '.join(GROUPS)}", file=sys.stderr)
        return 2
    groups = groups or list(GROUPS)
    if not isolation.isolate():
        print(isolation.NOTICE, file=sys.stderr)
    if set(groups) - {"rules"}:
        restart_with_a_display(1280, 800)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HYPERBURG_HOME"] = home
        print("| Measure | Measured |\n|---|---|", flush=True)
        for group in groups:
            for row in import_module(f"measures.{group}").rows():
                print(row, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
