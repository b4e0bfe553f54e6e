"""Waiting for other processes, and seeing whether they still run."""

import multiprocessing.connection
import multiprocessing.spawn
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


def let_workers_die_while_starting(monkeypatch):
    """Each worker's Python ends before it has taken its end of the pipe.

    Windows then leaves that end open in the parent. Elsewhere a copy of it is kept open.
    """
    command = [sys.executable, "-c", "pass"]
    monkeypatch.setattr(multiprocessing.spawn, "get_command_line", lambda **_: command)
    make_pipe = multiprocessing.connection.Pipe

    def pipe_with_a_copy(duplex):
        near_end, far_end = make_pipe(duplex)
        near_end.copy_of_far_end = os.fdopen(os.dup(far_end.fileno()), "rb")
        return near_end, far_end

    if sys.platform != "win32":
        monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_with_a_copy)
