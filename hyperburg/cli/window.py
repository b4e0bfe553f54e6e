"""The way from a command into the window."""

from typing import TYPE_CHECKING

from hyperburg.cli.failure import CommandError

if TYPE_CHECKING:
    from hyperburg.gui.window.launch import FirstScreen


def show(start: "FirstScreen") -> int:
    """Start the log, open the window, and return the exit status 0 once the window has closed.

    `start` is a saved game, a function that leads on from the menu, or None for the menu. Raises
    CommandError if the window cannot open.
    """
    from hyperburg.storage.log import start_log

    start_log()
    from hyperburg.gui.window.launch import WindowError, open_window

    try:
        open_window(start)
    except WindowError as error:
        raise CommandError(str(error)) from error
    return 0
