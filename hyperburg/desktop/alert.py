"""A native message box, for failures that no console would show.

`run.py` loads this file on its own to say that Python is too old, so it imports nothing from
the package and runs on Python 3.7.
"""

from __future__ import annotations

import contextlib
import os
import stat
import subprocess
import sys
import textwrap

TITLE = "Hyperburg"


def alert(message: str) -> None:
    """Show an error in a native message box and wait for OK, unless there is a console for it."""
    if not has_console():
        show_box(message)


def has_console() -> bool:
    """Return whether a person or a program reads what this process prints.

    This is a guess, from the environment's variables and from whether the output is a terminal or a
    pipe.
    """
    if os.environ.get("CI") or os.environ.get("PYTEST_CURRENT_TEST"):
        return True
    # A terminal sets TERM, also for a command whose output goes to a file. A desktop session
    # has none, or one left over from logging in.
    if os.environ.get("TERM", "") not in ("", "dumb", "linux"):
        return True
    for stream in (sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(OSError, ValueError):
            if stream and (stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)):
                return True
    return False


def show_box(message: str) -> None:
    """Show an error message in a native box, and wait until it is closed.

    Outside Windows this uses the first program for that which is installed, and does nothing if
    there is none.
    """
    encoding = sys.getfilesystemencoding()  # A program's arguments use it too.
    message = message.encode(encoding, "replace").decode(encoding).replace("\0", "")
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        in_front = 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon | in_front)
    else:
        for command in box_commands(message, sys.platform):
            with contextlib.suppress(OSError):
                subprocess.run(command, stdin=subprocess.DEVNULL, env=system_environment())
                return


def box_commands(message: str, platform: str) -> list[list[str]]:
    """Return the command lines that can show a message in a box on a platform, best first.

    None of them treats the message as code.
    """
    if platform == "darwin":
        show = f'display alert "{TITLE}" message (item 1 of arguments) as critical'
        return [["osascript", "-e", "on run arguments", "-e", show, "-e", "end run", "--", message]]
    # xmessage wraps nothing, and would take a leading dash for an option.
    wrapped = "\n".join(" " + textwrap.fill(line, 72) for line in message.splitlines())
    return [
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={message}"],
        ["kdialog", f"--title={TITLE}", f"--error={message}"],
        ["xmessage", "-center", "-title", TITLE, "-buttons", "OK:0", "-default", "OK", wrapped],
    ]


def system_environment() -> dict[str, str]:
    """Return the environment variables for another program, without our bundle's libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in environment:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
    return environment
