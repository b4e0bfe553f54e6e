"""Waiting for other processes, and seeing whether they still run."""

import os
import subprocess
import sys
import time

_PATIENCE = 60  # Seconds; only a failing test waits so long.


def until(condition):
    """The first true result of a function."""
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def start_python(*words):
    """A Python in a process group of its own, as a terminal would start it.

    Its workers inherit its output, so `communicate` returns only when they have all ended too.
    """
    return subprocess.Popen(
        [sys.executable, *map(str, words)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
